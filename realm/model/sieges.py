"""The nemesis on the map."""


class SiegeKinds:
    """The nemesis on the map."""
