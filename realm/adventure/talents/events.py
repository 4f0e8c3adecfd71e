"""What heroes' own doings report."""

from attrs import define

from realm.core.events import Event


@define(repr=False, eq=False)
class Did(Event):
    type = "talent"
    hero: str
    talent: str


@define(repr=False, eq=False)
class Became(Event):
    """A trait or a talent is gained; or, if `lost`, a trait is gone."""

    type = "became"
    hero: str
    kind: str
    card: str
    lost: bool = False


@define(repr=False, eq=False)
class Allowed(Event):
    """Free moves or clearings to slip through are granted for today; if `amount` is -1, used."""

    type = "allowed"
    hero: str
    what: str
    amount: int


@define(repr=False, eq=False)
class Scattered(Event):
    type = "scattered"
    foes: tuple[str, ...]


@define(repr=False, eq=False)
class Breached(Event):
    type = "breach"
    origin: str
    end: str
