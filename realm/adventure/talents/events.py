"""What heroes' own doings report."""

from realm.core.events import Event, event


@event
class Did(Event):
    type = "talent"
    hero: str
    talent: str


@event
class Became(Event):
    """A trait or a talent is gained; or, if `lost`, a trait is gone."""

    type = "became"
    hero: str
    kind: str
    card: str
    lost: bool = False


@event
class Allowed(Event):
    """Free moves or clearings to slip through are granted for today; if `amount` is -1, used."""

    type = "allowed"
    hero: str
    what: str
    amount: int


@event
class Scattered(Event):
    type = "scattered"
    foes: tuple[str, ...]


@event
class Scried(Event):
    type = "scried"
    clearing: str
    cards: tuple[str, ...]

    def reveals(self) -> bool:
        return True


@event
class Sheltered(Event):
    type = "sheltered"
    clearing: str
    turns: int


@event
class Lulled(Event):
    type = "lulled"
    last_day: int


@event
class Breached(Event):
    type = "breach"
    origin: str
    end: str
