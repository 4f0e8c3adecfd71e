"""The table, the players and the hand."""

from realm.present.atlantis.seat_view import ON_TABLE, SeatView
from realm.present.blocks import Block, Board, BoardRow, Card, Cards, Figure, Prose, Square, prose
from realm.present.tavern.lessons import taught
from realm.present.tavern.suits import by_suit, face, listed, sentence, the
from realm.present.text import Text, styled
from realm.prose.words import capital, count, series
from realm.tavern.atlantis.squares import position, square_at
from realm.tavern.cards import PACK

_QUESTIONS = {
    "place": "Lay the deck's next card, unseen, beside any card on the table.",
    "pay": "Pay a card for stepping here. A J, Q or K earns a bonus.",
    "bomb": "Bomb a card that nobody stands on?",
    "peek": "Look at a face-down card?",
}
_LESSONS = {
    "place": "The last with power wins. You can step onto face-down cards beside you.",
    "counter": "A counter costs you that card. Diamonds are the cards most worth stopping.",
    "pay": "Whoever steps onto a J, Q or K gives up a card. Low ones matter least.",
    "bomb": "A rival needs face-down cards to step onto, and so do you.",
    "peek": "A diamond that you step onto recharges you, and cannot be countered.",
}
_SUITS = "Diamonds recharge, spades bomb, hearts lay a card and clubs look at one."


def blocks(known: SeatView) -> list[Block]:
    if known.phase == "over":
        return [players(known)]
    hand = [Card(face(card), moves=known.moves_with(card)) for card in by_suit(known.hand)]
    last = known.outlasting()
    outlook = f"Set to last longest: {known.who([last])}."
    deck = f"The deck has {count(known.view['deck'], 'card')}."
    return [
        _board(known),
        players(known),
        Prose(styled("good" if last == known.seat else "warn", outlook)),
        Prose(styled("dim", f"{deck} {_SUITS}" if known.phase == "act" else deck)),
        Cards("Your hand", hand) if hand else Prose("You hold no cards."),
        *taught(_lesson(known)),
        *prose(filter(None, [_question(known)])),
    ]


def _lesson(known: SeatView) -> str:
    """Until the deck is half gone, what the choice in hand is for."""
    if not known.moves or known.view["deck"] < len(PACK) // 2:
        return ""
    if known.phase != "act":
        return _LESSONS.get(known.phase, "")
    if not any(move.verb == "move" for move in known.moves):
        return "The last with power wins. Cards that you keep can counter a rival's."
    if known.plague_loss:
        return "Step onto a face-down card to use its suit. Staying costs power."
    return "Step onto a face-down card, or play one from your hand, to use its suit."


def players(known: SeatView) -> Cards:
    cards = []
    for seat, player in enumerate(known.players):
        power, held = player["power"], player["cards"]
        name = styled(known.voice.role(seat), known.voice.player(seat))
        charge = "bad" if power == 1 else "warn" if power == 2 else "good"
        figures = [
            Figure("power", power, known.rules.power, charge),
            Figure("card" if held == 1 else "cards", held),
        ]
        cards.append(Card(name, figures) if power else Card(name, tags=[("dim", "out")]))
    return Cards("", cards)


def _question(known: SeatView) -> Text:
    view = known.view
    if view["asked"] != known.seat:
        return ""
    if known.phase == "counter":
        first, *counters = view["chain"]
        whose = "your" if view["active"] == known.seat else known.voice.whose(view["active"])
        if not counters:
            return sentence("warn", f"Counter {whose} ", face(first), " with a higher card?")
        fate = " is cancelled." if len(counters) % 2 else " takes effect."
        unless = "Unless someone beats ", the(counters[-1])
        return sentence("warn", *unless, f", {whose} ", face(first), fate)
    if square := view["looking"]:
        return sentence("warn", "Turn ", the(known.table[square]["card"]), f" on {square} face up?")
    return styled("warn", _QUESTIONS[known.phase]) if known.phase in _QUESTIONS else ""


def _board(known: SeatView) -> Board:
    """The rows and columns in use, and one more each way."""
    columns, rows = (
        range(max(min(used) - 1, 0), min(max(used) + 2, known.rules.size))
        for used in zip(*map(position, known.table), strict=True)
    )
    lines = [
        BoardRow(str(row + 1), [_square(known, square_at(column, row)) for column in columns])
        for row in rows
    ]
    rival = known.rivals()[0] + 1 if known.rivals() else 2
    lines.append(BoardRow("", note=styled("dim", f"@ you, {rival} rival, [ ] face down")))
    x, y = position(known.here or next(iter(known.table)))
    # Every word is heard, so only the cards that bear on this choice are read out.
    spoken = told(known, known.phase in ON_TABLE) * (known.phase in ("act", *ON_TABLE))
    letters = [square_at(column, 0)[0] for column in columns]
    return Board(lines, spoken, letters, (rows.index(y), columns.index(x)))


def _square(known: SeatView, square: str) -> Square:
    laid, moves = known.table.get(square), known.moves_with(square)
    if laid is None:
        return Square(moves=moves)
    card = Card(face(laid["card"]), moves=moves) if laid["card"] else None
    marks = [
        (known.voice.role(seat), "@" if seat == known.seat else str(seat + 1))
        for seat in known.standing_on(square)
    ]
    if len(marks) > 3:
        marks = styled("hero", "all")
    if laid["looked"] and not (marks or card):
        marks = styled("warn", "?")
    return Square("", card, not laid["up"], marks, moves)


def told(known: SeatView, whole: bool) -> list[Text]:
    heaps: dict[str, list[Text]] = {
        "Face down beside you": [],
        "Other face-down cards": [],
        "Face up": [],
    }
    near, far, up = heaps.values()
    for square, laid in known.table.items():
        text: Text = square
        if laid["card"]:
            text = sentence("", f"{square} (", face(laid["card"]), ")")
        elif laid["looked"]:
            text = f"{square} (seen by {known.who(laid['looked'])})"
        heap = up if laid["up"] else near if known.seat in known.next_to(square) else far
        if whole or heap is near:
            heap.append(text)
    places = series(
        f"{known.who([seat])} on {player['square']}"
        for seat, player in enumerate(known.players)
        if player["power"]
    )
    laid_out = [
        sentence("", f"{title}: ", listed(heap), ".") for title, heap in heaps.items() if heap
    ]
    return [f"{capital(places)}.", *laid_out]
