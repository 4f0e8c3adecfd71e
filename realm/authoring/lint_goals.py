"""Warnings of goals that no game can reach."""

from collections.abc import Iterator

from realm.authoring.lint_facts import ANY, highest_stat
from realm.authoring.survey import Survey
from realm.model.campaigns import Campaign
from realm.model.characters import STATS
from realm.model.content import Content
from realm.model.rules import Condition
from realm.storage.faults import Fault
from realm.storage.phrases import write_condition


def _most(goal: Condition, campaign: Campaign, content: Content, survey: Survey) -> int:
    """A bound on what the goal measures, never too low; a truth counts as 1."""
    word, ref, settings = goal.word, goal.ref, content.settings
    if word == "treasures":
        return sum(item.great and survey.can_get(item) for item in content.item.values())
    if word == "level":
        return len(settings.levels.xp) + 1
    if word == "standing":
        return settings.adventure.standing
    if word in STATS:
        return highest_stat(content, survey, word)
    if word == "day" and not survey.gains("days"):
        easiest = max((level.days for level in content.difficulty.values()), default=0)
        return easiest + sum(chapter.days or ANY for chapter in campaign.chapters)
    possible = {
        "fame": lambda: survey.gains("fame"),
        "notoriety": lambda: survey.gains("notoriety"),
        "quests": lambda: any(("quest", name) in survey.brought for name in content.quest),
        "kills": lambda: bool(content.monster),
        "done": lambda: ("quest", ref) in survey.brought,
        "has": lambda: ref not in content.item or survey.can_get(content.item[ref]),
        "terrain": lambda: ref in survey.terrains,
        "marked": lambda: any(effect.ref == ref for effect in survey.effects["mark"]),
    }
    return ANY if word not in possible or possible[word]() else 0


def unreachable_goals(content: Content, survey: Survey) -> Iterator[Fault]:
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
        for path, goal in (*goals.items(), *divided.items()):
            most = _most(goal, campaign, content, survey)
            least = -most if goal.word == "standing" else 0
            values = (least, most, min(most, max(least, goal.amount)))
            if not any(map(goal.met_by, values)):
                reason = f"it cannot pass {most}" if most else "nothing in these packs leads to it"
                if most == ANY:
                    reason = "it is never below 0"
                cause = f"the goal `{write_condition(goal)}` is unreachable: {reason}"
                yield Fault(("campaign", campaign.id, *path), cause)
