"""What a save holds of the land, beyond the map itself."""

from attrs import define

from realm.core.cloning import Cloneable


@define
class GeographyState(Cloneable):
    # The sites on the map that did not come out of the encounter deck.
    raised: tuple[str, ...] = ()
