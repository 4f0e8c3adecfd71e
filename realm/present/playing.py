"""A game in play, as a screen: its page, and the answer to each line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from attrs import define

from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.core.moves import Move
from realm.present import actions
from realm.present.actions import QUIT, Actions, Numbering
from realm.present.blocks import Block, Prose, prose
from realm.present.bugs import apology, guarded
from realm.present.commands import PAGE, common_commands
from realm.present.input.completion import completions
from realm.present.input.reading import Reader, Unclear
from realm.present.narrator import Narrator
from realm.present.page import Action, Page
from realm.present.presenter import Command, Doubt, Reply, Step
from realm.present.presenters import BoundCommand, Commands, Presenters
from realm.present.screen import Answer
from realm.present.text import Text, spans, styled
from realm.prose.words import series
from realm.session.session import Session

if TYPE_CHECKING:
    from realm.present.retelling import Retelling

T = TypeVar("T")

# Far more than an ordinary fight or journey takes: it ends a shorthand that is going in circles.
_MOST_STEPS = 5000
_MOST_CANDIDATES = 30
_YES, _NO, _READY = Move("yes"), Move("no"), Move("ready")


@define(eq=False, repr=False)
class Opened:
    """What the player has open over the position. The next line closes it."""

    # A sheet, a help topic or the like.
    reply: Reply | None = None
    # A move or shorthand that looks fatal.
    doubted: Doubt | None = None
    # What an ambiguous line could have meant.
    candidates: tuple[Move, ...] = ()
    hinted: Move | None = None


class Playing:
    def __init__(
        self,
        session: Session,
        commands: Sequence[Command] = (),
        *,
        attended: bool = False,
        telling: bool = True,
        typed: bool = False,
        how_to_load: Callable[[str], str] = "load {}".format,
    ) -> None:
        """`commands` are the front end's own. If `attended`, a person is there to be asked.

        If `typed`, a move is shown as something to type, and is not data for a program.
        """
        self.session, self.attended, self._how_to_load = session, attended, how_to_load
        self.presenters = presenters = Presenters(session)
        self.opened = Opened()
        # Who is at the screen: nobody yet, when several share it.
        self.seated = session.viewer if len(presenters.humans) == 1 else None
        self._own = [*common_commands(self.presenters, self), *commands]
        self._numbers = Numbering()
        # The numbering of the position as it stands, once it has been worked out.
        self._numbered: tuple[object, Numbering] | None = None
        self._narrator = Narrator(presenters, telling=telling)
        self._narrator.hear(session.opening)
        session.listener = self._narrator.hear
        self.retelling: Retelling | None = None
        if session.game.content.settings.adventure.words:
            from realm.present import retelling

            self.retelling = retelling.for_game(presenters, self.commands(), typed=typed)

    def retold(self, part: T) -> T:
        """In the packs' own words. All that leaves for a front end goes through here."""
        return self.retelling.retold(part) if self.retelling else part

    def commands(self) -> Commands:
        """Those open now, by name. A presenter's own `map` takes the place of the common one."""
        game = self.session.game
        found = {command.name: BoundCommand(command, game) for command in self._own}
        for presenter, game in reversed(self.presenters.layers()):
            found.update({each.name: BoundCommand(each, game) for each in presenter.commands()})
        return found

    @property
    def handing_over(self) -> bool:
        """Whether the screen must pass to another player before more is shown."""
        waiting = self.attended and self.seated != self.session.viewer
        return waiting and not self.session.outcome() and self.presenters.front().presenter.hands

    def greeting(self) -> list[Block]:
        session = self.session
        presenter, game = layer = self.presenters.of(session.game)
        advice = "dim", "Type a number or a move; help explains."
        blocks = prose([[("title", layer.title), ("", f", seed {session.seed}. "), advice]])
        if session.resumed and not session.outcome():
            blocks += guarded(lambda: presenter.recap(game), lambda bug: [Prose(bug)])
        return self.retold(blocks)

    def news(self) -> list[Block]:
        """What has happened since this was last asked, as whoever is at the screen may know it."""
        viewer, over, take = self.session.viewer, self.session.outcome(), self._narrator.take
        told: list[Block] = []
        if self.seated is not None:
            told += take(self.seated, secrets=self.seated == viewer or bool(over))
        if self.seated != viewer and not self.handing_over:
            unread = take(viewer)
            # The last mover has just told the table how it ended.
            told += [] if over else [Prose(f"{self.presenters.names[viewer]} to play."), *unread]
            self.seated = viewer
        return self.retold(told)

    def page(self, whole: bool = False) -> Page:
        return self.retold(self._page(whole))

    def _page(self, whole: bool) -> Page:
        if self.handing_over:
            name = self.presenters.names[self.session.viewer]
            words = f"Pass the keyboard to {name}, who presses Enter."
            ready = Action(_READY, f"I am {name}", first=True, default=True)
            return Page(f"{name} to play", [Prose(words)], [ready])
        presenter, game = self.presenters.front()
        status = guarded(lambda: presenter.status(game), lambda bug: [bug])
        if self.opened.doubted:
            return _confirmation(self.opened.doubted.warning, status)
        reply = self.opened.reply
        title = reply.title if reply else guarded(lambda: presenter.title(game), lambda bug: bug)
        taking_turns = len(self.presenters.humans) > 1 and not self.session.outcome()
        asking = self.presenters.names[self.session.viewer] if taking_turns else ""
        for outer, around in self.presenters.layers()[1:]:
            asking = asking or outer.player(around)
        listed = self.actions(whole)
        if reply:
            listed = [action for action in listed if action.first or not action.closed]
        return Page(title, reply.blocks if reply else self._position(), listed, status, asking)

    def actions(self, whole: bool = False) -> list[Action]:
        commands = self.commands()
        worded = Actions(self.presenters, commands)
        closed = {action.command: action for action in worded.closed()}
        listed = [
            closed.pop(action.command)._replace(first=True) if action.command in closed else action
            for action in worded.numbered(self._numbering(), self._default())
        ]
        listed += closed.values()
        if whole:
            always = [Move(name) for name, bound in commands.items() if bound.command.always]
            listed += worded.rest(listed, always)
            if not self.session.can_undo():
                listed = [self.without_undo(action) for action in listed]
        return listed

    def action(self, command: Move) -> Action:
        command = self.retelling.meant(command) if self.retelling else command
        return self.retold(Actions(self.presenters, self.commands()).of(command))

    def suggest(self, move: Move) -> None:
        self.opened.hinted = move

    def how_to_load(self, save: str) -> str:
        return self._how_to_load(save)

    def completions(self, typed: str) -> Sequence[Move]:
        if self.handing_over or self.opened.doubted:
            return ()
        legal = self.session.game.legal()
        lines = self.retelling.readings(typed) if self.retelling else [typed]
        return guarded(
            lambda: self.retold([m for s in lines for m in completions(legal, self.commands(), s)]),
            lambda _: [],
        )

    def answer(self, line: str) -> Answer:
        answer, played = Answer(), len(self.session.moves)
        try:
            self._answer(self.retelling.understood(line) if self.retelling else line, answer)
        except Unclear as unclear:
            answer.error = str(unclear)
            if self.attended and 0 < len(unclear.candidates) <= _MOST_CANDIDATES:
                self.opened = Opened(candidates=tuple(unclear.candidates))
                answer.error = "Which one?" if unclear.candidates[1:] else "Do you mean this?"
        except RealmError as error:
            answer.error = self.presenters.explain(error)
        except OSError as error:
            answer.error = f"{error.filename or 'The file'}: {error.strerror or error}."
        except Exception as error:
            answer.error = apology(error)
        finally:
            self._narrator.sync()
            self._numbered = None
        answer.moved = len(self.session.moves) != played
        answer.leaving = answer.meant == QUIT
        answer.meant, answer.error = self.retold(answer.meant), self.retold(answer.error)
        answer.remark = self.retold(answer.remark)
        return answer

    def _answer(self, line: str, answer: Answer) -> None:
        word = line.strip().casefold()
        if word == PAGE.verb:
            # Looking at the page must not close what it shows.
            answer.meant = PAGE
            self._run(PAGE, answer)
            return
        if self.handing_over:
            answer.meant = QUIT if word in ("q", "quit", "exit") else _READY
            if answer.meant == _READY:
                self.seated, answer.opened = self.session.viewer, True
            return
        opened, numbers = self.opened, self._numbering
        if opened.doubted:
            self.opened = Opened()
            answer.meant = _YES if word in ("y", "yes") else _NO
            if answer.meant == _NO:
                raise RealmError("Not played. Choose another move.")
            opened.doubted.accept()
            self._carry_out(opened.doubted.again, answer, sure=True)
            return
        # A script is shown no numbers, but they must mean there what they do elsewhere.
        menu = actions.current_menu(self.presenters)
        kept = Numbering() if menu is None else self._position_numbering()
        try:
            reader = Reader(self.presenters, self.commands())
            answer.meant = reader.read(line, numbers) if word else self._default()
        finally:
            self.opened, self._numbers = Opened(), kept
        if answer.meant:
            self._carry_out(answer.meant, answer, sure=not self.attended)

    def _carry_out(self, move: Move, answer: Answer, *, sure: bool) -> None:
        bound = self.commands().get(move.verb)
        if bound is None:
            if sure or not self._doubt(move, move, answer):
                answer.events += self.session.play(move)
        elif bound.command.steps is None or (bound.command.run and not move.args):
            self._run(move, answer)
        elif not self.session.game.legal():
            raise Refused("game_over")
        else:
            step, played = bound.command.steps(bound.game, move), len(self.session.moves)
            try:
                with self.session.batch():
                    reply = self._walk(move, step, answer, sure=sure)
            except RealmError as error:
                # A refusal promises that nothing changed, so after a move it is only a remark.
                if len(self.session.moves) == played:
                    raise
                reply = Reply([Prose(self.presenters.explain(error))])
            self._take(reply or Reply(), answer)

    def _run(self, move: Move, answer: Answer) -> None:
        command, game = self.commands()[move.verb]
        assert command.run is not None
        self._take(command.run(game, move), answer)

    def _take(self, reply: Reply, answer: Answer) -> None:
        answer.data = reply.events
        answer.opened |= bool(reply.title) or reply.position
        if reply.title:
            self.opened.reply = reply
        else:
            answer.remark = reply.blocks

    def _walk(self, shorthand: Move, step: Step, answer: Answer, *, sure: bool) -> Reply | None:
        session = self.session
        last: Sequence[Event] = ()
        for count in range(_MOST_STEPS):
            move = step(last) if session.game.legal() else None
            if isinstance(move, Doubt):
                return self._ask(move, answer)
            if not isinstance(move, Move):
                return move
            if not sure and not count and self._doubt(shorthand, move, answer):
                return None
            # The player reads what has happened so far before being asked.
            if not sure and count and (warning := self._warning(move)):
                return Reply([Prose([("warn", f"Stopped before {move}. "), *spans(warning)])])
            played = session.play(move)
            answer.events += played
            last = session.seen(played)
        return Reply([Prose(f"Paused after {_MOST_STEPS} moves. Type it again to go on.")])

    def _doubt(self, typed: Move, move: Move, answer: Answer) -> bool:
        if warning := self._warning(move):
            self._ask(Doubt(warning, typed), answer)
        return bool(warning)

    def _ask(self, doubt: Doubt, answer: Answer) -> Reply | None:
        if self.attended:
            self.opened.doubted, answer.opened = doubt, True
            return None
        # A script is asked no questions, so it agrees by sending the line again.
        doubt.accept()
        again = ("", " Type "), ("move", str(doubt.again)), ("", " again to accept that.")
        return Reply([Prose([("warn", "Stopped. "), *spans(doubt.warning), *again])])

    def _warning(self, move: Move) -> Text | None:
        move = self.session.resolve(move)
        presenter, game = self.presenters.owner(move)
        return guarded(lambda: presenter.warning(game, move), lambda bug: bug)

    def _numbering(self) -> Numbering:
        if self.opened.candidates:
            return Numbering(moves=self.opened.candidates)
        return self._position_numbering()

    def _position_numbering(self) -> Numbering:
        # A game lists its moves anew after each one, so the list stands for the position.
        legal = self.session.game.legal()
        if self._numbered is None or self._numbered[0] is not legal:
            self._numbered = legal, actions.numbering(self.presenters, self._numbers)
        return self._numbered[1]

    def _default(self) -> Move | None:
        if not self.attended or self.opened.candidates:
            return None
        if self.session.outcome():
            return QUIT
        presenter, game = self.presenters.front()
        return self.opened.hinted or guarded(lambda: presenter.obvious(game), lambda _: None)

    def without_undo(self, action: Action) -> Action:
        undo = action.command.verb == "undo"
        return (
            action._replace(closed="There is no move that may be taken back.") if undo else action
        )

    def _position(self) -> list[Block]:
        presenter, game = self.presenters.front()
        blocks = guarded(lambda: list(presenter.blocks(game)), lambda bug: prose([bug]))
        for outer, around in self.presenters.layers()[1:]:
            blocks[:0] = guarded(partial(outer.frame, around), lambda bug: prose([bug]))
        return [*blocks, Prose(self._verdict())] if self.session.outcome() else blocks

    def _verdict(self) -> Text:
        game, outcome, names = self.session.game, self.session.outcome(), self.presenters.names
        winners = [name for seat, name in enumerate(names) if game.outcome(seat) == "won"]
        if len(self.presenters.humans) > 1 and winners:
            return styled("good", f"Game over: {series(winners)} won.")
        if outcome == "draw":
            return styled("title", "Game over: a draw.")
        return styled("good" if outcome == "won" else "bad", f"Game over: you {outcome}.")


def _confirmation(warning: Text, status: Sequence[Text]) -> Page:
    blocks = prose(
        [[(role or "warn", words) for role, words in spans(warning)], "Type yes to do it anyway."]
    )
    choices = [Action(_NO, "No", first=True, default=True), Action(_YES, "Do it anyway")]
    return Page("Are you sure?", blocks, choices, status)
