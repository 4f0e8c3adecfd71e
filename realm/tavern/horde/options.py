"""How a game of Monster Horde is set up."""

from attrs import frozen


@frozen
class HordeOptions:
    # Each seat's monsters; a missing or empty deck is a ready one, picked by the seed.
    decks: tuple[tuple[str, ...], ...] = ()
    # None follows the setting.
    sudden_death: bool | None = None
