"""From a typed line to a move or a command. All three front ends use it."""

from collections.abc import Callable, Sequence

from attrs import Factory, define

from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.shell import garbage
from realm.shell.bugs import apology, guarded
from realm.shell.choices import Slot, slots
from realm.shell.commands import commands_of
from realm.shell.presenter import Reply
from realm.shell.reading import Call, Reader, Unclear
from realm.shell.stage import Stage

# Far more than an ordinary fight or journey takes: it ends a shorthand that is going in circles.
_MOST_STEPS = 5000

Step = Callable[[Sequence[Event]], str | Reply | None]


@define
class Answer:
    """All that came of one line."""

    # The line in full, once it is understood.
    meant: str = ""
    error: str | None = None
    # The events of the moves played, with every seat's secrets.
    events: list[Event] = Factory(list)
    reply: Reply | None = None
    # What an ambiguous line could have meant.
    candidates: Sequence[str] = ()


class Interpreter:
    def __init__(self, stage: Stage, confirm: Callable[[str], bool] | None = None) -> None:
        """`confirm` is asked about each move that looks fatal."""
        self._stage = stage
        self._confirm = confirm

    def answer(
        self, line: str, options: Sequence[str] = (), echo: Callable[[str], object] = str
    ) -> Answer:
        """Carry out a line. Its numbers stand for `options`, by default the numbered ones.

        `echo` is told what the line meant, if anything, before any question is asked about it.
        """
        garbage.little_and_often()
        answer, stage = Answer(), self._stage
        try:
            try:
                reader = Reader(stage, commands_of(stage))
                meant = reader.read(line, lambda: [*map(Slot, options)] or slots(stage))
                answer.meant = meant.line if isinstance(meant, Call) else meant or ""
            finally:
                echo(answer.meant)
            if isinstance(meant, Call):
                self._call(meant, answer)
            elif meant:
                self._move(meant, answer)
        except Unclear as unclear:
            answer.error, answer.candidates = str(unclear), unclear.candidates
        except RealmError as error:
            answer.error = stage.explain(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            answer.error = f"{error.filename or 'The file'}: {error.strerror or error}."
        except Exception as error:
            answer.error = apology(error)
        return answer

    def _move(self, move: str, answer: Answer) -> None:
        if warning := self._warning(move):
            self._insist(warning)
        answer.events += self._stage.session.play(move)

    def _call(self, call: Call, answer: Answer) -> None:
        command = call.command
        if command.show:
            answer.reply = command.show(call.game, call.argument)
        elif command.steps:
            if not self._stage.session.game.legal():
                raise Refused("game_over")
            step = command.steps(call.game, call.argument)
            played = len(self._stage.session.moves)
            try:
                with self._stage.session.batch():
                    answer.reply = self._walk(step, answer.events)
            except RealmError as error:
                # A refusal promises that nothing changed, so after a move it is only a remark.
                if len(self._stage.session.moves) == played:
                    raise
                answer.reply = Reply([self._stage.explain(error)])

    def _walk(self, step: Step, events: list[Event]) -> Reply | None:
        session = self._stage.session
        last: Sequence[Event] = ()
        warned = False
        for count in range(_MOST_STEPS):
            move = step(last) if session.game.legal() else None
            if not isinstance(move, str):
                return move
            if not warned and (warning := self._warning(session.resolve(move))):
                # The player reads what has happened so far before being asked.
                if count:
                    return Reply([[("warn", f"Stopped before {move}. {warning}")]])
                self._insist(warning)
                warned = True
            played = session.play(move)
            events += played
            last = session.seen(played)
        return Reply([f"Paused after {_MOST_STEPS} moves. Type it again to go on."])

    def _warning(self, move: str) -> str | None:
        if self._confirm is None:
            return None
        presenter, game = self._stage.owner(move)
        return guarded(lambda: presenter.warning(game, move), lambda bug: bug)

    def _insist(self, warning: str) -> None:
        if self._confirm and not self._confirm(warning):
            raise RealmError("Not played. Choose another move.")
