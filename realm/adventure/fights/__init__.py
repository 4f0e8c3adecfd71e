"""Fights on the map, and a fight by itself."""
