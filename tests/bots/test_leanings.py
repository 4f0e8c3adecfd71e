"""An opponent's habits change their moves."""

from typing import get_args

import pytest

from benchmarks.counters import COUNTERS
from realm.bots import choose
from realm.bots.leanings import HABITS, narrowed
from realm.bots.opponents import best_of
from realm.core.games import TAVERN_GAMES, game_class
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.taverns import Leaning, Opponent
from realm.prose.leanings import leanings_text
from realm.tavern.lanes.state import Creature
from tests.adventure.taverns.inn import at_inn, inn
from tests.adventure.vale import told


@pytest.mark.parametrize("leaning", get_args(Leaning))
@pytest.mark.parametrize("name", TAVERN_GAMES)
def test_each_leaning_changes_a_move_in_each_game_and_has_words(name, leaning):
    assert leanings_text(Opponent(id="x", name="X", games=(name,), leanings=(leaning,)), name)
    rules = game_class(name)
    for seed in range(10):
        game = rules.start(inn(), seed, rules.options_class(variant="house"))[0]
        while game.legal():
            allowed, free = narrowed(game, [leaning], 2), choose(game, "greedy", Rng(0))
            if free not in allowed:
                assert best_of(game, allowed, "greedy", Rng(0)) in allowed
                return
            game.apply(free)
    raise AssertionError("it never mattered")


@pytest.mark.parametrize("skill", ["novice", "fair", "expert"])
def test_an_opponent_keeps_to_their_leanings_at_any_skill(skill):
    who = '[person.bo]\nname = "Bo"\nhome = "town"\n[opponent.bo]\nname = "Bo"\nperson = "bo"\n'
    game = at_inn(f'{who}games = ["lanes"]\nleanings = ["stubborn"]\nlane = 3\nskill = "{skill}"\n')
    game.do("challenge bo", "sit")
    inner = game.inner()
    inner.state.sides[0].slots[4] = Creature(inner.state.sides[0].hand[0], 0, 99, 99, (), 0)
    slots = []
    while len(slots) < 2:
        move = choose(game, "expert", Rng(0), in_earnest=True) if game.seat() else Move("end")
        slots += [move.args[1]] if move.verb == "summon" else []
        assert not told(game.apply(move), "wager_end")
    assert all(slot[1] == "3" for slot in slots)


@pytest.mark.parametrize(("name", "leaning"), COUNTERS)
def test_following_a_tell_brings_its_habit_out(name, leaning):
    """The benchmark has what that is worth."""
    rules, rng = game_class(name), Rng(0)
    for seed in range(10):
        game = rules.start(inn(), seed, rules.options_class(variant="house"))[0]
        heeded = False
        while moves := game.legal():
            habit = (HABITS if game.seat() else COUNTERS)[name, leaning]
            allowed = habit(game, moves, 2) or moves
            assert set(allowed) <= set(moves)
            if allowed != moves and game.seat() and heeded:
                return
            heeded |= allowed != moves and not game.seat()
            game.apply(best_of(game, allowed, "greedy", rng))
    raise AssertionError("it never came out")


def test_a_tell_names_the_column_as_the_hero_types_it():
    card = Opponent(id="x", name="X", games=("horde",), leanings=("stubborn",), lane=2)
    assert "column b " in leanings_text(card, "horde")[0]
