"""Frozen classes for what a pack defines."""
