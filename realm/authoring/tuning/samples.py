"""One game, as much of it as tells why it was won or lost."""

from statistics import fmean
from typing import NamedTuple

from realm.adventure.campaigns import campaign
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds, measure
from realm.adventure.rules.context import Context
from realm.bots import choose
from realm.core.rng import Rng
from realm.model.rules import Clause, options
from realm.sim import pool
from realm.sim.diary import Diary
from realm.sim.plan import Plan, open_game
from realm.sim.playout import unpacked


class Sample(NamedTuple):
    """`cause` and `census` are a `Diary`'s, with the approaches `tried`. `missed` are unmet goals.

    `margin` is higher for an easier win or a nearer miss. It shows that a change is of some use
    while every game is still won, or lost.
    """

    won: bool
    moves: int = 1
    margin: float = 0
    cause: str = ""
    heroes: str = ""
    day: int = 0
    chapter: int = 0
    missed: tuple[Clause, ...] = ()
    census: frozenset[tuple[str, str]] = frozenset()


def play_sample(parcel: bytes, plan: Plan, number: int) -> Sample:
    """The same game as `simulate` plays."""
    game, events, seed, _, heroes, _ = open_game(unpacked(parcel), plan, number)
    assert isinstance(game, Adventure)
    diary, rng, moves = Diary(game), Rng.stream(seed, "bots"), 0
    diary.note(events)
    while moves < plan.move_limit and game.legal():
        if pool.halt.value:
            raise pool.Halted
        move = choose(game, plan.bot, rng, None)
        diary.note(game.apply(move))
        if move.verb == "try":
            diary.census["tried", move.args[0]] = 1
        moves += 1
    story, state, won = diary.close(), game.state, game.outcome(0) == "won"
    context = Context(state.heroes[0])
    goals = () if won else campaign.goals(game)
    missed = tuple(goal for goal in goals if not holds(game, context, (goal,)))
    if won:
        days = state.last_day or 2 * story.day + 10
        margin = 2 - (state.war.won_on or story.day) / days
    else:
        done = fmean([_share(game, context, goal) for goal in missed] or [0.5])
        lasted = story.day / (story.day + 10) if story.cause == "death" else 0.5
        margin = (state.chapter + (done + lasted) / 2) / max(1, len(campaign.chapters(game)))
    seen = frozenset(diary.census)
    return Sample(won, moves, margin, story.cause, heroes, story.day, state.chapter, missed, seen)


def _share(game: Adventure, context: Context, goal: Clause) -> float:
    """How much of a goal that was missed had been done."""
    counted = [each for each in options(goal) if each.op[:1] == ">" and each.amount > 0]
    shares = [measure(game, context, each) / each.amount for each in counted if not each.negated]
    return min(1, max([0, *shares]))
