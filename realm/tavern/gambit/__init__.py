"""Goblin Gambit, a solitaire."""
