"""A game in prose, on any console."""

from collections.abc import Sequence
from functools import cache, partial

from realm.core.errors import RealmError
from realm.present.bugs import guarded
from realm.present.menus.questions import LEAVING, agrees
from realm.present.presenters import Stage
from realm.session.session import Session
from realm.shell.choices import Slot, completions, described, shown, slots
from realm.shell.commands import commands_of
from realm.shell.interpreter import Answer, Interpreter
from realm.shell.narrator import Narrator
from realm.terminal import streams
from realm.terminal.console import Console, Prompt
from realm.terminal.ending import closing_words
from realm.terminal.pasting import load_command

_MOST_CANDIDATES = 30


class Conversation:
    def __init__(self, session: Session, console: Console) -> None:
        self._session = session
        self._console = console
        self._stage = Stage(session, console.screen())
        self._narrator = Narrator(self._stage)
        self._interpreter = Interpreter(self._stage, self._confirm if console.interactive else None)
        # Who is at the keyboard: nobody yet, when several share it.
        self._seated = session.viewer if len(self._stage.humans) == 1 else None
        # The game and the length of its history when its scene was last shown.
        self._position: tuple[object, int] | None = None
        self._save_error: str | None = None
        # What an ambiguous line or a hint offers in place of the usual options.
        self._narrowed: Sequence[str] = ()
        self._hinted: str | None = None
        self._offered: object = None

    def play(self) -> bool:
        """Until the player leaves. True if they left by `quit`, and not by the end of input."""
        session, console = self._session, self._console
        presenter, game = self._stage.show(session.game)
        title = presenter.title
        advice = "Type a number or a move; help explains."
        console.show([[("title", title), ("", f", seed {session.seed}. "), ("dim", advice)]])
        if session.resumed and not session.outcome():
            console.show(guarded(lambda: presenter.recap(game), lambda bug: [bug]))
        self._narrator.hear(session.opening)
        session.listener = self._narrator.hear
        try:
            while not self._turn():
                pass
        except EOFError:
            by_command = False
        else:
            by_command = True
        self._farewell()
        return by_command

    def _farewell(self) -> None:
        session, path = self._session, self._session.path
        if self._console.interactive and path and not session.save_error and not session.outcome():
            resume = load_command(session.address)
            self._console.show([[("", "Saved. To play on: "), ("move", resume)]])
        self._console.flush()

    def _turn(self) -> bool:
        """One prompt and its answer. True once the player leaves."""
        try:
            self._catch_up()
            return self._exchange()
        except KeyboardInterrupt:
            if not self._console.interactive:
                raise
            self._console.show([[("warn", "Stopped.")]])
            return False

    def _exchange(self) -> bool:
        console = self._console
        prompt = self._prompt()
        try:
            typed = console.ask(prompt)
        except EOFError:
            if self._may_leave():
                raise
            return False
        self._stage.screen = console.screen()
        line = typed if typed.strip() else prompt.default or ""
        answer = self._interpreter.answer(line, self._narrowed, partial(console.echo, typed))
        self._report(answer)
        return answer.meant == "quit" and self._may_leave()

    def _report(self, answer: Answer) -> None:
        console = self._console
        self._narrator.sync()
        self._narrowed, self._hinted = (), None
        if self._seated is not None:
            staying = self._seated == self._session.viewer or self._session.outcome() is not None
            if not staying and console.interactive:
                console.hide()
            console.show(self._narrator.take(self._seated, secrets=staying))
        if answer.meant == "look":
            self._offered = None
        if answer.reply:
            console.show(answer.reply.lines)
            hints = (event["command"] for event in answer.reply.events if event["type"] == "hint")
            self._hinted = next(hints, None)
        if console.interactive and 0 < len(answer.candidates) <= _MOST_CANDIDATES:
            self._narrowed = answer.candidates
            console.show(
                [[("warn", "Which one?" if answer.candidates[1:] else "Do you mean this?")]]
            )
        elif answer.error:
            console.show([[("bad", answer.error)]])

    def _catch_up(self) -> None:
        """Show whatever has changed since the last prompt."""
        session, console = self._session, self._console
        self._stage.screen = console.screen()
        self._narrator.sync()
        if self._seated != session.viewer:
            self._hand_over()
        console.show(self._narrator.take(session.viewer))
        position = (session.game, len(session.moves))
        if position != self._position:
            self._position = position
            presenter, game = self._stage.front()
            console.show(guarded(lambda: presenter.scene(game, session.viewer), lambda bug: [bug]))
            if session.outcome():
                console.show(closing_words(self._stage, ranked=console.interactive))
        if session.save_error and console.interactive:
            console.show([[("bad", session.save_error)]])
        elif session.save_error and session.save_error != self._save_error:
            streams.write(session.save_error, err=True)
        self._save_error = session.save_error

    def _hand_over(self) -> None:
        seat, console = self._session.viewer, self._console
        name = self._stage.names[seat]
        if self._session.outcome():
            # The last mover has just told the table how it ended.
            self._narrator.take(seat)
        elif console.interactive:
            label = f"Pass the keyboard to {name}, who presses Enter. "
            hands = self._stage.front()[0].hands
            if hands and console.ask(Prompt(label)).strip().casefold() in LEAVING:
                raise EOFError
            console.hide()
        else:
            console.show([f"{name} to play."])
        self._seated = seat

    def _prompt(self) -> Prompt:
        stage, session = self._stage, self._session
        commands = commands_of(stage)
        describe = cache(lambda text: described(stage, commands, text))
        presenter, game = stage.front()

        def bar() -> str:
            presenter.screen = self._console.screen()
            return guarded(lambda: presenter.status(game, session.viewer), lambda bug: bug)

        options = shown(stage, commands, [*map(Slot, self._narrowed)] or slots(stage))
        default = self._default()
        taking_turns = len(stage.humans) > 1 and not session.outcome()
        before, self._offered = self._offered, (self._position, options, default)
        return Prompt(
            label=f"{stage.names[session.viewer]}> " if taking_turns else "> ",
            options=options,
            default=default,
            again=before == self._offered,
            bar=bar,
            complete=lambda typed: guarded(
                lambda: completions(stage, commands, typed), lambda _: []
            ),
            describe=lambda text: describe(text).detail,
            history=f"seat {session.viewer}",
        )

    def _default(self) -> str | None:
        if not self._console.interactive or self._narrowed:
            return None
        if self._session.outcome():
            return "quit"
        presenter, game = self._stage.front()
        return self._hinted or guarded(lambda: presenter.obvious(game), lambda _: None)

    def _confirm(self, warning: str) -> bool:
        self._console.show([[("warn", warning)]])
        return agrees(self._console, "Do it anyway?", at_end=False)

    def _may_leave(self) -> bool:
        """A game that could not be saved is tried once more, and not left unasked."""
        if self._session.save_error and self._console.interactive:
            try:
                self._session.save()
            except RealmError:
                return agrees(self._console, "The game is not saved. Leave anyway?", at_end=True)
        return True
