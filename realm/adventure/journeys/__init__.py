"""Moving about the map, growing it, and what prowls on it."""
