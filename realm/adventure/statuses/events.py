"""What befalls gear, charges, the fallen and monsters on the map."""

from realm.core.events import Event, event


@event
class Withstood(Event):
    """The hero is proof against a boon or a trap."""

    type = "withstood"
    hero: str
    kind: str
    card: str


@event
class Marred(Event):
    """An item has lost so many points, or got them back if that is below zero."""

    type = "marred"
    hero: str
    item: str
    points: int
    broken: bool = False


@event
class Refreshed(Event):
    """Charges of a spell, an item or an action are back, or gone if that is below zero."""

    type = "refreshed"
    hero: str
    card: str
    charges: int


@event
class Afflicted(Event):
    type = "afflicted"
    clearing: str
    foes: tuple[str, ...]
    status: str
    last_day: int
