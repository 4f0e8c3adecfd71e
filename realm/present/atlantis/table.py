"""The position: the players and the table, drawn or in prose."""

from realm.present.atlantis.sight import SeatView
from realm.present.tavern import suits
from realm.prose.words import capital, count, series
from realm.tavern.atlantis.squares import position, square_at
from realm.terminal.text import Drawn, Line, Span

Row = list[Span]

_CELL, _MARGIN, _PANEL = 5, 3, 31
# Rows to leave for the hand, the question, the options and the prompt.
_OTHER_ROWS = 9
# The choices that are made on the table.
_ON_TABLE = ("place", "act", "bomb", "peek")
_KEY = {"D": "power", "S": "bomb", "H": "lay", "C": "look"}


def scene(sight: SeatView) -> list[Line]:
    if sight.phase == "over":
        return []
    screen = sight.screen
    lines: list[Line] = []
    if screen.plain:
        # Every word is heard, so only the cards that bear on this choice are read out.
        far = sight.phase in ("place", "bomb", "peek")
        lines = [_players_told(sight), *_table_told(sight, far) * (sight.phase in _ON_TABLE)]
    elif sight.phase in _ON_TABLE:
        lines = _whole(sight, screen.height - _OTHER_ROWS)
    title = "Your hand: " if screen.plain or screen.width > 40 else ""
    if sight.hand or title:
        hand = suits.faces(suits.by_suit(sight.hand), screen)
        lines.append([("title", title), *hand, ("", "." * screen.plain)])
    if text := question(sight):
        lines.append([("warn", text)])
    return lines


def _whole(sight: SeatView, height: int) -> list[Line]:
    """The players and as much of the table as fits, around the reader's token."""
    screen = sight.screen
    panel, width = _panel(sight), screen.width - 1
    if width >= _PANEL + _MARGIN + 5 * _CELL and height >= len(panel):
        return suits.side_by_side(panel, _board(sight, width - _PANEL, height), _PANEL)
    # The bottom bar has everyone's power.
    players = _players(sight) if height >= len(sight.players) + 6 else []
    return [*map(Drawn, players + _board(sight, width, height - len(players)))]


def everything(sight: SeatView) -> list[Line]:
    """Every card on the table: in words, where a drawing might not hold them all."""
    size = sight.rules.size
    if not sight.screen.plain and sight.screen.width > _PANEL + _MARGIN + size * _CELL:
        return _whole(sight, max(size + 1, len(_panel(sight))))
    return [_players_told(sight), *_table_told(sight)]


def question(sight: SeatView) -> str:
    view, brief = sight.view, not sight.screen.plain and sight.screen.height < 16
    if view["asked"] != sight.seat:
        return ""
    if sight.phase == "counter":
        first, *counters = view["chain"]
        whose = "your" if view["active"] == sight.seat else sight.voice.whose(view["active"])
        card = f"{whose} {suits.name(first, sight.screen)}"
        fate = "is cancelled" if len(counters) % 2 else "takes effect"
        beat = sight.name(view["chain"][-1])
        if brief:
            return f"Beat {beat}?"
        if not counters:
            return f"Counter {card} with a higher card?"
        return f"Unless someone beats {beat}, {card} {fate}."
    if sight.phase == "reveal":
        square = view["looking"]
        return f"Turn {sight.name(sight.table[square]['card'])} on {square} face up?"
    if brief:
        return ""
    return {
        "place": "Lay the deck's next card, unseen, beside any card on the table.",
        "pay": "Pay a card for stepping here. A J, Q or K earns a bonus.",
        "bomb": "Bomb a card that nobody stands on?",
        "peek": "Look at a face-down card?",
    }.get(sight.phase, "")


def _token(sight: SeatView, seat: int) -> Span:
    return ("hero", "@") if seat == sight.seat else ("foe", str(seat + 1))


def _players(sight: SeatView) -> list[Row]:
    full, empty = "█░" if sight.screen.unicode else "#."
    most = sight.rules.power
    bars = min(most, 6)
    rows: list[Row] = []
    for seat, player in enumerate(sight.players):
        style, token = _token(sight, seat)
        row, power = [(style, f"{token} {sight.voice.player(seat):<9}")], player["power"]
        lit = -(-bars * power // most)
        charge = "bad" if power == 1 else "warn" if power == 2 else "good"
        meter = [(charge, full * lit), ("dim", empty * (bars - lit)), (charge, f" {power}")]
        held = ("dim", f" {count(player['cards'], 'card')}")
        rows.append([*row, *meter, held] if power else [*row, ("dim", "out")])
    return rows


def _panel(sight: SeatView) -> list[Row]:
    last = sight.outlasting()
    return [
        *_players(sight),
        [("good" if last == sight.seat else "warn", f"Set to last longest: {sight.who([last])}")],
        [("dim", f"Deck {sight.view['deck']}. [ ] is face down.")],
        [span for suit, does in _KEY.items() for span in _keyed(sight, suit, does)],
    ]


def _keyed(sight: SeatView, suit: str, does: str) -> Row:
    return [suits.pip(suit, sight.screen), ("dim", f" {does} ")]


def _window(used: list[int], centre: int, size: int, room: int) -> range:
    """The rows or columns in use and one more each way, or those nearest the centre."""
    low, high = max(min(used) - 1, 0), min(max(used) + 2, size)
    room = min(max(room, 3), high - low)
    start = min(max(centre - room // 2, low), high - room)
    return range(start, start + room)


def _board(sight: SeatView, width: int, height: int) -> list[Row]:
    spots = [position(square) for square in sight.table]
    x, y = position(sight.here) if sight.here else spots[0]
    size = sight.rules.size
    columns = _window([spot[0] for spot in spots], x, size, (width - _MARGIN) // _CELL)
    rows = _window([spot[1] for spot in spots], y, size, height - 1)
    cropped = any(column not in columns or row not in rows for column, row in spots)
    letters = "".join(square_at(column, 0)[0].center(_CELL) for column in columns)
    board: list[Row] = [[("warn", ("+" * cropped).ljust(_MARGIN)), ("move", letters)]]
    for row in rows:
        squares = [square_at(column, row) for column in columns]
        board.append([("move", f"{row + 1:>2} "), *(s for at in squares for s in _cell(sight, at))])
    return board


def _cell(sight: SeatView, square: str) -> Row:
    laid = sight.table.get(square)
    if laid is None:
        return [("dim", ("·" if sight.screen.unicode else ".").center(_CELL))]
    tokens = [_token(sight, seat) for seat in sight.standing_on(square)]
    if len(tokens) > 3:
        inside = [("hero", "all")]
    elif tokens:
        inside = tokens
    elif laid["card"]:
        inside = [suits.face(laid["card"], sight.screen)]
    else:
        inside = [("warn", "?") if laid["looked"] else ("", " ")]
    gap = 3 - sum(len(text) for _, text in inside)
    left, right = "  " if laid["up"] else "[]"
    return [("", left + " " * (gap // 2)), *inside, ("", " " * (gap - gap // 2) + right)]


def _players_told(sight: SeatView) -> str:
    told = []
    for seat, player in enumerate(sight.players):
        name = sight.voice.player(seat)
        has, stands = ("have", "are") if name == "You" else ("has", "is")
        held = f"{player['power']} power and {count(player['cards'], 'card')}"
        told.append(
            f"{name} {has} {held}, on {player['square']}."
            if player["power"]
            else f"{name} {stands} out."
        )
    told.append(f"The deck has {count(sight.view['deck'], 'card')}.")
    return " ".join([*told, f"Set to last longest: {sight.who([sight.outlasting()])}."])


def _table_told(sight: SeatView, whole: bool = True) -> list[Line]:
    heaps: dict[str, list[str]] = {"face down beside you": [], "other face-down cards": []}
    near, far = heaps.values()
    up = heaps["face up"] = []
    for square, laid in sight.table.items():
        note = ""
        if laid["card"]:
            note = f" ({suits.name(laid['card'], sight.screen)})"
        elif laid["looked"]:
            note = f" (seen by {sight.who(laid['looked'])})"
        heap = up if laid["up"] else near if sight.seat in sight.next_to(square) else far
        if whole or heap is near:
            heap.append(square + note)
    return [f"{capital(title)}: {series(squares)}." for title, squares in heaps.items() if squares]
