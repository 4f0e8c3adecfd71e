"""What a typed line means: a number, a move or a command, whole or abbreviated."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from realm.core.errors import RealmError, Refused
from realm.core.game import AnyGame
from realm.model.content import KINDS
from realm.model.land import EDGES
from realm.shell.choices import Slot, arguments, numbered
from realm.shell.commands import Commands
from realm.shell.console import LONGEST_LINE, number_in
from realm.shell.matching import begins_safely, closest, matches, spelt_whole
from realm.shell.nearest import either, nearest, quoted
from realm.shell.presenter import Command
from realm.shell.spelling import readings
from realm.shell.stage import Stage
from realm.shell.vocabulary import TYPED_IN_FULL, begun_by, in_full

_MOST_NAMED = 8


class Call(NamedTuple):
    command: Command
    game: AnyGame
    argument: str

    @property
    def line(self) -> str:
        return f"{self.command.name} {self.argument}".strip()


class Unclear(RealmError):
    """`candidates` are whole lines that the player may choose from."""

    def __init__(self, message: str, candidates: Sequence[str]) -> None:
        super().__init__(message)
        self.candidates = candidates


def _could_mean(typed: str, meanings: Sequence[str]) -> str:
    named = list(meanings[:_MOST_NAMED])
    if more := len(meanings) - len(named):
        named.append(f"{more} more")
    return f"{quoted(typed)} could mean {either(named)}."


def _only(typed: str, found: Sequence[str]) -> str:
    if len(found) > 1:
        raise Unclear(f"{_could_mean(typed, found)} Type the one that you mean.", found)
    return found[0]


class Reader:
    """Reads one line, and changes nothing."""

    def __init__(self, stage: Stage, commands: Commands) -> None:
        self._stage = stage
        self._commands = commands
        self._legal = stage.session.game.legal()
        self._begins = begins_safely([EDGES, *map(stage.session.game.content.table, KINDS)])
        # Each game's verbs and commands, the innermost game's first.
        self._verbs = [layer.presenter.verbs for layer in stage.layers()]
        self._vocabulary = [[*verbs, *commands] for verbs in self._verbs]

    def read(self, line: str, options: Callable[[], Sequence[Slot]]) -> str | Call | None:
        """A move in full, a command, or None for a blank line. Raises `RealmError`."""
        if len(line) > LONGEST_LINE:
            raise RealmError(f"That line is too long: keep it to {LONGEST_LINE} characters.")
        if not (line := line.strip()):
            return None
        if (move := self._stage.session.match(line)) in self._legal:
            return move
        if (number := number_in(line)) is not None:
            return self.read(_option(number, options()), tuple)
        first, *others = line.split(maxsplit=1)
        rest = "".join(others)
        word = self._word(first.casefold(), rest)
        return self._call(word, rest) if word in self._commands else self._move(word, rest)

    def _word(self, first: str, rest: str) -> str:
        """The verb or command that a line begins with, whether or not it is open now."""
        if any(first in words for words in self._vocabulary):
            return first
        for name, (command, _) in self._commands.items():
            if first in command.aliases:
                return name
        words = begun_by(first, self._vocabulary, followed=bool(rest))
        if not words:
            advice = self._advice(f"{first} {rest}".strip(), sorted(set().union(*self._verbs)))
            raise RealmError(f"There is no move or command {quoted(first)}. {advice}")
        if len(words) > 1:
            lines = [line for word in words for line in self._open_lines(word, rest)]
            raise Unclear(f"{_could_mean(first, words)} Type more of the word.", lines)
        if words[0] in TYPED_IN_FULL:
            raise RealmError(f"There is no move or command {quoted(first)}. {in_full(words[0])}")
        return words[0]

    def _open_lines(self, word: str, rest: str) -> list[str]:
        """What to offer for one meaning of a short form."""
        line = f"{word} {rest}".strip()
        if word in TYPED_IN_FULL:
            return []
        if word not in self._commands:
            return matches(line, self._moves_of(word), self._begins)
        command, game = self._commands[word]
        return [line] if not rest or matches(rest, arguments(command, game)) else []

    def _moves_of(self, verb: str) -> list[str]:
        return [move for move in self._legal if move.split()[0] == verb]

    def _readings(self, word: str, rest: str) -> list[str]:
        """The line with ids for its names."""
        presenter, game = self._stage.front()
        found = readings(word, rest, partial(presenter.spellings, game))
        return [" ".join(words) for words in found]

    def _move(self, verb: str, rest: str) -> str:
        typed, alike = f"{verb} {rest}".strip(), self._moves_of(verb)
        if not alike and verb not in self._verbs[0]:
            title = self._stage.front().presenter.title
            raise RealmError(f"You cannot {verb} during {title}. Play it out, or type concede.")
        if (move := self._stage.session.match(typed)) in alike:
            return move
        lines = self._readings(verb, rest)
        # Of the cards that share a name, one that these moves mention is the likeliest.
        mentioned = {word for move in alike for word in move.split()}
        lines.sort(key=lambda line: -len(mentioned.intersection(line.split())))
        refusals: list[Refused] = []
        for tried in (lines, [typed]):
            admitted = []
            for line in tried:
                try:
                    admitted.append(self._stage.session.resolve(line))
                except Refused as refused:
                    refusals.append(refused)
            if found := admitted or self._abbreviated(verb, tried, alike):
                return _only(typed, list(dict.fromkeys(found)))
        if verb in TYPED_IN_FULL and (found := matches(lines[0], alike, self._begins)):
            raise Unclear(f"{_could_mean(typed, found)} Type it in full.", found)
        message = self._stage.explain(refusals[0])
        if verb in TYPED_IN_FULL and alike:
            # To propose giving up something else would be no help.
            close = nearest(rest, (move.partition(" ")[2] for move in alike), 1, cutoff=0.75)
            message += f" Try {verb} {close[0]}." if rest and close else " Try moves."
        elif self._legal:
            message += f" Try {self._nearest_move(lines[0], alike)}."
        raise RealmError(message)

    def _abbreviated(self, verb: str, lines: Sequence[str], alike: Sequence[str]) -> list[str]:
        if verb in TYPED_IN_FULL:
            return [move for line in lines for move in spelt_whole(line, alike)]
        return [m for line in lines for m in closest(line, matches(line, alike, self._begins))]

    def _call(self, name: str, argument: str) -> Call:
        command, game = self._commands[name]
        if argument and command.syntax == name:
            raise RealmError(f"Nothing may follow {name}. Try {name} by itself.")
        if argument and command.complete:
            argument = self._argument(name, argument, list(command.complete(game)))
        return Call(command, game, argument)

    def _argument(self, name: str, typed: str, offered: Sequence[str]) -> str:
        """What the command offers that was typed, named or begun; failing that, the text."""
        named = [line.partition(" ")[2] for line in self._readings(name, typed)]
        for texts in ([typed], named):
            folded = {text.casefold() for text in texts}
            if whole := [word for word in offered if word.casefold() in folded]:
                return _only(f"{name} {typed}", [f"{name} {w}" for w in whole]).partition(" ")[2]
        if len(begun := matches(typed, offered, self._begins)) == 1:
            return begun[0]
        return typed if offered else named[0]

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


def _option(number: int, slots: Sequence[Slot]) -> str:
    if not 1 <= number <= len(slots):
        raise RealmError(f"There is no option {number}. Choose from 1 to {len(slots)}.")
    text, is_open = slots[number - 1]
    if not is_open:
        raise RealmError(f"Option {number}, {text}, is no longer open. Choose another.")
    return text
