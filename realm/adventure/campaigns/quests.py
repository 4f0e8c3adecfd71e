"""The journal: starting, advancing, completing and failing quests."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import midway
from realm.adventure.campaigns.deadlines import plan, timely
from realm.adventure.events import Failure, QuestAdvanced, QuestBegan, QuestDone, QuestFailed
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.hirelings import join, part
from realm.adventure.journeys.places import add_den, remove_den
from realm.adventure.rules.context import Context
from realm.adventure.state import Den, QuestProgress
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.encounters import Monster


def open_quests(game: BaseAdventure) -> dict[str, QuestProgress]:
    if not (journal := game.state.journal):
        return {}
    return {key: entry for key, entry in journal.items() if entry.status == "open"}


def destination(game: BaseAdventure, quest: str) -> str | None:
    """Where the quest leads next; None for a cull."""
    entry = game.state.journal[quest]
    fetched = game.content.quest[quest].task == "fetch" and entry.progress
    return game.home if fetched else entry.place


def bearer(game: BaseAdventure, key: str) -> str | None:
    """The one hero who can finish an open quest, having its letter, its prize or its companion."""
    entry, task = game.state.journal[key], game.content.quest[key].task
    bound = task in ("deliver", "escort") or (task in ("fetch", "slay") and entry.progress)
    return entry.hero if bound else None


def prune_boards(game: BaseAdventure) -> None:
    """Take down the notices for which the campaign has too little time left."""
    for place, settlement in game.state.settlements.items():
        settlement.notices = timely(game, settlement.notices, place)


def journal_full(game: BaseAdventure) -> Refused | None:
    most = game.settings.adventure.journal
    return Refused("journal_full", most=most) if len(open_quests(game)) >= most else None


def begin(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    state, quest = game.state, game.content.quest[key]
    if key in state.journal:
        return
    for settlement in state.settlements.values():
        settlement.notices = [other for other in settlement.notices if other != key]
    # A hero who has turned to flee or to sneak is a path further on before being asked again.
    origin, delay = hero.place, hero.delay
    if hero.step in ("flee", "creep"):
        origin, delay = hero.aim, delay + 1
    place, last_day = plan(game, quest, origin, delay)
    state.journal[key] = QuestProgress(place, last_day, hero=hero.card)
    game.say(QuestBegan(key, place, last_day))
    if place and quest.foes:
        add_den(game, place, Den("quest", key, quest.foes))
    if quest.escort:
        join(game, hero, Hireling(quest.escort, quest=key))
    midway.set_out(game, hero, key)
    game.fire(Context(hero, other=key), "accept")


def arrive(game: BaseAdventure, hero: Adventurer) -> None:
    """The hero stands in a clearing with nothing left to fight but what waits in dens."""
    # All is judged before anything is paid, because a reward may carry the hero away.
    done = []
    for key, entry in open_quests(game).items():
        task = game.content.quest[key].task
        if task == "find" or _overdue(game, entry) or bearer(game, key) not in (None, hero.card):
            continue
        if task == "slay" and entry.progress:
            done.append(key)
        elif destination(game, key) == hero.place and not game.guarded(hero.place, key):
            if task == "fetch" and hero.place != game.home:
                _change(game, key, hero=hero.card)
                _advance(game, key, 1)
            elif task != "escort" or any(ally.quest == key for ally in hero.allies):
                done.append(key)
    for key in done:
        complete(game, hero, key)


def cleared(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    """The hero has slain the last of a quest's foes, so a `slay` is nobody else's to claim."""
    if game.content.quest[key].task == "slay":
        _change(game, key, hero=hero.card, progress=1)


def pass_on(game: BaseAdventure, fallen: Adventurer) -> None:
    """A dead hero's quests go to a companion on the spot, or else to the first living hero.

    With nobody on the spot, what was being fetched lies where its bearer fell.
    """
    if not game.living():
        return
    heir = game.heir(fallen)
    for key, entry in open_quests(game).items():
        if entry.hero == fallen.card:
            _change(game, key, hero=heir.card)
            fetched = entry.progress and game.content.quest[key].task == "fetch"
            if fetched and heir.place != fallen.place:
                _change(game, key, place=fallen.place, progress=0)


def sought_at(game: BaseAdventure, place: str) -> list[str]:
    """The quests that a search here completes."""
    return [
        key
        for key, entry in game.state.journal.items()
        if entry.place == place
        and entry.status == "open"
        and game.content.quest[key].task == "find"
    ]


def count_kills(game: BaseAdventure, hero: Adventurer, slain: Sequence[Monster]) -> None:
    done = []
    for key, entry in open_quests(game).items():
        quest = game.content.quest[key]
        if quest.task == "cull" and (kills := sum(quest.tag in foe.tags for foe in slain)):
            if entry.progress + kills >= quest.count:
                done.append(key)
            else:
                _advance(game, key, kills)
                if 2 * (entry.progress + kills) >= quest.count - 1:
                    midway.reach(game, hero, key)
    for key in done:
        complete(game, hero, key)


def complete(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    """Nothing happens to a quest that something else has settled meanwhile."""
    if game.state.journal[key].status != "open":
        return
    quest = game.content.quest[key]
    _change(game, key, status="done", hero=hero.card)
    game.say(QuestDone(key))
    game.record("quest", hero, key)
    _wind_up(game, key)
    game.enact(Context(hero, other=key), quest.reward)
    game.fire(Context(hero, other=key), "quest")
    if quest.next:
        begin(game, hero, quest.next)


def fail(game: BaseAdventure, hero: Adventurer, key: str, why: Failure) -> None:
    """The failure falls on the hero who answers for the quest, or on `hero` if none does."""
    entry = game.state.journal[key]
    if entry.status != "open":
        return
    hero = _answering(game, entry, hero)
    _change(game, key, status="failed")
    game.say(QuestFailed(key, why))
    game.record("failed", hero, key)
    _wind_up(game, key)
    game.enact(Context(hero, other=key), game.content.quest[key].penalty)
    game.fire(Context(hero, other=key), "fail")


def expire(game: BaseAdventure, hero: Adventurer) -> None:
    for key, entry in open_quests(game).items():
        if not _overdue(game, entry):
            continue
        if entry.progress and game.content.quest[key].task == "slay":
            # It was slain in time, and its slayer carried off before claiming it.
            complete(game, _answering(game, entry, hero), key)
        else:
            fail(game, hero, key, "late")


def _answering(game: BaseAdventure, entry: QuestProgress, otherwise: Adventurer) -> Adventurer:
    return next((hero for hero in game.living() if hero.card == entry.hero), otherwise)


def _overdue(game: BaseAdventure, entry: QuestProgress) -> bool:
    return entry.last_day is not None and game.day > entry.last_day


def _change(game: BaseAdventure, key: str, **changes: Any) -> None:
    game.state.journal[key] = evolve(game.state.journal[key], **changes)


def _advance(game: BaseAdventure, key: str, amount: int) -> None:
    progress = game.state.journal[key].progress + amount
    _change(game, key, progress=progress)
    game.say(QuestAdvanced(key, progress))


def _wind_up(game: BaseAdventure, key: str) -> None:
    game.state.story.midways.pop(key, None)
    place = game.state.journal[key].place or ""
    for den in game.state.dens.get(place, ()):
        if den.kind == "quest" and den.card == key:
            remove_den(game, place, den)
    for hero in game.state.heroes:
        for ally in [ally for ally in hero.allies if ally.quest == key]:
            part(game, hero, ally, "escorted")


VERBS = (
    verb(
        "abandon",
        lambda game, _hero: open_quests(game),
        lambda game, hero, key: fail(game, hero, key, "abandoned"),
        "no_such_quest",
    ),
)
