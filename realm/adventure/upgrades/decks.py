"""Bringing a game into line with newer packs, or with newer rules."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.encounters.dealer import encounter_cards
from realm.adventure.encounters.sites import dealt_sites
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.settlements.stock import board_cards, market_cards, tavern_cards
from realm.adventure.state import QuestProgress
from realm.adventure.taverns.decks import starter_decks
from realm.core.deck import Deck


class Stock(NamedTuple):
    """A deck that the packs fill, with its cards on show, those elsewhere in play, and all."""

    name: str
    deck: Deck
    row: list[str]
    elsewhere: list[str]
    whole: list[str]

    def held(self) -> Counter[str]:
        return Counter(self.deck.cards() + self.row + self.elsewhere)


def stocks(game: BaseAdventure) -> Iterator[Stock]:
    state, content = game.state, game.content
    yield Stock("encounter", state.encounters, [], dealt_sites(game), encounter_cards(content))
    for place, here in state.settlements.items():
        hired = [*here.lost] + [
            a.card for hero in state.heroes for a in hero.allies if a.hired and a.home == place
        ]
        yield Stock("market", here.market, here.stalls, [], market_cards(content, here.card))
        yield Stock("tavern", here.tavern, here.benches, hired, tavern_cards(content, here.card))


def refit(game: BaseAdventure) -> None:
    """Fit a game to its new packs, as far as the position alone tells how."""
    state, content = game.state, game.content
    _decks(game)
    state.standing = {k: state.standing.get(k, f.standing) for k, f in content.faction.items()}
    for settlement in state.settlements.values():
        posted = board_cards(content, settlement.card)
        settlement.notices = [key for key in settlement.notices if key in posted]
    mend(game)


def mend(game: BaseAdventure) -> None:
    """Put right what other packs or older rules left in the heroes and the journal."""
    state, content = game.state, game.content
    for hero in state.heroes:
        _hero(game, hero)
    for key, entry in open_quests(game).items():
        quest = content.quest[key]
        if quest.task == "cull":
            entry = evolve(entry, progress=min(entry.progress, quest.count - 1))
        state.journal[key] = evolve(entry, hero=entry.hero or _likeliest(game, key, entry))


def _decks(game: BaseAdventure) -> None:
    """New cards join the discards. Dropped ones leave the decks, and then the rows."""
    state, content = game.state, game.content
    for stock in stocks(game):
        held, wanted = stock.held(), Counter(stock.whole)
        stock.deck.discards += (wanted - held).elements()
        piles = (stock.deck.discards, stock.deck.pile, stock.row)
        for card in (held - wanted).elements():
            if pile := next((p for p in piles if card in p), None):
                pile.remove(card)
    # A site stays on the map, though the deck may have no card left for it.
    surplus = Counter(dealt_sites(game)) - Counter(encounter_cards(content))
    state.geography.raised += tuple(surplus.elements())
    for place in state.settlements:
        _strike_off(game, place)
    state.world.deck = [card for card in state.world.deck if card in content.region]
    state.duel_decks = starter_decks(content) | state.duel_decks


def _strike_off(game: BaseAdventure, place: str) -> None:
    """Those who were hired from a tavern that has no card left for them are its no longer."""
    here = game.state.settlements[place]
    room = Counter(tavern_cards(game.content, here.card))
    for hero in game.state.heroes:
        for at, ally in enumerate(hero.allies):
            if ally.hired and ally.home == place:
                hero.allies[at] = evolve(ally, hired=room[ally.card] > 0)
                room[ally.card] -= 1
    here.lost = tuple((Counter(here.lost) & room).elements())


def _hero(game: BaseAdventure, hero: Adventurer) -> None:
    """Gear follows its slot, or goes to the bag. Fewer hit points kill nobody."""
    items, allies = game.content.item, game.content.ally
    astray = {slot: item for slot, item in hero.equipped.items() if items[item].slot != slot}
    hero.equipped = {slot: item for slot, item in hero.equipped.items() if slot not in astray}
    for item in astray.values():
        if (slot := items[item].slot) and slot not in hero.equipped:
            hero.equipped[slot] = item
        else:
            hero.bag.append(item)
    hero.allies = [evolve(a, wounds=min(a.wounds, allies[a.card].hp - 1)) for a in hero.allies]
    # A fight holds its heroes' wounds until it ends.
    battle = game.state.battle
    if not (battle and game.number(hero) in battle.party):
        fit_wounds(game, hero)


def _likeliest(game: BaseAdventure, key: str, entry: QuestProgress) -> str | None:
    """Whose a quest is, where a save does not say: its escort's, or the nearest hero's."""
    heroes = game.living()
    heroes = [h for h in heroes if any(ally.quest == key for ally in h.allies)] or heroes
    if len(heroes) > 1 and entry.place:
        away = game.state.world.distances([entry.place])
        heroes.sort(key=lambda hero: away[hero.place])
    return heroes[0].card if heroes else None
