"""What a save holds of meetings with monsters."""

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.records import define, frozen


@frozen
class Parley:
    """How a meeting stands, across the fights that its approaches break off."""

    # Whether the party struck from hiding, and whether the foes had been left on the map.
    hidden: bool = False
    prowlers: bool = False
    tried: tuple[str, ...] = ()
    # Whether a failure has ended the talking.
    over: bool = False
    # The approaches whose rules are in force.
    hampered: tuple[str, ...] = ()
    # The approach by which the foes may be taken alive, and its odds.
    capture: str | None = None
    odds: int = 0


@define
class ApproachState(Cloneable):
    # That of the fight in progress.
    parley: Parley = Factory(Parley)
    # By monster: how often approaches have got past it.
    passed: dict[str, int] = Factory(dict)
    # By `APPROACH/MONSTER`: how often that has worked.
    worked: dict[str, int] = Factory(dict)
    # By defeat: how often it has happened.
    defeats: dict[str, int] = Factory(dict)
    # By clearing: a trap that was met there, and that nothing has been lured into.
    traps: dict[str, str] = Factory(dict)
