"""The invariants of an adventure, which a loaded save must meet."""

from collections import Counter

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, TALLIES, hit_points
from realm.adventure.options import MOST_HEROES
from realm.adventure.state import STREAMS
from realm.adventure.taverns.decks import starter_decks
from realm.adventure.upgrades.decks import stocks
from realm.core.errors import require
from realm.core.games import DUELS
from realm.model.characters import STATS
from realm.tavern.duels import duel_class

# The kind of entry that a line of the chronicle names.
_ANNAL_CARDS = {
    "region": "region", "site": "site", "slain": "monster", "treasure": "item", "quest": "quest",
    "failed": "quest", "nemesis": "nemesis", "fled": "monster", "ally": "ally", "death": "monster",
}  # fmt: skip


def verify(game: BaseAdventure) -> None:
    state = game.state
    game.require_known("campaign", [state.campaign])
    game.require_known("difficulty", [state.difficulty])
    state.world.verify(game.content)
    require(set(state.streams) == set(STREAMS), "every random stream is there")
    require(set(state.tally) == set(TALLIES), "every tally is there")
    require(min(state.tally.values()) >= 0, "no tally is below zero")
    require(set(state.standing) == set(game.content.faction), "each faction has a standing")
    require(state.turn >= 1, "turns count from 1")
    require(0 <= state.chapter < max(1, len(campaign.chapters(game))), "the chapter exists")
    require(all(goal.word in MEASURES and not goal.ref for goal in state.goals), "goals are counts")
    require(1 <= len(state.heroes) <= MOST_HEROES, "there are one to four heroes")
    require(len({hero.card for hero in state.heroes}) == len(state.heroes), "heroes are distinct")
    require(game.home in state.settlements, "Town is a settlement")
    _story(game)
    _map(game)
    for hero in state.heroes:
        _hero(game, hero)
    _decks(game)
    _agenda(game)


def _story(game: BaseAdventure) -> None:
    state, nemesis = game.state, game.state.nemesis
    game.require_known("quest", state.journal)
    for settlement in state.settlements.values():
        game.require_known("quest", settlement.notices)
    game.require_known("item", state.unearthed)
    game.require_on_map(entry.place for entry in state.journal.values())
    heroes = (None, *(hero.card for hero in state.heroes))
    require(all(each.hero in heroes for each in state.journal.values()), "quests are the heroes'")
    for annal in state.annals:
        game.require_known("hero", [annal.hero])
        if annal.kind in _ANNAL_CARDS:
            game.require_known(_ANNAL_CARDS[annal.kind], [annal.card])
        else:
            require(annal.card.isdecimal(), "levels and chapters are numbered")
    if nemesis:
        game.require_known("nemesis", [nemesis.card])
        card = game.content.nemesis[nemesis.card]
        require(0 <= nemesis.omens <= len(card.omens), "the nemesis's clock has that many omens")
        require(nemesis.weakness in (None, *card.weaknesses), "the weakness is the nemesis's")
        game.require_on_map([nemesis.lair])


def _map(game: BaseAdventure) -> None:
    state = game.state
    game.require_on_map(
        [*state.settlements, *state.dealt, *state.lurkers, *state.sites, *state.dens]
    )
    for foes in state.lurkers.values():
        require(foes, "lurkers are not an empty group")
        game.require_known("monster", foes)
    for placed in (placed for sites in state.sites.values() for placed in sites):
        game.require_known("site", [placed.card])
        game.require_known("item spell", placed.wares)
    for den in (den for dens in state.dens.values() for den in dens):
        require(den.foes, "a den has foes")
        require(den.kind != "nemesis" or state.nemesis, "a lair has its nemesis")
        game.require_known(den.kind, [den.card])
        game.require_known("monster", den.foes)


def _hero(game: BaseAdventure, hero: Adventurer) -> None:
    content, gear_cards = game.content, hero.deck.cards() + hero.hand
    game.require_known("hero", [hero.card])
    game.require_known("item", hero.items() + gear_cards)
    game.require_known("spell", hero.spells)
    game.require_known("perk", hero.perks)
    game.require_known("background", filter(None, [hero.background]))
    game.require_known("trait", hero.traits)
    game.require_known("boon", hero.boons)
    game.require_known("ally", (ally.card for ally in hero.allies))
    game.require_on_map([hero.place])
    require(len(gear_cards) + hero.played == hero.gear_cards, "no gear card is lost or doubled")
    require(all(content.item[i].slot == s for s, i in hero.equipped.items()), "gear fits its slot")
    require(1 <= hero.level <= len(game.settings.levels.xp) + 1, "the level can be reached")
    require(set(hero.gains) <= {*STATS, "hp"}, "gains are in stats or hit points")
    counts = (hero.wounds, hero.xp, hero.cycled, hero.delay, hero.played, *hero.spells.values())
    counts += (hero.spared, *(ally.spared for ally in hero.allies))
    require(min(counts) >= 0, "a hero's counts are not below zero")
    if hero.alive and hero is game.hero and _asks(game, "move"):
        require(hero.wounds < hit_points(game, hero), "a living hero has hit points left")
    if hero.alive and hero.step in ("flee", "creep"):
        require(hero.aim in game.neighbours(hero.place), "a hero on the move follows a path")
    for ally in hero.allies:
        require(0 <= ally.wounds < content.ally[ally.card].hp, "hirelings are alive")
        require(ally.quest in (None, *game.state.journal), "an escort has its quest")
        require(ally.home in game.state.settlements, "a hireling comes from a settlement")
        require(ally.serial <= game.state.joined, "a hireling has joined")


def _decks(game: BaseAdventure) -> None:
    state, content = game.state, game.content
    for stock in stocks(game):
        require(stock.held() == Counter(stock.whole), f"no {stock.name} card is lost or doubled")
    require(state.duel_decks.keys() == starter_decks(content).keys(), "each duel has a deck")
    require(state.spare_cards.keys() <= state.duel_decks.keys(), "spare cards belong to a duel")
    for duel, cards in state.duel_decks.items():
        game.require_known(DUELS[duel].cards, (*cards, *state.spare_cards.get(duel, ())))
        require(not duel_class(duel).deck_faults(content, cards), f"the {duel} deck is legal")


def _asks(game: BaseAdventure, kind: str) -> bool:
    return bool(game.state.agenda) and game.state.agenda[-1].kind == kind


def _agenda(game: BaseAdventure) -> None:
    state, agenda = game.state, game.state.agenda
    require(bool(agenda) != bool(state.ending), "a game has either a question or an ending")
    require(bool(game.living()) != (state.ending == "death"), "the last death ends the game")
    require(_asks(game, "fight") == bool(state.battle), "a fight is the question while it lasts")
    require(_asks(game, "wager") == bool(state.wager), "a wager is the question while it lasts")
    if not agenda:
        return
    require([t.kind for t in agenda].count("upkeep") == 1, "a turn has one upkeep")
    require(agenda[0].kind == "upkeep", "a turn ends with upkeep")
    require(all(task.kind != "fight" for task in agenda[:-1]), "one fight is fought at a time")
    for task in agenda:
        game.require_party((task.hero,))
        task.verify(game)
    require(game.task.answers and game.hero.alive, "a living hero is being asked")
    require(game.legal(), "there is a legal move")
