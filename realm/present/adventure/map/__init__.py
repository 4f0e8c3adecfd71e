"""The map as a block and in words, and the commands `map` and `travel`."""
