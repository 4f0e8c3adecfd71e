"""The figures that tell whether an adventure is fair and varied."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from statistics import median_low

from realm.model.content import ENCOUNTER_KINDS, Content, encounters
from realm.sim.diary import CAUSES, HIGH_STAT, Story
from realm.sim.intervals import Figures
from realm.sim.plan import Plan, other_campaigns
from realm.sim.playout import Census, Record
from realm.sim.shape import coverage, shape


def balance(content: Content, plan: Plan, records: Sequence[Record], census: Census) -> Figures:
    stories = [record.story for record in records if record.story]
    wins = [story for story in stories if story.cause == "goals"]
    usual = content.settings.adventure
    return {
        "campaign": plan.options.campaign or usual.campaign,
        "other_campaigns": other_campaigns(content, plan),
        "difficulty": plan.options.difficulty or usual.difficulty,
        "endings": {
            cause: medians(r for r in records if r.story and r.story.cause == cause)
            for cause in CAUSES
        },
        "days": _days(stories),
        "high_stat": {
            "stat": HIGH_STAT,
            "own": _first_reached((story.high_own, story.day) for story in wins),
            "with_bonuses": _first_reached((story.high_total, story.day) for story in wins),
        },
        "shape": shape(stories),
        **coverage(content, census),
        **_cards(content, census),
        **_items(content, census),
    }


def medians(records: Iterable[Record]) -> Figures:
    stories = [record.story for record in records if record.story]
    typical = {
        name: median_low(getattr(story, name) for story in stories) if stories else None
        for name in ("day", "level", "score")
    }
    return {"games": len(stories), **typical}


def _days(stories: Sequence[Story]) -> list[Figures]:
    """For each day, how many games ended on it in each way."""
    ends = Counter((story.day, story.cause) for story in stories)
    last = max((story.day for story in stories), default=0)
    return [{"day": day, **{c: ends[day, c] for c in CAUSES}} for day in range(1, last + 1)]


def _first_reached(wins: Iterable[tuple[int | None, int]]) -> Figures:
    """Of winning games: in how many a stat got high, in how many before the last third, and the
    median share of the game gone by then, which is None if it mostly never did."""
    wins = list(wins)
    typical = median_low([day / last if day else inf for day, last in wins] or [inf])
    return {
        "reached": sum(day is not None for day, _ in wins),
        "early": sum(day is not None and 3 * day <= 2 * last for day, last in wins),
        "median": None if typical == inf else round(typical, 4),
    }


def _cards(content: Content, census: Census) -> Figures:
    dealt = {
        kind: sum(census["dealt", card] for card in content.table(kind))
        for kind in (*ENCOUNTER_KINDS, *["scene"] * bool(content.scene))
    }
    total, cards = sum(dealt.values()), encounters(content)
    killers = [card for card in sorted(content.monster) if census["killer", card]]
    killers.sort(key=lambda card: (-census["killer", card], census["fought", card]))
    return {
        "dealt": dealt,
        "not_monsters": round(1 - dealt["monster"] / total, 4) if total else None,
        "never_dealt": [c for c in sorted(cards) if cards[c].copies and not census["dealt", c]],
        "never_met": [card for card in sorted(cards) if not census["met", card]],
        "deadliest": [
            {"card": card, "kills": census["killer", card], "fights": census["fought", card]}
            for card in killers
        ],
    }


def _items(content: Content, census: Census) -> Figures:
    return {
        "items": {
            item: {"held": census["held", item], "used": census["used", item]}
            for item in sorted(content.item)
        },
        "unused_items": [item for item in sorted(content.item) if not census["used", item]],
    }
