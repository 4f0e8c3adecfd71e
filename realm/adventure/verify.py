"""The invariants of an adventure, which a loaded save must meet."""

from collections import Counter
from collections.abc import Iterable

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, TALLIES, hit_points
from realm.adventure.options import MOST_HEROES
from realm.adventure.settlements import wagers
from realm.adventure.state import STREAMS, Battle, Task
from realm.adventure.upgrades.decks import stocks
from realm.core.errors import require
from realm.core.games import TAVERN_GAMES
from realm.model.characters import STATS

_QUESTIONS = ("move", "approach", "fight", "loot", "meet", "level", "draft", "wager")
# The kinds of entry that a task's or an annal's card may name.
_TASK_CARDS = {
    "approach": "monster", "summon": "monster", "meet": "site traveller quest", "draft": "item",
}  # fmt: skip
_ANNAL_CARDS = {
    "region": "region", "site": "site", "slain": "monster", "treasure": "item", "quest": "quest",
    "failed": "quest", "nemesis": "nemesis", "fled": "monster", "ally": "ally", "death": "monster",
}  # fmt: skip


def verify(table: BaseAdventure) -> None:
    state = table.state
    _exist(table, "campaign", [state.campaign])
    _exist(table, "difficulty", [state.difficulty])
    state.world.verify(table.content)
    require(set(state.streams) == set(STREAMS), "every random stream is there")
    require(set(state.tally) == set(TALLIES), "every tally is there")
    require(min(state.tally.values()) >= 0, "no tally is below zero")
    require(set(state.standing) == set(table.content.faction), "each faction has a standing")
    require(state.turn >= 1, "turns count from 1")
    require(0 <= state.chapter < max(1, len(campaign.chapters(table))), "the chapter exists")
    require(all(goal.word in MEASURES and not goal.ref for goal in state.goals), "goals are counts")
    require(1 <= len(state.heroes) <= MOST_HEROES, "there are one to four heroes")
    require(len({hero.card for hero in state.heroes}) == len(state.heroes), "heroes are distinct")
    _story(table)
    _map(table)
    for hero in state.heroes:
        _hero(table, hero)
    _decks(table)
    _agenda(table)


def _exist(table: BaseAdventure, kinds: str, keys: Iterable[str]) -> None:
    tables = [table.content.table(kind) for kind in kinds.split()]
    for key in keys:
        require(any(key in entries for entries in tables), f"{kinds.split()[0]} {key} exists")


def _on_map(table: BaseAdventure, places: Iterable[str | None]) -> None:
    for place in places:
        require(place is None or place in table.state.world.atlas.steps, f"{place} is on the map")


def _story(table: BaseAdventure) -> None:
    state, threat = table.state, table.state.threat
    _exist(table, "quest", [*state.journal, *state.town.notices])
    _exist(table, "item", state.unearthed)
    _on_map(table, (errand.place for errand in state.journal.values()))
    heroes = (None, *(hero.card for hero in state.heroes))
    require(all(each.hero in heroes for each in state.journal.values()), "quests are the heroes'")
    for annal in state.annals:
        _exist(table, "hero", [annal.hero])
        if annal.kind in _ANNAL_CARDS:
            _exist(table, _ANNAL_CARDS[annal.kind], [annal.card])
        else:
            require(annal.card.isdecimal(), "levels and chapters are numbered")
    if threat:
        _exist(table, "nemesis", [threat.card])
        nemesis = table.content.nemesis[threat.card]
        require(0 <= threat.omens <= len(nemesis.omens), "the nemesis's clock has that many omens")
        require(threat.weakness in (None, *nemesis.weaknesses), "the weakness is the nemesis's")
        _on_map(table, [threat.lair])


def _map(table: BaseAdventure) -> None:
    state = table.state
    _on_map(table, [*state.dealt, *state.lurkers, *state.sites, *state.dens])
    for foes in state.lurkers.values():
        require(foes, "lurkers are not an empty group")
        _exist(table, "monster", foes)
    for token in (token for tokens in state.sites.values() for token in tokens):
        _exist(table, "site", [token.card])
        _exist(table, "item spell", token.wares)
    for den in (den for dens in state.dens.values() for den in dens):
        require(den.foes, "a den has foes")
        require(den.kind != "nemesis" or state.threat, "a lair has its nemesis")
        _exist(table, den.kind, [den.card])
        _exist(table, "monster", den.foes)


def _hero(table: BaseAdventure, hero: Adventurer) -> None:
    content, gear_cards = table.content, hero.deck.cards() + hero.hand
    _exist(table, "hero", [hero.card])
    _exist(table, "item", hero.items() + gear_cards)
    _exist(table, "spell", hero.spells)
    _exist(table, "perk", hero.perks)
    _exist(table, "boon", hero.boons)
    _exist(table, "ally", (ally.card for ally in hero.allies))
    _on_map(table, [hero.place])
    require(len(gear_cards) + hero.played == hero.gear_cards, "no gear card is lost or doubled")
    require(all(content.item[i].slot == s for s, i in hero.equipped.items()), "gear fits its slot")
    require(1 <= hero.level <= len(table.settings.levels.xp) + 1, "the level can be reached")
    require(set(hero.gains) <= {*STATS, "hp"}, "gains are in stats or hit points")
    counts = (hero.wounds, hero.xp, hero.cycled, hero.delay, hero.played, *hero.spells.values())
    counts += (hero.spared, *(ally.spared for ally in hero.allies))
    require(min(counts) >= 0, "a hero's counts are not below zero")
    if hero.alive and hero is table.hero and _asks(table, "move"):
        require(hero.wounds < hit_points(table, hero), "a living hero has hit points left")
    if hero.alive and hero.step in ("flee", "creep"):
        require(hero.aim in table.neighbours(hero.place), "a hero on the move follows a path")
    for ally in hero.allies:
        require(0 <= ally.wounds < content.ally[ally.card].hp, "hirelings are alive")
        require(ally.quest in (None, *table.state.journal), "an escort has its quest")


def _decks(table: BaseAdventure) -> None:
    state, content = table.state, table.content
    for name, deck, elsewhere, whole in stocks(table):
        intact = Counter(deck.cards() + elsewhere) == Counter(whole)
        require(intact, f"no {name} card is lost or doubled")
    require(state.duel_decks.keys() == wagers.starter_decks(content).keys(), "each duel has a deck")
    require(state.spare_cards.keys() <= state.duel_decks.keys(), "spare cards belong to a duel")
    for duel, cards in state.duel_decks.items():
        _exist(table, wagers.DUELS[duel], (*cards, *state.spare_cards.get(duel, ())))
        require(not wagers.duel_deck_faults(content, duel, cards), f"the {duel} deck is legal")


def _asks(table: BaseAdventure, kind: str) -> bool:
    return bool(table.state.agenda) and table.state.agenda[-1].kind == kind


def _agenda(table: BaseAdventure) -> None:
    state, agenda = table.state, table.state.agenda
    require(bool(agenda) != bool(state.ending), "a game has either a question or an ending")
    require(bool(table.living()) != (state.ending == "death"), "the last death ends the game")
    require(_asks(table, "fight") == bool(state.battle), "a fight is the question while it lasts")
    require(_asks(table, "wager") == bool(state.wager), "a wager is the question while it lasts")
    if not agenda:
        return
    require([t.kind for t in agenda].count("upkeep") == 1, "a turn has one upkeep")
    require(agenda[0].kind == "upkeep", "a turn ends with upkeep")
    require(all(task.kind != "fight" for task in agenda[:-1]), "one fight is fought at a time")
    for task in agenda:
        _task(table, task)
    require(agenda[-1].kind in _QUESTIONS and table.hero.alive, "a living hero is being asked")
    if state.battle:
        _battle(table, state.battle)
    if state.wager:
        playing = [name for name in TAVERN_GAMES if getattr(state.wager, name) is not None]
        require(tuple(playing) == agenda[-1].cards, "the wager is on the game being played")
        inner = table.inner()
        assert inner is not None
        inner.verify()
    require(table.legal(), "there is a legal move")


def _task(table: BaseAdventure, task: Task) -> None:
    heroes = range(len(table.state.heroes))
    require(all(number in heroes for number in (task.hero, *task.party)), "tasks are for heroes")
    if task.kind in _TASK_CARDS:
        _exist(table, _TASK_CARDS[task.kind], task.cards)
    if task.kind in ("approach", "summon"):
        require(task.cards, "a fight has foes")
    if task.kind in ("approach", "meet", "loot"):
        require(task.party, "an encounter has a party")
        _on_map(table, [None if task.kind == "loot" else task.place])
    if task.kind == "level":
        _exist(table, "perk", (card for card in task.cards if card not in STATS))
    if task.kind == "wager":
        require(len(task.cards) == 1 and task.cards[0] in TAVERN_GAMES, "a wager is on one game")
        require(task.prize != "card" or task.cards[0] in wagers.DUELS, "only duels pay in cards")


def _battle(table: BaseAdventure, battle: Battle) -> None:
    battle.fight.verify()
    heroes, members = table.state.heroes, battle.fight.members()
    require(battle.party and all(0 <= n < len(heroes) for n in battle.party), "heroes fight")
    require(set(battle.struck_by.values()) <= set(battle.party), "blows are struck by the party")
    party = [c for n in battle.party for c in (heroes[n].card, *(a.card for a in heroes[n].allies))]
    require([m.card for m in members if m.role != "monster"] == party, "the party is in its fight")
    _exist(table, "monster", (m.card for m in members if m.role == "monster"))
    require(all(heroes[n].place == battle.place for n in battle.party), "the party is at the fight")
    require(battle.flight in (None, *table.neighbours(battle.place)), "a flight follows a path")
