"""What Lanes and Monster Horde share: each seat brings a deck, or is lent a ready one."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from realm.core.deck import spread
from realm.core.errors import Refused
from realm.core.games import DUELS, game_class
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.tavern.variants import TavernGame

S = TypeVar("S")
# A deck's cards, sorted.
Decklist = tuple[str, ...]


class Duel(TavernGame[S]):
    @staticmethod
    @abstractmethod
    def deck_faults(content: Content, cards: Sequence[str]) -> list[Refused]:
        """Every rule that the deck breaks."""

    @classmethod
    def ready_decks(cls, content: Content) -> dict[str, Decklist]:
        """The ready decks that break no rule, in the order of their ids."""
        known = _ready_decks(content)
        if cls.name not in known:
            entries = getattr(content, DUELS[cls.name].decks)
            decks = ((key, tuple(spread(entries[key].cards))) for key in sorted(entries))
            known[cls.name] = {
                key: deck for key, deck in decks if not cls.deck_faults(content, deck)
            }
        return known[cls.name]

    @classmethod
    def seat_decks(cls, content: Content, brought: Sequence[Decklist], rng: Rng) -> list[Decklist]:
        """Both seats' decks. A ready one that is lent differs from the other's where it can."""
        if len(brought) > 2:
            raise Refused("deck_count", count=len(brought))
        lent = list(cls.ready_decks(content).values())
        decks = [tuple(sorted(cards)) for cards in (*brought, (), ())[:2]]
        for seat, deck in enumerate(decks):
            if not deck:
                if not lent:
                    raise Refused("no_decks")
                decks[seat] = rng.choice([other for other in lent if other not in decks] or lent)
            elif deck not in lent and (broken := cls.deck_faults(content, deck)):
                raise broken[0]
        return decks

    def seats(self) -> int:
        return 2

    def _admit(self, move: Move) -> Move:
        # No verb here has clauses, but an adventure around the game may have parsed some.
        return super()._admit(Move(move.verb, move.words()[1:]))


@derived
def _ready_decks(content: Content) -> dict[str, dict[str, Decklist]]:
    return {}


def duel_class(name: str) -> type[Duel[Any]]:
    return cast(type[Duel[Any]], game_class(name))
