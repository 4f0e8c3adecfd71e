"""What a pack sets for this game."""

from attrs import frozen


@frozen(kw_only=True)
class AtlantisSettings:
    """Its numbers."""
