"""A story for each keyword, trigger and field of card text."""

from tests.helpers import legal
from tests.tavern.duels import play
from tests.tavern.lanes.stories import base, duel, row


def test_haste_attacks_on_the_turn_it_enters_but_only_from_an_offensive_slot():
    assert base(duel("/ haste", "", "summon haste o2", "attack o2"), 1) == (1, 20)
    assert legal(duel("/ haste", "", "summon haste d2")) == ["end"]


def test_flying_passes_over_a_defender_unless_that_flies_too():
    game = duel("o1=flying o2=flying", "d1=riposte d2=flying", "attack o1", "attack o2")
    assert (base(game, 1), row(game, 1)) == ((1, 20), {"d1": 5, "d2": 2})
    assert row(game, 0) == {"o1": 5, "o2": 5}


def test_breach_ignores_the_barrier_but_not_a_defender():
    game = duel("o1=breach o2=breach", "d2=dummy", "attack o1", "attack o2")
    assert (base(game, 1), row(game, 1)) == ((4, 17), {"d2": 2})


def test_riposte_strikes_back_even_as_it_dies():
    game = duel("o1=dummy o2=dummy:3", "d1=riposte d2=riposte:1", "attack o1", "attack o2")
    assert (row(game, 0), row(game, 1)) == ({"o1": 2}, {"d1": 2})


def test_riposte_answers_a_stalker_but_neither_a_spell_nor_another_riposte():
    assert row(duel("o1=stalk", "o1=riposte", "attack o1 o1"), 0) == {"o1": 2}
    assert row(duel("o1=dummy / spark", "d1=riposte", "cast spark d1"), 0) == {"o1": 5}
    assert row(duel("o1=riposte", "d1=riposte", "attack o1"), 1) == {"d1": 2}


def test_flank_reaches_a_neighbouring_lane_and_meets_its_defender():
    game = duel("o1=flank o2=flank", "d1=dummy d2=dummy")
    assert legal(game) == [
        *("attack o1", "attack o1 d2"),
        *("attack o2", "attack o2 d1", "attack o2 d3"),
        "end",
    ]
    play(game, "attack o1 d2", "attack o2 d3")
    assert (row(game, 1), base(game, 1)) == ({"d1": 5, "d2": 2}, (1, 20))


def test_stalk_reaches_the_offensive_slot_of_its_lane_past_the_defender():
    game = duel("o1=stalk o2=stalk", "o1=dummy d1=dummy")
    assert legal(game) == ["attack o1", "attack o1 o1", "attack o2", "end"]
    play(game, "attack o1 o1")
    assert row(game, 1) == {"d1": 5, "o1": 2}


def test_a_flier_hits_what_it_stalks_and_flies_over_what_it_flanks():
    assert row(duel("o1=raptor", "o1=dummy", "attack o1 o1"), 1) == {"o1": 2}
    assert base(duel("o1=raptor", "d2=dummy", "attack o1 d2"), 1) == (1, 20)


def test_shift_changes_slots_once_a_turn_with_its_wounds_and_may_then_attack():
    game = duel("d1=shift:2", "", "shift d1 o3")
    assert (row(game, 0), legal(game)) == ({"o3": 2}, ["attack o3", "end"])
    play(game, "end", "end", "shift o3 d2")
    assert row(game, 0) == {"d2": 2}


def test_shifting_does_not_let_a_newcomer_attack():
    assert legal(duel("/ shift", "", "summon shift d1", "shift d1 o1")) == ["end"]


def test_entry_text_reaches_the_partner_alone_and_lasts():
    game = duel("d1=dummy d2=dummy / herald", "d1=dummy", "summon herald o1", "end", "end")
    assert row(game, 0) == {"d1": 7, "o1": 5, "d2": 5} and row(game, 1) == {"d1": 5}
    assert row(game, 0, "attack") == {"d1": 4, "o1": 3, "d2": 3}


def test_death_text_acts_in_the_lane_and_may_set_off_another():
    game = duel("o1=bomb d1=dummy o2=dummy", "d1=bomb o1=dummy", "attack o1")
    assert (row(game, 0), row(game, 1)) == ({"d1": 3, "o2": 5}, {"o1": 3})


def test_when_both_bases_would_fall_the_active_players_text_acts_first():
    low = {"life": 1}
    game = duel("d1=martyr / quake", "d2=martyr", "cast quake", ours=low, theirs=low)
    assert (game.outcome(0), base(game, 0)) == ("won", (4, 1))


def test_raid_text_needs_the_attack_to_pass_the_slots_and_life_stops_at_its_start():
    hurt = {"life": 19}
    assert base(duel("o1=leech", "d1=dummy", "attack o1", ours=hurt), 0) == (4, 19)
    assert base(duel("o1=leech", "", "attack o1", ours=hurt), 0) == (4, 20)


def test_lane_death_text_counts_each_other_death_in_the_lane():
    game = duel("d1=ghoul o1=gnat d2=ghoul / quake", "d1=gnat", "cast quake")
    assert row(game, 0, "attack") == {"d1": 5, "d2": 3}


def test_turn_text_acts_in_its_owners_turn_and_may_need_control():
    game = duel("d1=priest d2=priest d3=mason", "o2=dummy", "end", "end")
    assert (game.state.sides[0].ritual, base(game, 0)) == (1, (5, 20))


def test_a_spell_that_picks_needs_a_creature_of_the_right_side():
    assert legal(duel("d1=dummy / spark wings", "o3=dummy")) == [
        *("cast spark o3", "cast wings d1", "end")
    ]


def test_a_spells_lane_is_that_of_its_target():
    game = duel("d1=dummy / fork", "d1=dummy o1=dummy d2=dummy", "cast fork o1")
    assert (row(game, 0), row(game, 1)) == ({"d1": 5}, {"d1": 4, "o1": 3, "d2": 5})


def test_sweeping_text_reaches_one_side_and_healing_stops_at_full_health():
    game = duel("d1=dummy:1 d2=dummy:4 / hail salve", "d3=dummy", "cast hail", "cast salve")
    assert (row(game, 0), row(game, 1)) == ({"d1": 4, "d2": 5}, {"d3": 4})


def test_attack_stops_at_zero_and_then_strikes_no_blow_back():
    game = duel("o1=dummy / wither", "d1=riposte", "cast wither d1", "attack o1")
    assert (row(game, 1, "attack"), row(game, 0)) == ({"d1": 0}, {"o1": 5})


def test_a_granted_keyword_works():
    assert base(duel("o1=dummy / wings", "d1=dummy", "cast wings o1", "attack o1"), 1) == (1, 20)


def test_destroying_is_a_death_and_recalling_is_not():
    assert row(duel("o1=dummy / doom", "d1=bomb", "cast doom d1"), 0) == {"o1": 3}
    game = duel("o1=dummy / gust", "d1=bomb", "cast gust d1")
    assert (row(game, 0), row(game, 1), game.state.sides[1].hand) == ({"o1": 5}, {}, ["bomb"])


def test_strip_stops_at_the_barrier_and_blast_goes_on_to_the_base():
    assert base(duel("/ sap", "", "cast sap"), 1) == (0, 20)
    assert base(duel("/ arrows", "", "cast arrows"), 1) == (0, 19)


def test_a_price_in_life_ignores_the_barrier_and_can_lose_the_game():
    game = duel("/ pact / gnat", "", "cast pact")
    assert (base(game, 0), game.state.sides[0].hand) == ((4, 18), ["gnat"])
    assert duel("/ pact", "", "cast pact", ours={"life": 2}).outcome(0) == "lost"


def test_extra_energy_lasts_until_it_refills():
    game = duel("/ ale ale giant", "", "cast ale", "cast ale")
    assert "summon giant o1" in legal(game)
    play(game, "end", "end")
    assert game.state.sides[0].energy == 6


def test_exhuming_takes_the_latest_creature_and_no_spell():
    side = duel("/ spade / / gnat giant spark", "", "cast spade").state.sides[0]
    assert (side.hand, side.abyss) == (["giant"], ["gnat", "spark", "spade"])
