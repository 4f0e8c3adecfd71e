"""What the presenters of Lanes and Monster Horde share: decks, piles and columns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from realm.core.deck import spread
from realm.model.content import Content
from realm.model.fields import Entry
from realm.model.horde import HordeDeck
from realm.model.lanes import LanesDeck
from realm.prose.words import capital, clause, is_plural, names, paragraphs
from realm.terminal.layout import Row, cells, cut, flat
from realm.terminal.text import Drawn, Line, Screen

Topic = Callable[[], Sequence[Line]]
Decks = Mapping[str, LanesDeck | HordeDeck]


def titled(entry: Entry) -> Line:
    return [("title", entry.name), ("dim", f"  {flavour(entry)}".rstrip())]


def flavour(entry: Entry) -> str:
    return "\n\n".join(paragraphs(entry.text))


def agreeing(content: Content, name: str, deed: str) -> str:
    """A deed, written as for "you", in the form that follows this name."""
    return clause(content, name, deed).removeprefix(f"{capital(name)} ")


def agreement(content: Content, name: str) -> dict[str, str]:
    """The fields with which a template agrees with a card's name."""
    forms = {
        "is": "are", "has": "have", "s": "", "it": "they", "them": "them", "its": "their",
        "itself": "themselves",
    }  # fmt: skip
    if is_plural(content, name):
        return forms
    return {field: field for field in forms} | {"them": "it"}


def sharing(*shelves: Mapping[str, Topic]) -> dict[str, Topic]:
    """Help pages together. A word that is both a card and a rule gives both."""

    def page(word: str) -> list[Line]:
        return [line for shelf in shelves if word in shelf for line in shelf[word]()]

    return {word: partial(page, word) for shelf in shelves for word in shelf}


def marked(row: Row, width: int, screen: Screen) -> Row:
    """A row that is cut says so."""
    return cut(row, width, "…" if screen.unicode else "~")


def pile(content: Content, kind: str, title: str, cards: Iterable[str]) -> Line:
    """The cards by name, so that their order is not given away."""
    held = names(content, kind, sorted(cards, key=lambda card: content.table(kind)[card].name))
    return [("title", f"{capital(title)}: "), ("", f"{held}.")]


def ready_deck(decks: Decks, cards: Sequence[str]) -> Entry | None:
    return next((deck for deck in decks.values() if spread(deck.cards) == list(cards)), None)


def deck_topics(content: Content, decks: Decks, kind: str, rule: str) -> dict[str, Topic]:
    """A page for each ready deck, and `decks` for the rule that they all keep."""

    def page(deck: LanesDeck | HordeDeck) -> list[Line]:
        return [titled(deck), pile(content, kind, "cards", spread(deck.cards))]

    overview: list[Line] = [
        rule,
        *([("title", f"{deck.id}: "), ("", flavour(deck) or deck.name)] for deck in decks.values()),
        [("dim", "Choose one with --deck ID, or bring a file of your own with --deck FILE.")],
        [("dim", "A file has the line [cards], then a line ID = COPIES for each; see help cards.")],
    ]
    pages: dict[str, Topic] = {key: partial(page, deck) for key, deck in decks.items()}
    return {**pages, "decks": lambda: overview}


def by_id_and_name(pages: Mapping[str, Topic], *tables: Mapping[str, Entry]) -> dict[str, Topic]:
    """The pages, with each entry's also under its name as the player reads it on the table."""
    spelt = {
        "-".join(entry.name.casefold().split()): pages[key]
        for table in tables
        for key, entry in table.items()
    }
    return {**spelt, **pages}


def ruled(start: Row, end: Row, width: int, screen: Screen) -> Line:
    """A heading whose two ends are joined by a rule. The end goes first when room runs out."""
    gap = width - cells(flat(start) + flat(end))
    if gap < 0:
        end, gap = [], max(0, width - cells(flat(start)))
    rule = ("dim", ("─" if screen.unicode else "-") * gap)
    return Drawn(marked([*start, rule, *end], width, screen))


def padded(row: Row, width: int, screen: Screen) -> Row:
    fitted = marked(row, width, screen)
    return [*fitted, ("", " " * (width - cells(flat(fitted))))]


def side_by_side(
    columns: Sequence[Sequence[Row]], width: int, screen: Screen, gap: str = " "
) -> list[Drawn]:
    bar = ("│" if screen.unicode else "|") + gap
    lines = []
    for rows in zip_longest(*columns):
        spans: Row = []
        for row in rows:
            spans += [*padded(row or [], width, screen), ("dim", bar)]
        lines.append(Drawn(spans[:-2]))
    return lines
