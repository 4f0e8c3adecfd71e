"""What the presenters of Lanes and Monster Horde share."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from realm.core.deck import spread
from realm.core.games import GameRecord
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.blocks import prose
from realm.present.presenter import Reply
from realm.present.tavern.house import TavernPresenter
from realm.present.tavern.voice import Voice
from realm.present.text import Text, headed
from realm.prose.words import capital, name_of, names, paragraphs
from realm.tavern.duels import Duel

D = TypeVar("D", bound=Duel[Any])


class DuelPresenter(TavernPresenter[D]):
    record: ClassVar[GameRecord]

    def voice(self, seat: int | None = None) -> Voice:
        seat = self.viewer if seat is None else seat
        return Voice(self.content, self.names, seat, self.record.cards)

    def ready_deck(self, cards: Sequence[str]) -> Entry | None:
        decks = getattr(self.content, self.record.decks).values()
        return next((deck for deck in decks if spread(deck.cards) == list(cards)), None)

    def piles(self, piles: Mapping[str, Sequence[str]], *lead: Text) -> Reply:
        told = (pile(self.content, self.record.cards, *titled) for titled in piles.items())
        return Reply(prose([*lead, *told]), "The decks")


def imagined(game: D) -> D:
    """A game to try moves on, with nothing in it that the mover does not know."""
    return game.imagine(game.seat(), Rng(0))


def firsts(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[Move]:
    """The first of each set of moves that are alike."""
    found: dict[Hashable, Move] = {}
    for move in moves:
        found.setdefault(key(move), move)
    return list(found.values())


def flavour(entry: Entry) -> str:
    return "\n\n".join(paragraphs(entry.text))


def pile(content: Content, kind: str, title: str, cards: Iterable[str]) -> Text:
    """The cards by name, so that their order is not given away."""
    held = names(content, kind, sorted(cards, key=lambda card: name_of(content, kind, card)))
    return headed(capital(title), f"{held}.")
