"""The words that can begin a line, and which of them a short form stands for.

Nothing here knows which moves are open, so a word means the same at every prompt of a game.
"""

import re
from collections.abc import Collection, Sequence

LONGEST_LINE = 2000
# These write, delete or give something up, so a menu never guesses them.
MENU_TYPED_IN_FULL = frozenset(("quit", "save", "remove", "clear", "back"))
# Of the words that a short form begins, the first of these wins, if something follows it.
PRECEDENCE = (
    *("go", "explore", "attack", "take", "cast", "choose", "use", "unequip", "loot", "buy"),
    *("summon", "target", "move", "counter", "help", "hire"),
)


def begun_by(short: str, layers: Sequence[Collection[str]], *, followed: bool) -> list[str]:
    """The words that a short form can stand for. `layers` has each game's, the innermost first.

    A short form by itself takes no precedence: `ex` may well be meant as `exit`.
    """
    if followed:
        for words in layers:
            for word in PRECEDENCE:
                if word in words and word.startswith(short):
                    return [word]
    return list(dict.fromkeys(w for words in layers for w in words if w.startswith(short)))


def in_full(word: str) -> str:
    return f"If you mean {word}, type it in full: it is never guessed."


def number_in(line: str) -> int | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\.?\s*", line)
    return int(found[1]) if found else None
