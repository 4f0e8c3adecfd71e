"""What a preview does at each edit and each request, and what its page is told. It never waits."""

from typing import Any

from realm.authoring.workshop import cards, story
from realm.authoring.workshop.stage import staged
from realm.authoring.workshop.words import WORDS
from realm.core.errors import RealmError
from realm.model.content import Content
from realm.present.app.application import Application, BadRequest
from realm.present.bugs import apology
from realm.session.upgrade import changes
from realm.storage.packs.problems import Problem
from realm.web.preview.following import Follower, differ
from realm.web.preview.library import EditedLibrary

_MOST_PROBLEMS = 100
_MOST_NAMED = 3
_LONGEST_EXCERPT = 400


class Preview:
    def __init__(self, application: Application, library: EditedLibrary) -> None:
        self.application, self.library = application, library
        self.follower = Follower(application, library)
        # How often the packs have been read, and how often they or their pictures were new.
        self.readings = self._edition = self._pictures = 0
        self.slipped = self._in_fight = False
        self._changed: list[str] = []
        # What only `check` finds. It takes longer, so the last findings stand until it is done.
        self._findings: list[Problem] = []
        self.trouble: str | None = None

    def reload(self) -> None:
        library = self.library
        before, pictures = library.adventure(), library.pictures
        self.readings += 1
        self.slipped = not library.reload()
        if self.slipped:
            # The last check may have read the slip before the watcher told of it.
            self._findings = [each for each in self._findings if each.severity != "error"]
        edited, redrawn = differ(before, library.adventure()), pictures != library.pictures
        self._edition += not self.slipped
        self._pictures += redrawn
        if edited:
            self._changed = _named(before, library.adventure())
            self.follower.note_packs()
        elif redrawn:
            self._changed = [WORDS["a_picture"]]
        moved = edited and self.follower.follow()
        if edited or redrawn:
            self._in_fight = moved and self.application.handle({})["fight"]
        if moved:
            return
        if redrawn or (edited and not self.application.session):
            self.application.refresh()

    def checked(self, problems: list[Problem]) -> None:
        self._findings = [each for each in problems if each not in self.library.problems]

    def status(self) -> dict[str, Any]:
        follower, library = self.follower, self.library
        session, behind = follower.session, follower.wanted() is not None
        problems = sorted({*library.problems, *self._findings}, key=lambda problem: problem[:5])
        return {
            "packs": ", ".join(pack.name for pack in library.own),
            "number": self.application.handle({})["number"],
            "edition": self._edition,
            "pictures": self._pictures,
            "changed": self._changed,
            "in_fight": self._in_fight,
            "slipped": self.slipped,
            "errors": sum(problem.severity == "error" for problem in problems),
            "warnings": sum(problem.severity == "warning" for problem in problems),
            "problems": [_problem(problem) for problem in problems[:_MOST_PROBLEMS]],
            "trouble": self.trouble,
            "behind": behind,
            "breaks": follower.breaks if behind else [],
            "trial": bool(session and not session.path),
            "kept": follower.kept and follower.kept.stem,
            "words": WORDS,
        }

    def handle(self, request: Any) -> dict[str, Any]:
        """JSON data in and out. A refusal is `{"error": WHY}`."""
        try:
            return self._answer(request)
        except BadRequest:
            raise
        except RealmError as error:
            return {"error": str(error)}
        except Exception as error:
            return {"error": apology(error)}

    def _answer(self, request: Any) -> dict[str, Any]:
        library, follower = self.library, self.follower
        match request:
            case {"cards": str(kind), "search": str(search), "most": int(most)}:
                return cards.browse(library.loaded, library.art, kind, search, most)
            case {"scenes": str(search)}:
                return story.scenes(library.loaded, search)
            case {"scene": str(key)}:
                return story.scene(library.loaded, key)
            case {"graph": str(around)}:
                return story.graph(library.loaded, around)
            case {"jump": str(key), "state": dict(state)} if all(
                isinstance(value, str) for value in state.values()
            ):
                follower.try_out(staged(library.adventure(), key, state))
            case {"do": "follow"}:
                follower.follow(asked=True)
                follower.flush()
            case {"do": "afresh"}:
                follower.afresh()
            case {"do": "back"}:
                follower.go_back()
            case _:
                raise BadRequest("A request has cards, scenes, scene, graph, jump or do.")
        return {}


def _named(old: Content, new: Content) -> list[str]:
    added, changed, removed = changes(old, new)
    keys = [*changed, *added, *removed] or ["pack"]
    more = len(keys) - _MOST_NAMED
    return [*keys[:_MOST_NAMED], *([f"{more} more"] if more > 0 else [])]


def _problem(problem: Problem) -> dict[str, Any]:
    """Its source line is cut at the column, so that the page need count no characters."""
    at, source = problem.column - 1, problem.source
    return {
        "severity": problem.severity,
        "file": problem.file,
        "line": problem.line,
        "column": problem.column,
        "message": problem.message,
        "source": [source[:at][-_LONGEST_EXCERPT:], source[at:][:_LONGEST_EXCERPT]],
    }
