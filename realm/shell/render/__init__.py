"""Each game's events and table, as text."""
