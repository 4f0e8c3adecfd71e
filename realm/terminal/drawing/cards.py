"""Cards, in as much detail as there is room for."""

from collections.abc import Sequence
from enum import IntEnum

from realm.present.blocks import Card, Cards
from realm.present.spoken import clauses, figure, restyled
from realm.present.text import Span, Text, joined
from realm.terminal.console import is_bare
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.text import CUT, Pen, padded, side_by_side, widest

_BAR = 6
_ROOMY = 45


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


def draw_cards(block: Cards, peers: Sequence[Cards], pen: Pen, detail: Detail) -> list[Line]:
    """Rows with bars line up with those of the page's other `peers`."""
    cards, title = block.cards, restyled(block.title, "title")
    if title and all(map(is_bare, cards)):
        named = [joined([card.name, facts(card, " ")], " ") for card in cards]
        listed = joined(named, ", " if widest(map(pen.line, named)) > 3 else " ") or [("", "none")]
        return pen.hang(pen.line([*title, ("", ": "), *listed]), 2)
    heading = pen.wrap(title) if title else []
    if not any(map(_has_bar, cards)):
        if detail < Detail.FULL and len(cards) > 3:
            return _flowed(heading, cards, pen, detail)
        return heading + _aligned(cards, cards, pen, detail)
    peers = [peer for peer in peers if any(map(_has_bar, peer.cards))]
    barred = [card for peer in peers for card in peer.cards]
    margin = widest(pen.line(peer.title) for peer in peers) + 2
    if title and margin <= pen.width // 10:
        rows = _aligned(cards, barred, pen.within(pen.width - margin), detail)
        return side_by_side(heading, rows, margin)
    return heading + _aligned(cards, barred, pen, detail)


def _has_bar(card: Card) -> bool:
    return bool(card.figures and card.figures[0].most)


def _name(card: Card, among: Sequence[Card]) -> list[Span]:
    idle = not card.moves and any(other.moves for other in among)
    return restyled(card.name, "dim" if idle else "title")


def _aligned(cards: Sequence[Card], peers: Sequence[Card], pen: Pen, detail: Detail) -> list[Line]:
    """A card to a row: its name, a bar, its figures and tags, and then its rules."""
    roomy = pen.width >= _ROOMY
    column = min(widest(pen.line(card.name) for card in peers), pen.width // 3) + 2
    rows = []
    for card in cards:
        line = padded(pen.line([*_name(card, cards), ("", "  ")]), column)
        if roomy and _has_bar(card):
            _, value, most, role = card.figures[0]
            line += pen.line([*bar(value, most or 1, _BAR, role, pen), ("", " ")])
        # Rules that take no row of their own need not be left out.
        whole = line + pen.line(joined([facts(card), clauses(card.rules)], "  "))
        if detail == Detail.FULL or not card.rules:
            rows += pen.hang(whole, column if roomy else 2)
        elif (line := line + pen.line(facts(card))).cell_len < pen.width - len(CUT):
            rows.append(pen.cut(whole))
        else:
            rows += pen.hang(line + CUT, 2)
    return rows


def _flowed(heading: list[Line], cards: Sequence[Card], pen: Pen, detail: Detail) -> list[Line]:
    """Two cards to a row wherever both fit."""
    rows = list(heading)
    # The rows that hold one thing so far, and where a second could begin.
    free = {0: rows[0].cell_len + 2} if len(rows) == 1 else {}
    for card in cards:
        line = pen.line(joined([_name(card, cards), facts(card, " ", tight=True)], " "))
        if card.rules:
            line += pen.line([("", ": "), *clauses(card.rules)] if detail.shows(card) else CUT)
        if fitting := [y for y, start in free.items() if start + line.cell_len <= pen.width]:
            y = fitting[0]
            column = min(pen.width // 2, pen.width - line.cell_len) * (y >= len(heading))
            rows[y] = padded(rows[y], max(free.pop(y), column)) + line
        else:
            free[len(rows)] = line.cell_len + 2
            rows.append(pen.cut(line))
    return rows
