"""Lanes, a duel of creatures and spells."""
