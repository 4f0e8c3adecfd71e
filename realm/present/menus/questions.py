"""A menu is a generator that yields questions and is sent their answers, so it never blocks."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.blocks import Block
from realm.present.input.matching import matches
from realm.present.input.nearest import either, quoted, unknown
from realm.present.input.short_forms import LONGEST_LINE, MENU_TYPED_IN_FULL, in_full, number_in
from realm.present.page import Action, Page
from realm.present.screen import Answer

T = TypeVar("T")

_LEAVING = ("q", "quit", "exit")


class Question(NamedTuple):
    page: Page
    # Gives a line in full and the value that it stands for, or raises `RealmError`.
    read: Callable[[str], tuple[str, Any]]


Flow = Generator[Question, Any, T]


class Back(Exception):
    """The player wants the menu before this one."""


class Menu(Generic[T]):
    """The screen of a flow. Once `settled` it has a `result`, or None if the player went back."""

    def __init__(self, flow: Flow[T]) -> None:
        self.settled = False
        self.result: T | None = None
        self._flow = flow
        self._question: Question
        self._send(None)

    def page(self, whole: bool = False) -> Page:
        return self._question.page

    def answer(self, line: str) -> Answer:
        before = self.page()
        typed, default = line.strip()[:LONGEST_LINE], before.default()
        if typed.casefold() in _LEAVING:
            return Answer(Move("quit"), leaving=True)
        if not (typed := typed or (str(default.command) if default else "")):
            return Answer(error="Type a number or a name.")
        try:
            meant, value = self._question.read(typed)
        except RealmError as error:
            return Answer(error=str(error))
        self._send(value)
        # Asking for the same list twice shows it twice.
        again = self.page() == before
        return Answer(Move(meant), moved=True, opened=again, leaving=self.settled)

    def _send(self, value: Any) -> None:
        try:
            self._question = self._flow.send(value)
        except StopIteration as stop:
            self.settled, self.result = True, stop.value
        except Back:
            self.settled = True

    def completions(self, typed: str) -> Sequence[Move]:
        """Those that are not put first are many, so they wait for a second word."""
        begun = " " in typed.lstrip()
        offered = [str(each.command) for each in self.page().actions if each.first or begun]
        return [*map(Move, matches(typed, offered))]

    def action(self, command: Move) -> Action:
        return next(action for action in self.page().actions if action.command == command)


def pick(kind: str, typed: str, names: Sequence[str]) -> str:
    """The name that a number or a prefix stands for."""
    number = number_in(typed)
    if number is not None and 1 <= number <= len(names):
        return names[number - 1]
    whole = [name for name in names if name.casefold() == typed.casefold()]
    found = whole or matches(typed, names)
    if len(found) > 1:
        raise RealmError(f"{quoted(typed)} could mean {either(found)}. Type more of it.")
    if not found:
        raise RealmError(unknown(kind, typed, names))
    if not whole and found[0] in MENU_TYPED_IN_FULL:
        raise RealmError(in_full(found[0]))
    return found[0]


def offer(
    kind: str,
    title: str,
    options: Mapping[str, str],
    default: str | None,
    blocks: Sequence[Block] = (),
) -> Page:
    """`options` gives the gist of each word. The default need not be one of them."""
    actions = [
        Action(Move(word), word[:1].upper() + word[1:], gist, first=True, default=word == default)
        for word, gist in options.items()
    ]
    if default and default not in options:
        actions.append(Action(Move(default), default, default=True))
    return Page(title, blocks, actions, asking=kind.capitalize())


def choose(
    kind: str,
    options: Mapping[str, str],
    default: str | None,
    title: str = "",
    blocks: Sequence[Block] = (),
    *,
    back: bool = False,
) -> Flow[str]:
    """With `back`, a last option raises `Back`."""
    # A save may be called `back`.
    way_back = {"back": "To the menu."} if back and "back" not in options else {}
    options = {**options, **way_back}

    def read(typed: str) -> tuple[str, str]:
        # The default is a name even if it looks like a number.
        word = typed if typed == default else pick(kind, typed, list(options))
        return word, word

    page = offer(kind, title or f"Choose the {kind}", options, default, blocks)
    chosen: str = yield Question(page, read)
    if chosen in way_back:
        raise Back
    return chosen


def agreement(question: str) -> Flow[bool]:
    """Only yes is yes."""

    def read(typed: str) -> tuple[str, bool]:
        agreed = typed.casefold() in ("y", "ye", "yes")
        return "yes" if agreed else "no", agreed

    actions = [Action(Move("no"), "No", first=True, default=True), Action(Move("yes"), "Yes")]
    agreed: bool = yield Question(Page(f"{question} Type yes.", (), actions), read)
    return agreed


def press(page: Page) -> Flow[Move]:
    """One of the page's open actions."""
    actions = {str(action.command): action for action in page.actions}

    def read(line: str) -> tuple[str, Move]:
        if line not in actions:
            raise RealmError(unknown("choice", line, actions))
        if closed := actions[line].closed:
            raise RealmError(closed)
        return line, actions[line].command

    move: Move = yield Question(page, read)
    return move
