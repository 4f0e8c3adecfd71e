"""Carrying a game over to other packs."""
