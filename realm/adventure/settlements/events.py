"""What the settlements report."""

from typing import Literal

from attrs import define

from realm.core.events import Event, Revealing

Source = Literal["signpost", "word", "sight"]


@define(repr=False, eq=False)
class SettlementFound(Revealing):
    type = "settlement"
    card: str
    clearing: str
    by: Source


@define(repr=False, eq=False)
class Arrived(Event):
    type = "arrive"
    hero: str
    card: str
    first: bool


@define(repr=False, eq=False)
class FortuneChanged(Event):
    type = "fortune"
    card: str
    fortune: str


@define(repr=False, eq=False)
class RoadBuilt(Event):
    type = "road"
    one: str
    other: str


@define(repr=False, eq=False)
class HoldingBuilt(Event):
    type = "holding"
    hero: str
    card: str
    clearing: str


@define(repr=False, eq=False)
class TaleHeard(Revealing):
    type = "tale"
    hero: str
    card: str
