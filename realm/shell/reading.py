"""What a typed line means: a number, a move or a command, whole or abbreviated."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from realm.core.errors import RealmError, Refused
from realm.core.game import AnyGame
from realm.model.content import KINDS
from realm.model.land import EDGES
from realm.shell.choices import arguments, numbered
from realm.shell.commands import Commands
from realm.shell.console import LONGEST_LINE, number_in
from realm.shell.matching import begins_safely, closest, matches
from realm.shell.nearest import either, nearest, quoted
from realm.shell.presenter import Command
from realm.shell.stage import Stage

_MOST_NAMED = 6


class Call(NamedTuple):
    command: Command
    game: AnyGame
    argument: str

    @property
    def line(self) -> str:
        return f"{self.command.name} {self.argument}".strip()


class Unclear(RealmError):
    def __init__(self, line: str, candidates: Sequence[str]) -> None:
        named = list(candidates[:_MOST_NAMED])
        if more := len(candidates) - len(named):
            named.append(f"{more} more")
        super().__init__(f"{quoted(line)} could mean {either(named)}.")
        self.candidates = candidates


class Reader:
    """Reads one line, and changes nothing."""

    def __init__(self, stage: Stage, commands: Commands) -> None:
        self._stage = stage
        self._commands = commands
        self._legal = stage.session.game.legal()
        self._begins = begins_safely([EDGES, *map(stage.session.game.content.table, KINDS)])

    def read(self, line: str, options: Callable[[], Sequence[str]]) -> str | Call | None:
        """A move in full, a command, or None for a blank line. Raises `RealmError`."""
        if len(line) > LONGEST_LINE:
            raise RealmError(f"That line is too long: the limit is {LONGEST_LINE} characters.")
        if not (line := line.strip()):
            return None
        if (move := self._stage.session.match(line)) in self._legal:
            return move
        if (number := number_in(line)) is not None:
            offered = options()
            if not 1 <= number <= len(offered):
                raise RealmError(f"There is no option {number}: they go from 1 to {len(offered)}.")
            return self.read(offered[number - 1], tuple)
        first, *rest = line.split(maxsplit=1)
        return self._words(first.casefold(), "".join(rest))

    def _words(self, first: str, rest: str) -> str | Call:
        verbs = {verb for layer in self._stage.layers() for verb in layer.presenter.verbs}
        verbs |= {move.split()[0].casefold() for move in self._legal}
        name = self._command_named(first)
        if name and not (first in verbs and rest):
            return self._call(name, rest)
        if first in verbs:
            return self._move(f"{first} {rest}".strip())
        line = f"{first} {rest}".strip()
        moves = closest(line, matches(line, self._legal, self._begins))
        names = [
            name
            for name in matches(first, self._commands)
            if not rest or self._could_take(name, rest, surely=bool(moves))
        ]
        if len(moves) + len(names) > 1:
            raise Unclear(line, [*moves, *(f"{name} {rest}".strip() for name in names)])
        if moves or names:
            return moves[0] if moves else self._call(names[0], rest)
        # The rest may be unlisted but admitted, or break a rule that is worth telling.
        open_verbs = dict.fromkeys(move.split()[0] for move in self._legal)
        if len(meant := matches(first, open_verbs) or matches(first, verbs)) == 1:
            return self._move(f"{meant[0]} {rest}".strip())
        advice = self._advice(line, sorted(verbs))
        raise RealmError(f"There is no move or command {quoted(first)}. {advice}")

    def _move(self, line: str) -> str:
        try:
            return self._stage.session.resolve(line)
        except Refused as refused:
            verb = line.split()[0].casefold()
            alike = [move for move in self._legal if move.split()[0].casefold() == verb]
            found = closest(line, matches(line, alike, self._begins))
            if len(found) == 1:
                return found[0]
            if found:
                raise Unclear(line, found) from None
            message = self._stage.explain(refused)
            if self._legal:
                message += f" Try {self._nearest_move(line, alike)}."
            raise RealmError(message) from None

    def _command_named(self, word: str) -> str | None:
        if word in self._commands:
            return word
        aliased = (name for name, (command, _) in self._commands.items() if word in command.aliases)
        return next(aliased, None)

    def _could_take(self, name: str, argument: str, *, surely: bool) -> bool:
        command, game = self._commands[name]
        if surely:
            return bool(matches(argument, arguments(command, game), self._begins))
        return command.syntax != name

    def _call(self, name: str, argument: str) -> Call:
        command, game = self._commands[name]
        if argument and command.syntax == name:
            raise RealmError(f"Nothing may follow {name}. Try {name} by itself.")
        if argument and argument not in (offered := arguments(command, game)):
            found = matches(argument, offered, self._begins)
            whole = [word for word in found if word.casefold() == argument.casefold()]
            if len(whole or found) == 1:
                argument = (whole or found)[0]
        return Call(command, game, argument)

    def _advice(self, line: str, verbs: Sequence[str]) -> str:
        first = line.split()[0]
        close = nearest(line, [*self._legal, *self._commands])
        for word in nearest(first, [*verbs, *self._commands], 1, cutoff=0.7):
            alike = [move for move in self._legal if move.split()[0] == word]
            close = close or nearest(line, alike, 1, 0) or [word] * (word in self._commands)
        if close:
            return f"Did you mean {either(close)}?"
        return f"Try {self._nearest_move(line)}, or help." if self._legal else "Try help."

    def _nearest_move(self, line: str, alike: Sequence[str] = ()) -> str:
        """If no legal move resembles the line, the first that is among the numbered options."""
        close = nearest(line, alike, 1, cutoff=0) or nearest(line, self._legal, 1)
        offered = (option for option in numbered(self._stage) if option in self._legal)
        return close[0] if close else next(offered, self._legal[0])
