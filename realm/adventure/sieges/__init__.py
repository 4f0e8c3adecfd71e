"""The nemesis on the map."""
