"""Settlements and their services."""


class SettlementKinds:
    """Settlements and their services."""
