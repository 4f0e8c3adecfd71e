"""The computer players of Save Atlantis."""

import pytest

from realm.bots import choose
from realm.core.rng import Rng
from tests.tavern.atlantis.stories import dive, random_game
from tests.tavern.duels import play

each_bot = pytest.mark.parametrize("bot", ["greedy", "expert"])


def with_hidden_cards_swapped(game):
    """Rivals' hands, and the table's cards that nobody has seen, change places with the deck."""
    swapped = game.clone()
    state = swapped.state

    def swap(card):
        state.deck.insert(0, card)
        return state.deck.pop()

    for seat, diver in enumerate(state.divers):
        if seat != state.asked:
            diver.hand = list(map(swap, diver.hand))
    for square, card in state.down.items():
        if not any(card in diver.seen for diver in state.divers):
            state.down[square] = swap(card)
    return swapped


@each_bot
@pytest.mark.parametrize("players", [2, 3, 4])
def test_swapping_hidden_cards_changes_no_move(bot, players):
    phases = set()
    for game, _ in random_game(players, 1):
        if len(game.legal()) > 1 and game.state.phase not in phases:
            phases.add(game.state.phase)
            swapped = with_hidden_cards_swapped(game)
            assert swapped.state != game.state
            assert swapped.view(game.seat()) == game.view(game.seat())
            assert choose(swapped, bot, Rng(1)) == choose(game, bot, Rng(1))
    assert phases >= {"place", "act", "counter"}


@each_bot
def test_a_bot_on_its_last_power_recharges(bot):
    assert str(choose(dive("2S JD / 3S", power=(1, 3), deck=""), bot, Rng(1))) == "play JD"


@each_bot
def test_a_bot_steps_onto_a_diamond_that_it_has_seen(bot):
    moves = ("play KC", "peek e6", "pass")
    game = dive("KC 2S / 3S", *moves, down="e4=5S e6=9D", power=(2, 3), deck="")
    assert str(choose(game, bot, Rng(1))) == "move e6"


@each_bot
def test_a_bot_denies_a_diamond_but_lets_a_heart_go_by(bot):
    assert str(choose(dive("5D 5H / JS", "play 5D"), bot, Rng(1))) == "counter JS"
    assert str(choose(dive("5D 5H / JS", "play 5H"), bot, Rng(1))) == "pass"


@each_bot
def test_a_bot_defends_its_own_diamond(bot):
    game = dive("5D QH / 7S 2S", "play 5D", "counter 7S")
    assert str(choose(game, bot, Rng(1))) == "counter QH"


@each_bot
def test_a_bot_pays_a_face_card_to_double_a_diamond(bot):
    game = dive("2S JH / 3S", "move e4", down="e4=QD", power=(2, 5), deck="")
    assert str(choose(game, bot, Rng(1))) == "pay JH"


@pytest.mark.parametrize(
    ("hands", "power", "moves", "move"),
    [
        # It waits while it leads, and when behind plays a diamond that is high or guarded.
        ("9D QS / 3S 4S", (3, 3), [], "end"),
        ("9D 2S / 3S 4S", (3, 4), [], "play 9D"),
        ("2D QS / 3S 4S", (3, 4), [], "play 2D"),
        ("2D 2S / 3S 4S", (3, 4), [], "end"),
        ("2D KD / 3S 4S", (1, 4), [], "play 2D"),
        # It keeps its last face card, unless its life is at stake.
        ("2D 9S QS / 3S 4S", (3, 4), ["play 2D", "counter 3S"], "counter 9S"),
        ("2D 9S QS / 3S 4S", (1, 4), ["play 2D", "counter 3S"], "counter QS"),
        # In a crowd it counters only to put a rival out.
        ("5D 2S / JS / 3S", (3, 4, 4), ["play 5D"], "pass"),
        ("5D 2S / JS / 3S", (1, 4, 4), ["play 5D"], "counter JS"),
    ],
)
def test_the_expert_spends_a_card_only_when_it_counts(hands, power, moves, move):
    assert str(choose(dive(hands, *moves, power=power), "expert", Rng(1))) == move


def test_the_expert_does_not_look_at_a_card_that_a_rival_looked_at_and_left():
    game = dive("KC 2S / QC", "play KC", "peek f5", "pass", "end", down="e4=2H f5=3H", deck="")
    play(game, "play QC")
    assert str(choose(game, "expert", Rng(1))) == "peek e4"
