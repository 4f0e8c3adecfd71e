"""Weather and seasons."""
