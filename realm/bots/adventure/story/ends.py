"""The ends that a bot plays for."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from math import inf

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.game import Adventure
from realm.adventure.sieges.ways import by_nemesis
from realm.bots.adventure.story.curiosity import NEW, Curiosity, of_the_story
from realm.bots.adventure.story.plot import End, Errand, Plot
from realm.bots.adventure.story.readings import Readings
from realm.bots.adventure.story.steps import ENDING, Step, sequels, step
from realm.model.content import Content, derived
from realm.model.rules import Condition, Conditions

_WIN, _LATER_GOALS, _SEQUEL = 160.0, 30.0, 22.0
# A bloodless end: to one who has no other, and to one who could fight.
_ONLY_WAY, _OTHER_WAY = 260.0, 70.0
# How many of the things that it seeks a bot prices, and how many of those it goes after.
_PRICED, _SOUGHT = 30, 6
_LAST_DAYS = 3


@derived
def _goal(content: Content) -> Callable[[Conditions], Step]:
    return cache(partial(step, content, "goal", "", ""))


@derived
def _making(content: Content) -> Callable[[str, str], Step]:
    """The goal of one fact."""
    return cache(lambda word, key: _goal(content)((Condition(word, key),)))


@derived
def _endings(content: Content) -> list[Step]:
    return [_making(content)(ENDING, key) for key, each in content.ending.items() if each.won]


def _all_goals(game: Adventure) -> list[Step]:
    """A campaign with no chapters has none to meet."""
    left = campaign.chapters(game)[game.state.chapter :]
    goals = (*game.state.goals, *(goal for chapter in left for goal in chapter.goals))
    return [_goal(game.content)(goals)] if left else []


def _ways(game: Adventure, fights: bool) -> list[Step]:
    """One who can fight goes only by the ways that they have heard of."""
    foe = nemesis.at_large(game)
    ways = [way.id for way in by_nemesis(game.content).get(foe.card, ())] if foe else []
    heard, goal = Readings(game), _making(game.content)
    return [goal("settled", key) for key in ways if not fights or heard["clued", key]]


def plays_on(game: Adventure) -> bool:
    """Whether to leave winning endings be, with time in hand and other ways to end the nemesis."""
    state = game.state
    if not (state.nemesis and state.last_day) or state.war.won_on:
        return False
    return state.nemesis.card in by_nemesis(game.content) and state.last_day - game.day > _LAST_DAYS


def _ends(game: Adventure, fights: bool, seeks: bool) -> Iterator[End]:
    if later := _all_goals(game):
        yield End([_goal(game.content)(campaign.goals(game))], _WIN)
        if game.state.chapter < len(campaign.chapters(game)) - 1:
            yield End(later, _LATER_GOALS)
    if not (seeks or plays_on(game)):
        yield End(_endings(game.content), _WIN)
    ways = _ways(game, fights)
    yield End(ways, _OTHER_WAY if fights else _ONLY_WAY)
    # The nearest way may be waiting on the nemesis, or may fail.
    for way in () if fights else ways:
        yield End([way], _ONLY_WAY / 2)


@derived
def _latest(content: Content) -> deque[tuple[list[End], Curiosity, Plot]]:
    return deque(maxlen=1)


def plot_of(game: Adventure, fights: bool, curiosity: Curiosity) -> Plot:
    """Most moves change nothing that the last plot read, so its work is seldom done again."""
    ends, latest = [*_ends(game, fights, bool(curiosity))], _latest(game.content)
    plot = Plot(game, finales=bool(curiosity))
    if not any((ends, curiosity) == kept[:2] and plot.agrees_with(kept[2]) for kept in latest):
        latest.append((ends, curiosity, _pursued(game, ends, curiosity)))
    plot.adopt(latest[0][2])
    return plot


def _pursued(game: Adventure, ends: list[End], curiosity: Curiosity) -> Plot:
    plot = Plot(game, finales=bool(curiosity))
    for end in ends:
        plot.pursue(end)
    for end in _sought(plot, curiosity):
        plot.pursue(end)
        plot.novel |= end.worth == NEW and plot.price(end.steps) < inf
    return plot


def _sought(plot: Plot, curiosity: Curiosity) -> list[End]:
    game = plot.game
    if curiosity and game.focused and (foe := game.state.nemesis):
        curiosity = of_the_story(game.content, curiosity, game.state.campaign, foe.card)
    unseen = islice((fact for fact in curiosity if not plot.measure(fact)), _PRICED)
    ends = [End([_making(plot.game.content)(*fact)], curiosity[fact]) for fact in unseen]
    rates = [end.worth / (10 + plot.price(end.steps)) for end in ends]
    return [ends[at] for at in sorted(range(len(ends)), key=lambda at: -rates[at])[:_SOUGHT]]


def winnable(game: Adventure, fights: bool) -> bool:
    """Whether the story still leaves some way to win."""
    plot = Plot(game)
    may_end = fights or not nemesis.at_large(game) or plot.price(_ways(game, fights)) < inf
    by_goals = may_end and plot.price(_all_goals(game)) < inf
    # The endings come last, since they are the most to work through.
    return by_goals or plot.price(_endings(game.content)) < inf


def begun(plot: Plot) -> Iterator[Errand]:
    """The scenes that earlier deeds have made ready, which a player would want to go and see."""
    game = plot.game
    story, following = game.state.story, sequels(game.content)
    deeds = {
        "marked": game.state.marks, "seen": story.opened, "chose": story.chosen,
        "has": game.hero.items(),
    }  # fmt: skip
    steps = (s for word, refs in deeds.items() for r in refs for s in following.get((word, r), ()))
    for each in dict.fromkeys(steps):
        if each.card not in story.opened and plot.holds(each.needs) and each not in plot.too_soon:
            yield Errand(each, _SEQUEL * each.odds / 100, each.where)
