"""Ordinary playing cards in English."""

SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def card_name(code: str) -> str:
    """`queen of hearts` for `QH`."""
    rank, suit = code[:-1], code[-1]
    if suit not in SUIT_NAMES:
        return "joker"
    return f"{_RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}s"
