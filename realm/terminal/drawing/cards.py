"""Cards, in as much detail as there is room for."""

from collections.abc import Sequence
from enum import IntEnum

from rich.text import Text as Line

from realm.present.blocks import Card, Cards
from realm.present.spoken import clauses, figure, restyled
from realm.present.text import Span, Text, joined
from realm.terminal.drawing.text import CUT, Pen, padded, side_by_side, widest

_BAR = 6


class Detail(IntEnum):
    """Whose rules are shown: nobody's, those of the cards that can be played, or everybody's."""

    NONE = 0
    PLAYABLE = 1
    # Each is cut to a row.
    BRIEF = 2
    FULL = 3

    def shows(self, card: Card) -> bool:
        return self >= (Detail.PLAYABLE if card.moves else Detail.BRIEF)


def bar(value: int, most: int, length: int, role: str, pen: Pen) -> list[Span]:
    """Only nothing looks empty, and only everything looks full."""
    filled = length if value >= most else min(max(value * length // most, value > 0), length - 1)
    full, empty = "█░" if pen.unicode else "#."
    return [(role, full * filled), ("dim", empty * (length - filled))]


def facts(card: Card, between: str = "  ", *, tight: bool = False) -> list[Span]:
    """In a tight place, attack and health are written as card games write them: `2/3`."""
    figures = [[figure(shown)] for shown in card.figures]
    if tight and [shown.label for shown in card.figures[-2:]] == ["attack", "health"]:
        figures[-2:] = [joined(([(f.role, str(f.value))] for f in card.figures[-2:]), "/")]
    return joined([*figures, joined([tag] for tag in card.tags)], between)


def draw_card(card: Card, pen: Pen) -> list[Line]:
    heading = pen.hang(pen.line(joined([restyled(card.name, "title"), facts(card)], "  ")), 2)
    texts: list[Text] = [*card.rules, *([[("dim", card.flavour)]] if card.flavour else [])]
    body = [row for text in texts for row in pen.within(pen.width - 2).wrap(text)]
    return [*heading, *side_by_side([], body, 2)]


def draw_cards(block: Cards, pen: Pen, detail: Detail) -> list[Line]:
    cards, title = block.cards, restyled(block.title, "title")
    if block.title and all(map(_is_bare, cards)):
        named = [joined([card.name, facts(card, " ")], " ") for card in cards]
        between = ", " if any(map(facts, cards)) or widest(map(pen.line, named)) > 3 else " "
        return pen.hang(
            pen.line([*title, ("", ": "), *(joined(named, between) or [("", "none")])]), 2
        )
    heading = pen.wrap(title) if block.title else []
    if detail < Detail.FULL and len(cards) > 3 and not any(map(_has_bar, cards)):
        return _flowed(heading, cards, pen, detail)
    return [*heading, *_aligned(cards, pen, detail)]


def _is_bare(card: Card) -> bool:
    return not (card.rules or _has_bar(card)) and len(card.figures) + len(card.tags) <= 2


def _has_bar(card: Card) -> bool:
    return bool(card.figures and card.figures[0].most)


def _names(cards: Sequence[Card]) -> list[list[Span]]:
    playable = any(card.moves for card in cards)
    return [restyled(c.name, "dim" if playable and not c.moves else "title") for c in cards]


def _aligned(cards: Sequence[Card], pen: Pen, detail: Detail) -> list[Line]:
    """A card to a row: its name, a bar, its figures and tags, and then its rules."""
    names = [pen.line(each) for each in _names(cards)]
    column = min(widest(names), pen.width // 3)
    rows = []
    for card, named in zip(cards, names, strict=True):
        meter: Text = ""
        if _has_bar(card) and pen.width >= 60:
            _, value, most, role = card.figures[0]
            meter = bar(value, most or 1, _BAR, role, pen)
        line = padded(named, column) + "  " + pen.line(joined([meter, facts(card)], " "))
        indent = column + 2 if pen.width >= 60 else 2
        rules = pen.line(clauses(card.rules))
        whole = line + "  " * bool(facts(card)) + rules if rules else line
        if detail == Detail.FULL or not rules:
            rows += pen.hang(whole, indent)
        elif detail.shows(card) and line.cell_len < pen.width - 12:
            rows.append(pen.cut(whole))
        else:
            rows += pen.hang(line + f" {CUT}", indent)
    return rows


def _flowed(heading: list[Line], cards: Sequence[Card], pen: Pen, detail: Detail) -> list[Line]:
    """Two cards to a row wherever both fit."""
    rows, open_row = list(heading), True
    for card, named in zip(cards, _names(cards), strict=True):
        line = pen.line(joined([named, facts(card, " ", tight=True)], " "))
        if card.rules:
            line += pen.line(
                [("", ": "), *clauses(card.rules)] if detail.shows(card) else [("dim", CUT)]
            )
        start = max(pen.width // 2 * (rows != heading), widest(rows[-1:]) + 2)
        if rows and open_row and start + line.cell_len <= pen.width:
            rows[-1], open_row = padded(rows[-1], start) + line, False
        else:
            rows.append(pen.cut(line))
            open_row = True
    return rows
