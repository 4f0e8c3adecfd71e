"""The verbs of a fight, for any game that holds one. Flight is for that game to offer."""

from collections.abc import Callable
from typing import TypeVar

from realm.combat.fight import Fight
from realm.combat.notation import LINKS
from realm.core.moves import Move, Verb

G = TypeVar("G")


def fight_verbs(fight: Callable[[G], Fight], play: Callable[[G, Move], None]) -> list[Verb[G]]:
    """`fight` finds a game's fight, and `play` hands it a move with that game's dice."""

    def verb(word: str) -> Verb[G]:
        return Verb(
            word,
            lambda game: [move for move in fight(game).moves() if move.verb == word],
            play,
            lambda game, move: fight(game).admit(move),
            links=LINKS[word],
        )

    return [verb(word) for word in LINKS]
