"""The position: two rows of facing columns, or the same in prose."""

from realm.model.horde import ONLY_INTERRUPTS
from realm.present.horde.voice import HordeVoice
from realm.present.tavern.duels import agreeing, marked, padded, ruled, side_by_side
from realm.prose.horde import action_name, action_tag, move_text
from realm.prose.words import capital, possessive, series
from realm.tavern.horde.cards import Move
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import InPlay
from realm.terminal.layout import Row, cells, cut, flat
from realm.terminal.text import Drawn, Line, Screen

WIDEST, ROOMY, NARROWEST = 34, 22, 15
# Under this many rows, the cards would scroll out of sight before the options are read.
SHORTEST = 16


def scene(voice: HordeVoice, game: Horde, screen: Screen) -> list[Line]:
    columns = game.cards.settings.columns
    width = min(WIDEST, (screen.width - 1 - 2 * (columns - 1)) // columns)
    lines: list[Line] = []
    for seat in (1 - voice.seat, voice.seat):
        if screen.plain:
            lines += _told_side(voice, game, seat)
        elif width < NARROWEST or screen.height < SHORTEST:
            lines += _listed_side(voice, game, seat, screen)
        else:
            lines += _drawn_side(voice, game, seat, width, screen)
    if game.state.move or (screen.plain and game.legal()):
        lines.append([("warn", question(voice, game))])
    return lines


def question(voice: HordeVoice, game: Horde) -> str:
    """What the game is waiting for."""
    state = game.state
    if play := game.choosing():
        move = game.move_of(play)
        action = action_name(move.actions[play.step])
        goes = agreeing(voice.content, move.name, "go on")
        user = possessive(voice.name(play.card))
        return f"{user} {move.name} {goes}: choose the target of its {action}."
    if state.attack and state.move:
        defender = 1 - state.active
        names = [voice.name(state.sides[defender].at(at).card) for at in state.attack.targets]
        targets = "every column" if names[1:] else f"{voice.whose(defender)} {names[0]}"
        attacker = voice.monster(state.active, state.move.card)
        attacks = voice.verb(state.move.card, "attack")
        return capital(f"{attacker} {attacks} {targets}. Interrupt, or allow it?")
    slots = state.sides[state.active].slots
    ready = [
        voice.label(state.active, at)
        for at, monster in enumerate(slots)
        if monster and not state.acted[at] and monster.trapped_until < state.turn
    ]
    turn = f"{voice.whose(state.active)} turn {state.round()}"
    return capital(f"{turn}: {'columns' if ready[1:] else 'column'} {series(ready)} to move.")


def _marks(game: Horde, monster: InPlay) -> list[str]:
    marks = {"shielded": monster.shield, "trapped": monster.trapped_until >= game.state.turn}
    return [mark for mark, holds in marks.items() if holds]


def _told_side(voice: HordeVoice, game: Horde, seat: int) -> list[Line]:
    state, side = game.state, game.state.sides[seat]
    piles = f"{len(side.deck)} in the deck, {len(side.discards)} discarded"
    lines: list[Line] = [[("title", capital(f"{voice.whose(seat)} side, with {piles}:"))]]
    for column, monster in enumerate(side.slots):
        label = f"Column {voice.label(seat, column)}"
        if not monster:
            lines.append(f"{label} is empty.")
            continue
        printed = game.content.horde_monster[monster.card]
        acted = seat == state.active and state.acted[column]
        facts = [
            game.content.element[printed.element].name,
            f"{monster.hp} of {printed.hp} HP",
            f"{printed.atk + monster.boost} ATK",
            f"{monster.pp} of {printed.pp} PP",
            *_marks(game, monster),
            *["has moved"] * acted,
        ]
        text = f"{label}: {printed.name}, {', '.join(facts)}."
        if seat != voice.seat:
            actions = dict.fromkeys(action_name(act) for move in printed.moves for act in move.do)
            text += f" It has {series(list(actions))}." if actions else ""
        elif not acted:
            text += "".join(f" {move_text(game.content, printed, move)}" for move in printed.moves)
        lines.append(text)
    return lines


def _health(game: Horde, monster: InPlay) -> str:
    full = game.cards[monster.card].hp
    return "good" if monster.hp == full else "bad" if 3 * monster.hp <= full else "warn"


def _listed_side(voice: HordeVoice, game: Horde, seat: int, screen: Screen) -> list[Line]:
    """A row for each monster, on a screen too small for cards."""
    state, lines = game.state, list[Line]()
    room = min(screen.width - 1, WIDEST + NARROWEST)
    for column, monster in enumerate(state.sides[seat].slots):
        if monster:
            atk = game.cards[monster.card].atk + monster.boost
            numbers = [
                (_health(game, monster), f"{monster.hp:>3}hp"),
                ("", f" {atk}atk {monster.pp}pp"),
            ]
            moved = seat == state.active and state.acted[column]
            style = "dim" if moved else "hero" if seat == voice.seat else "foe"
            marks = "".join(f"{mark[0].upper()} " for mark in _marks(game, monster))
            name = [("gold", marks), (style, voice.name(monster.card))]
            fitted = padded(name, room - 2 - cells(flat(numbers)), screen)
            lines.append(Drawn([("move", f"{voice.label(seat, column)} "), *fitted, *numbers]))
    return lines


def _drawn_side(
    voice: HordeVoice, game: Horde, seat: int, width: int, screen: Screen
) -> list[Line]:
    state, side = game.state, game.state.sides[seat]
    piles = f"  deck {len(side.deck)}  discards {len(side.discards)} "
    heading = [("hero" if seat == voice.seat else "foe", voice.player(seat)), ("dim", piles)]
    turn = ""
    if seat == state.active and not state.ending:
        turn = f" {voice.whose(seat)} turn {state.round()}"
    cards = [
        _cell(voice, game, seat, column, monster, width, screen)
        if monster
        else [[("dim", f"{voice.label(seat, column)} (empty)")]]
        for column, monster in enumerate(side.slots)
    ]
    across = len(cards) * (width + 2) - 2
    return [ruled(heading, [("title", turn)], across, screen), *side_by_side(cards, width, screen)]


def _cell(
    voice: HordeVoice,
    game: Horde,
    seat: int,
    column: int,
    monster: InPlay,
    width: int,
    screen: Screen,
) -> list[Row]:
    state, card = game.state, game.cards[monster.card]
    own, roomy = seat == voice.seat, width >= ROOMY
    element = game.content.element[card.element].name
    if cells(element) > 5:
        element = flat(cut([("", element)], 5, "."))
    name = [("hero" if own else "foe", voice.name(card.id))]
    name = marked(name, width - 3 - cells(element), screen)
    gap = " " * (width - 2 - cells(flat(name) + element))
    atk = card.atk + monster.boost
    numbers = [
        (_health(game, monster), f"HP {monster.hp}/{card.hp}" if roomy else f"{monster.hp}hp"),
        ("gold" if monster.boost else "", f"  ATK {atk}" if roomy else f" {atk}atk"),
        ("", f"  PP {monster.pp}/{card.pp}" if roomy else f" {monster.pp}pp"),
    ]
    rows = [[("move", f"{voice.label(seat, column)} "), *name, ("dim", gap + element)], numbers]
    if marks := _marks(game, monster):
        rows.append([("gold", ", ".join(marks).upper())])
    if not own:
        return [*rows, _threats(game, monster)]
    if seat == state.active and state.acted[column]:
        return [*rows, [("dim", "has moved")]]
    begun = {tuple(move.split()[1:3]) for move in game.legal()} if game.seat() == seat else set()
    for move in card.moves:
        usable = (voice.label(seat, column), move.word) in begun
        tags = "+".join(action_tag(game.content, action) for action in move.actions)
        cost = f" {move.pp}pp" if move.pp else ""
        word = ("move" if usable else "dim", move.word)
        rows.append([word, ("" if usable else "dim", f": {tags}{_bang(move)}{cost}")])
    return rows


def _bang(move: Move) -> str:
    return "!" * any(action in ONLY_INTERRUPTS for action in move.actions)


def _threats(game: Horde, monster: InPlay) -> Row:
    """An enemy's actions, led by the interrupts that it can pay for."""
    card = game.cards[monster.card]
    free = monster.trapped_until < game.state.turn
    ready = [move for move in card.interrupts if free and move.pp <= monster.pp]
    row, listed = [], {"single_attack"}
    for move in (*ready, *card.moves):
        for action in move.actions:
            if action not in listed:
                listed.add(action)
                tag = action_tag(game.content, action)
                row += [("warn", f"{tag}!") if move in ready else ("dim", tag), ("dim", ", ")]
    return row[:-1]
