"""A game in prose, on any console."""

from realm.core.errors import RealmError
from realm.present.blocks import Prose
from realm.present.menus.questions import Menu, agreement
from realm.present.page import Page
from realm.present.screen import Answer
from realm.present.text import styled
from realm.session.session import Session
from realm.terminal import streams
from realm.terminal.chores import chores_of
from realm.terminal.commands import TerminalPlaying
from realm.terminal.console import Console
from realm.terminal.conversation import Conversation
from realm.terminal.pasting import load_command


class GameConversation(Conversation):
    def __init__(self, session: Session, console: Console) -> None:
        self._session = session
        self._playing = TerminalPlaying(session, attended=console.interactive)
        self._save_error: str | None = None
        console.chores = chores_of(session.game.name)
        super().__init__(self._playing, console)

    def run(self) -> bool:
        session, console = self._session, self._console
        console.show(self._playing.greeting())
        by_command = super().run()
        if console.interactive and session.path and not (session.save_error or session.outcome()):
            console.say([("", "Saved. To play on: "), ("move", load_command(session.address))])
        console.flush()
        return by_command

    def _draw(self, answer: Answer) -> Page:
        session, console = self._session, self._console
        console.show(self._playing.news())
        page = super()._draw(answer)
        if answer.moved and session.outcome():
            from realm.terminal.ending import closing_words

            console.show(map(Prose, closing_words(session, ranked=console.interactive)))
        if session.save_error and console.interactive:
            console.say(styled("bad", session.save_error))
        elif session.save_error and session.save_error != self._save_error:
            streams.write(session.save_error, err=True)
        self._save_error = session.save_error
        return page

    def _exchange(self, page: Page, *, fresh: bool) -> Answer:
        session, playing = self._session, self._playing
        before = session.viewer, playing.handing_over
        answer = super()._exchange(page, fresh=fresh)
        changed_hands = (session.viewer, playing.handing_over) != before
        if changed_hands and self._console.interactive and not session.outcome():
            self._console.hide()
            answer.moved = answer.opened = True
        return answer

    def _may_leave(self) -> bool:
        """A game that could not be saved is tried once more, and not left unasked."""
        if self._session.save_error and self._console.interactive:
            try:
                self._session.save()
            except RealmError:
                question = Menu(agreement("The game is not saved. Leave anyway?"))
                Conversation(question, self._console).run()
                return question.result is not False
        return True
