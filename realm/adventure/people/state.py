"""What a save holds of this feature."""

from attrs import define

from realm.core.cloning import Cloneable


@define
class PeopleState(Cloneable):
    pass
