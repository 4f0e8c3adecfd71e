"""A bot's copy of the game has other settlements hidden, and as many."""

from realm.core.rng import Rng
from tests.adventure.settlements.test_living import enact, hamlet
from tests.adventure.vale import begin


def test_directions_to_a_settlement_that_was_never_drawn_leave_as_many_hidden():
    game = begin("".join(map(hamlet, "bc")) + "[settings.town]\nsettlements = 1\n")
    [undrawn] = {"b", "c"} - game.state.holdings.hidden.keys()
    enact(game, f"directions {undrawn}")
    assert len(game.state.holdings.hidden) == 1
    assert len(game.imagine(0, Rng(1)).state.holdings.hidden) == 1


def test_an_edit_draws_nothing_once_the_last_settlement_is_found():
    game = begin("".join(map(hamlet, "bc")) + "[settings.town]\nsettlements = 1\n")
    [drawn] = game.state.holdings.hidden
    enact(game, f"directions {drawn}")
    assert game.moved_to(game.content).state.streams == game.state.streams
