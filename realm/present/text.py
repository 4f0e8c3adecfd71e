"""Text whose parts have roles, which each front end styles in its own way."""

from collections.abc import Iterable, Sequence

# A role is "" or one of: title, dim, good, bad, warn, gold, move, hero, foe, margin, `PLAYING_CARD`
# or the colour that a pack gives a terrain. A paragraph that opens with a `margin` span hangs
# clear of it. Text is never parsed for markup.
Span = tuple[str, str]
Text = str | Sequence[Span]

# The text of such a span is a code like `QH`, which is drawn with its pip or read out in words.
PLAYING_CARD = "playing-card"


def spans(text: Text) -> list[Span]:
    return [("", text)] if isinstance(text, str) else list(text)


def spoken(text: Text) -> str:
    """The bare words, as a screen reader should hear them."""
    if isinstance(text, str):
        return text
    return "".join(_card_name(words) if role == PLAYING_CARD else words for role, words in text)


def _card_name(code: str) -> str:
    from realm.prose.playing_cards import card_name

    return card_name(code)


def styled(role: str, text: str) -> list[Span]:
    return [(role, text)]


def headed(heading: str, text: Text, role: str = "title") -> list[Span]:
    return [(role, f"{heading}: "), *spans(text)]


def joined(parts: Iterable[Text], between: str = ", ") -> list[Span]:
    return [span for part in parts if part for span in (("", between), *spans(part))][1:]
