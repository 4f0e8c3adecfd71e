"""What Lanes and Monster Horde share: each seat brings a deck, or is lent a ready one."""

from collections.abc import Callable, Mapping, Sequence

from realm.core.deck import spread
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.horde import HordeDeck
from realm.model.lanes import LanesDeck

# A deck's cards, sorted.
Decklist = tuple[str, ...]
# Every rule that a deck breaks.
DeckFaults = Callable[[Content, Sequence[str]], list[Refused]]


def legal_decks(
    content: Content, table: Mapping[str, LanesDeck | HordeDeck], faults: DeckFaults
) -> dict[str, Decklist]:
    """The ready decks that break no rule, in the order of their ids."""
    decks = {key: tuple(spread(table[key].cards)) for key in sorted(table)}
    return {key: cards for key, cards in decks.items() if not faults(content, cards)}


def seat_decks(
    content: Content,
    brought: Sequence[Sequence[str]],
    ready: Mapping[str, Decklist],
    faults: DeckFaults,
    rng: Rng,
) -> list[Decklist]:
    """Both seats' decks. A ready one that is lent differs from the other seat's where it can."""
    if len(brought) > 2:
        raise Refused("deck_count", count=len(brought))
    lent = list(ready.values())
    decks = [tuple(sorted(cards)) for cards in (*brought, (), ())[:2]]
    for seat, deck in enumerate(decks):
        if not deck:
            if not lent:
                raise Refused("no_decks")
            decks[seat] = rng.choice([other for other in lent if other not in decks] or lent)
        elif deck not in lent and (broken := faults(content, deck)):
            raise broken[0]
    return decks
