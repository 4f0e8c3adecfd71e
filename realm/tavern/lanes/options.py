"""What is chosen before a game of Lanes."""

from attrs import frozen


@frozen
class LanesOptions:
    # Each seat's cards. A missing or empty deck means a ready one, picked by the seed.
    decks: tuple[tuple[str, ...], ...] = ()
