"""Card games within the adventure: opponents, stakes and the heroes' own decks."""
