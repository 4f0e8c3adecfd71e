"""Choices that the expert must get right, since they are its hints."""

import pytest

from realm.bots import choose
from realm.bots.adventure.worth import WORTHS
from realm.core.rng import Rng
from realm.model.vocabulary import EFFECTS
from tests.adventure.vale import begin
from tests.helpers import legal

ERRAND = """
[campaign.cull]
name = "Cull"
chapters = [{ name = "Out", days = 9, goals = ["kills >= 1", "in_town"] }]
"""


def play(game, until):
    rng, moves = Rng(0), []
    while game.legal() and not until():
        moves.append(str(choose(game, "expert", rng)))
        game.do(moves[-1])
    return moves


def test_it_comes_home_only_when_the_rest_is_done():
    game = begin(ERRAND, campaign="cull")
    game.do("go 1a")
    game.state.lurkers["1b"] = ("stoat",)
    moves = play(game.changed(), lambda: False)
    assert game.outcome(0) == "won" and moves.count("go town") == 1


def test_it_buys_nothing_that_it_cannot_lift():
    game = begin()
    game.state.town.stalls[:] = ["sledge"]
    assert "buy sledge" in legal(game.changed())
    assert "buy sledge" not in play(game, lambda: game.state.turn > 1)


def test_it_does_not_walk_into_foes_that_it_would_have_to_flee():
    game = begin()
    game.state.lurkers["1a"] = ("ogre", "ogre", "ogre")
    assert not [move for move in play(game, lambda: game.day > 3) if move.startswith("flee")]


def test_later_heroes_keep_up_with_the_first():
    game = begin("", "dancer", "mason")
    game.do("go 4a")
    assert "go 4a" in play(game, lambda: game.state.turn > 1)


def test_every_effect_of_the_map_has_a_worth():
    assert set(WORTHS) == set(EFFECTS["world"])


TAILOR = """
[scene.tailor]
name = "Tailor"
text = "He has a coat."
when = "rest"
choices.buy = { text = "Buy it", do = ["pay 30", "hp 2"] }
choices.leave = { text = "Leave it" }
"""


@pytest.mark.parametrize(("day", "answer"), [(1, "choose leave"), (8, "choose buy")])
def test_it_spends_near_the_end_what_it_would_keep_at_the_start(day, answer):
    game = begin(ERRAND + TAILOR, campaign="cull")
    game.state.tally["gold"] = 40
    game.state.turn += (day - 1) * game.settings.adventure.turns_per_day
    game.changed().do("rest")
    assert answer in play(game, lambda: game.state.story.chosen)
