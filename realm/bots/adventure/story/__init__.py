"""Following a story, by working back from its ends to what can be done now."""
