"""The cards of Goblin Gambit, and how a spell resolves a line."""

from collections.abc import Sequence
from operator import itemgetter

from realm.core.errors import Refused
from realm.tavern.cards import FACES, JOKER, PACK, REDS, VALUE

SIDE = 3
SPELLS = tuple(card for card in PACK if VALUE[card] <= SIDE)
WORLD = (*(card for card in PACK if VALUE[card] > SIDE), JOKER, JOKER)
LINES = {
    **{f"row{n + 1}": tuple(range(n * SIDE, (n + 1) * SIDE)) for n in range(SIDE)},
    **{f"col{n + 1}": tuple(range(n, SIDE * SIDE, SIDE)) for n in range(SIDE)},
}
# Each takes a grid.
CARDS_IN = {line: itemgetter(*squares) for line, squares in LINES.items()}

_OWN, _OTHER, _NONE, _ANY = range(4)
_VALUE_OF = VALUE.__getitem__


def _place_for(card: str, spell: str) -> int:
    if card == JOKER:
        return _ANY
    if card in FACES and card[-1] != spell[-1]:
        return _NONE
    return _OWN if (card in REDS) == (spell in REDS) else _OTHER


# Under each spell, the kind of place that each card can take.
_WANTS = {spell: {card: _place_for(card, spell) for card in WORLD} for spell in SPELLS}


def contest(spell: str, cards: Sequence[str]) -> tuple[list[str], list[str], int]:
    """The figures that can take no place; the colour that is short of places; and by how many.

    There are as many places as cards, so one colour at most is short and a joker always fits.
    """
    heaps: tuple[list[str], ...] = ([], [], [], [])
    wants = _WANTS[spell]
    for card in cards:
        heaps[wants[card]].append(card)
    own, other, barred, _ = heaps
    places = VALUE[spell]
    if len(own) > places:
        return barred, own, len(own) - places
    if len(other) > SIDE - places:
        return barred, other, len(other) - SIDE + places
    return barred, [], 0


def left_over(spell: str, cards: Sequence[str], named: Sequence[str] = ()) -> list[str]:
    """The cards that get no place: the cheapest, or those named. Barred figures go unsaid."""
    barred, crowded, surplus = contest(spell, cards)
    if not named:
        return barred + sorted(crowded, key=_VALUE_OF)[:surplus] if surplus else barred
    for card in named:
        if card not in cards:
            raise Refused("not_in_line", card=card)
        if card == JOKER:
            raise Refused("joker_fits")
        if named.count(card) > 1:
            raise Refused("named_twice", card=card)
        if card not in barred and card not in crowded:
            raise Refused("has_place", card=card)
    chosen = [card for card in named if card in crowded]
    if len(chosen) != surplus:
        raise Refused("penalty_count", count=surplus, cards=crowded)
    return barred + chosen


def cost(cards: Sequence[str]) -> int:
    return sum(map(_VALUE_OF, cards))
