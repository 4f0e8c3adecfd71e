"""The heroes' own decks."""

from collections import Counter

import pytest

from realm.adventure.taverns.decks import faults
from tests.adventure.taverns.inn import at_inn, enact
from tests.adventure.vale import only, told

CARDS = """
[lanes_card.titan]
name = "Titan"
cost = 1
attack = 9
health = 9

[lanes_card.gnat]
name = "Gnat"
cost = 9
health = 1
"""


def test_a_better_card_goes_in_by_itself_as_far_as_the_rules_allow():
    game = at_inn(CARDS)
    assert only(enact(game, "lanes_card gnat").events, "card_gained").replaces is None
    most = game.settings.lanes.copies
    enact(game, *["lanes_card titan"] * (most + 1))
    assert game.state.duel_decks["lanes"].count("titan") == most
    assert {"gnat", "titan"} < set(game.state.spare_cards["lanes"])


def test_a_deck_that_the_player_has_changed_is_left_alone_until_it_is_tidied():
    game = enact(at_inn(CARDS), "lanes_card gnat")
    game.do("swap lockpick for gnat in lanes")
    deck = game.state.duel_decks["lanes"]
    assert enact(game, "lanes_card titan").state.duel_decks["lanes"] == deck
    game.do("tidy lanes")
    deck = game.state.duel_decks["lanes"]
    assert "titan" in deck and "gnat" not in deck
    assert game.refusal("tidy lanes").rule == "nothing_to_tidy"


def test_decks_stay_legal_and_lose_no_card_however_many_are_found():
    game = enact(at_inn(), "horde_card ditch-pup")
    owned = {duel: Counter(deck) for duel, deck in at_inn().state.duel_decks.items()}
    owned["horde"]["ditch-pup"] += 1
    for _ in range(6):
        for event in told(enact(game, "lanes_cards 10", "horde_cards 10").events, "card_gained"):
            owned[event.game][event.card] += 1
        for duel, deck in game.state.duel_decks.items():
            assert not faults(game.content, duel, deck)
            assert Counter(deck + game.state.spare_cards[duel]) == owned[duel]
    game.verify()


@pytest.mark.parametrize("duel", ["lanes", "horde"])
def test_most_cards_by_lot_go_into_the_deck(duel):
    gained = told(enact(at_inn(), f"{duel}_cards 6").events, "card_gained")
    assert sum(event.replaces is not None for event in gained) >= 4
