"""Goblin Gambit as pages."""
