"""The computer players of Goblin Gambit."""

import pytest

from realm.bots import choose
from realm.bots.gambit.evaluator import features
from realm.bots.gambit.weights import WEIGHTS
from realm.core.rng import Rng
from tests.tavern.duels import play
from tests.tavern.gambit.stories import dealt, stacked

each_bot = pytest.mark.parametrize("bot", ["greedy", "expert"])


@each_bot
def test_the_order_of_the_hidden_cards_changes_no_move(bot):
    game = dealt(3, limit=40)
    while game.legal():
        swapped = game.clone()
        swapped.state.world.reverse()
        swapped.state.spells[:-1] = reversed(swapped.state.spells[:-1])
        move = choose(game, bot, Rng(1))
        assert swapped.view(0) == game.view(0)
        assert choose(swapped, bot, Rng(1)) == move
        play(game, move)
    assert game.casts_left() < 4


@each_bot
def test_a_free_line_with_figures_is_better_than_one_without(bot):
    game = stacked("3S AH", "4C 5C 6C KS QS 7C 8D 9C 10D")
    assert str(choose(game, bot, Rng(1))) == "cast 3S row2"


@each_bot
def test_the_last_spell_takes_the_cheapest_line_whatever_figures_stay(bot):
    game = stacked("3S", "KS QS 7D 4H 5C 6C 8D 9H 10D", casts=1, penalty=25)
    assert str(choose(game, bot, Rng(1))) == "cast 3S row2"


def test_the_expert_never_pays_more_than_it_can_bear_to_clear_figures():
    game = stacked("3S 3C", "KS QS 5D 4H 5C 6C 8D 9H 10D", casts=6, penalty=26)
    assert str(choose(game, "greedy", Rng(1))) == "cast 3S row1"
    assert game.price(choose(game, "expert", Rng(1))) == 4


def test_there_is_a_weight_for_each_feature_and_each_cast_but_the_last():
    game = dealt()
    seen = next(features(game, game.legal()))
    assert [len(weights) for weights in WEIGHTS] == [len(seen)] * 11
