"""Warnings of goals that no game can reach."""

from collections.abc import Iterator

from realm.authoring.lint.survey import Survey
from realm.model.campaigns import Campaign
from realm.model.content import Content
from realm.model.facts import ANY
from realm.model.rules import Condition, options
from realm.model.vocabulary import TESTS
from realm.storage.faults import Fault
from realm.storage.phrases import write_condition


def _most(goal: Condition, campaign: Campaign, content: Content, survey: Survey) -> int:
    """A bound on what the goal measures, never too low; a truth counts as 1."""
    term = TESTS[goal.word]
    if goal.word == "day" and not survey.gains("days"):
        easiest = max((level.days for level in content.difficulty.values()), default=0)
        return easiest + sum(chapter.days or ANY for chapter in campaign.chapters)
    if term.set_by:
        return ANY if any(each.ref == goal.ref for each in survey.effects[term.set_by]) else 0
    if term.possible:
        return ANY if term.possible(content, survey, goal.ref) else 0
    return term.most(content, survey) if term.most else ANY


def _obstacle(goal: Condition, most: int) -> str:
    least = -most if TESTS[goal.word].signed else 0
    if any(map(goal.met_by, (least, most, min(most, max(least, goal.amount))))):
        return ""
    if most == ANY:
        return "it is never below 0"
    return f"it cannot pass {most}" if most else "nothing in these packs leads to it"


def _idle_milestones(content: Content) -> Iterator[Fault]:
    chapters = (each for story in content.campaign.values() for each in story.chapters)
    led_to = {foe for chapter in chapters if chapter.milestones for foe in chapter.nemeses}
    for key, milestone in content.milestone.items():
        if milestone.nemesis not in led_to:
            cause = f"no chapter that draws `{milestone.nemesis}` has `milestones = true`"
            yield Fault(("milestone", key), f"the milestone is never in play: {cause}")


def unreachable(content: Content, survey: Survey) -> Iterator[Fault]:
    yield from _idle_milestones(content)
    for campaign in content.campaign.values():
        goals = {
            ("chapters", number, "goals", index): goal
            for number, chapter in enumerate(campaign.chapters)
            for index, goal in enumerate(chapter.goals)
        }
        divided = {
            ("rates", word): Condition(word, op=">=", amount=rate * (campaign.split.get(word) or 1))
            for word, rate in campaign.rates.items()
        }
        asked = {
            ("campaign", campaign.id, *at): goal for at, goal in (*goals.items(), *divided.items())
        }
        foes = {foe for each in campaign.chapters if each.milestones for foe in each.nemeses}
        for key, milestone in content.milestone.items():
            if milestone.nemesis in foes:
                asked |= {("milestone", key, "if", n): goal for n, goal in enumerate(milestone.if_)}
        for path, goal in asked.items():
            reasons = [
                _obstacle(each, _most(each, campaign, content, survey)) for each in options(goal)
            ]
            if all(reasons):
                cause = f"the goal `{write_condition(goal)}` is unreachable: {reasons[0]}"
                yield Fault(path, cause)
