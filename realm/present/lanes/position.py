"""Both players, the lanes between them, and the hand."""

from collections import Counter

from realm.core.moves import Move
from realm.model.lanes import LanesCard
from realm.present.blocks import (
    Block,
    Board,
    BoardRow,
    Card,
    Cards,
    Figure,
    Prose,
    Square,
)
from realm.present.lanes.lesson import lesson
from realm.present.tavern.lessons import taught
from realm.present.tavern.voice import Voice
from realm.present.text import Text, styled
from realm.prose.lanes import brief, effect_lines, gist, keyword_text
from realm.prose.words import capital
from realm.tavern.lanes.base import rewarding_control
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LANES, SLOTS
from realm.tavern.lanes.verbs import ATTACKS, aim_of


def blocks(voice: Voice, game: Lanes) -> list[Block]:
    own, enemy = voice.seat, 1 - voice.seat

    def row(seat: int, first: int) -> BoardRow:
        slots = range(first, len(SLOTS), 2)
        return BoardRow("", [_square(voice, game, seat, slot) for slot in slots])

    centre = [Square(marks=_objective(voice, game, lane)) for lane in range(LANES)]
    rows = [
        row(enemy, 0),
        row(enemy, 1),
        BoardRow("", centre, between=True),
        row(own, 1),
        row(own, 0),
    ]
    spoken = [_lane(voice, game, lane) for lane in range(LANES)]
    shown: list[Block] = [
        _player(voice, game, enemy),
        Board(rows, spoken),
        _player(voice, game, own),
    ]
    if not game.legal():
        return shown
    return [*shown, hand(game, own), *taught(lesson(game) if game.seat() == own else "")]


def _player(voice: Voice, game: Lanes, seat: int) -> Cards:
    state, side, most = game.state, game.state.sides[seat], game.rules.life
    acting = seat == state.active and state.winner is None
    figures = [
        Figure("life", side.life, role="bad" if 4 * side.life <= most else "title"),
        Figure("barrier", side.barrier, role="title" if side.barrier else "dim"),
        Figure(
            "energy", side.energy if acting else side.max_energy, role="move" if acting else "dim"
        ),
        Figure("ritual", side.ritual, role="gold" if side.ritual else "dim"),
        *[Figure("in hand", len(side.hand), role="dim")] * (seat != voice.seat),
        Figure("in deck", len(side.deck), role="dim" if side.deck else "bad"),
    ]
    tags = [("title", "battle" if state.battle else f"turn {(state.turn + 1) // 2}")] * acting
    return Cards("", [Card(styled(voice.role(seat), voice.player(seat)), figures, tags)])


def _slots(game: Lanes, move: Move) -> list[tuple[int, str]]:
    """The slots that a move names or aims at, each with its seat."""
    seat = game.seat()
    match move:
        case Move("attack"):
            return [(seat, move.arg), (1 - seat, SLOTS[aim_of(move)])]
        case Move("cast", [spell, slot]):
            return [(seat ^ (game.content.lanes_card[spell].aim() == "enemy"), slot)]
    return [(seat, slot) for slot in (move.args if move.verb == "shift" else move.args[1:])]


def _square(voice: Voice, game: Lanes, seat: int, slot: int) -> Square:
    label, creature = SLOTS[slot], game.state.sides[seat].slots[slot]
    legal = game.legal() if game.seat() == voice.seat else []
    moves = [move for move in legal if (seat, label) in _slots(game, move)]
    if creature is None:
        return Square(label, moves=moves)
    card = game.content.lanes_card[creature.card]
    lasting = [effect for effect in card.effects if effect.when != "play"]
    fresh, hurt = creature.entered == game.state.turn, creature.health < creature.full_health
    face = Card(
        [(voice.role(seat), card.name), *styled("gold", "*") * bool(lasting)],
        [Figure("attack", creature.attack), Figure("health", creature.health, role="warn" * hurt)],
        [("gold", word) for word in creature.keywords if word != "haste" or fresh],
        [brief(lasting, timed=True)] * bool(lasting),
        entry=("lanes_card", card.id),
        moves=moves,
    )
    return Square(label, face, moves=moves)


def _holder(voice: Voice, seat: int) -> str:
    """`yours`, `theirs` or `Player 2's`."""
    whose = voice.whose(seat)
    return whose if whose.endswith("'s") else f"{whose}s"


def _objective(voice: Voice, game: Lanes, lane: int) -> Text:
    """Its name's last word, with who holds it, or else what it is worth."""
    state, key = game.state, game.state.objectives[lane]
    if key is None:
        return styled("dim", f"lane {lane + 1}")
    objective, holder = game.content.lanes_objective[key], state.controller(lane)
    role, note = "gold", ", ".join(map(gist, objective.effects))
    if any(effect.tension for effect in objective.effects):
        note = f"tension {state.tension}/{game.rules.tension}"
    if holder is not None and key in rewarding_control(game.content):
        role, note = voice.role(holder), _holder(voice, holder)
    return styled(role, f"{objective.name.split()[-1]}: {note}")


def _lane(voice: Voice, game: Lanes, lane: int) -> str:
    state, title = game.state, f"Lane {lane + 1}"
    if key := state.objectives[lane]:
        holder = state.controller(lane)
        title += f", with {game.content.lanes_objective[key].name}"
        title += "" if holder is None else f", is {_holder(voice, holder)}"
    seats, slots = (1 - voice.seat, voice.seat), (2 * lane, 2 * lane + 1)
    creatures = [creature_text(voice, game, seat, slot) for seat in seats for slot in slots]
    return f"{title}: {' '.join(filter(None, creatures)) or 'empty.'}"


def creature_text(voice: Voice, game: Lanes, seat: int, slot: int) -> str:
    if (creature := game.state.sides[seat].slots[slot]) is None:
        return ""
    full = f" of {creature.full_health}" * (creature.health < creature.full_health)
    facts = [f"attack {creature.attack}", f"health {creature.health}{full}", *creature.keywords]
    facts += ["ready"] * (seat == game.seat() and ATTACKS[slot] in game.legal())
    stands = voice.creature_does(seat, creature.card, "attack from" if slot % 2 else "defend")
    return f"{capital(stands)} {SLOTS[slot]}, {', '.join(facts)}."


def hand(game: Lanes, seat: int, *, in_full: bool = False) -> Cards | Prose:
    """The cheapest first."""
    copies = Counter(game.state.sides[seat].hand)
    plays = [m for m in game.legal() if seat == game.seat() and m.verb in ("summon", "cast")]

    def face(card: LanesCard) -> Card:
        numbers = {"energy": card.cost} | ({"ritual": card.ritual} if card.ritual else {})
        numbers |= {"attack": card.attack, "health": card.health} if card.health else {}
        short = [brief(card.effects, timed=bool(card.health))] * bool(card.effects)
        return Card(
            card.name + f" x{copies[card.id]}" * (copies[card.id] > 1),
            [Figure(*figure) for figure in numbers.items()],
            [("gold", word) for word in card.keywords if not in_full],
            [*map(keyword_text, card.keywords), *effect_lines(card)] if in_full else short,
            entry=("lanes_card", card.id),
            moves=[move for move in plays if move.arg == card.id],
        )

    cards = [game.content.lanes_card[key] for key in copies]
    cards.sort(key=lambda card: (card.ritual > 0, card.cost, card.name))
    return Cards("In hand", [*map(face, cards)]) if cards else Prose("Your hand is empty.")
