"""Shorter ways to type a move, and the rule that forbids one that is not listed."""

from collections.abc import Iterable, Sequence

from realm.core.errors import Refused
from realm.tavern.horde.cards import COLUMN, OWN, Cards, Move
from realm.tavern.horde.choices import blocked
from realm.tavern.horde.state import HordeState, InPlay

VERBS = ("use", "interrupt", "target", "allow", "end", "pass")


def admit(cards: Cards, state: HordeState, seat: int, legal: Sequence[str], line: str) -> str:
    """The listed move that the line means."""
    verb, *words = line.casefold().split() or [""]
    if verb in COLUMN and words:
        verb, words = "use", [verb, *words]
    if verb not in VERBS:
        raise Refused("unknown_move")
    if legal[0].startswith("target"):
        if verb != "target":
            raise Refused("target_first", choices=", ".join(legal))
        return _complete(legal, "target", words)
    if verb == "target":
        raise Refused("nothing_to_target")
    interrupting = seat != state.active
    if verb in ("allow", "interrupt") and not interrupting:
        raise Refused("no_attack")
    if verb == "end" and interrupting:
        raise Refused("answer_first")
    if verb in ("allow", "end", "pass"):
        if words:
            raise Refused("pass_alone", verb=verb)
        return legal[-1]
    column, user = _user(cards, state, seat, words)
    move = _move(cards, user, words[1:2])
    _check(cards, state, seat, column, user, move)
    return _complete(legal, move.lines[interrupting][column].head, words[2:])


def _user(cards: Cards, state: HordeState, seat: int, words: list[str]) -> tuple[int, InPlay]:
    labels = list(OWN[: cards.settings.columns])
    if not words or words[0] not in labels:
        raise Refused("which_column", columns=", ".join(labels))
    column = COLUMN[words[0]]
    user = state.sides[seat].slots[column]
    if not user:
        raise Refused("empty_slot", column=words[0])
    if seat == state.active and state.acted[column]:
        raise Refused("column_acted", column=words[0])
    if user.trapped_until >= state.turn:
        raise Refused("trapped", user=user.card)
    return column, user


def _move(cards: Cards, user: InPlay, words: list[str]) -> Move:
    moves = cards[user.card].by_word
    found = _starting(moves, words[0]) if words else []
    if len(found) != 1:
        raise Refused("which_move", user=user.card, moves=", ".join(moves))
    return moves[found[0]]


def _check(
    cards: Cards, state: HordeState, seat: int, column: int, user: InPlay, move: Move
) -> None:
    card = cards[user.card]
    if seat != state.active and move not in card.interrupts:
        raise Refused("not_an_interrupt", move=move.name)
    if seat == state.active and move not in card.on_turn:
        raise Refused("only_an_interrupt", move=move.name)
    if move.pp > user.pp:
        raise Refused("too_few_pp", user=user.card, move=move.name, cost=move.pp, pp=user.pp)
    if action := blocked(cards, state, seat, column, move, move.actions):
        raise Refused(f"cannot_{action}", move=move.name, named=move.named)


def _complete(legal: Sequence[str], head: str, words: list[str]) -> str:
    """The one listed move with this head whose choice the words begin."""
    if head in legal:
        if words:
            raise Refused("no_target", line=head)
        return head
    offered = [move[len(head) + 1 :] for move in legal if move.startswith(f"{head} ")]
    found = _starting(offered, " ".join(words))
    if len(found) != 1:
        raise Refused("which_target", line=head, choices=", ".join(found or offered))
    return f"{head} {found[0]}"


def _starting(options: Iterable[str], typed: str) -> list[str]:
    found = [option for option in options if option.startswith(typed)]
    return [typed] if typed in found else found
