"""What people say and do."""

from typing import Literal

from realm.core.events import Event, Revealing, event


@event
class Introduced(Revealing):
    type = "introduced"
    person: str


@event
class Spoke(Revealing):
    """A greeting or an opinion. With no `text`, their manner is all that there is to tell."""

    type = "spoke"
    person: str
    text: str


@event
class Recalled(Revealing):
    """They bring up a friend: how the heroes treated them, or their death."""

    type = "recalled"
    person: str
    friend: str
    how: Literal["helped", "wronged", "dead"]


@event
class Answered(Revealing):
    """`text` is the author's own answer. `kind` is empty for a subject that is no entry."""

    type = "answered"
    person: str
    kind: str
    subject: str
    text: str


@event
class Regarded(Event):
    type = "regard"
    person: str
    amount: int
    regard: int


@event
class Befell(Event):
    """`left` is a companion whose regard ran out, and `absent` one who cannot join."""

    type = "befell"
    person: str
    what: Literal["dead", "gone", "left", "settled", "hindered", "absent"]


@event
class Raced(Revealing):
    """`earlier` counts the races before this one."""

    type = "race"
    person: str
    stage: Literal["named", "last_day", "won", "lost", "off"]
    kind: str
    card: str
    clearing: str
    due: int
    earlier: int
