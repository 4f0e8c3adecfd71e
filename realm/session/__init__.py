"""A game with its seats, undo and autosave."""
