"""Our English in a pack's own words. What an author or a player wrote is left as it is."""

import re
from collections.abc import Callable, Iterable, Iterator

from attrs import fields, has

from realm.model.content import KINDS, Content, derived
from realm.model.wording import FORMS, new_forms, written
from realm.prose.words import GAME_NAMES, capital

# Where one of our words has another sense.
_IDIOMS = ("the rest are", "the rest of", "in turn", "hand an item", "turns up")
_BEFORE_ONE = re.compile(r"(?:(?<![\d/.,])1|\b(?:one|an?|each|every)) (?:more )?$", re.IGNORECASE)
_ID = re.compile(r"[a-z0-9_-]*")
# A story's text is told in these pieces, around the names of its cast.
_BREAK = re.compile(r"\{[^{}]*\}|\n\s*\n")


class Wording:
    def __init__(
        self, content: Content, names: Iterable[str] = (), escaped: Callable[[str], str] = str
    ) -> None:
        """`names` are the players' own. `escaped` gives a pack's words as the text will."""
        town, words = content.settings.town.name, dict(content.settings.adventure.words)
        words.setdefault("town", town)
        if "hireling" in words:
            words.setdefault("ally", words["hireling"])
        self._new: dict[str, tuple[str, str]] = {}
        self._articles: dict[str, str] = {}
        for key, value in words.items():
            new = (value, value) if value == town else new_forms(key, value)
            self._articles[new[0]] = written(value)[0]
            for old, form in reversed([*zip(FORMS[key], new, strict=True)]):
                uncounted = FORMS[key][0] == FORMS[key][1]
                self._new[old] = form, new[1] if uncounted else form
        # A hyphen or a slash makes an id or a file's name; `town` in lower case is an id too.
        either = "|".join(sorted(self._new, key=len, reverse=True))
        self._ours = re.compile(
            rf"(?<![\w/\\-])(?:(?P<article>an?) )?(?!(?-i:town))(?P<word>{either})(?![\w/\\-])",
            re.IGNORECASE,
        )
        theirs = {*names, *_IDIOMS, *GAME_NAMES.values(), *_authored(content)} - {"Town"}
        kept = {form for text in theirs if self._ours.search(text) for form in _as_told(text)}
        self._kept = kept | set(map(escaped, kept))
        self.renamed = {old: new[0] for old, new in self._new.items() if old != "town"}

    def __call__(self, text: str, before: str = "") -> str:
        """`before` is what leads up to the text, such as a number."""
        if not self._ours.search(text):
            return text
        kept = [
            found.span()
            for own in self._kept
            if own in text
            for found in re.finditer(rf"(?<!\w){re.escape(own)}(?!\w)", text)
        ]

        def reworded(found: re.Match[str]) -> str:
            start, end = found.span("word")
            if any(low <= start and end <= high for low, high in kept):
                return found[0]
            one, many = self._new[found["word"].lower()]
            new = one if _BEFORE_ONE.search(before + text[max(0, start - 16) : start]) else many
            shown = capital(new) if found["word"][0].isupper() and found["word"] != "Town" else new
            if not found["article"]:
                opens = found["word"] == "Town" and not (before + text[:start]).strip()
                return capital(shown) if opens else shown
            article = self._articles.get(new) or ("an" if new[0].lower() in "aeiou" else "a")
            return f"{found['article'][0]}{article[1:]} {shown}"

        return self._ours.sub(reworded, text)


@derived
def wording(content: Content) -> Callable[[str], str]:
    """For text that names no player."""
    return Wording(content) if content.settings.adventure.words else str


def _as_told(text: str) -> set[str]:
    text = text.rstrip(".")
    return {text, capital(text), text[:1].lower() + text[1:]} if " " in text else {text}


@derived
def _authored(content: Content) -> frozenset[str]:
    tables = [content.table(kind) for kind in KINDS if kind != "test"]
    texts = [*_strings([content.packs, content.settings.town, *tables])]
    texts += [each.name.lower() for each in (*content.terrain.values(), *content.path.values())]
    pieces = (piece for text in texts if not _ID.fullmatch(text) for piece in _BREAK.split(text))
    return frozenset(" ".join(piece.split()) for piece in pieces)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([*value.values()])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _strings(part)
    elif has(kind := type(value)):
        yield from _strings([getattr(value, field.name) for field in fields(kind)])
