"""`help`, from the same declarations that run the commands."""

from collections.abc import Callable, Sequence
from functools import partial

from realm.core.errors import RealmError
from realm.shell.console import Option
from realm.shell.nearest import either, nearest, quoted
from realm.shell.panel import listing
from realm.shell.presenter import Command
from realm.shell.spelling import letters, spellings
from realm.shell.stage import Stage
from realm.shell.text import Line
from realm.shell.vocabulary import PRECEDENCE, TYPED_IN_FULL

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
        "Type a number, a move or a command. Most words can be cut short; see help typing.",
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
    presenter, game = stage.front()
    by_letters = spellings((key, key) for key in pages)
    found = (
        [word] * (word in pages)
        or by_letters.get(letters(word), ())[:1]
        or [card.casefold() for card in presenter.spellings(game, ["help"]).get(letters(word), ())]
        # A combatant is `wolf-2` or `Lean Wolf 2`.
        or by_letters.get(letters(word).rstrip("0123456789"), ())[:1]
        # A whole move is explained by its verb.
        or [first for first in word.split()[:1] if first in _first_words(stage, commands)]
    )
    if lines := [line for key in found for page in pages.get(key, ()) for line in page()]:
        return lines
    close = nearest(word, pages, count=6)
    advice = f"Did you mean {either(close)}?" if close else "Try help rules, or help topics."
    raise RealmError(f"There is no help on {quoted(word)}. {advice}")


def words(stage: Stage, commands: Sequence[Command]) -> dict[str, str]:
    """Every word that has a page, with the gist of those that are moves or commands."""
    gists = {name: verb.help for name, verb in stage.front().presenter.verbs.items()}
    gists.update({command.name: command.help for command in commands})
    return {word: gists.get(word, "") for word in _pages(stage, commands)}


def _first_words(stage: Stage, commands: Sequence[Command]) -> list[str]:
    verbs = [verb for layer in stage.layers() for verb in layer.presenter.verbs]
    return list(dict.fromkeys([*verbs, *(command.name for command in commands)]))


def _typing(stage: Stage, commands: Sequence[Command]) -> list[Line]:
    known = _first_words(stage, commands)
    return [
        "The start of a word is enough if no other move or command of the game starts that way, "
        "whether or not it is open now. A card answers to its id and to its name.",
        _named("With more words after it, these come first", [w for w in PRECEDENCE if w in known]),
        _named("These are typed in full", [word for word in known if word in TYPED_IN_FULL]),
    ]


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
    pages.setdefault("typing", [partial(_typing, stage, commands)])
    pages.setdefault("topics", [lambda: [_named("Help knows", sorted(pages))]])
    return pages


def _usage(syntax: str, text: str, aliases: Sequence[str] = ()) -> list[Line]:
    also = f" Also typed as {either(aliases)}." if aliases else ""
    return [[("move", syntax), ("", f": {text}{also}")]]


def _named(heading: str, names: Sequence[str]) -> Line:
    return [("title", f"{heading}: "), ("", ", ".join(names) + ".")]
