"""What a pack defines for this game."""

from attrs import frozen

from realm.model.fields import Entry


@frozen(kw_only=True)
class HordeSettings:
    """Its numbers."""


@frozen(kw_only=True)
class Element(Entry):
    """An entry."""


@frozen(kw_only=True)
class HordeMonster(Entry):
    """An entry."""


@frozen(kw_only=True)
class HordeDeck(Entry):
    """An entry."""
