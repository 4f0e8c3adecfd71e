from realm.adventure.taverns.decks import starter_decks

__all__ = ["starter_decks"]
