"""Questions outside the moves of a game. Each raises `EOFError` when the player leaves."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from realm.core.errors import RealmError
from realm.present.input.matching import matches
from realm.present.input.nearest import either, quoted, unknown
from realm.present.input.short_forms import MENU_TYPED_IN_FULL, in_full
from realm.terminal.console import LONGEST_LINE, Console, Option, Prompt, number_in

T = TypeVar("T")

LEAVING = ("q", "quit", "exit")
KEYS = "A number or a name | Tab completes | Ctrl-D leaves"
_BACK = Option("back", "To the menu.")


class Back(Exception):
    """The player wants the menu again."""


def agrees(console: Console, question: str, *, at_end: bool) -> bool:
    """Only yes is yes. `at_end` is the answer when input ends."""
    try:
        typed = console.ask(Prompt(f"{question} (y/N) "))
    except EOFError:
        return at_end
    agreed = typed.strip().casefold() in ("y", "ye", "yes")
    console.echo(typed, "yes" if agreed else "no")
    return agreed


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


def offer(label: str, options: Sequence[Option], default: str | None, bar: str = KEYS) -> Prompt:
    details = dict(options)
    return Prompt(
        label=f"{label}> ",
        options=options,
        default=default,
        bar=lambda: bar,
        complete=lambda typed: matches(typed, details),
        describe=details.__getitem__,
        history=label,
    )


def answer_to(
    console: Console, prompt: Prompt, read: Callable[[str], T], word: Callable[[T], str] = str
) -> T:
    """Ask until `read` accepts a line; it raises `RealmError` to say what is wrong."""
    while True:
        typed = console.ask(prompt)
        line = typed.strip()[:LONGEST_LINE] or prompt.default
        if typed.strip().casefold() in LEAVING:
            console.echo(typed, "quit")
            raise EOFError
        try:
            if not line:
                raise RealmError("Type a number or a name.")
            value = read(line)
        except RealmError as error:
            console.echo(typed, "")
            console.show([[("bad", str(error))]])
        else:
            console.echo(typed, word(value))
            return value


def choose(
    console: Console,
    kind: str,
    options: Sequence[Option],
    default: str | None,
    *,
    back: bool = False,
) -> str:
    """With `back`, a last option raises `Back`."""
    names = [option.text for option in options]
    # A save may be called `back`.
    way_back = [_BACK] if back and _BACK.text not in names else []
    names += [option.text for option in way_back]
    prompt = offer(kind.capitalize(), [*options, *way_back], default)
    # The default is a name even if it looks like a number.
    chosen = answer_to(
        console, prompt, lambda typed: typed if typed == default else pick(kind, typed, names)
    )
    if way_back and chosen == _BACK.text:
        raise Back
    return chosen
