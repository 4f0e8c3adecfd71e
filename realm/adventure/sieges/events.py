"""What the war with the nemesis reports."""

from typing import Literal

from attrs import define

from realm.core.events import Event, Revealing


@define(repr=False, eq=False)
class RegionContested(Event):
    """`day` is that on which a threatened region will be taken."""

    type = "contest"
    nemesis: str
    region: int
    fate: Literal["threatened", "taken", "freed", "saved"]
    day: int | None = None


@define(repr=False, eq=False)
class Patrolled(Event):
    type = "patrol"
    nemesis: str
    clearing: str
    foes: tuple[str, ...]


@define(repr=False, eq=False)
class LieutenantMoved(Revealing):
    """`day` is that of its next stage."""

    type = "lieutenant"
    lieutenant: str
    stage: Literal["camp", "march", "siege", "sack"]
    clearing: str
    settlement: str | None
    day: int | None


@define(repr=False, eq=False)
class Ousted(Event):
    type = "oust"
    lieutenant: str


@define(repr=False, eq=False)
class WayHeard(Revealing):
    type = "way"
    way: str


@define(repr=False, eq=False)
class NemesisSettled(Event):
    type = "nemesis_settled"
    way: str


@define(repr=False, eq=False)
class NemesisNears(Event):
    """It will be in Town in so many days, or is there."""

    type = "nemesis_nears"
    nemesis: str
    days: int


@define(repr=False, eq=False)
class GoalsMet(Event):
    type = "goals_met"
