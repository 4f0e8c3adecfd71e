"""The four tavern games."""
