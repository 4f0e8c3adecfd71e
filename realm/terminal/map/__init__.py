"""Drawing the map."""
