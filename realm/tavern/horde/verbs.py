"""The moves of Monster Horde: what is on offer, the rule against the rest, and what each does."""

from collections.abc import Sequence
from itertools import compress
from typing import NoReturn

from realm.core.errors import Refused
from realm.core.moves import Move, Verb
from realm.tavern.horde.actions import perform
from realm.tavern.horde.base import BaseHorde
from realm.tavern.horde.cards import COLUMN, OWN, Choice
from realm.tavern.horde.choices import AT_AN_ENEMY, blocked, choices
from realm.tavern.horde.events import Used
from realm.tavern.horde.state import InPlay, Play

END, ALLOW = Move("end"), Move("allow")


def openings(game: BaseHorde) -> list[Move]:
    """The moves that can begin, or if an attack waits the interrupts."""
    cards, state = game.cards, game.state
    interrupting = state.attack is not None
    seat = state.active ^ interrupting
    found: list[Move] = []
    enemies = state.sides[1 - seat].slots
    for column, monster in enumerate(state.sides[seat].slots):
        if not monster or monster.trapped_until >= state.turn:
            continue
        if interrupting:
            moves = cards[monster.card].interrupts
        elif state.acted[column]:
            continue
        else:
            moves = cards[monster.card].on_turn
        for move in moves:
            if move.pp > monster.pp:
                continue
            actions = move.actions
            if len(actions) > 1 and blocked(cards, state, seat, column, move, actions[1:]):
                continue
            by_choice = move.openings[interrupting][column]
            if actions[0] in AT_AN_ENEMY:
                found += compress(by_choice.at_enemies, enemies)
                continue
            for choice in choices(cards, state, seat, column, move, actions[0], move.named):
                found.append(by_choice[choice])
    return found


def _user(game: BaseHorde, label: str) -> InPlay:
    state, labels = game.state, list(OWN[: game.cards.settings.columns])
    if label not in labels:
        raise Refused("which_column", columns=", ".join(labels))
    user = state.sides[game.seat()].slots[COLUMN[label]]
    if not user:
        raise Refused("empty_slot", column=label)
    if not state.attack and state.acted[COLUMN[label]]:
        raise Refused("column_acted", column=label)
    if user.trapped_until >= state.turn:
        raise Refused("trapped", user=user.card)
    return user


def _admit_opening(game: BaseHorde, typed: Move) -> Move:
    """The start of a move's name will do."""
    user, interrupting = _user(game, typed.arg), game.state.attack is not None
    card, column, word = game.cards[user.card], COLUMN[typed.arg], "".join(typed.args[1:2])
    begun = [whole for whole in card.by_word if word and whole.startswith(word)]
    if word not in begun and len(begun) != 1:
        raise Refused("which_move", user=user.card, moves=", ".join(card.by_word))
    move = card.by_word[word if word in begun else begun[0]]
    if move not in (card.interrupts if interrupting else card.on_turn):
        raise Refused("not_an_interrupt" if interrupting else "only_an_interrupt", move=move.name)
    if move.pp > user.pp:
        raise Refused("too_few_pp", user=user.card, move=move.name, cost=move.pp, pp=user.pp)
    if action := blocked(game.cards, game.state, game.seat(), column, move, move.actions):
        most = game.cards.settings.trades
        if action == "monster_trade" and 0 < most <= game.state.sides[game.seat()].trades:
            raise Refused("no_more_trades", most=most)
        raise Refused(f"cannot_{action}", move=move.name, named=move.named)
    return _completed(game, move.openings[interrupting][column].head, typed.args[2:])


def _completed(game: BaseHorde, head: Move, words: Choice) -> Move:
    """The one listed move that goes on from the head with these words."""
    if head in game.legal() and words:
        raise Refused("no_target", line=head)
    size = len(head.args)
    offered = {move.args[size:]: move for move in game.legal() if move.args[:size] == head.args}
    found = [choice for choice in offered if choice[: len(words)] == words]
    if len(found) != 1:
        raise Refused("which_target", line=head, choices=", ".join(map(" ".join, found or offered)))
    return offered[found[0]]


def _begin(game: BaseHorde, opening: Move) -> None:
    state, seat, args = game.state, game.seat(), opening.args
    column, interrupt = COLUMN[args[0]], seat != state.active
    user = state.sides[seat].at(column)
    move = game.cards[user.card].by_word[args[1]]
    user.pp -= move.pp
    play = Play(seat, column, user.card, move.index)
    if interrupt:
        state.interrupt = play
    else:
        state.move = play
        state.acted[column] = True
    game.events.append(Used(seat, column, user.card, move.name, move.actions, move.pp, interrupt))
    perform(game, play, move, args[2:])


def next_choices(game: BaseHorde, play: Play) -> Sequence[Choice]:
    move = game.move_of(play)
    action = move.actions[play.step]
    return choices(game.cards, game.state, play.seat, play.column, move, action, move.named)


def _targets(game: BaseHorde) -> list[Move]:
    play = game.choosing()
    assert play
    # Only an imagined game can lack a choice here, when the redeal took a named monster.
    return [Move.of("target", *choice) for choice in next_choices(game, play) or [()]]


def _target(game: BaseHorde, move: Move) -> None:
    if move.args and (play := game.choosing()):
        perform(game, play, game.move_of(play), move.args)


def _alone(game: BaseHorde, move: Move) -> NoReturn:
    raise Refused("pass_alone", verb=move.verb)


ON_TURN: Sequence[Verb[BaseHorde]] = (
    Verb("use", openings, _begin, _admit_opening),
    Verb("end", lambda _: (END,), lambda game, _: game.next_turn(), _alone),
)
ATTACKED: Sequence[Verb[BaseHorde]] = (
    Verb("interrupt", openings, _begin, _admit_opening),
    Verb("allow", lambda _: (ALLOW,), lambda game, _: game.land_waiting(), _alone),
)
CHOOSING: Sequence[Verb[BaseHorde]] = (
    Verb("target", _targets, _target, lambda game, m: _completed(game, Move(m.verb), m.args)),
)
