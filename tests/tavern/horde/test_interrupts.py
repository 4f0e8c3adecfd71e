"""A story for each interrupt."""

from tests.helpers import legal
from tests.tavern.duels import play, refusal
from tests.tavern.horde.stories import duel, rolling, row


def test_a_meat_shield_takes_the_attack_instead():
    game = duel("dummy dummy", "dummy meat_shield", "use 1 hit a")
    assert (game.seat(), legal(game)) == (1, ["interrupt 2 go", "allow"])
    play(game, "interrupt 2 go")
    assert (row(game, 1), row(game, 1, "pp"), game.seat()) == ([10, 7, None], [6, 3, None], 0)


def test_a_meat_shield_takes_a_group_attack_alone_and_once():
    game = duel("group_attack", "dummy meat_shield dummy", "use 1 go", "interrupt 2 go")
    assert row(game, 1) == [10, 7, 10]


def test_a_counter_attack_strikes_back_even_if_the_user_dies():
    game = duel("giant", "dummy counter_attack:2", "use 1 hit a", "interrupt 2 go")
    assert (row(game, 0)[0], row(game, 1)) == (17, [10, None, None])


def test_elements_count_in_a_counter_attack():
    game = duel("water", "bramble", "use 1 hit a", "interrupt 1 go")
    assert row(game, 0)[0] == 10 - (3 + 2)


def test_a_shield_token_absorbs_a_counter_attack():
    moves = ("use 1 go 2", "use 2 hit a", "interrupt 1 go")
    game = duel("shield_token dummy", "counter_attack", *moves)
    assert (row(game, 0)[1], row(game, 0, "shield")[1]) == (10, False)


def test_an_attacker_killed_by_a_counter_loses_the_rest_of_its_move():
    game = duel("brawler:3 / brawler", "counter_attack", "use 1 go a", "interrupt 1 go")
    assert (row(game, 1)[0], game.seat()) == (7, 1)


def test_a_dodge_spares_the_user_alone_and_keeps_its_token():
    game = duel("group_attack", "dummy dodge dummy")
    game.state.sides[1].slots[1].shield = True
    play(game, "use 1 go", "interrupt 2 go")
    assert (row(game, 1), row(game, 1, "shield")[1]) == ([7, 10, 7], True)


def test_evolution_as_an_interrupt_cancels_the_whole_attack():
    game = duel("group_attack", "dummy evolution:1 / giant", "use 1 go", "interrupt 2 go")
    assert row(game, 1) == [10, 20, None]


def test_copy_cat_copies_an_interrupt_as_an_interrupt():
    game = duel("counter_attack", "dummy copy_cat", "use 1 hit a")
    assert legal(game) == ["interrupt 2 go counter_attack", "allow"]
    play(game, game.legal()[0])
    assert (row(game, 0)[0], row(game, 1)) == (7, [10, 7, None])


def test_an_interrupt_does_not_use_up_the_columns_move():
    game = duel("dummy", "dodge", "use 1 hit a", "interrupt 1 go")
    assert "use 1 hit a" in legal(game)
    assert refusal(game, "use 1 go").rule == "only_an_interrupt"


def test_each_attack_of_a_move_gets_one_answer():
    game = duel("brawler", "dodge meat_shield", "use 1 go a", "interrupt 1 go")
    assert legal(game) == ["target a", "target b"]
    play(game, "target a", "interrupt 2 go")
    assert row(game, 1) == [10, 7, None]


def test_allowing_an_attack_costs_no_pp():
    game = duel("dummy dummy", "dodge", "use 1 hit a", "allow")
    assert (row(game, 1)[0], row(game, 1, "pp")[0]) == (7, 6)


def test_nobody_is_asked_for_an_interrupt_that_they_cannot_make():
    for enemy in ("dodge::2", "dummy dodge", "meat_shield", "evolution", "copy_cat"):
        assert duel("dummy dummy", enemy, "use 1 hit a").seat() == 0, enemy


def test_the_rest_of_an_interrupt_happens_before_the_attack_lands():
    game = duel("dummy", "dummy turtle", "use 1 hit a", "interrupt 2 go", "target 2")
    assert (row(game, 1), row(game, 1, "shield")) == ([10, 10, None], [False, False, None])


def test_a_monster_drawn_during_an_interrupt_is_not_the_attacks_target():
    game = duel("group_attack", "ghost dummy / giant", "use 1 go", "interrupt 1 go")
    assert row(game, 1) == [20, 7, None]


def test_an_attack_within_an_interrupt_is_unanswered_and_may_stop_the_attacker():
    moves = ("use 1 go", "interrupt 1 go", "target a")
    game = duel("group_attack:3 meat_shield", "duellist dummy", *moves)
    assert (row(game, 0), row(game, 1)) == ([None, 10, None], [10, 10, None])


def test_a_trap_sprung_on_its_victims_own_turn_holds_through_the_next():
    moves = ("use 1 hit a", "interrupt 1 go", "target b", "end")
    game = duel("dummy dummy", "snare", *moves, dice=rolling(5))
    assert refusal(game, "use 2 hit a").rule == "trapped"
