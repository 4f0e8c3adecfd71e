"""What a typical adventure is made of, and how much of the story the games have shown."""

from collections.abc import Iterable, Sequence
from statistics import fmean, median_low

from realm.model.content import Content
from realm.sim.diary import Story
from realm.sim.intervals import Figures
from realm.sim.playout import Census


def shape(stories: Sequence[Story]) -> Figures:
    """Medians, but for the share of games in which a gear deck ran dry early."""
    # Each game is set beside the one before it, which has another hero where they take turns.
    pairs = zip(stories[1:], stories, strict=False)
    dry = [s.dry_day is not None and 3 * s.dry_day <= 2 * s.day for s in stories]
    return {
        "fights": _median(story.fights for story in stories),
        "monster_share": _median(s.monsters / s.cards for s in stories if s.cards),
        "scenes": _median(len(story.scenes) for story in stories),
        "shared_scenes": _median(
            len(one.scenes & other.scenes) / len(one.scenes) for one, other in pairs if one.scenes
        ),
        "gold": _median(story.gold for story in stories),
        "dry_decks": round(fmean(dry), 4) if dry else None,
    }


def _median(values: Iterable[float]) -> float | None:
    listed = list(values)
    return round(median_low(listed), 4) if listed else None


def from_mean(heroes: dict[str, Figures]) -> dict[str, Figures]:
    """Each hero's figures, with how far their win rate is from the mean of the heroes' rates."""
    mean = fmean(hero["rate"] for hero in heroes.values()) if heroes else 0
    return {k: hero | {"from_mean": round(hero["rate"] - mean, 4)} for k, hero in heroes.items()}


def coverage(content: Content, census: Census) -> Figures:
    """The games in which each part of the story came up, and the parts that never did."""
    parts = {
        "scene": sorted(content.scene),
        "choice": [
            f"{key}.{word}" for key, card in sorted(content.scene.items()) for word in card.choices
        ],
        "ending": sorted(content.ending),
    }
    return {
        "seen": {f"{p}s": {key: census[p, key] for key in keys} for p, keys in parts.items()},
        "never_seen": {f"{p}s": [k for k in keys if not census[p, k]] for p, keys in parts.items()},
    }
