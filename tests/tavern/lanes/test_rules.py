"""The set-up, the turn, attacks, objectives and what a seat may know."""

import pytest
from attrs import evolve

from realm.core.errors import ImpossibleState, Refused
from realm.core.rng import Rng
from realm.tavern.lanes.events import Calamity, Drew
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LanesOptions
from tests.helpers import content_from, legal
from tests.tavern.duels import play, refusal, resolved
from tests.tavern.lanes.stories import CARDS, base, duel, row

ALTAR, GATE = ("ruined-altar", None, None), ("corpse-gate", None, None)
MONOLITH = ("broken-monolith", None, None)


def start(seed=0, decks=(), settings=""):
    content = content_from(f"{CARDS}[settings.lanes]\n{settings}")
    return Lanes.start(content, seed, LanesOptions(decks))[0]


def test_each_player_starts_with_twenty_life_four_barrier_and_five_of_twenty_cards():
    for side in start().state.sides:
        assert (side.life, side.barrier, len(side.hand), len(side.deck)) == (20, 4, 5, 15)
        assert side.slots == [None] * 6


def test_chance_picks_who_starts_and_two_different_objectives_for_two_lanes():
    states = [start(seed).state for seed in range(150)]
    assert {state.active for state in states} == {0, 1}
    layouts = {state.objectives for state in states}
    assert len(layouts) == 18 and all(len(set(lanes)) == 3 and None in lanes for lanes in layouts)


def test_energy_rises_by_one_and_refills_and_only_the_first_turn_has_no_draw():
    game, seen = start(), []
    for _ in range(4):
        side = game.state.sides[game.seat()]
        seen.append((side.energy, len(side.hand)))
        side.energy = 0
        play(game, "end")
    assert seen == [(1, 5), (1, 6), (2, 6), (2, 7)]


def test_an_empty_deck_costs_one_life_then_two_past_the_barrier():
    game, lives = duel("", "/ /"), []
    for _ in range(3):
        play(game, "end", "end")
        lives.append(base(game, 1))
    assert lives == [(4, 19), (4, 17), (4, 14)]
    assert duel("", "/ /", "end", theirs={"life": 1}).outcome(0) == "won"


def test_a_turn_has_one_summons_and_any_number_of_spells_each_paid_for():
    game = duel("/ dummy dummy sap sap", "", "cast sap", "summon dummy d2", "cast sap")
    assert game.state.sides[0].energy == 2 and game.state.sides[0].abyss == ["sap", "sap"]
    assert legal(game) == ["end"]
    play(game, "end", "end", "summon dummy o3")
    assert row(game, 0) == {"d2": 5, "o3": 5}


def test_a_creature_attacks_once_a_turn_and_not_on_the_turn_it_entered():
    game = duel("o1=dummy d2=dummy / dummy", "", "summon dummy o3")
    assert legal(game) == ["attack o1", "end"]
    play(game, "attack o1")
    assert legal(game) == ["end"]
    play(game, "end", "end", "attack o3", "attack o1")
    assert base(game, 1) == (0, 15)


def test_no_card_follows_an_attack():
    assert legal(duel("o1=dummy / sap dummy", "", "attack o1")) == ["end"]


def test_a_defender_takes_the_whole_blow_and_does_not_strike_back():
    game = duel("o1=giant", "d1=gnat", "attack o1")
    assert (row(game, 0), row(game, 1), base(game, 1)) == ({"o1": 8}, {}, (4, 20))
    assert game.state.sides[1].abyss == ["gnat"]


def test_an_undefended_lane_strips_the_barrier_and_the_rest_hits_the_base():
    game = duel("o1=dummy o2=dummy", "o1=dummy d3=dummy", "attack o1")
    assert base(game, 1) == (1, 20)
    play(game, "attack o2")
    assert (base(game, 1), row(game, 1)) == ((0, 18), {"o1": 5, "d3": 5})


def test_wounds_never_heal_by_themselves():
    assert row(duel("o1=dummy", "d1=dummy", "attack o1", *["end"] * 4), 1) == {"d1": 2}


def test_a_base_at_zero_loses():
    game = duel("o1=giant o2=dummy", "", "attack o1", theirs={"life": 4})
    assert (game.outcome(0), game.outcome(1), legal(game)) == ("won", "lost", [])


@pytest.mark.parametrize(
    ("own", "enemy", "controller"),
    [
        ("", "", None),
        ("d1=gnat", "o2=giant", 0),
        ("d1=giant", "o1=gnat", None),
        ("o1=giant", "o1=gnat d1=gnat", 1),
    ],
)
def test_control_goes_to_whoever_has_more_creatures_in_the_lane(own, enemy, controller):
    assert duel(own, enemy).view(0)["control"][0] == controller


def test_the_ruined_altar_pays_its_controller_as_their_own_turn_ends():
    game = duel("d1=dummy", "", "end", lanes=ALTAR)
    assert [side.ritual for side in game.state.sides] == [1, 0]
    play(game, "end")
    assert [side.ritual for side in game.state.sides] == [1, 0]
    assert duel("d1=dummy", "o1=dummy", "end", lanes=ALTAR).state.sides[0].ritual == 0


def test_the_broken_monolith_pays_its_controller_as_their_own_turn_begins():
    game = duel("d1=dummy", "", "end", lanes=MONOLITH)
    assert (base(game, 0), base(game, 1)) == ((4, 20), (4, 20))
    play(game, "end")
    assert (base(game, 0), base(game, 1)) == ((5, 20), (4, 20))


def test_the_corpse_gate_adds_tension_for_each_death_in_its_lane_on_either_side():
    game = duel("d1=gnat / quake", "o1=gnat d2=gnat", "cast quake", lanes=GATE)
    assert game.state.tension == 2


def test_at_three_tension_every_creature_takes_one_and_it_starts_again():
    game = duel("o1=dummy d3=gnat", "d1=gnat o2=dummy", "attack o1", lanes=GATE, tension=2)
    assert (game.state.tension, row(game, 0), row(game, 1)) == (0, {"o1": 4}, {"o2": 4})


def test_a_calamitys_own_dead_feed_the_corpse_gate():
    game = duel("d1=gnat o1=gnat / bell", "d1=gnat o1=gnat o2=dummy", lanes=GATE, tension=2)
    calamities = [event for event in play(game, "cast bell") if isinstance(event, Calamity)]
    assert (len(calamities), game.state.tension, row(game, 1)) == (2, 1, {"o2": 3})


def test_ritual_counters_pay_for_a_card_beside_its_energy():
    assert legal(duel("/ idol", ours={"ritual": 1})) == ["end"]
    side = duel("/ idol", "", "summon idol o1", ours={"ritual": 3}).state.sides[0]
    assert (side.ritual, side.energy) == (1, 4)


def test_the_numbers_are_settings():
    game = start(settings="life = 7\nbarrier = 0\nhand = 2\nenergy = 3\nobjectives = 3")
    side = game.state.sides[game.seat()]
    assert (side.life, side.barrier, len(side.hand), side.energy) == (7, 0, 2, 3)
    assert all(game.state.objectives)


@pytest.mark.parametrize("line", ["ATTACK  O1", "attack o1 d1"])
def test_an_attack_may_be_typed_loosely(line):
    assert resolved(duel("o1=dummy"), line) == "attack o1"


def test_a_card_may_be_typed_by_any_part_of_its_name_that_tells_it_from_the_rest_of_the_hand():
    game = duel("/ tall-tale gnat giant")
    for line in ("summon Tall Tale o1", "summon tale o1", "summon t o1"):
        assert resolved(game, line) == "summon tall-tale o1"
    assert refusal(game, "summon g o1").rule == "not_in_hand"
    assert refusal(game, "summon gia").rule == "low_energy"


def test_a_player_may_bring_a_deck_of_their_own():
    own = tuple(sorted(content_from(CARDS).lanes_card)[:20])
    assert [side.decklist for side in start(decks=((), own)).state.sides][1] == own


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda deck: (deck[1:],), "deck_size"),
        (lambda deck: ((), ("unicorn", *deck[1:])), "deck_unknown"),
        (lambda deck: ((deck[-1], *deck[1:]),), "deck_copies"),
        (lambda deck: (deck,) * 3, "deck_count"),
    ],
)
def test_an_illegal_deck_is_refused_with_its_rule(change, rule):
    with pytest.raises(Refused, match=rule):
        start(decks=change(Lanes.ready_decks(content_from(CARDS))["mixed"]))


def test_a_game_needs_a_ready_deck_to_lend():
    with pytest.raises(Refused, match="no_decks"):
        Lanes.start(evolve(content_from(CARDS), lanes_deck={}), 0, LanesOptions())


def test_a_seat_learns_neither_the_enemys_hand_nor_the_order_of_a_deck():
    one = duel("/ sap / gnat giant", "/ spark / doom gust")
    other = duel("/ sap / giant gnat", "/ gust / spark doom")
    assert one.view(0) == other.view(0) and one.view(1) != other.view(1)
    assert one.imagine(0, Rng(1)).state == other.imagine(0, Rng(1)).state
    [drew] = [event for event in play(one, "end") if isinstance(event, Drew)]
    assert (drew.seen_by(0).card, drew.seen_by(1).card) == (None, "doom")


def test_a_card_seen_going_back_to_a_hand_is_remembered_until_it_is_played():
    game = duel("/ gust", "d1=gnat / spark", "cast gust d1")
    assert all("gnat" in game.imagine(0, Rng(n)).state.sides[1].hand for n in range(20))
    play(game, "end", "summon gnat d1")
    assert game.view(0)["sides"][1]["shown"] == []


def test_random_games_with_every_card_end_and_stay_possible():
    pool = sorted(content_from(CARDS).lanes_card) * 2
    for seed in range(25):
        rng = Rng(seed)
        game = start(seed, (tuple(rng.sample(pool, 20)), tuple(rng.sample(pool, 20))))
        while game.legal():
            game.apply(rng.choice(game.legal()))
            game.verify()
        assert {game.outcome(0), game.outcome(1)} == {"won", "lost"}


@pytest.mark.parametrize(
    ("damage", "invariant"),
    [
        (lambda state: state.sides[0].hand.append("giant"), "exactly one place"),
        (lambda state: state.sides[0].slots.pop(), "six slots"),
        (lambda state: setattr(state.sides[1], "life", 0), "fallen base"),
        (lambda state: setattr(state.sides[1], "max_energy", 9), "maximum energy"),
        (lambda state: setattr(state, "tension", 3), "tension"),
        (lambda state: setattr(state, "active", 1 - state.active), "take turns"),
        (lambda state: setattr(state, "objectives", ("moat", None, None)), "objective exists"),
    ],
)
def test_an_impossible_state_is_rejected(damage, invariant):
    game = start()
    damage(game.state)
    with pytest.raises(ImpossibleState, match=invariant):
        game.verify()
