"""Statuses that outlast a fight."""
