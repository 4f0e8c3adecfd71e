"""All that a bot is handed."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from realm.core.game import AnyGame, View
from realm.core.moves import Move
from realm.core.rng import Rng

G = TypeVar("G", bound=AnyGame)


class Seat(Generic[G]):
    """The game as the player to move knows it."""

    __slots__ = ("_game", "curiosity", "index", "legal")

    def __init__(self, game: G, curiosity: Mapping[tuple[str, str], float] | None = None) -> None:
        # For a bot that seeks: what the games before this one have left it wanting to see.
        self.curiosity = curiosity
        self._game = game
        self.index = game.seat()
        self.legal = game.legal()

    def view(self) -> View:
        return self._game.view(self.index)

    def face_up(self) -> Any:
        return self._game.face_up()

    def imagine(self, rng: Rng) -> G:
        """One game that this could be."""
        return self._game.imagine(self.index, rng)


# Bots keep no memory, so a save needs none and a hint changes nothing.
Bot = Callable[[Seat[G], Rng], Move]
