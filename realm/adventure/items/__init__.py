"""Gear, loot and gear decks."""
