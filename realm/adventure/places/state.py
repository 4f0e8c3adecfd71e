"""What a save holds of the land, beyond the map itself."""

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.records import define
from realm.world.hexes import Hex
from realm.world.pieces import Path


@define
class GeographyState(Cloneable):
    # The sites on the map that did not come out of the encounter deck.
    raised: tuple[str, ...] = ()
    # The roads and bridges, which no weather closes.
    built: tuple[Path, ...] = ()
    # The empty hexes that a hero has seen from an exit, and the sights that one has looked at.
    glimpsed: tuple[Hex, ...] = ()
    looked: tuple[str, ...] = ()
    # By clearing: the cards that were dealt to it beforehand, and the last turn of its shelter.
    foreseen: dict[str, tuple[str, ...]] = Factory(dict)
    shelters: dict[str, int] = Factory(dict)
    # The last day on whose night nothing prowls.
    lulled: int = 0
