"""Bringing a game's decks into line with newer packs."""

from collections import Counter

from realm.adventure.dealer import encounter_cards
from realm.adventure.table import Table
from realm.adventure.town import market_cards, tavern_cards
from realm.adventure.wagers import starter_decks
from realm.core.deck import Deck


def stocks(table: Table) -> list[tuple[str, Deck, list[str], list[str]]]:
    """Each deck that the packs fill: its name, its cards that are in play, and all its cards."""
    state, content, town = table.state, table.content, table.state.town
    placed = [token.card for tokens in state.sites.values() for token in tokens]
    hired = [ally.card for hero in state.heroes for ally in hero.allies if ally.hired]
    return [
        ("encounter", state.encounters, placed, encounter_cards(content)),
        ("market", town.market, town.stalls, market_cards(content)),
        ("tavern", town.tavern, town.benches + hired, tavern_cards(content)),
    ]


def refit(table: Table) -> None:
    """New cards join the discards and dropped ones leave the decks. Cards in play stay put."""
    state, content = table.state, table.content
    for _name, deck, elsewhere, whole in stocks(table):
        held, wanted = Counter(deck.cards() + elsewhere), Counter(whole)
        deck.discards += (wanted - held).elements()
        for card in (held - wanted).elements():
            if pile := next((p for p in (deck.discards, deck.pile) if card in p), None):
                pile.remove(card)
    state.world.deck = [card for card in state.world.deck if card in content.region]
    state.standing = {k: state.standing.get(k, f.standing) for k, f in content.faction.items()}
    state.duel_decks = starter_decks(content) | state.duel_decks
    for hero in state.heroes:
        hero.kit = None
