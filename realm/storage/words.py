"""Ids and prose as people type them."""

import re
from functools import lru_cache
from unicodedata import category, normalize

from realm.storage.faults import invalid, quoted

LONGEST_WORD = 60
LONGEST_TEXT = 4000

_WORD = re.compile(r"\w+(?:-\w+)*")
_BLANK_LINE = r"\n\s*\n|\u2029"
# Control characters, lone surrogates, and the marks that reorder a line.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
# What word processors and web pages put in place of a hyphen, and between letters.
_TYPESET = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\ufeff")),
    # The full-width letters and digits of East Asian keyboards.
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},
}


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Letter case, stray spaces and the way an accent is stored make no difference."""
    if not text.isascii():
        # Some accents join a small letter, but not its capital.
        text = normalize("NFC", normalize("NFC", text.translate(_TYPESET)).lower())
    return " ".join(text.lower().split())


@lru_cache(maxsize=4096)
def as_word(text: str) -> str:
    """An id or a tag: one word, so that it can be typed in a move."""
    word = folded(text)
    if len(word) > LONGEST_WORD:
        raise invalid(f"{quoted(word)} is longer than the limit of {LONGEST_WORD} characters")
    # Many scripts write vowels as combining marks, which `\w` leaves out.
    letters = word if word.isascii() else "".join(_as_letter(char) for char in word)
    if not _WORD.fullmatch(letters):
        joined = "-".join(word[slice(*part.span())] for part in re.finditer(r"\w+", letters))
        raise invalid(
            f"{quoted(word)} is not one word of letters, digits and single hyphens",
            f"write `{joined}`" if joined else "",
        )
    return word


def _as_letter(char: str) -> str:
    return "a" if category(char) in ("Mn", "Mc") else char


def refuse_unsafe(text: str) -> None:
    if not text.isprintable() and (found := re.search(_UNSAFE, text)):
        raise invalid(f"the text holds the control character U+{ord(found[0]):04X}", "remove it")


def as_line(text: str) -> str:
    """The front ends wrap it, so its own line breaks count as spaces."""
    text = " ".join(text.split())
    refuse_unsafe(text)
    return text if text.isascii() else normalize("NFC", text)


def as_prose(text: str) -> str:
    """Paragraphs, with one blank line between each and the next."""
    return "\n\n".join(filter(None, map(as_line, re.split(_BLANK_LINE, text))))


def refuse_long(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise invalid(f"the text is longer than the limit of {LONGEST_TEXT} characters")
