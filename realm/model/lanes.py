"""What a pack defines for this game."""

from attrs import frozen

from realm.model.fields import Entry


@frozen(kw_only=True)
class LanesSettings:
    """Its numbers."""


@frozen(kw_only=True)
class LanesCard(Entry):
    """An entry."""


@frozen(kw_only=True)
class LanesDeck(Entry):
    """An entry."""


@frozen(kw_only=True)
class LanesObjective(Entry):
    """An entry."""
