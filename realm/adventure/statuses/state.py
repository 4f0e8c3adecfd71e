"""What a save holds of charges, ground and monsters' statuses."""

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.records import define, frozen


@frozen
class Sufferer:
    """One monster on the map, and the last day of each status that it has."""

    place: str
    # The card of its den, or "" if it prowls.
    den: str
    card: str
    statuses: tuple[tuple[str, int], ...]


@define
class ChargeState(Cloneable):
    # Charges spent of the copy in use, by item. Handing it on does not fill it up.
    items: dict[str, int] = Factory(dict)
    # Charges spent of actions that do not return with each fight, as `IDENTITY/ACTION`.
    actions: dict[str, int] = Factory(dict)
    # The clearings whose ground has been used.
    ground: tuple[str, ...] = ()
    # The lines of the chronicle whose dead have been brought back.
    revived: tuple[int, ...] = ()
    afflicted: tuple[Sufferer, ...] = ()
