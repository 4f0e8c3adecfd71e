"""Statuses that outlast a fight."""


class StatusKinds:
    """Statuses that outlast a fight."""
