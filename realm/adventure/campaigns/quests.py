"""The journal: starting, advancing, completing and failing quests."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.campaigns.deadlines import in_time, plan
from realm.adventure.events import Failure, QuestAdvanced, QuestBegan, QuestDone, QuestFailed
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.hirelings import join, part
from realm.adventure.journeys.places import add_den, remove_den
from realm.adventure.state import Den, QuestProgress
from realm.core.errors import Refused
from realm.model.encounters import Monster
from realm.world.pieces import TOWN


def open_quests(table: BaseAdventure) -> dict[str, QuestProgress]:
    return {key: errand for key, errand in table.state.journal.items() if errand.status == "open"}


def destination(table: BaseAdventure, quest: str) -> str | None:
    """Where the quest leads next; None for a cull."""
    errand = table.state.journal[quest]
    return TOWN if table.content.quest[quest].task == "fetch" and errand.progress else errand.place


def bearer(table: BaseAdventure, key: str) -> str | None:
    """The one hero who can finish an open quest, having its letter, its prize or its companion."""
    errand, task = table.state.journal[key], table.content.quest[key].task
    bound = task in ("deliver", "escort") or (task in ("fetch", "slay") and errand.progress)
    return errand.hero if bound else None


def prune_board(table: BaseAdventure) -> None:
    """Take down the notices for which the campaign has too little time left."""
    town = table.state.town
    town.notices = [key for key in town.notices if in_time(table, key, TOWN)]


def journal_full(table: BaseAdventure, _hero: Adventurer) -> Refused | None:
    most = table.settings.adventure.journal
    return Refused("journal_full", most=most) if len(open_quests(table)) >= most else None


def begin(table: BaseAdventure, hero: Adventurer, key: str) -> None:
    state, quest = table.state, table.content.quest[key]
    if key in state.journal:
        return
    if key in state.town.notices:
        state.town.notices.remove(key)
    # A hero who has turned to flee or to sneak is a path further on before being asked again.
    origin, delay = hero.place, hero.delay
    if hero.step in ("flee", "creep"):
        origin, delay = hero.aim, delay + 1
    place, last_day = plan(table, quest, origin, delay)
    state.journal[key] = QuestProgress(place, last_day, hero=hero.card)
    table.say(QuestBegan(key, place, last_day))
    if place and quest.foes:
        add_den(table, place, Den("quest", key, quest.foes))
    if quest.escort:
        join(table, hero, Hireling(quest.escort, quest=key))


def arrive(table: BaseAdventure, hero: Adventurer) -> None:
    """The hero stands in a clearing with nothing left to fight but what waits in dens."""
    # All is judged before anything is paid, because a reward may carry the hero away.
    done = []
    for key, errand in open_quests(table).items():
        task = table.content.quest[key].task
        if task == "find" or _overdue(table, errand) or bearer(table, key) not in (None, hero.card):
            continue
        if task == "slay" and errand.progress:
            done.append(key)
        elif destination(table, key) == hero.place and not table.guarded(hero.place, key):
            if task == "fetch" and hero.place != TOWN:
                _change(table, key, hero=hero.card)
                _advance(table, key, 1)
            elif task != "escort" or any(ally.quest == key for ally in hero.allies):
                done.append(key)
    for key in done:
        complete(table, hero, key)


def cleared(table: BaseAdventure, hero: Adventurer, key: str) -> None:
    """The hero has slain the last of a quest's foes, so a `slay` is nobody else's to claim."""
    if table.content.quest[key].task == "slay":
        _change(table, key, hero=hero.card, progress=1)


def pass_on(table: BaseAdventure, fallen: Adventurer) -> None:
    """A dead hero's quests go to a companion on the spot, or else to the first living hero.

    With nobody on the spot, what was being fetched lies where its bearer fell.
    """
    beside = [hero for hero in table.living() if hero.place == fallen.place]
    for heir in (beside or table.living())[:1]:
        for key, errand in open_quests(table).items():
            if errand.hero != fallen.card:
                continue
            _change(table, key, hero=heir.card)
            if not beside and errand.progress and table.content.quest[key].task == "fetch":
                _change(table, key, place=fallen.place, progress=0)


def sought_at(table: BaseAdventure, place: str) -> list[str]:
    """The quests that a search here completes."""
    return [
        key
        for key, errand in table.state.journal.items()
        if errand.place == place
        and errand.status == "open"
        and table.content.quest[key].task == "find"
    ]


def count_kills(table: BaseAdventure, hero: Adventurer, slain: Sequence[Monster]) -> None:
    done = []
    for key, errand in open_quests(table).items():
        quest = table.content.quest[key]
        if quest.task == "cull" and (kills := sum(quest.tag in foe.tags for foe in slain)):
            if errand.progress + kills >= quest.count:
                done.append(key)
            else:
                _advance(table, key, kills)
    for key in done:
        complete(table, hero, key)


def complete(table: BaseAdventure, hero: Adventurer, key: str) -> None:
    """Nothing happens to a quest that something else has settled meanwhile."""
    if table.state.journal[key].status != "open":
        return
    quest = table.content.quest[key]
    _change(table, key, status="done", hero=hero.card)
    table.say(QuestDone(key))
    table.record("quest", hero, key)
    _wind_up(table, key)
    table.enact(hero, quest.reward)
    table.fire(hero, "quest")
    if quest.next:
        begin(table, hero, quest.next)


def fail(table: BaseAdventure, hero: Adventurer, key: str, why: Failure) -> None:
    """The failure falls on the hero who answers for the quest, or on `hero` if none does."""
    errand = table.state.journal[key]
    if errand.status != "open":
        return
    hero = _answering(table, errand, hero)
    _change(table, key, status="failed")
    table.say(QuestFailed(key, why))
    table.record("failed", hero, key)
    _wind_up(table, key)
    table.enact(hero, table.content.quest[key].penalty)


def expire(table: BaseAdventure, hero: Adventurer) -> None:
    for key, errand in open_quests(table).items():
        if not _overdue(table, errand):
            continue
        if errand.progress and table.content.quest[key].task == "slay":
            # It was slain in time, and its slayer carried off before claiming it.
            complete(table, _answering(table, errand, hero), key)
        else:
            fail(table, hero, key, "late")


def _answering(table: BaseAdventure, errand: QuestProgress, otherwise: Adventurer) -> Adventurer:
    return next((hero for hero in table.living() if hero.card == errand.hero), otherwise)


def _overdue(table: BaseAdventure, errand: QuestProgress) -> bool:
    return errand.last_day is not None and table.day > errand.last_day


def _change(table: BaseAdventure, key: str, **changes: Any) -> None:
    table.state.journal[key] = evolve(table.state.journal[key], **changes)


def _advance(table: BaseAdventure, key: str, amount: int) -> None:
    progress = table.state.journal[key].progress + amount
    _change(table, key, progress=progress)
    table.say(QuestAdvanced(key, progress))


def _wind_up(table: BaseAdventure, key: str) -> None:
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
