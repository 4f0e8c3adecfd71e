"""What is chosen before a game of Lanes."""

from typing import Annotated, ClassVar

from attrs import frozen


@frozen
class LanesOptions:
    players: ClassVar[int] = 2
    decks: Annotated[
        tuple[tuple[str, ...], ...], "Each seat's cards. With none, the seed picks a ready deck."
    ] = ()
