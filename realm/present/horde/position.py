"""Both players, and the facing columns between them."""

from realm.model.horde import ONLY_INTERRUPTS
from realm.present.blocks import Block, Board, BoardRow, Card, Cards, Figure, Square, prose
from realm.present.tavern.lessons import taught
from realm.present.tavern.voice import Voice
from realm.present.text import Text, joined, styled
from realm.prose.horde import action_name, action_tag, move_text
from realm.prose.words import capital, possessive, series
from realm.tavern.horde.cards import ENEMY, OWN, MonsterMove
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import InPlay

_LESSON_ROUNDS = 2


def label(voice: Voice, seat: int, column: int) -> str:
    return (OWN if seat == voice.seat else ENEMY)[column]


def blocks(voice: Voice, game: Horde) -> list[Block]:
    seats, columns = (1 - voice.seat, voice.seat), range(game.cards.settings.columns)
    far, near = (BoardRow("", [_square(voice, game, seat, at) for at in columns]) for seat in seats)
    spoken = [_told(voice, game, seat, at) for seat in seats for at in columns]
    board = Board([far, BoardRow("", between=True), near], spoken)
    asked = [styled("warn", _question(voice, game))] if game.state.move else []
    lesson = _lesson(game) if game.seat() == voice.seat and game.legal() else ""
    players = [_player(voice, game, seat) for seat in seats]
    return [players[0], board, players[1], *taught(lesson), *prose(asked)]


def _lesson(game: Horde) -> str:
    """For the opening turns, a rule at each decision."""
    state, settings = game.state, game.cards.settings
    if state.round() > _LESSON_ROUNDS or game.choosing():
        return ""
    if state.attack:
        return "An interrupt answers one attack. It costs PP, but not your monster's move."
    lessons = (
        "Destroy all their monsters. Each of yours moves once a turn, at any enemy.",
        "A hit takes its ATK from HP. A monster that falls is replaced from the deck.",
        f"PP pays for the stronger moves, and each monster regains {settings.pp_regain} a turn.",
        "A ! marks an interrupt, with which a monster can answer an attack.",
        "Elements change the damage, and the options count that: see `help elements`.",
        "`card 1` or `card a` reads a monster and its moves in full.",
    )
    return lessons[((state.round() - 1) * settings.columns + sum(state.acted)) % len(lessons)]


def _player(voice: Voice, game: Horde, seat: int) -> Cards:
    state, side = game.state, game.state.sides[seat]
    piles = [Figure("in deck", len(side.deck)), Figure("discarded", len(side.discards))]
    tags = [("title", f"turn {state.round()}")] * (seat == state.active and not state.ending)
    return Cards("", [Card(styled(voice.role(seat), voice.player(seat)), piles, tags)])


def _question(voice: Voice, game: Horde) -> str:
    """What the move that is under way waits for."""
    state = game.state
    if play := game.choosing():
        move = game.move_of(play)
        user, goes = possessive(voice.name(play.card)), voice.agreeing(move.name, "go on")
        action = action_name(move.actions[play.step])
        return f"{user} {move.name} {goes}: choose the target of its {action}."
    assert state.attack and state.move
    defender, (first, *others) = 1 - state.active, state.attack.targets
    target = voice.creature(defender, state.sides[defender].at(first).card)
    attacks = voice.creature_does(state.active, state.move.card, "attack")
    return capital(f"{attacks} {'every column' if others else target}. Interrupt, or allow it?")


def _states(game: Horde, seat: int, column: int) -> list[str]:
    state, monster = game.state, game.state.sides[seat].at(column)
    states = {
        "shielded": monster.shield,
        "trapped": monster.trapped_until >= state.turn,
        "has moved": seat == state.active and state.acted[column],
    }
    return [word for word, holds in states.items() if holds]


def _told(voice: Voice, game: Horde, seat: int, column: int) -> str:
    place = capital(f"{voice.whose(seat)} column {label(voice, seat, column)}")
    if not (monster := game.state.sides[seat].slots[column]):
        return f"{place} is empty."
    printed, states = game.content.horde_monster[monster.card], _states(game, seat, column)
    facts = [
        game.content.element[printed.element].name,
        f"{monster.hp} of {printed.hp} HP",
        f"{printed.atk + monster.boost} ATK",
        f"{monster.pp} of {printed.pp} PP",
    ]
    text = f"{place}: {printed.name}, {', '.join(facts + states)}."
    if seat != voice.seat:
        actions = dict.fromkeys(action_name(act) for move in printed.moves for act in move.do)
        return text + f" It has {series(actions)}." * bool(actions)
    moves = () if "has moved" in states else printed.moves
    return " ".join([text, *(move_text(game.content, printed, move) for move in moves)])


def _square(voice: Voice, game: Horde, seat: int, column: int) -> Square:
    name, monster = label(voice, seat, column), game.state.sides[seat].slots[column]
    if not monster:
        return Square(name)
    card, states = game.cards[monster.card], _states(game, seat, column)
    legal = game.legal() if game.seat() == voice.seat else []
    moves = [move for move in legal if name in (move.arg, *move.args[2:])]
    health = "good" if monster.hp == card.hp else "bad" if 3 * monster.hp <= card.hp else "warn"
    figures = [
        Figure("HP", monster.hp, card.hp, health),
        Figure("ATK", card.atk + monster.boost, role="gold" if monster.boost else ""),
        Figure("PP", monster.pp, card.pp),
    ]
    tags = [("dim", game.content.element[card.element].name), *(("gold", word) for word in states)]
    rules = [_dangers(game, monster)]
    if seat == voice.seat:
        begun = {move.args[1] for move in moves if move.arg == name and move.verb != "target"}
        usable = () if "has moved" in states else card.moves
        rules = [_move_line(game, move, move.word in begun) for move in usable]
    title = styled(voice.role(seat), voice.name(card.id))
    face = Card(title, figures, tags, [*filter(None, rules)], "", ("horde_monster", card.id), moves)
    return Square(name, face, moves=moves)


def _move_line(game: Horde, move: MonsterMove, usable: bool) -> Text:
    does = "+".join(action_tag(game.content, action) for action in move.actions)
    does += "!" * any(action in ONLY_INTERRUPTS for action in move.actions)
    does += f" {move.pp}pp" * bool(move.pp)
    return [("move" if usable else "dim", move.word), ("" if usable else "dim", f": {does}")]


def _dangers(game: Horde, monster: InPlay) -> Text:
    """An enemy's actions, led by the interrupts that it can pay for."""
    card, tags = game.cards[monster.card], dict[str, Text]()
    free = monster.trapped_until < game.state.turn
    ready = [move for move in card.interrupts if free and move.pp <= monster.pp]
    for move in (*ready, *card.moves):
        for action in move.actions:
            tag = action_tag(game.content, action)
            tags.setdefault(action, [("warn", f"{tag}!") if move in ready else ("dim", tag)])
    return joined(tag for action, tag in tags.items() if action != "single_attack")
