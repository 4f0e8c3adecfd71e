"""How a game of Monster Horde is set up."""

from typing import Annotated, ClassVar

from attrs import frozen


@frozen
class HordeOptions:
    players: ClassVar[int] = 2
    decks: Annotated[
        tuple[tuple[str, ...], ...], "Each seat's cards. With none, the seed picks a ready deck."
    ] = ()
    sudden_death: Annotated[bool | None, "Lose on first failing to refill a slot."] = None
