"""What the war with the nemesis reports."""

from typing import Literal

from realm.core.events import Event, Revealing, event


@event
class RegionContested(Event):
    """`day` is that on which a threatened region will be taken."""

    type = "contest"
    nemesis: str
    region: int
    fate: Literal["threatened", "taken", "freed", "saved"]
    day: int | None = None


@event
class Patrolled(Event):
    type = "patrol"
    nemesis: str
    clearing: str
    foes: tuple[str, ...]


@event
class LieutenantMoved(Revealing):
    """`day` is that of its next stage."""

    type = "lieutenant"
    lieutenant: str
    stage: Literal["camp", "march", "siege", "sack"]
    clearing: str
    settlement: str | None
    day: int | None


@event
class Ousted(Event):
    type = "oust"
    lieutenant: str


@event
class MilestoneReached(Event):
    type = "milestone"
    milestone: str


@event
class WayHeard(Revealing):
    type = "way"
    way: str


@event
class NemesisSettled(Event):
    type = "nemesis_settled"
    way: str


@event
class NemesisNears(Event):
    """It will be in Town in so many days, or is there."""

    type = "nemesis_nears"
    nemesis: str
    days: int


@event
class GoalsMet(Event):
    type = "goals_met"
