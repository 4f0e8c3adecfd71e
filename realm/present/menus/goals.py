"""Dividing a campaign's goals, as typed: `fame=2,gold=1`, `2 0 1` or `1 1 3`."""

import re
from collections.abc import Mapping

from realm.core.errors import RealmError
from realm.model.campaigns import Campaign
from realm.present.input.nearest import quoted
from realm.present.menus.questions import pick

_SHARE = re.compile(r"([a-z]+)\s*[=:]?\s*([0-9]{1,6})?[\s,]*", re.IGNORECASE | re.ASCII)


def written(goals: Mapping[str, int]) -> str:
    return ",".join(f"{goal}={points}" for goal, points in goals.items() if points)


def usual(campaign: Campaign) -> dict[str, int]:
    return {str(goal): points for goal, points in campaign.split.items()}


def read_goals(typed: str, campaign: Campaign) -> dict[str, int]:
    total = sum(campaign.split.values())
    if not total:
        raise RealmError(f"The campaign {campaign.id} has no goals to divide.")
    if re.fullmatch(r"[0-9\s,]+", typed):
        numbers = re.findall(r"[0-9]{1,6}", typed)
        # A number for each goal in turn is its points, unless it could be a goal for each point.
        if len(numbers) == len(campaign.rates) and (len(numbers) != total or "0" in numbers):
            shares = list(zip(map(str, campaign.rates), numbers, strict=True))
        else:
            shares = [(number, "1") for number in numbers]
    elif not _SHARE.sub("", typed).strip():
        shares = _SHARE.findall(typed)
    else:
        raise RealmError(f"{quoted(typed)} is not a division, such as {written(usual(campaign))}.")
    goals: dict[str, int] = {}
    for name, points in shares:
        goal = pick("goal", name, list(campaign.rates))
        goals[goal] = goals.get(goal, 0) + int(points or 1)
    if sum(goals.values()) != total:
        raise RealmError(f"Divide exactly {total} points; that is {sum(goals.values())}.")
    return {goal: goals[goal] for goal in campaign.rates if goals.get(goal)}
