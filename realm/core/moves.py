"""A move is a verb and its arguments. Text becomes one here, and nowhere else."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from realm.core.errors import Refused

G = TypeVar("G", contravariant=True)


class Move(NamedTuple):
    """`attack wolf by soldier` has the argument `wolf` and the clause `("by", "soldier")`."""

    verb: str
    args: tuple[str, ...] = ()
    clauses: tuple[tuple[str, ...], ...] = ()

    @staticmethod
    @lru_cache(maxsize=1 << 14)
    def of(verb: str, *args: str, **clauses: str | None) -> "Move":
        """As in `Move.of("wager", "lanes", for_="card")`. An empty clause is left out."""
        linked = tuple((link.rstrip("_"), word) for link, word in clauses.items() if word)
        return Move(verb, args, linked)

    @property
    def arg(self) -> str:
        """The first argument, or "" if there is none."""
        return self.args[0] if self.args else ""

    def clause(self, link: str) -> tuple[str, ...] | None:
        """The words that follow a link such as `by`, or None without that link."""
        for clause in self.clauses:
            if clause[0] == link:
                return clause[1:]
        return None

    def after(self, link: str) -> str:
        """The word that follows a link, or "" if there is none."""
        words = self.clause(link)
        return words[0] if words else ""

    def words(self) -> tuple[str, ...]:
        return (self.verb, *self.args, *(word for clause in self.clauses for word in clause))

    def __str__(self) -> str:
        return _typed(self)


@lru_cache(maxsize=1 << 14)
def _typed(move: Move) -> str:
    return " ".join(move.words())


def parse(line: str, links: Callable[[str], Collection[str]]) -> Move:
    """A line in lower case, as a move. `links` gives the words that open a clause of a verb."""
    verb, *words = line.lower().split() or [""]
    opening = links(verb)
    parts: list[list[str]] = [[]]
    for word in words:
        if word in opening:
            parts.append([])
        parts[-1].append(word)
    return Move(verb, tuple(parts[0]), tuple(map(tuple, parts[1:])))


class Verb(NamedTuple, Generic[G]):
    """A kind of move. The list of legal moves, each refusal and the result all come from here."""

    word: str
    # The moves that there are to consider, in the order that they are listed.
    offers: Callable[[G], Iterable[Move]]
    play: Callable[[G, Move], None]
    # Given a move that is not on offer: the move to play, or `Refused` with the rule against it.
    admit: Callable[[G, Move], Move]
    # The rule that forbids all its moves just now, and the rule that forbids one.
    bars: Callable[[G], Refused | None] | None = None
    forbids: Callable[[G, Move], Refused | None] | None = None
    # The words that open its clauses.
    links: tuple[str, ...] = ()

    def listed(self, game: G) -> Iterable[Move]:
        bars, forbids = self.bars, self.forbids
        if bars and bars(game):
            return ()
        offered = self.offers(game)
        return [move for move in offered if not forbids(game, move)] if forbids else offered

    def resolve(self, game: G, move: Move) -> Move:
        if move not in self.offers(game):
            move = self.admit(game, move)
        refused = (self.bars and self.bars(game)) or (self.forbids and self.forbids(game, move))
        if refused:
            raise refused
        return move
