"""The milestones on the way to a nemesis: which are pending, reaching them, and where they lead."""

from collections.abc import Iterator
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.sieges.deeds import note
from realm.adventure.sieges.events import MilestoneReached
from realm.model.content import Content, derived
from realm.model.rules import Clause, Conditions, leaves
from realm.model.sieges import Milestone


class Lead(NamedTuple):
    """A quest or a lieutenant that is on the map, and would help towards a milestone."""

    kind: str
    card: str
    place: str


@derived
def _by_nemesis(content: Content) -> dict[str, list[Milestone]]:
    found: dict[str, list[Milestone]] = {}
    for milestone in content.milestone.values():
        found.setdefault(milestone.nemesis, []).append(milestone)
    return found


def in_play(game: BaseAdventure) -> list[Milestone]:
    """Those of this chapter's nemesis, reached or not."""
    state = game.state
    story = game.content.campaign[state.campaign].chapters
    if not (state.nemesis and story and story[state.chapter].milestones):
        return []
    divides = bool(state.goals) and state.chapter == len(story) - 1
    own = _by_nemesis(game.content).get(state.nemesis.card, [])
    return [each for each in own if divides or each.if_]


def pending(game: BaseAdventure) -> list[Milestone]:
    foe, reached = game.state.nemesis, game.state.war.reached
    return (
        [each for each in in_play(game) if each.id not in reached] if foe and not foe.slain else []
    )


def divided(game: BaseAdventure, milestone: Milestone) -> Conditions:
    """The goals that the player divided, if they are this milestone's."""
    state = game.state
    last = state.chapter == len(game.content.campaign[state.campaign].chapters) - 1
    return state.goals if milestone.divided and last else ()


def asks(game: BaseAdventure, milestone: Milestone) -> Conditions:
    return (*milestone.if_, *divided(game, milestone))


def is_met(game: BaseAdventure, goal: Clause) -> bool:
    return any(holds(game, Context(hero), (goal,)) for hero in game.living())


def reach_due(game: BaseAdventure) -> bool:
    """Reach the first whose conditions hold, and say whether there was one."""
    for milestone in pending(game):
        for hero in game.living():
            if holds(game, Context(hero), asks(game, milestone)):
                game.state.war.reached += (milestone.id,)
                game.say(MilestoneReached(milestone.id))
                note(game, "milestone", hero, milestone.id)
                game.enact(Context(hero, other=milestone.nemesis), milestone.reward)
                return True
    return False


def leads(game: BaseAdventure) -> Iterator[Lead]:
    state = game.state
    unmet = (goal for each in pending(game) for goal in each.if_ if not is_met(game, goal))
    for goal in leaves(tuple(unmet)):
        if goal.negated:
            continue
        if goal.word == "ousted" and (post := state.war.posts.get(goal.ref)):
            yield Lead("lieutenant", goal.ref, post.place)
        elif goal.word == "done" and (quest := state.journal.get(goal.ref)):
            fetched = game.content.quest[goal.ref].task == "fetch" and quest.progress
            if quest.status == "open" and quest.place:
                yield Lead("quest", goal.ref, game.home if fetched else quest.place)
