"""Bringing a game into line with newer packs, or with newer rules."""

from collections import Counter

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.encounters.dealer import encounter_cards
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.settlements.town import market_cards, tavern_cards
from realm.adventure.settlements.wagers import starter_decks
from realm.adventure.state import QuestProgress
from realm.core.deck import Deck


def stocks(table: BaseAdventure) -> list[tuple[str, Deck, list[str], list[str]]]:
    """Each deck that the packs fill: its name, its cards that are in play, and all its cards."""
    state, content, town = table.state, table.content, table.state.town
    placed = [token.card for tokens in state.sites.values() for token in tokens]
    hired = [ally.card for hero in state.heroes for ally in hero.allies if ally.hired]
    return [
        ("encounter", state.encounters, placed, encounter_cards(content)),
        ("market", town.market, town.stalls, market_cards(content)),
        ("tavern", town.tavern, town.benches + hired, tavern_cards(content)),
    ]


def refit(table: BaseAdventure) -> None:
    """Fit a game to its new packs, as far as the position alone tells how."""
    state, content = table.state, table.content
    _decks(table)
    state.standing = {k: state.standing.get(k, f.standing) for k, f in content.faction.items()}
    posted = {key for key, quest in content.quest.items() if quest.board}
    state.town.notices = [key for key in state.town.notices if key in posted]
    mend(table)


def mend(table: BaseAdventure) -> None:
    """Put right what other packs or older rules left in the heroes and the journal."""
    state, content = table.state, table.content
    for hero in state.heroes:
        _hero(table, hero)
    for key, errand in open_quests(table).items():
        quest = content.quest[key]
        if quest.task == "cull":
            errand = evolve(errand, progress=min(errand.progress, quest.count - 1))
        state.journal[key] = evolve(errand, hero=errand.hero or _likeliest(table, key, errand))


def _decks(table: BaseAdventure) -> None:
    """New cards join the discards. Dropped ones leave the decks, and then Town's rows."""
    state, content = table.state, table.content
    rows = {"market": state.town.stalls, "tavern": state.town.benches}
    for name, deck, elsewhere, whole in stocks(table):
        held, wanted = Counter(deck.cards() + elsewhere), Counter(whole)
        deck.discards += (wanted - held).elements()
        piles = (deck.discards, deck.pile, rows.get(name, []))
        for card in (held - wanted).elements():
            if pile := next((p for p in piles if card in p), None):
                pile.remove(card)
    state.world.deck = [card for card in state.world.deck if card in content.region]
    state.duel_decks = starter_decks(content) | state.duel_decks


def _hero(table: BaseAdventure, hero: Adventurer) -> None:
    """Gear follows its slot, or goes to the bag. Fewer hit points kill nobody."""
    items, allies = table.content.item, table.content.ally
    astray = {slot: item for slot, item in hero.equipped.items() if items[item].slot != slot}
    hero.equipped = {slot: item for slot, item in hero.equipped.items() if slot not in astray}
    for item in astray.values():
        if (slot := items[item].slot) and slot not in hero.equipped:
            hero.equipped[slot] = item
        else:
            hero.bag.append(item)
    hero.kit = None
    hero.allies = [evolve(a, wounds=min(a.wounds, allies[a.card].hp - 1)) for a in hero.allies]
    # A fight holds its heroes' wounds until it ends.
    battle = table.state.battle
    if not (battle and table.number(hero) in battle.party):
        fit_wounds(table, hero)


def _likeliest(table: BaseAdventure, key: str, errand: QuestProgress) -> str | None:
    """Whose a quest is, where a save does not say: its escort's, or the nearest hero's."""
    heroes = table.living()
    heroes = [h for h in heroes if any(ally.quest == key for ally in h.allies)] or heroes
    if len(heroes) > 1 and errand.place:
        for layer in table.state.world.atlas.outward_from([errand.place]):
            if nearest := [hero for hero in heroes if hero.place in layer]:
                return nearest[0].card
    return heroes[0].card if heroes else None
