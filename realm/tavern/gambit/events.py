"""What Goblin Gambit reports."""

from attrs import define

from realm.core.events import Event, Revealing


@define
class Dealt(Revealing):
    type = "dealt"
    limit: int


@define
class Cast(Event):
    type = "cast"
    spell: str
    line: str
    cards: list[str]
    left_over: list[str]
    cost: int
    penalty: int


@define
class Refilled(Revealing):
    type = "refilled"
    line: str
    cards: list[str]
    taken: str | None
    next: str | None


@define
class Ended(Event):
    type = "ended"
    won: bool
    penalty: int
    limit: int
