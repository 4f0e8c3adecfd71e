"""From a typed line to a move."""
