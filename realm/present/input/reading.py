"""What a typed line means: a number, a move or a command, whole or abbreviated."""

from collections.abc import Callable, Sequence
from functools import partial

from realm.core.errors import RealmError, Refused
from realm.core.moves import Move
from realm.model.content import KINDS
from realm.model.land import EDGES
from realm.present.actions import Numbering, arguments, shortlist
from realm.present.input.matching import begins_safely, closest, matches, spelt_whole
from realm.present.input.nearest import either, nearest, quoted
from realm.present.input.short_forms import LONGEST_LINE, begun_by, in_full, number_in
from realm.present.input.spelling import readings
from realm.present.presenter import Command
from realm.present.presenters import Commands, Presenters

_MOST_NAMED = 8


def command_move(command: Command, rest: str) -> Move:
    words = [rest] * bool(rest) if command.verbatim else rest.casefold().split()
    return Move(command.name, tuple(words))


class Unclear(RealmError):
    """`candidates` are whole lines that the player may choose from."""

    def __init__(self, message: str, candidates: Sequence[Move]) -> None:
        super().__init__(message)
        self.candidates = candidates


def _could_mean(typed: str, meanings: Sequence[str]) -> str:
    named = list(meanings[:_MOST_NAMED])
    if more := len(meanings) - len(named):
        named.append(f"{more} more")
    return f"{quoted(typed)} could mean {either(named)}."


def _only(typed: str, found: Sequence[Move]) -> Move:
    if len(found) > 1:
        raise Unclear(
            f"{_could_mean(typed, [*map(str, found)])} Type the one that you mean.", found
        )
    return found[0]


class Reader:
    """Reads one line, and changes nothing."""

    def __init__(self, presenters: Presenters, commands: Commands) -> None:
        self._presenters = presenters
        self._commands = commands
        self._legal = {str(move): move for move in presenters.session.game.legal()}
        self._begins = begins_safely([EDGES, *map(presenters.session.game.content.table, KINDS)])
        # Each game's verbs and commands, the innermost game's first.
        self._verbs = [layer.presenter.verbs for layer in presenters.layers()]
        lacks, open_now = presenters.layers()[-1].presenter.lacks, presenters.session.game.legal()
        unused = {verb for verb in self._verbs[-1] if lacks(verb)} - {m.verb for m in open_now}
        self._verbs[-1] = {word: v for word, v in self._verbs[-1].items() if word not in unused}
        self._vocabulary = [[*verbs, *commands] for verbs in self._verbs]
        self._in_full = {
            *(word for verbs in self._verbs for word, verb in verbs.items() if verb.in_full),
            *(name for name, bound in commands.items() if bound.command.in_full),
        }

    def read(self, line: str, numbers: Callable[[], Numbering]) -> Move:
        """The move or command that a line which is not blank stands for. Raises `RealmError`."""
        if len(line) > LONGEST_LINE:
            raise RealmError(f"That line is too long: keep it to {LONGEST_LINE} characters.")
        line = line.strip()
        if (move := self._presenters.session.game.read(line)) in self._legal.values():
            return move
        if (number := number_in(line)) is not None:
            return _option(number, numbers())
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
        if words[0] in self._in_full:
            raise RealmError(f"There is no move or command {quoted(first)}. {in_full(words[0])}")
        return words[0]

    def _open_lines(self, word: str, rest: str) -> list[Move]:
        """What to offer for one meaning of a short form."""
        line = f"{word} {rest}".strip()
        if word in self._in_full:
            return []
        if word not in self._commands:
            return [self._legal[text] for text in matches(line, self._moves_of(word), self._begins)]
        bound = self._commands[word]
        offered = not rest or matches(rest, arguments(bound))
        return [command_move(bound.command, rest)] if offered else []

    def _moves_of(self, verb: str) -> list[str]:
        return [text for text, move in self._legal.items() if move.verb == verb]

    def _readings(self, word: str, rest: str) -> list[str]:
        """The line with ids for its names."""
        presenter, game = self._presenters.front()
        found = readings(word, rest, partial(presenter.spellings, game))
        return [" ".join(words) for words in found]

    def _move(self, verb: str, rest: str) -> Move:
        typed, alike = f"{verb} {rest}".strip(), self._moves_of(verb)
        if not alike and verb not in self._verbs[0]:
            title = self._presenters.front().title
            raise RealmError(f"You cannot {verb} during {title}. Play it out, or type concede.")
        if str(move := self._presenters.session.game.read(typed)) in alike:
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
                    admitted.append(self._presenters.session.resolve(line))
                except Refused as refused:
                    refusals.append(refused)
            if found := admitted or [
                *map(self._legal.__getitem__, self._abbreviated(verb, tried, alike))
            ]:
                return _only(typed, list(dict.fromkeys(found)))
        if verb in self._in_full and (begun := matches(lines[0], alike, self._begins)):
            candidates = [self._legal[text] for text in begun]
            raise Unclear(f"{_could_mean(typed, begun)} Type it in full.", candidates)
        message = self._presenters.explain(self._exact(verb, rest, refusals[0]))
        if verb in self._in_full and alike:
            # To propose giving up something else would be no help.
            close = nearest(rest, (move.partition(" ")[2] for move in alike), 1, cutoff=0.75)
            message += f" Try {verb} {close[0]}." if rest and close else " Try moves."
        elif self._legal:
            message += f" Try {self._nearest_move(lines[0], alike)}."
        raise RealmError(message)

    def _exact(self, verb: str, rest: str, refused: Refused) -> Refused:
        """If what was typed begins one thing that is on show, the reason why that is closed."""
        offers = refused.facts.get("offers")
        names = [str(each) for each in offers] if rest and isinstance(offers, list) else []
        if len(begun := matches(rest, names, self._begins)) == 1:
            try:
                self._presenters.session.resolve(f"{verb} {begun[0]}")
            except Refused as closed:
                return closed
        return refused

    def _abbreviated(self, verb: str, lines: Sequence[str], alike: Sequence[str]) -> list[str]:
        if verb in self._in_full:
            return [move for line in lines for move in spelt_whole(line, alike)]
        return [m for line in lines for m in closest(line, matches(line, alike, self._begins))]

    def _call(self, name: str, argument: str) -> Move:
        command, game = self._commands[name]
        if argument and command.syntax == name:
            raise RealmError(f"Nothing may follow {name}. Try {name} by itself.")
        if argument and command.complete:
            argument = self._argument(name, argument, list(command.complete(game)))
        return command_move(command, argument)

    def _argument(self, name: str, typed: str, offered: Sequence[str]) -> str:
        """What the command offers that was typed, named or begun; failing that, the text."""
        named = [line.partition(" ")[2] for line in self._readings(name, typed)]
        for texts in ([typed], named):
            folded = {text.casefold() for text in texts}
            if whole := [word for word in offered if word.casefold() in folded]:
                return _only(f"{name} {typed}", [Move(name, (word,)) for word in whole]).arg
        if len(begun := matches(typed, offered, self._begins)) == 1:
            return begun[0]
        return typed if offered else named[0]

    def _advice(self, line: str, verbs: Sequence[str]) -> str:
        first = line.split()[0]
        close = nearest(line, [*self._legal, *self._commands])
        for word in nearest(first, [*verbs, *self._commands], 1, cutoff=0.7):
            alike = self._moves_of(word)
            close = close or nearest(line, alike, 1, 0) or [word] * (word in self._commands)
        if close:
            return f"Did you mean {either(close)}?"
        return f"Try {self._nearest_move(line)}, or help." if self._legal else "Try help."

    def _nearest_move(self, line: str, alike: Sequence[str] = ()) -> str:
        """If no legal move resembles the line, the first that is among the numbered options."""
        close = nearest(line, alike, 1, cutoff=0) or nearest(line, self._legal, 1)
        offered = (text for text in map(str, shortlist(self._presenters)) if text in self._legal)
        return close[0] if close else next(offered, next(iter(self._legal)))


def _option(number: int, numbers: Numbering) -> Move:
    if not 1 <= number <= len(numbers.moves):
        raise RealmError(f"There is no option {number}. Choose from 1 to {len(numbers.moves)}.")
    if (move := numbers.moves[number - 1]) in numbers.spent:
        raise RealmError(f"Option {number}, {move}, is no longer open. Choose another.")
    return move
