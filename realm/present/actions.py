"""The actions of a position: those to put first, those that are closed, and all the rest."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from realm.core.errors import Refused
from realm.core.moves import Move
from realm.present.bugs import guarded
from realm.present.page import Action
from realm.present.presenters import BoundCommand, Commands, Presenters
from realm.present.text import Text
from realm.prose.words import count

MORE, QUIT = Move("moves"), Move("quit")
# A presenter's own command for the options that it does not lead with, if it has one.
OTHERS = Move("more")
SPENT = "no longer open"


class Numbering(NamedTuple):
    """The presenter's `menu`, and what each number stands for in it."""

    menu: Hashable = None
    moves: tuple[Move, ...] = ()
    # Those that only keep their place, so that the others' numbers do not shift.
    spent: frozenset[Move] = frozenset()


def shortlist(presenters: Presenters) -> list[Move]:
    legal = presenters.session.game.legal()
    if not legal:
        return [QUIT]
    presenter, game = presenters.front()
    moves = guarded(lambda: list(presenter.first(game)), lambda _: []) or legal[:6]
    # A game within another has the ways out that the outer one puts first, if they are open.
    for outer, around in presenters.layers()[1:]:
        ways_out = guarded(partial(outer.first, around), lambda _: ())
        moves += [move for move in ways_out if move in legal or move.verb not in outer.verbs]
    return list(dict.fromkeys(moves))


def current_menu(presenters: Presenters) -> Hashable:
    presenter, game = presenters.front()
    return guarded(lambda: presenter.menu(game), lambda _: None) if game.legal() else None


def numbering(presenters: Presenters, last: Numbering) -> Numbering:
    """Within one menu a spent option keeps its number, and new ones follow."""
    legal, fresh = presenters.session.game.legal(), shortlist(presenters)
    if OTHERS not in fresh and not set(legal) <= set(fresh):
        fresh.append(MORE)
    menu = current_menu(presenters)
    kept = last.moves if menu is not None and menu == last.menu else ()
    dropped = frozenset(kept).difference(fresh, legal)
    spent = frozenset(move for move in dropped if not _is_offered(presenters, move))
    return Numbering(menu, tuple(dict.fromkeys([*kept, *fresh])), spent)


def _is_offered(presenters: Presenters, move: Move) -> bool:
    """Whether something that is no legal move is a command that can still be given."""
    presenter, game = presenters.front()
    for command in presenter.commands():
        if command.name == move.verb and command.complete:
            return " ".join(move.args) in command.complete(game)
    return move.verb not in presenter.verbs


def arguments(bound: BoundCommand) -> Mapping[str, Text]:
    return bound.command.complete(bound.game) if bound.command.complete else {}


class Actions:
    """Words the actions of one position."""

    def __init__(self, presenters: Presenters, commands: Commands) -> None:
        self._presenters, self._commands = presenters, commands
        self._legal = presenters.session.game.legal()

    def of(self, move: Move) -> Action:
        presenter, game = self._presenters.owner(move)
        label = guarded(lambda: presenter.label(game, move), lambda _: str(move))
        detail = guarded(lambda: self._detail(move), lambda bug: bug)
        typed = guarded(lambda: presenter.typed(game, move), lambda _: "")
        return Action(move, label, detail, typed=typed)

    def numbered(self, numbers: Numbering, default: Move | None) -> list[Action]:
        unlisted = len(set(self._legal).difference(numbers.moves))
        actions = []
        for move in numbers.moves:
            if move in numbers.spent:
                action = Action(move, self._former_label(move), closed=SPENT)
            elif move == MORE and unlisted:
                action = Action(move, "More", f"{count(unlisted, 'more move')}, not numbered here")
            else:
                action = self.of(move)
            actions.append(action._replace(first=True, default=move == default))
        if default and default not in numbers.moves:
            actions.append(self.of(default)._replace(default=True))
        return actions

    def closed(self) -> list[Action]:
        presenter, game = self._presenters.front()
        actions = []
        for move in guarded(lambda: presenter.closed(game), lambda _: ()) if self._legal else ():
            try:
                game.resolve(move)
            except Refused as refused:
                if reason := presenter.reason(refused):
                    price = presenter.price(move, refused)
                    actions.append(self.of(move)._replace(closed=reason, price=price))
        return actions

    def rest(self, listed: Sequence[Action], commands: Sequence[Move]) -> list[Action]:
        """Every legal move and these commands, but for those that are listed."""
        known = {action.command for action in listed}
        return [self.of(move) for move in (*self._legal, *commands) if move not in known]

    def _former_label(self, move: Move) -> str:
        presenter, game = self._presenters.owner(move)
        return guarded(lambda: presenter.former_label(game, move), lambda _: str(move))

    def _detail(self, move: Move) -> Text:
        if move.verb not in self._commands:
            presenter, game = self._presenters.owner(move)
            return presenter.detail(game, move)
        bound = self._commands[move.verb]
        # Every page offers `help`, whose words are hundreds.
        if bound.command.verbatim and not move.args:
            return bound.command.help
        detail = arguments(bound).get(" ".join(move.args))
        return bound.command.help if detail is None else detail
