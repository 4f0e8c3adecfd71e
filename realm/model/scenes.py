"""Counters, scenes and endings."""


class SceneKinds:
    """Counters, scenes and endings."""
