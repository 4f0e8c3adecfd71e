"""Actions under the prompt, in as much room as there is."""

from collections.abc import Sequence

from realm.present.page import Action
from realm.present.spoken import gist
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.text import Pen, side_by_side

_NARROWEST_DETAIL = 16


def entries(actions: Sequence[Action], pen: Pen, *, numbers: bool = True) -> list[list[Line]]:
    """The rows of each action, its details wrapped in a column of their own."""
    heads = _heads(actions, pen, numbers=numbers)
    column = max((h.cell_len for h in heads if h.cell_len <= pen.width * 9 // 20), default=0) + 2
    drawn = []
    for action, head in zip(actions, heads, strict=True):
        detail = gist(action)
        start = max(column, head.cell_len + 2)
        if not detail:
            drawn.append(pen.hang(head, 4))
        elif pen.width - start >= _NARROWEST_DETAIL:
            drawn.append(side_by_side([head], pen.within(pen.width - start).wrap(detail), start))
        else:
            below = side_by_side([], pen.within(pen.width - 5).wrap(detail), 5)
            drawn.append([*pen.hang(head, 4), *below])
    return drawn


def compact(actions: Sequence[Action], pen: Pen) -> list[Line]:
    """Every option whole, in the fewest rows: each one's details follow straight on."""
    rows = []
    for action, head in zip(actions, _heads(actions, pen), strict=True):
        detail = gist(action)
        rows += pen.hang(head + "  " + pen.line(detail) if detail else head, 5)
    return rows


def fitted(actions: Sequence[Action], pen: Pen, room: int) -> list[Line]:
    """The options in `room` rows. The last lose their details first, and keep their numbers."""
    full = entries(actions, pen)
    if sum(map(len, full)) > room and len(packed := compact(actions, pen)) <= room:
        return packed
    if len(full) <= room:
        whole = len(full)
        while sum(map(len, full[:whole])) + len(full) - whole > room:
            whole -= 1
        brief = [first_row(entry, pen) for entry in full[whole:]]
        return [*(row for entry in full[:whole] for row in entry), *brief]
    for detailed in range(room - 1, -1, -1):
        if detailed + len(rest := _run_on(actions, detailed, pen)) <= room:
            return [*(first_row(entry, pen) for entry in full[:detailed]), *rest]
    rest = _run_on(actions, 0, pen)
    if room > 1:
        return [*rest[: room - 1], pen.cut(pen.line([("dim", " Type options for the rest")]))]
    return clipped(rest, 1, pen)


def least_room(actions: Sequence[Action], pen: Pen) -> int:
    """The rows that it takes to give the first three options with details, and name the rest."""
    return min(len(actions), 3 + len(_run_on(actions, 3, pen)))


def first_row(entry: Sequence[Line], pen: Pen) -> Line:
    """An entry cut down to one row."""
    if len(entry) == 1:
        return entry[0]
    more = entry[1][len(entry[1]) - len(entry[1].plain.lstrip()) :]
    return pen.cut(entry[0] + " " + more, marked=len(entry) > 2)


def clipped(entry: Sequence[Line], room: int, pen: Pen) -> list[Line]:
    """The first rows of an entry, with a mark if there are more."""
    if len(entry) <= room:
        return list(entry)
    return [*entry[: room - 1], pen.cut(entry[room - 1], marked=True)]


def _heads(actions: Sequence[Action], pen: Pen, *, numbers: bool = True) -> list[Line]:
    digits = len(str(len(actions)))
    return [
        pen.line(
            [
                ("title", f" {number:>{digits}} " if numbers else " "),
                ("dim" if action.closed else "move", action.line()),
            ]
        )
        for number, action in enumerate(actions, 1)
    ]


def _run_on(actions: Sequence[Action], start: int, pen: Pen) -> list[Line]:
    packed: list[Line] = []
    for action, head in zip(actions[start:], _heads(actions, pen)[start:], strict=True):
        entry = pen.cut(head, marked=bool(action.detail or action.closed))
        if packed and packed[-1].cell_len + 1 + entry.cell_len <= pen.width:
            packed[-1] += Line(" ") + entry
        else:
            packed.append(entry)
    return packed
