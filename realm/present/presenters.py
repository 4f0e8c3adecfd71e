"""Which presenter speaks for a session: its game's, or that of a game inside it."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from realm.core.errors import RealmError, Refused
from realm.core.game import AnyGame
from realm.core.games import RECORDS
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.presenter import Command, Presenter
from realm.session.session import HUMAN, Session

GAME_OVER = "The game is over. Type look to see how it ended, or quit to leave."


class Layer(NamedTuple):
    presenter: Presenter[Any]
    game: AnyGame

    @property
    def title(self) -> str:
        return RECORDS[self.game.name].title


class BoundCommand(NamedTuple):
    """A command with the game that it is to be handed."""

    command: Command
    game: AnyGame


Commands = dict[str, BoundCommand]


def presenter_class(game: str) -> type[Presenter[Any]]:
    found: type[Presenter[Any]] = import_module(f"realm.present.{game}.presenter").PRESENTER
    return found


def explain(error: RealmError, presenters: Sequence[Presenter[Any]]) -> str:
    """An error in words, by the first presenter that knows its rule."""
    if not isinstance(error, Refused):
        return str(error)
    if error.rule == "game_over":
        return GAME_OVER
    for presenter in presenters:
        try:
            return presenter.refusal(error)
        except KeyError:
            continue
    return f"The rules forbid that ({error})."


def worded(game: str, content: Content, refused: Refused) -> str:
    """The refusal of a game that has not begun."""
    return explain(refused, [presenter_class(game)(content)])


class Presenters:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.humans = [seat for seat, who in enumerate(session.seats) if who == HUMAN]
        self._names = _names(session.seats)
        self._made: dict[tuple[str, bool], Presenter[Any]] = {}

    @property
    def names(self) -> list[str]:
        game, (first, *others) = self.session.game, self._names
        named = others and self.humans == [0] and self._presenter(game).opponent(game)
        return [first, named] if named else self._names

    def _presenter(self, game: AnyGame) -> Presenter[Any]:
        content = game.in_force()
        key = game.name, content is game.content
        if key not in self._made:
            self._made[key] = presenter_class(game.name)(content)
        return self._made[key]

    def of(self, game: AnyGame) -> Layer:
        presenter = self._presenter(game)
        outer, viewer = self.session.game, self.session.viewer
        presenter.names = self.names
        presenter.viewer = outer.inner_seat(viewer) if game is outer.inner() else viewer
        return Layer(presenter, game)

    def layers(self) -> list[Layer]:
        """The game in play, then the one around it, if any."""
        game = self.session.game
        return [self.of(layer) for layer in (game.inner(), game) if layer is not None]

    def front(self) -> Layer:
        return self.layers()[0]

    def owner(self, move: Move) -> Layer:
        """The innermost game that has the verb: giving up a wager is the adventure's."""
        layers = self.layers()
        return next((layer for layer in layers if move.verb in layer.presenter.verbs), layers[0])

    def explain(self, error: RealmError) -> str:
        return explain(error, [layer.presenter for layer in self.layers()])


def _names(seats: Sequence[str]) -> list[str]:
    names = [f"Player {seat + 1}" for seat in range(len(seats))]
    if seats.count(HUMAN) > 1:
        return names
    if len(seats) == 2:
        names = ["Opponent"] * 2
    names[seats.index(HUMAN)] = "You"
    return names
