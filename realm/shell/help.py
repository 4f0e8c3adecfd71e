"""`help`, from the same declarations that run the commands."""

from collections.abc import Callable, Sequence
from functools import partial

from realm.core.errors import RealmError
from realm.shell.console import Option
from realm.shell.nearest import either, nearest, quoted
from realm.shell.panel import listing
from realm.shell.presenter import Command
from realm.shell.stage import Stage
from realm.shell.text import Line

Page = Callable[[], Sequence[Line]]


def overview(stage: Stage, commands: Sequence[Command]) -> list[Line]:
    """One screen: the moves open now in full, and everything else by name."""
    presenter = stage.front().presenter
    open_now = {move.split()[0]: move for move in stage.session.game.legal()}
    verbs = (stage.owner(move).presenter.verbs.get(name) for name, move in open_now.items())
    now = [Option(*verb) for verb in verbs if verb]
    later = [name for name in presenter.verbs if name not in open_now]
    return [
        [("title", presenter.title)],
        "Type a number, a move or a command. The first letters of each word are enough.",
        *listing(now, stage.screen, numbers=False),
        *([_named("At other times", later)] if later else []),
        _named("Commands", [command.name for command in commands]),
        [
            ("move", "help rules"),
            ("", " teaches the game, "),
            ("move", "help commands"),
            ("", " says what each command does, and "),
            ("move", "help WORD"),
            ("", " explains any move, rule, keyword or card."),
        ],
    ]


def explain(stage: Stage, commands: Sequence[Command], word: str) -> list[Line]:
    pages = _pages(stage, commands)
    word = " ".join(word.casefold().split())
    # A combatant is `wolf-2`, and a whole move is explained by its verb.
    spellings = (word, word.replace(" ", "-"), word.rstrip("-0123456789"), word.split()[0])
    for spelling in spellings:
        if spelling in pages:
            return [line for page in pages[spelling] for line in page()]
    close = nearest(word, pages, count=6)
    advice = f"Did you mean {either(close)}?" if close else "Try help rules, or help topics."
    raise RealmError(f"There is no help on {quoted(word)}. {advice}")


def words(stage: Stage, commands: Sequence[Command]) -> dict[str, str]:
    """Every word that has a page, with the gist of those that are moves or commands."""
    gists = {name: verb.help for name, verb in stage.front().presenter.verbs.items()}
    gists.update({command.name: command.help for command in commands})
    return {word: gists.get(word, "") for word in _pages(stage, commands)}


def _pages(stage: Stage, commands: Sequence[Command]) -> dict[str, list[Page]]:
    """A word can be a move and a rule at once. An inner game's pages hide the outer game's."""
    pages: dict[str, list[Page]] = {}
    for presenter, _ in stage.layers():
        layer: dict[str, list[Page]] = {
            name: [partial(_usage, *verb)] for name, verb in presenter.verbs.items()
        }
        for word, page in presenter.topics().items():
            layer.setdefault(word, []).append(page)
        pages.update({word: found for word, found in layer.items() if word not in pages})
    for command in commands:
        usage = partial(_usage, command.syntax, command.help, command.aliases)
        for word in (command.name, *command.aliases):
            pages.setdefault(word, []).insert(0, usage)
    rows = [Option(command.syntax, command.help) for command in commands]
    pages.setdefault("commands", [lambda: listing(rows, stage.screen, numbers=False)])
    pages.setdefault("topics", [lambda: [_named("Help knows", sorted(pages))]])
    return pages


def _usage(syntax: str, text: str, aliases: Sequence[str] = ()) -> list[Line]:
    also = f" Also typed as {either(aliases)}." if aliases else ""
    return [[("move", syntax), ("", f": {text}{also}")]]


def _named(heading: str, names: Sequence[str]) -> Line:
    return [("title", f"{heading}: "), ("", ", ".join(names) + ".")]
