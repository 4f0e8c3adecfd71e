"""Which decks may be played."""

from collections import Counter
from collections.abc import Sequence

from realm.core.deck import spread
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.content import Content, derived


def copy_limit(content: Content, card: str) -> int:
    return content.settings.horde.copies[content.horde_monster[card].level - 1]


def deck_faults(content: Content, cards: Sequence[str]) -> list[Refused]:
    """Every rule that this deck breaks."""
    faults = []
    size = content.settings.horde.deck_size
    if len(cards) != size:
        faults.append(Refused("deck_size", count=len(cards), size=size))
    for card, count in sorted(Counter(cards).items()):
        if card not in content.horde_monster:
            faults.append(Refused("deck_unknown", card=card))
        elif count > (most := copy_limit(content, card)):
            level = content.horde_monster[card].level
            faults.append(Refused("deck_copies", card=card, count=count, level=level, most=most))
    return faults


@derived
def ready_decks(content: Content) -> dict[str, tuple[str, ...]]:
    """The legal ready decks, in the order of their ids."""
    decks = {key: spread(deck.cards) for key, deck in sorted(content.horde_deck.items())}
    return {key: tuple(cards) for key, cards in decks.items() if not deck_faults(content, cards)}


def seat_decks(
    content: Content, brought: Sequence[Sequence[str]], rng: Rng
) -> list[tuple[str, ...]]:
    """Both seats' decks, sorted. A seat that brought none gets a ready one."""
    if len(brought) > 2:
        raise Refused("deck_count", count=len(brought))
    ready = list(ready_decks(content).values())
    decks = [tuple(sorted(cards)) for cards in (*brought, (), ())[:2]]
    for seat, deck in enumerate(decks):
        if not deck:
            if not ready:
                raise Refused("no_decks")
            decks[seat] = rng.choice([other for other in ready if other not in decks] or ready)
        elif deck not in ready and (faults := deck_faults(content, deck)):
            raise faults[0]
    return decks
