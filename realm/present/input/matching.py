"""Reading an abbreviated line as the moves that it could begin."""

import re
from collections.abc import Callable, Container, Iterable, Sequence

# Words that may be left out: `attack wolf knight` is `attack wolf by knight`.
_JOINERS = frozenset(("at", "by", "for", "from", "on", "to", "with"))

Begins = Callable[[str, str], bool]


def begins_loosely(typed: str, word: str) -> bool:
    return word.startswith(typed)


def begins_safely(families: Sequence[Container[str]]) -> Begins:
    """A test for prefixes under which a whole name never stands for another of its family.

    `explore n` must be refused when only `explore ne` is open, not played as that.
    """

    def begins(typed: str, word: str) -> bool:
        if typed == word or not word.startswith(typed):
            return typed == word
        if re.fullmatch(r"\d\d", word[len(typed) - 1 : len(typed) + 1]):
            return False
        names = (word, re.sub(r"-\d+$", "", word))
        return not any(
            typed in family and name in family and name != typed
            for family in families
            for name in names
        )

    return begins


def matches(line: str, candidates: Iterable[str], begins: Begins = begins_loosely) -> list[str]:
    """The candidates that the line abbreviates, word by word and in any letter case."""
    typed = line.casefold().split()
    worded = [(candidate, candidate.casefold().split()) for candidate in candidates]
    # An id may be typed as it is read: `buy short sword`.
    for reading in (typed, [*typed[:1], "-".join(typed[1:])], ["-".join(typed)]):
        if found := [text for text, words in worded if _fits(reading, words, begins)]:
            return found
    return []


def spelt_whole(line: str, candidates: Iterable[str]) -> list[str]:
    """The candidates of which the line leaves out nothing but `by`, `on` and the like."""

    def words(text: str) -> list[str]:
        return [word for word in text.casefold().split() if word not in _JOINERS]

    return [text for text in candidates if words(text) == words(line)]


def closest(line: str, found: Sequence[str]) -> list[str]:
    """Of several matches, those in which the most typed words are whole."""
    typed = line.casefold().split()
    whole = [sum(word in text.casefold().split() for word in typed) for text in found]
    most = max(whole, default=0)
    return [text for text, count in zip(found, whole, strict=True) if count == most]


def _fits(typed: Sequence[str], words: Sequence[str], begins: Begins) -> bool:
    if not typed or not words:
        return not typed
    if begins(typed[0], words[0]) and _fits(typed[1:], words[1:], begins):
        return True
    return words[0] in _JOINERS and _fits(typed, words[1:], begins)
