"""What the settlements report."""

from typing import Literal

from realm.core.events import Event, Revealing, event

Source = Literal["signpost", "word", "sight"]


@event
class SettlementFound(Revealing):
    type = "settlement"
    card: str
    clearing: str
    by: Source


@event
class Arrived(Event):
    type = "arrive"
    hero: str
    card: str
    first: bool


@event
class FortuneChanged(Event):
    type = "fortune"
    card: str
    fortune: str


@event
class RoadBuilt(Event):
    type = "road"
    one: str
    other: str


@event
class HoldingBuilt(Event):
    type = "holding"
    hero: str
    card: str
    clearing: str


@event
class TaleHeard(Revealing):
    type = "tale"
    hero: str
    card: str
