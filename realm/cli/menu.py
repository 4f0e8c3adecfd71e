"""`realm`: the menu. It loads no pack and no game until one is chosen."""

from collections.abc import Sequence
from typing import Any

import click

from realm.core.errors import RealmError
from realm.shell.console import Console, Option, open_console
from realm.shell.questions import choose
from realm.storage.saves.listing import Listed, list_saves

_ALWAYS = (
    Option("new", "A new adventure."),
    Option("tutorial", "Learn by playing, in about ten minutes. Start here."),
    Option("tavern", "Four card games, against the house or a friend."),
    Option("daily", "Today's adventure: the same seed for everyone."),
    Option("fame", "The hall of fame."),
)
_TABLES = (
    Option("gambit", "Goblin Gambit: a solitaire of twelve spells."),
    Option("lanes", "Lanes: a duel for ground."),
    Option("atlantis", "Save Atlantis: outlast the others as your batteries run down."),
    Option("horde", "Monster Horde: a duel of monsters and elements."),
)
_OPPONENTS = (
    Option("random", "Plays anything."),
    Option("greedy", "Takes what looks best now."),
    Option("expert", "Looks ahead."),
    Option("human", "A friend at this keyboard; hands are hidden between turns."),
)


def open_menu(plain: bool) -> None:
    """A finished game comes back to the menu; leaving one unfinished leaves the program."""
    console = open_console(plain)
    console.show([[("title", "Realm"), ("", ": a map that is dealt as you walk it.")]])
    try:
        while _visit(console, plain):
            pass
    except EOFError:
        console.flush()


def _visit(console: Console, plain: bool) -> bool:
    saves = [save for save in list_saves() if not (save.summary and save.summary.outcome)]
    latest = next((save for save in saves if save.summary and not save.summary.checkpoint), None)
    options = [
        *([Option("continue", f"{latest.name}: {_gist(latest)}")] if latest else []),
        *_ALWAYS,
        *([Option("load", "Another saved game.")] if saves and saves != [latest] else []),
        Option("quit", "Leave."),
    ]
    choice = choose(console, "choice", options, options[0].text if console.interactive else None)
    try:
        if latest and choice == "continue":
            return _resume(latest, plain)
        return _follow(choice, console, saves, plain)
    except (RealmError, click.UsageError) as error:
        if not console.interactive:
            raise
        console.show([[("bad", str(error))]])
        return True


def _follow(choice: str, console: Console, saves: Sequence[Listed], plain: bool) -> bool:
    if choice in ("new", "daily"):
        from realm.cli.play import new_adventure

        return new_adventure(daily=choice == "daily", plain=plain)
    if choice == "tutorial":
        from realm.cli.tutorial import tutorial

        return tutorial(plain=plain)
    if choice == "tavern":
        return _tavern(console, plain)
    if choice == "load":
        options = [Option(save.name, _gist(save)) for save in saves]
        name = choose(console, "save", options, saves[0].name)
        return _resume(next(save for save in saves if save.name == name), plain)
    if choice == "fame":
        from realm.shell.hall import hall_of_fame
        from realm.storage.saves.fame import best

        console.show(hall_of_fame(best(), console.screen()))
    return choice != "quit"


def _resume(save: Listed, plain: bool) -> bool:
    from realm.cli.load import open_session
    from realm.shell.run import run

    return run(open_session(str(save.path)), as_json=False, plain=plain)


def _tavern(console: Console, plain: bool) -> bool:
    from realm.cli.tavern import sit_down, tavern_content
    from realm.shell.setup.decks import DUELS

    game = choose(console, "game", _TABLES, "gambit")
    content = tavern_content()
    flags: dict[str, Any] = {}
    if game != "gambit":
        flags["opponent"] = choose(console, "opponent", _OPPONENTS, "greedy")
    if game in DUELS:
        ready = content.table(DUELS[game][0]).values()
        decks = [Option(deck.id, deck.text or deck.name) for deck in ready]
        flags["deck"] = choose(console, "deck", decks, decks[0].text)
    return sit_down(game, content, plain=plain, **flags)


def _gist(save: Listed) -> str:
    if save.summary is None:
        return "cannot be read"
    summary = save.summary
    if summary.campaign is None:
        return f"{summary.game}, after {summary.moves} moves"
    return f"{' and '.join(summary.heroes)}, day {summary.day} of {summary.campaign}"
