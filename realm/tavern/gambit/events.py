"""What Goblin Gambit reports."""

from realm.core.events import Event, Revealing, event


@event
class Dealt(Revealing):
    type = "dealt"
    limit: int


@event
class Cast(Event):
    type = "cast"
    spell: str
    line: str
    cards: list[str]
    left_over: list[str]
    cost: int
    penalty: int


@event
class Refilled(Revealing):
    type = "refilled"
    line: str
    cards: list[str]
    taken: str | None
    next: str | None


@event
class Ended(Event):
    type = "ended"
    won: bool
    penalty: int
    limit: int
