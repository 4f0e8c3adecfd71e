"""Town is one settlement among any number, each with its own stock and services."""

from realm.adventure.settlements.state import Settlement
from realm.adventure.settlements.stock import market_cards, restock, tavern_cards
from realm.core.deck import Deck
from tests.adventure.vale import begin
from tests.helpers import legal


def village(*services):
    game = begin(campaign="endless")
    decks = (Deck(cards(game.content)[:]) for cards in (market_cards, tavern_cards))
    game.state.settlements["1a"] = here = Settlement(*decks, services=services)
    restock(game)
    game.do("go 1a")
    return game, here


def test_a_settlement_is_safe_and_offers_only_its_own_services():
    game, here = village("healer")
    game.hero.wounds = 2
    assert game.safe("1a") and "heal" in legal(game.changed())
    assert (here.stalls, here.benches) == ([], [])
    assert game.refusal("hire mule").rule == game.refusal("buy vest").rule == "only_in_town"


def test_buying_takes_from_its_stalls_and_not_from_towns():
    game, here = village("market")
    stalls = game.state.town.stalls[:]
    game.do("buy bodkin")
    assert "bodkin" not in here.stalls and game.state.town.stalls == stalls


def test_a_hireling_returns_to_the_tavern_that_it_came_from():
    game, here = village("hirelings")
    game.do("hire mule", "go town")
    before = here.tavern.cards().count("mule"), game.state.town.tavern.cards()
    game.do("dismiss mule")
    assert (here.tavern.cards().count("mule") - 1, game.state.town.tavern.cards()) == before
