"""The journal: starting, advancing, completing and failing quests."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure.events import Failure, QuestAdvanced, QuestBegan, QuestDone, QuestFailed
from realm.adventure.hirelings import join, part
from realm.adventure.party import Adventurer, Hireling
from realm.adventure.places import add_den, find_place, remove_den
from realm.adventure.state import Den, Errand
from realm.adventure.table import Table, Verb
from realm.core.errors import Refused
from realm.model.encounters import Monster
from realm.world.pieces import TOWN


def open_quests(table: Table) -> dict[str, Errand]:
    return {key: errand for key, errand in table.state.journal.items() if errand.status == "open"}


def destination(table: Table, quest: str) -> str | None:
    """Where the quest leads next; None for a cull."""
    errand = table.state.journal[quest]
    return TOWN if table.content.quest[quest].task == "fetch" and errand.progress else errand.place


def journal_full(table: Table, _hero: Adventurer) -> Refused | None:
    most = table.settings.adventure.journal
    return Refused("journal_full", most=most) if len(open_quests(table)) >= most else None


def begin(table: Table, hero: Adventurer, key: str) -> None:
    state, quest = table.state, table.content.quest[key]
    if key in state.journal:
        return
    if key in state.town.notices:
        state.town.notices.remove(key)
    place = None if quest.task == "cull" else find_place(table, quest.ring, quest.place)
    last_day = None if quest.days is None else table.day + quest.days
    state.journal[key] = Errand(place, last_day)
    table.say(QuestBegan(key, place, last_day))
    if place and quest.foes:
        add_den(table, place, Den("quest", key, quest.foes))
    if quest.escort:
        join(table, hero, Hireling(quest.escort, quest=key))


def arrive(table: Table, hero: Adventurer) -> None:
    """The hero stands in a clearing with nothing left to fight but what waits in dens."""
    for key in open_quests(table):
        if destination(table, key) != hero.place or table.guarded(hero.place, key):
            continue
        task = table.content.quest[key].task
        if task == "fetch" and hero.place != TOWN:
            _advance(table, key, 1)
        elif task != "find" and (task != "escort" or any(a.quest == key for a in hero.allies)):
            complete(table, hero, key)


def sought_at(table: Table, place: str) -> list[str]:
    """The quests that a search here completes."""
    return [
        key
        for key, errand in table.state.journal.items()
        if errand.place == place
        and errand.status == "open"
        and table.content.quest[key].task == "find"
    ]


def count_kills(table: Table, hero: Adventurer, slain: Sequence[Monster]) -> None:
    for key in open_quests(table):
        quest = table.content.quest[key]
        if quest.task == "cull" and (kills := sum(quest.tag in foe.tags for foe in slain)):
            if table.state.journal[key].progress + kills >= quest.count:
                complete(table, hero, key)
            else:
                _advance(table, key, kills)


def complete(table: Table, hero: Adventurer, key: str) -> None:
    quest, journal = table.content.quest[key], table.state.journal
    journal[key] = evolve(journal[key], status="done")
    table.say(QuestDone(key))
    table.record("quest", hero, key)
    _wind_up(table, key)
    table.enact(hero, quest.reward)
    table.fire(hero, "quest")
    if quest.next:
        begin(table, hero, quest.next)


def fail(table: Table, hero: Adventurer, key: str, why: Failure) -> None:
    journal = table.state.journal
    journal[key] = evolve(journal[key], status="failed")
    table.say(QuestFailed(key, why))
    table.record("failed", hero, key)
    _wind_up(table, key)
    table.enact(hero, table.content.quest[key].penalty)


def expire(table: Table, hero: Adventurer) -> None:
    for key, errand in open_quests(table).items():
        if errand.last_day is not None and table.day > errand.last_day:
            fail(table, hero, key, "late")


def _advance(table: Table, key: str, amount: int) -> None:
    journal = table.state.journal
    journal[key] = evolve(journal[key], progress=journal[key].progress + amount)
    table.say(QuestAdvanced(key, journal[key].progress))


def _wind_up(table: Table, key: str) -> None:
    place = table.state.journal[key].place or ""
    for den in table.state.dens.get(place, ()):
        if den.kind == "quest" and den.card == key:
            remove_den(table, place, den)
    for hero in table.state.heroes:
        for ally in [ally for ally in hero.allies if ally.quest == key]:
            part(table, hero, ally, "escorted")


VERBS = (
    Verb(
        "abandon",
        lambda table, _hero: open_quests(table),
        lambda table, hero, key: fail(table, hero, key, "abandoned"),
        "no_such_quest",
    ),
)
