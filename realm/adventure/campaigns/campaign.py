"""Chapters, goals, the end of the game and its score."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.events import ChapterOpened, Ended
from realm.adventure.heroes.sheet import MEASURES, holds
from realm.adventure.state import NemesisState, Reason
from realm.model.campaigns import Chapter
from realm.model.rules import Conditions


def chapters(table: BaseAdventure) -> tuple[Chapter, ...]:
    return table.content.campaign[table.state.campaign].chapters


def goals(table: BaseAdventure) -> Conditions:
    """What the chapter asks, besides its nemesis."""
    state, story = table.state, chapters(table)
    if not story:
        return ()
    return story[state.chapter].goals + (state.goals if state.chapter == len(story) - 1 else ())


def open_chapter(table: BaseAdventure) -> None:
    state, hero = table.state, table.living()[0]
    chapter = chapters(table)[state.chapter]
    if chapter.days is None:
        state.last_day = None
    elif state.last_day is None:
        days = chapter.days + table.content.difficulty[state.difficulty].days
        state.last_day = table.day - 1 + max(1, days)
    else:
        state.last_day += chapter.days
    card = state.streams["story"].choice(chapter.nemeses) if chapter.nemeses else None
    state.threat = NemesisState(card, table.day) if card else None
    table.say(ChapterOpened(state.chapter, card))
    table.record("chapter", hero, str(state.chapter))
    table.enact(hero, chapter.do)
    nemesis.strike_omens(table, hero)


def judge(table: BaseAdventure) -> None:
    """Close each chapter whose goals hold."""
    state = table.state
    while not nemesis.at_large(table) and not state.ending and (story := chapters(table)):
        asked = goals(table)
        if not any(holds(table, hero, asked) for hero in table.living()):
            return
        if state.chapter == len(story) - 1:
            end(table, "goals")
        else:
            state.chapter += 1
            open_chapter(table)


def judge_finale(table: BaseAdventure) -> None:
    """End a game that is won, without first asking about loot or levels."""
    if table.state.chapter == len(chapters(table)) - 1:
        judge(table)


def end(table: BaseAdventure, reason: Reason) -> None:
    table.state.ending = reason
    table.state.agenda.clear()
    table.say(Ended(reason, score(table)))


def score_parts(table: BaseAdventure) -> dict[str, int]:
    """Points by what they are for, before the difficulty's percentage."""
    state, rules, won = table.state, table.settings.adventure, table.state.ending == "goals"
    deeds = {deed: MEASURES[deed](table, state.heroes[0], "") for deed in ("quests", "treasures")}
    deeds["levels"] = max(hero.level for hero in state.heroes) - 1
    return {
        **state.tally,
        **{deed: n * rules.score_deed for deed, n in deeds.items()},
        "victory": won * rules.score_win,
        "days": won * ((state.last_day or table.day) - table.day) * rules.score_day,
    }


def score(table: BaseAdventure) -> int:
    percent = table.content.difficulty[table.state.difficulty].score
    return sum(score_parts(table).values()) * percent // 100
