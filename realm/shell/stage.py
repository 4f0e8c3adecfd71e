"""Which presenter speaks for a session: its game's, or that of a game inside it."""

from collections.abc import Hashable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from realm.core.errors import RealmError, Refused
from realm.core.game import AnyGame
from realm.model.content import Content
from realm.session.session import HUMAN, Session
from realm.shell.presenter import Presenter
from realm.shell.text import Screen

GAME_OVER = "The game is over. Type look to see how it ended, or quit to leave."


class Shown(NamedTuple):
    presenter: Presenter[Any]
    game: AnyGame


def presenter_for(game: str, content: Content, screen: Screen) -> Presenter[Any]:
    made: Presenter[Any] = import_module(f"realm.shell.render.{game}").PRESENTER(content, screen)
    return made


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
    return explain(refused, [presenter_for(game, content, Screen())])


class Stage:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.humans = [seat for seat, who in enumerate(session.seats) if who == HUMAN]
        self.names = _names(session.seats)
        # The presenter's `menu` when options were last numbered, and those options.
        self.numbering: tuple[Hashable, list[str]] = None, []
        self._presenters: dict[str, Presenter[Any]] = {}

    def show(self, game: AnyGame) -> Shown:
        if game.name not in self._presenters:
            self._presenters[game.name] = presenter_for(game.name, game.content, self.screen)
        presenter = self._presenters[game.name]
        presenter.screen, presenter.names = self.screen, self.names
        presenter.viewer = self.session.viewer
        return Shown(presenter, game)

    def layers(self) -> list[Shown]:
        """The game in play, then the one around it, if any."""
        game = self.session.game
        return [self.show(layer) for layer in (game.inner(), game) if layer is not None]

    def front(self) -> Shown:
        return self.layers()[0]

    def owner(self, move: str) -> Shown:
        """The innermost game that lists the move: giving up a wager is the adventure's."""
        layers = self.layers()
        return next((layer for layer in layers if move in layer.game.legal()), layers[0])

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
