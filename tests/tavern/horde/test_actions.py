"""A story for each action made on one's own turn."""

import pytest

from tests.helpers import legal
from tests.tavern.duels import play, refusal
from tests.tavern.horde.stories import duel, rolling, row

THREE = "dummy dummy dummy"


def test_a_single_attack_deals_atk_to_any_one_enemy():
    game = duel("single_attack dummy", THREE, "use 1 go c")
    assert row(game, 1) == [10, 10, 7]
    assert row(game, 0, "pp") == [3, 6, None]


def test_a_group_attack_deals_atk_to_every_enemy_and_the_dead_are_replaced_unhurt():
    game = duel("group_attack", "dummy:2 dummy dummy:3 / giant", "use 1 go")
    assert row(game, 1) == [20, 7, None]
    assert game.state.sides[1].discards == ["dummy", "dummy"]


def test_a_super_attack_doubles_atk_before_the_element_counts():
    assert row(duel("super_attack", THREE, "use 1 go a"), 1)[0] == 10 - 6
    assert row(duel("blaze", "plant", "use 1 go a"), 1)[0] == 10 - (6 + 2)


def test_a_single_heal_restores_five_up_to_the_card():
    assert row(duel("single_heal:2 dummy:2", THREE, "use 1 go 1"), 0) == [7, 2, None]
    assert row(duel("single_heal:2 dummy:8", THREE, "use 1 go 2"), 0) == [2, 10, None]


def test_a_group_heal_restores_four_to_all_of_yours():
    game = duel("group_heal:1 dummy:5 dummy:9", "dummy:1", "use 1 go")
    assert (row(game, 0), row(game, 1)[0]) == ([5, 9, 10], 1)


def test_a_pp_gift_gives_the_others_what_it_cost():
    assert row(duel("pp_gift dummy::1 dummy::5", THREE, "use 1 go"), 0, "pp") == [3, 4, 6]


def test_a_heal_paired_with_a_gift_cannot_target_the_user():
    game = duel("nurse:1 dummy:1 dummy:1", THREE, "use 1 go")
    assert legal(game) == ["target 2", "target 3"]


def test_a_group_heal_paired_with_a_gift_heals_the_user_but_gives_it_no_pp():
    game = duel("host:1 dummy:1:0", THREE, "use 1 go")
    assert (row(game, 0), row(game, 0, "pp")) == ([5, 5, None], [3, 3, None])


def test_a_power_up_adds_two_atk_until_the_turn_ends():
    game = duel("power_up super_attack", "giant", "use 1 go 2", "use 2 go a")
    assert row(game, 1)[0] == 20 - 2 * (3 + 2)
    play(game, "end", "use 2 hit a")
    assert row(game, 1)[0] == 10 - 3


def test_a_power_up_may_go_to_an_enemy_and_wears_off_there_too():
    game = duel("power_up dummy", THREE, "use 1 go b")
    assert row(game, 1, "boost") == [0, 2, 0]
    play(game, "end")
    assert row(game, 1, "boost") == [0, 0, 0]


def test_a_revival_sacrifice_swaps_the_user_for_another_from_the_discards():
    game = duel("revival_sacrifice:1 dummy / dummy / giant", THREE)
    assert refusal(game, "use 1 go revival_sacrifice").rule == "which_target"
    play(game, "use 1 go giant")
    assert row(game, 0) == [20, 10, None]
    assert game.state.sides[0].discards == ["revival_sacrifice"]


def test_self_destruct_destroys_an_enemy_past_tokens_and_interrupts():
    game = duel("self_destruct dummy / gnat", "giant meat_shield / dummy")
    game.state.sides[1].slots[0].shield = True
    play(game, "use 1 go a")
    assert (row(game, 0, "card")[0], row(game, 1, "card")[0]) == ("gnat", "dummy")
    assert [side.discards for side in game.state.sides] == [["self_destruct"], ["giant"]]


@pytest.mark.parametrize("piles", ["/ dummy giant", "/ dummy / giant"])
def test_evolution_brings_the_named_monster_from_deck_or_discards(piles):
    game = duel(f"evolution:1 dummy {piles}", THREE, "use 1 go")
    own = game.state.sides[0]
    assert (row(game, 0)[0], own.deck, own.discards) == (20, ["dummy"], ["evolution"])
    assert refusal(game, "use 1 hit a").rule == "column_acted"


def test_the_player_picks_where_an_evolution_comes_from_when_both_piles_have_one():
    start = ("evolution / giant / giant", THREE)
    assert duel(*start, "use 1 go deck").state.sides[0].deck == []
    assert duel(*start, "use 1 go discards").state.sides[0].deck == ["giant"]


@pytest.mark.parametrize(("face", "held"), [(1, False), (4, False), (5, True), (6, True)])
def test_a_trap_springs_on_five_or_six(face, held):
    game = duel("trap dummy", "dodge dummy", dice=rolling(face))
    assert play(game, "use 1 go a")[1].reveals()
    play(game, "end")
    assert ("use 1 hit a" not in legal(game)) == held


def test_a_trap_bars_interrupts_and_lasts_until_its_owners_next_turn_ends():
    game = duel("trap dummy", "dodge dummy", "use 1 go a", "use 2 hit a", dice=rolling(6))
    assert row(game, 1)[0] == 7
    assert refusal(game, "use 1 hit a").rule == "trapped"
    play(game, "end", "use 2 hit a")
    assert legal(game) == ["interrupt 1 go", "allow"]


def test_a_shield_token_absorbs_one_attack_whole():
    game = duel("shield_token dummy", "super_attack dummy", "use 1 go 1", "end", "use 1 go a")
    assert row(game, 0)[0] == 10
    play(game, "use 2 hit a")
    assert row(game, 0)[0] == 7


def test_a_monster_holds_one_shield_token():
    game = duel("shield_token shield_token", THREE, "use 1 go 1")
    assert [move for move in legal(game) if "go" in move] == ["use 2 go 2"]


def test_redraw_draws_first_and_the_user_comes_back_healed():
    game = duel("redraw:1 / dummy", "giant giant", "use 1 go")
    assert (row(game, 0, "card")[0], game.state.sides[0].deck) == ("dummy", ["redraw"])
    play(game, "use 1 hit a", "use 2 hit a")
    assert (row(game, 0, "card")[0], row(game, 0)[0]) == ("redraw", 10)


def test_a_traded_monster_changes_sides_for_good_as_it_is():
    game = duel("monster_trade gnat:1", "dummy giant:12:2", "use 1 go 2")
    assert (row(game, 0)[1], row(game, 0, "pp")[1], row(game, 1)[1]) == (12, 2, 1)
    play(game, "use 2 hit b")
    assert [side.discards for side in game.state.sides] == [[], ["gnat"]]


def test_summon_swaps_another_monster_for_the_named_one_in_the_deck():
    game = duel("summon dummy:1 / gnat giant", THREE)
    assert refusal(game, "use 1 go 1").rule == "which_target"
    play(game, "use 1 go 2")
    assert row(game, 0, "card") == ["summon", "giant", None]
    assert sorted(game.state.sides[0].deck) == ["dummy", "gnat"]


def test_summon_may_call_back_the_monster_that_it_shuffles_in():
    assert row(duel("summon giant:1", THREE, "use 1 go 2"), 0) == [10, 20, None]


def test_necromancy_swaps_another_monster_for_the_named_one_in_the_discards():
    game = duel("necromancy dummy:1 / / giant", THREE, "use 1 go 2")
    own = game.state.sides[0]
    assert (row(game, 0, "card"), own.deck) == (["necromancy", "giant", None], ["dummy"])
    assert own.discards == []


def test_copy_cat_does_an_action_from_either_side_with_its_own_atk_and_cost():
    start = ("copy_cat:4 single_heal", "blaze giant")
    game = duel(*start, "use 1 go super_attack b")
    assert (row(game, 1)[1], row(game, 0, "pp")[0]) == (20 - 6, 3)
    assert row(duel(*start, "use 1 go single_heal 1"), 0)[0] == 9


def test_copy_cat_copies_neither_copy_cat_nor_an_interrupt_on_its_own_turn():
    game = duel("copy_cat", "copy_cat dodge")
    assert {move.split()[3] for move in legal(game) if " go " in move} == {"single_attack"}


def test_a_copied_evolution_brings_the_monster_named_on_the_original():
    game = duel("copy_cat / giant", "evolution", "use 1 go evolution giant")
    assert row(game, 0, "card")[0] == "giant"


def test_a_move_of_two_attacks_aims_the_second_after_the_first_has_landed():
    game = duel("brawler", "dummy:3 dummy / giant", "use 1 go a")
    assert legal(game) == ["target a", "target b"]
    play(game, "target a")
    assert row(game, 1) == [17, 10, None]


def test_a_later_action_with_one_target_asks_nothing():
    assert row(duel("zealot", "giant", "use 1 go 1"), 1)[0] == 15


def test_an_action_left_with_no_target_is_skipped():
    events = play(duel("armourer", THREE), "use 1 go 1")
    assert [event.type for event in events[:3]] == ["used", "shielded", "fizzled"]
