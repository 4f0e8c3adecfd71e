"""An opponent's habits change their moves."""

from typing import get_args

import pytest

from realm.bots import choose
from realm.bots.leanings import narrowed
from realm.bots.opponents import best_of
from realm.core.games import TAVERN_GAMES, game_class
from realm.core.rng import Rng
from realm.model.taverns import Leaning, Opponent
from realm.prose.leanings import leanings_text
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
    game = at_inn(f'{who}games = ["lanes"]\nleanings = ["hasty"]\nskill = "{skill}"\n')
    game.do("challenge bo", "sit")
    slots = []
    while len(slots) < 3:
        move = choose(game, "expert", Rng(0), in_earnest=bool(game.seat()))
        slots += [move.args[1]] if game.seat() and move.verb == "summon" else []
        assert not told(game.apply(move), "wager_end")
    assert all(slot[0] == "o" for slot in slots)
