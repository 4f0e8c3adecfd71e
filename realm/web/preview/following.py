"""Moves the game in hand to edited packs. No save changes but a copy that was made for this."""

import os
from pathlib import Path

from attrs import evolve

from realm.adventure.options import AdventureOptions, Staging
from realm.core.errors import RealmError, Refused
from realm.model.content import Content
from realm.present.app.application import Application
from realm.present.presenters import worded
from realm.session.session import Session
from realm.session.upgrade import WouldBreak, changes, moved
from realm.storage.packs import PackError
from realm.storage.saves.writing import Saved
from realm.web.preview.library import EditedLibrary

_COPY = "-preview"
_IRONMAN = "An ironman game keeps the packs that it began with."


def differ(old: Content, new: Content) -> bool:
    return old is not new and (old.packs != new.packs or any(changes(old, new)))


class Follower:
    def __init__(self, application: Application, library: EditedLibrary) -> None:
        self._application, self._library = application, library
        # The sets of packs that the named ones have come to, since `requires` may be edited.
        self._stacks: set[frozenset[str]] = set()
        self._copies: set[Path] = set()
        self._session: Session | None = None
        # The save that the game in hand was copied from, or was left for.
        self.kept: Path | None = None
        # Why the game in hand could not take the last edit.
        self.breaks: list[str] = []
        # Whether its player has gone back to the save as it was, and so wants no edits.
        self._declined = False
        # A game that has moved, and has yet to be written under its new packs.
        self._unwritten: Session | None = None
        self.note_packs()

    def note_packs(self) -> None:
        packs = frozenset(pack.id for pack in self._library.adventure().packs)
        self._stacks |= {packs, packs | {"tavern"}}

    @property
    def session(self) -> Session | None:
        """The game in hand. What was known of an earlier one is forgotten."""
        if (session := self._application.session) is not self._session:
            self._session, self.kept, self.breaks, self._declined = session, None, [], False
        return session

    def wanted(self) -> Content | None:
        """The edited packs, if the game in hand is a game of them and lacks some edit."""
        if not (session := self.session):
            return None
        game, library = session.game, self._library
        if frozenset(pack.id for pack in game.content.packs) not in self._stacks:
            return None
        try:
            content = library.adventure() if game.name == "adventure" else library.tavern()
        except PackError:
            return None
        return content if differ(game.content, content) else None

    def follow(self, *, asked: bool = False) -> bool:
        """Whether the game moved. If it should have and could not, `breaks` says why."""
        content, session = self.wanted(), self.session
        self.breaks = []
        if not (content and session) or (self._declined and not asked):
            return False
        try:
            following = self._moved(session, content)
        except WouldBreak as error:
            self.breaks = error.breaks
        except RealmError as error:
            self.breaks = [str(error)]
        else:
            self._application.refresh(following)
            self._session, self._unwritten, self._declined = following, following, False
            if following.path != session.path:
                self.kept = session.path
        return not self.breaks

    def flush(self) -> None:
        if self._unwritten:
            self._unwritten.flush()
        self._unwritten = None

    def _moved(self, session: Session, content: Content) -> Session:
        if session.ironman:
            raise RealmError(_IRONMAN)
        saved = moved(session.saved(), content)
        if session.path is None or session.path in self._copies:
            return session.succeeded_by(saved)
        _secure(session)
        stem = session.path.stem.partition(_COPY)[0] + _COPY
        copy = session.succeeded_by(_unranked(saved), stem)
        assert copy.path
        self._copies.add(copy.path)
        return copy

    def try_out(self, options: AdventureOptions) -> None:
        """Leave the game in hand for a trial, which has no save unless it is given one."""
        left = self.session
        trial = start("adventure", self._library.adventure(), left.seed if left else 1, options)
        kept = (left and left.path) or self.kept
        self._show(trial)
        self.kept = kept

    def afresh(self) -> None:
        """A new game with the same seed and options; or the menu, if those are no longer valid."""
        if not (old := self.session):
            return
        options = old.options
        if isinstance(options, AdventureOptions) and options.staging == Staging():
            options = evolve(options, staging=None)
        _secure(old)
        try:
            content = self.wanted() or old.game.content
            new = start(old.game.name, content, old.seed, options, old.seats, old.ironman)
        except RealmError:
            self._application.show(None)
            return
        kept = None if old.path else self.kept
        if old.path:
            new.autosave()
        self._show(new)
        self.kept = kept

    def go_back(self) -> None:
        if (left := self.session) and self.kept:
            _secure(left)
            self._show(Session.load(self.kept, store=self._library.store))
            self._declined = self.wanted() is not None

    def _show(self, session: Session) -> None:
        if left := self.session:
            _secure(left)
        self._application.show(session)
        self._session, self.kept, self.breaks, self._declined = session, None, [], False


def start(
    game: str,
    content: Content,
    seed: int,
    options: object,
    seats: tuple[str, ...] = (),
    ironman: bool = False,
) -> Session:
    try:
        return Session.start(game, content, seed, options, seats, ironman)
    except Refused as refused:
        raise RealmError(worded(game, content, refused)) from None


def _secure(session: Session) -> None:
    """A game is left only once its last move is saved. Raises `RealmError` if it cannot be."""
    if session.save_error:
        session.save()


def _unranked(saved: Saved) -> Saved:
    options = saved.options
    if isinstance(options, AdventureOptions):
        options = evolve(options, staging=options.staging or Staging())
    return saved._replace(options=options, id=os.urandom(8).hex())
