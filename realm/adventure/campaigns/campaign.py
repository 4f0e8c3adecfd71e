"""Chapters, goals, the end of the game and its score."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.events import ChapterOpened, Ended
from realm.adventure.heroes.sheet import MEASURES, holds
from realm.adventure.rules.context import Context
from realm.adventure.scenes.events import EndingReached
from realm.adventure.sieges import milestones
from realm.adventure.sieges.events import GoalsMet
from realm.adventure.state import NemesisState, Reason
from realm.model.campaigns import Chapter
from realm.model.rules import Conditions

# Each may put something on the agenda as the last night ends, and says whether it has.
LAST_WORDS: list[Callable[[BaseAdventure], bool]] = []


def chapters(game: BaseAdventure) -> tuple[Chapter, ...]:
    return game.content.campaign[game.state.campaign].chapters


def divided_goals(game: BaseAdventure) -> Conditions:
    """They join the last chapter, unless one of its milestones has them."""
    taken = any(each.divided for each in milestones.in_play(game))
    return game.state.goals if game.state.chapter == len(chapters(game)) - 1 and not taken else ()


def closing_goals(game: BaseAdventure) -> Conditions:
    """What must hold for the chapter to close, once its nemesis is ended."""
    story = chapters(game)
    return story[game.state.chapter].goals + divided_goals(game) if story else ()


def goals(game: BaseAdventure) -> Conditions:
    """What there is to work for, besides the nemesis."""
    on_the_way = (goal for each in milestones.pending(game) for goal in milestones.asks(game, each))
    return (*closing_goals(game), *on_the_way)


def open_chapter(game: BaseAdventure) -> None:
    state, hero = game.state, game.living()[0]
    chapter = chapters(game)[state.chapter]
    if chapter.days is None:
        state.last_day = None
    elif state.last_day is None:
        days = chapter.days + game.content.difficulty[state.difficulty].days
        state.last_day = game.day - 1 + max(1, days)
    else:
        state.last_day += chapter.days
    card = state.streams["story"].choice(chapter.nemeses) if chapter.nemeses else None
    state.nemesis = NemesisState(card, game.day) if card else None
    game.say(ChapterOpened(state.chapter, card))
    game.record("chapter", hero, str(state.chapter))
    game.enact(Context(hero), chapter.do)
    nemesis.strike_omens(game, hero)


def judge(game: BaseAdventure) -> None:
    """Reach the milestones that are due, and close each chapter whose goals hold."""
    state = game.state
    if game.content.milestone:
        depth = len(state.agenda)
        while not (state.ending or state.story.waiting) and milestones.reach_due(game):
            if len(state.agenda) != depth:
                return
    while not nemesis.at_large(game) and not state.ending and (story := chapters(game)):
        # A scene that is due has its say first.
        if state.story.waiting:
            return
        asked, won = closing_goals(game), state.war.won_on
        if not (won or any(holds(game, Context(hero), asked) for hero in game.living())):
            return
        if state.chapter < len(story) - 1:
            state.chapter, state.war.won_on = state.chapter + 1, None
            open_chapter(game)
        elif not game.content.campaign[state.campaign].finale:
            end(game, "goals")
        else:
            if not won:
                state.war.won_on = game.day
                game.say(GoalsMet())
            return


def won_already(game: BaseAdventure) -> bool:
    """End a game that is won, so that it does not first ask about loot or levels."""
    if game.state.chapter == len(chapters(game)) - 1 and not nemesis.at_large(game):
        judge(game)
    return game.state.ending is not None


def end(game: BaseAdventure, reason: Reason) -> None:
    """Time is up only once everything has had its last word."""
    if reason != "time" or not any(last_word(game) for last_word in LAST_WORDS):
        close(game, reason)


def close(game: BaseAdventure, reason: Reason) -> None:
    state, story = game.state, game.state.story
    state.ending, state.battle, state.wager, story.waiting = reason, None, None, ()
    state.agenda.clear()
    if reason == "death":
        story.ending = None
    if story.ending:
        game.say(EndingReached(story.ending))
    game.say(Ended(reason, score(game)))


def score_parts(game: BaseAdventure) -> dict[str, int]:
    """Points by what they are for, before the difficulty's percentage."""
    state, rules, won = game.state, game.settings.adventure, game.state.ending == "goals"
    deeds = {
        deed: MEASURES[deed](game, Context(state.heroes[0]), "") for deed in ("quests", "treasures")
    }
    # Lingering before the finale costs nothing.
    done = state.war.won_on or game.day
    deeds["levels"] = max(hero.level for hero in state.heroes) - 1
    return {
        **state.tally,
        **{deed: n * rules.score_deed for deed, n in deeds.items()},
        "victory": won * rules.score_win,
        "days": won * ((state.last_day or done) - done) * rules.score_day,
    }


def score(game: BaseAdventure) -> int:
    percent = game.content.difficulty[game.state.difficulty].score
    return sum(score_parts(game).values()) * percent // 100
