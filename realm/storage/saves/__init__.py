"""Saved games: their names, their format, and writing them so that none is ever lost."""
