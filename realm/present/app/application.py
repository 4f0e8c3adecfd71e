"""The application: the menus and the games, one request at a time."""

from typing import Any

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.actions import QUIT
from realm.present.app.library import Library
from realm.present.app.lobby import Lobby, Wishes
from realm.present.app.map_data import MapData
from realm.present.app.scene import Prompt, Scene
from realm.present.app.sitting import MENU, Sitting
from realm.present.bugs import apology
from realm.present.chrome import LABELS, WORDS
from realm.present.input.short_forms import LONGEST_LINE
from realm.present.menus.questions import Menu, choose
from realm.present.page import Action, as_data
from realm.present.screen import Answer, Screen
from realm.session.session import Session

_MOST_COMPLETIONS = 12
_AGAIN = Action(Move("again"), "Play again", "Start a new game.", first=True)


class BadRequest(RealmError):
    """What no front end would send."""


class Application:
    """Replies are numbered, and a line is played only if it answers the last of them."""

    def __init__(self, library: Library, wishes: Wishes | None = None) -> None:
        """Raises `RealmError` if the game that was wished for cannot start."""
        self._library, self._lobby = library, Lobby(library, wishes or Wishes())
        self._sitting: Sitting | None = None
        # The menus, or a question that stands over the game.
        self._menu: Menu[Any] | None = None
        # The lines that led from the main menu to the question on show.
        self._answers: list[str] = []
        self._number, self._maps = 0, MapData()
        session = self._lobby.wished_for()
        self._reply = self._numbered(self._sit(session) if session else self._to_menu())

    def handle(self, request: Any) -> dict[str, Any]:
        """JSON data in and out; `docs/web.md` lists the requests."""
        match request:
            case {"line": str(line), "number": int(number)}:
                if number != self._number:
                    return self._again() | {"stale": True}
                self._reply = self._numbered(self._answer(line))
                return self._maps.abridged(self._reply) if request.get("held") else self._reply
            case {"route": str(place)}:
                return {"route": self._sitting.route(place) if self._sitting else None}
            case {"complete": str(typed)}:
                screen = self._screen()
                moves = screen.completions(typed[:LONGEST_LINE])[:_MOST_COMPLETIONS]
                return {"completions": as_data([screen.action(move) for move in moves])}
            case {} if not request:
                return self._again()
        raise BadRequest("A request is {}, or has line and number, route, or complete.")

    @property
    def session(self) -> Session | None:
        """The game on show, if there is one."""
        return self._sitting.session if self._sitting else None

    def show(self, session: Session | None) -> None:
        """Leave whatever is on show for this game, or for the main menu."""
        if session and self._sitting:
            self._sitting.session.close()
        self._reply = self._numbered(self._sit(session) if session else self._to_menu())

    def refresh(self, session: Session | None = None) -> None:
        """Show the same place after the packs were edited. `session` is the game under them."""
        if old := self._sitting:
            sitting = Sitting(session or old.session, self._library)
            scene = sitting.take_over(old)
            self._menu, self._sitting = None, sitting
            if sitting.session.path != old.session.path:
                old.session.close()
        else:
            answers, scene = self._answers if self._lobby.content else [], self._to_menu()
            for line in answers:
                if not (self._sitting or scene.error):
                    scene = self._answer(line)
        self._reply = self._numbered(scene._replace(error=None))

    def close(self) -> None:
        """Release the save. Raises `RealmError` if it has failed, and fails once more."""
        if self._sitting:
            with self._sitting.session as session:
                if session.save_error:
                    session.save()

    def _again(self) -> dict[str, Any]:
        return self._reply | {"events": [], "error": None}

    def _numbered(self, scene: Scene) -> dict[str, Any]:
        self._number += 1
        if scene.screen == "ended" and self._encore():
            *keepsakes, menu = scene.page.actions
            scene = scene._replace(page=scene.page._replace(actions=[*keepsakes, _AGAIN, menu]))
        data = scene.as_data(self._library, self._maps)
        words = self._sitting.playing.retold(LABELS) if self._sitting else {}
        return {"number": self._number, "stale": False, **data, "words": WORDS | words}

    def _encore(self) -> str | None:
        session = self.session
        return self._lobby.encore(session.game.name) if session and session.outcome() else None

    def _screen(self) -> Screen:
        screen = self._menu or (self._sitting and self._sitting.playing)
        assert screen
        return screen

    def _answer(self, line: str) -> Scene:
        if self._sitting:
            return self._play(self._sitting, line)
        assert self._menu
        try:
            earlier = self._answers if self._lobby.content else []
            answer = self._menu.answer(line)
            self._answers = earlier if answer.error else [*earlier, line]
        except RealmError as error:
            return self._to_menu()._replace(error=str(error))
        except Exception as error:
            return self._to_menu()._replace(error=apology(error))
        if self._menu.result:
            return self._sit(self._menu.result)
        return self._to_menu() if answer.leaving else self._question()._replace(error=answer.error)

    def _play(self, sitting: Sitting, line: str) -> Scene:
        if self._menu:
            self._menu.answer(line)
            leaving, self._menu = self._menu.result == "leave", None
            return self._to_menu() if leaving else sitting.scene(Answer())
        encore = self._encore() if line == _AGAIN.line() else None
        answer = sitting.playing.answer(str(QUIT) if encore else line)
        if not answer.leaving:
            return sitting.scene(answer)
        if sitting.is_saved():
            menu = self._to_menu()
            return self._answer(encore) if encore else menu
        options = {"stay": "Play on.", "leave": "Lose all that was played since the last save."}
        self._menu = Menu(choose("choice", options, "stay", "The game is not saved"))
        page, failure = self._menu.page(), sitting.session.save_error
        return Scene("game", page, sitting.session.game.name, "confirm", save_error=failure)

    def _sit(self, session: Session) -> Scene:
        self._menu, self._sitting = None, Sitting(session, self._library)
        return self._sitting.opening()

    def _to_menu(self) -> Scene:
        if self._sitting:
            self._sitting.session.close()
        self._menu, self._sitting = Menu(self._lobby.visit()), None
        return self._question()

    def _question(self) -> Scene:
        assert self._menu
        page, content = self._menu.page(whole=True), self._lobby.content
        # A page in a browser is left by closing it.
        page = page._replace(actions=[each for each in page.actions if each.command != QUIT])
        if not content:
            return Scene("menu", page)
        # A question with nothing to choose from is answered in a field.
        prompts = [] if page.numbered() else [Prompt("", "Done", page.asking)]
        return Scene("setup", page, tools=[MENU], prompts=prompts, content=content)
