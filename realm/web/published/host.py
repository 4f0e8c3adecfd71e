"""The application as the worker sees it, with the requests for saves and bundles."""

import json
from pathlib import Path
from typing import Any

from realm.core.errors import RealmError
from realm.present.app.application import Application
from realm.present.bugs import apology
from realm.present.chrome import WORDS
from realm.session.session import Session
from realm.storage.packs.problems import MOST_IN_ERROR, PackError
from realm.storage.saves import store
from realm.storage.saves.folders import SUFFIX, folders
from realm.web.published.bundle import Bundle
from realm.web.published.game import Game
from realm.web.published.library import SiteLibrary
from realm.web.published.links import link_of, wishes_of
from realm.web.published.notes import Notes

Data = dict[str, Any]


class Host:
    def __init__(self, game: Path) -> None:
        self._folder = folders()[0]
        self._folder.mkdir(parents=True, exist_ok=True)
        self._library, self._notes = SiteLibrary(Game(game)), Notes(self._folder)
        self._application = Application(self._library)
        # The link in the page's address, and the id of the game that it began.
        self._linked: tuple[str, str] | None = None

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Data) -> Data:
        try:
            answer = self._answer(request)
        except PackError as error:
            errors = [str(each) for each in error.problems if each.severity == "error"]
            answer = {"problems": errors[:MOST_IN_ERROR], "more": len(errors[MOST_IN_ERROR:])}
        except RealmError as error:
            answer = {"problems": [str(error)], "more": 0}
        except Exception as error:
            answer = {"problems": [apology(error)], "more": 0}
        if "page" in answer:
            self._note(self._application.session)
            answer = self._dressed(answer)
        return answer

    def _answer(self, request: Data) -> Data:
        library, application = self._library, self._application
        outcome: Data = {}
        match request:
            case {"begin": str(query), "resume": resume}:
                return self._begin(link_of(query), resume)
            case {"import": str(file), "called": str(called)}:
                outcome = {"imported": library.take_in(Path(file), called)}
            case {"delete": str(name)}:
                store.delete(self._folder / f"{name}{SUFFIX}")
            case {"bundle": str(file), "called": str(called)}:
                library.bundle = Bundle(Path(file).read_bytes(), called)
                self._notes.keep_art(library.bundle)
            case {"bundle": None}:
                library.bundle = None
            case _:
                return application.handle(request)
        if not application.session:
            application.show(None)
        return application.handle({}) | outcome

    def _begin(self, link: str, resume: str | None) -> Data:
        """`resume` is the save that this tab showed before a reload, or "" for the menu."""
        begun = self._notes.links.get(link)
        unfinished = [
            save.name
            for save in self._library.saves()
            if not (save.summary and save.summary.outcome)
        ]
        if resume is None and begun in unfinished:
            resume = begun
        try:
            if resume and (path := self._folder / f"{resume}{SUFFIX}").exists():
                self._application.show(Session.load(path, store=self._library.store))
            elif link and not (resume == "" and begun):
                wishes = wishes_of(link, self._library.adventure())
                self._application, resume = Application(self._library, wishes), None
        except RealmError as error:
            return self._application.handle({}) | {"error": str(error)}
        if link and (session := self._application.session) and resume in (None, begun):
            self._linked = link, session.id
        return self._application.handle({})

    def _note(self, session: Session | None) -> None:
        if not (session and session.name):
            return
        if self._linked and self._linked[1] == session.id:
            self._notes.links[self._linked[0]] = session.name
        bundle = self._library.bundle
        if bundle and bundle.pack in session.game.content.packs:
            # A friend's pack may be a copy of the site's own, whose saves keep their pictures.
            own = session.resumed and bundle.pack in self._library.game.content("adventure").packs
            if not own:
                self._notes.bundles.setdefault(session.id, bundle.key)
        self._notes.write()

    def _dressed(self, reply: Data) -> Data:
        """With the title of the packs, and the address of each picture."""
        game, bundle = self._library.game, self._library.bundle
        title, page = bundle.pack.name if bundle else game.title, reply["page"]
        if reply["screen"] == "menu" and page["title"] == WORDS["title"]:
            page = page | {"title": title}
        session = self._application.session
        key = self._notes.bundles.get(session.id) if session else bundle and bundle.key
        pictures = {
            entry: picture | {"art": self._notes.art(key, entry) if key else game.art.get(entry)}
            if picture["art"]
            else picture
            for entry, picture in reply["pictures"].items()
        }
        words = reply["words"] | {"title": title}
        return reply | {"page": page, "words": words, "pictures": pictures, "bundle": bool(bundle)}
