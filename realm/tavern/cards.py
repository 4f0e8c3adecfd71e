"""Ordinary playing cards, written `10H`, `AS` and `JK`. Aces are low."""

JOKER = "JK"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "CDHS"

PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
VALUE = {card: RANKS.index(card[:-1]) + 1 for card in PACK}
FACES = frozenset(card for card in PACK if VALUE[card] > 10)
REDS = frozenset(card for card in PACK if card[-1] in "DH")
PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_LETTERS = str.maketrans({pip: suit for suit, pip in PIPS.items()})


def lettered(typed: str) -> str:
    """A line with `10♥` written as `10H`, since a player may copy a card as it is drawn."""
    return typed.translate(_LETTERS)


def card_code(word: str) -> str:
    return lettered(word).upper()
