"""`help`, from the same declarations that run the commands."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from realm.core.errors import RealmError
from realm.present.blocks import Block, Prose, Row, Table
from realm.present.input.nearest import either, nearest, quoted
from realm.present.input.short_forms import PRECEDENCE
from realm.present.input.spelling import letters, spellings
from realm.present.presenter import Command, VerbHelp
from realm.present.presenters import Presenters
from realm.present.text import headed, styled

Topic = Callable[[], Sequence[Block]]


def overview(presenters: Presenters, commands: Sequence[Command]) -> list[Block]:
    """One screen: the moves open now in full, and everything else by name."""
    presenter = presenters.front().presenter
    open_now = {move.verb: move for move in presenters.session.game.legal()}
    owners = {name: presenters.owner(move).presenter for name, move in open_now.items()}
    verbs = (owner.usage(name) for name, owner in owners.items() if name in owner.verbs)
    later = [name for name in presenter.verbs if name not in open_now and not presenter.lacks(name)]
    return [
        Prose("Type a number, a move or a command. Most words can be cut short; see help typing."),
        _listing(verbs),
        *([_named("At other times", later)] if later else []),
        _named("Commands", [command.name for command in commands]),
        Prose(
            [
                ("move", "help rules"),
                ("", " teaches the game, "),
                ("move", "help commands"),
                ("", " says what each command does, and "),
                ("move", "help WORD"),
                ("", " explains any move, rule, keyword or card."),
            ]
        ),
    ]


def explain(presenters: Presenters, commands: Sequence[Command], word: str) -> list[Block]:
    pages = _pages(presenters, commands)
    word = " ".join(word.casefold().split())
    presenter, game = presenters.front()
    by_letters = spellings((key, key) for key in pages)
    found = (
        [word] * (word in pages)
        or by_letters.get(letters(word), ())[:1]
        or [card.casefold() for card in presenter.spellings(game, ["help"]).get(letters(word), ())]
        # A combatant is `wolf-2` or `Lean Wolf 2`.
        or by_letters.get(letters(word).rstrip("0123456789"), ())[:1]
        # A whole move is explained by its verb.
        or [first for first in word.split()[:1] if first in _first_words(presenters, commands)]
    )
    if lines := [line for key in found for page in pages.get(key, ()) for line in page()]:
        return lines
    close = nearest(word, pages, count=6)
    advice = f"Did you mean {either(close)}?" if close else "Try help rules, or help topics."
    raise RealmError(f"There is no help on {quoted(word)}. {advice}")


def words(presenters: Presenters, commands: Sequence[Command]) -> dict[str, str]:
    """Every word that has a page, with the gist of those that are moves or commands."""
    presenter = presenters.front().presenter
    gists = {name: presenter.usage(name).help for name in presenter.verbs}
    gists.update({command.name: command.help for command in commands})
    return {word: gists.get(word, "") for word in _pages(presenters, commands)}


def _first_words(presenters: Presenters, commands: Sequence[Command]) -> list[str]:
    verbs = [verb for p, _ in presenters.layers() for verb in p.verbs if not p.lacks(verb)]
    return list(dict.fromkeys([*verbs, *(command.name for command in commands)]))


def _typing(presenters: Presenters, commands: Sequence[Command]) -> list[Block]:
    known = _first_words(presenters, commands)
    verbs = {w: v for p, _ in presenters.layers() for w, v in p.verbs.items() if not p.lacks(w)}
    in_full = [word for word, verb in verbs.items() if verb.in_full]
    in_full += [command.name for command in commands if command.in_full]
    return [
        Prose(
            "The start of a word is enough if no other move or command of the game starts that "
            "way, whether or not it is open now. A card answers to its id and to its name."
        ),
        _named("With more words after it, these come first", [w for w in PRECEDENCE if w in known]),
        _named("These are typed in full", in_full),
    ]


def _pages(presenters: Presenters, commands: Sequence[Command]) -> dict[str, list[Topic]]:
    """A word can be a move and a rule at once. An inner game's pages hide the outer game's."""
    pages: dict[str, list[Topic]] = {}
    for presenter, game in presenters.layers():
        layer: dict[str, list[Topic]] = {
            name: [partial(_usage, verb.syntax, presenter.usage(name).help)]
            for name, verb in presenter.verbs.items()
            if not presenter.lacks(name)
        }
        for word, page in presenter.topics_in(game).items():
            layer.setdefault(word, []).append(page)
        pages.update({word: found for word, found in layer.items() if word not in pages})
    for command in commands:
        usage = partial(_usage, command.syntax, command.help, command.aliases)
        for word in (command.name, *command.aliases):
            pages.setdefault(word, []).insert(0, usage)
    pages.setdefault("commands", [lambda: [_listing(commands)]])
    pages.setdefault("typing", [partial(_typing, presenters, commands)])
    pages.setdefault("topics", [lambda: [_named("Help knows", sorted(pages))]])
    return pages


def _usage(syntax: str, text: str, aliases: Sequence[str] = ()) -> list[Block]:
    also = f" Also typed as {either(aliases)}." if aliases else ""
    return [Prose([("move", syntax), ("", f": {text}{also}")])]


def _listing(entries: Iterable[VerbHelp | Command]) -> Block:
    return Table("", [Row(styled("move", entry.syntax), note=entry.help) for entry in entries])


def _named(heading: str, names: Sequence[str]) -> Block:
    return Prose(headed(heading, ", ".join(names) + "."))
