"""`realm`: the menu. It loads no pack and no game until one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

import click

from realm.core.errors import RealmError
from realm.present.menus.questions import Back, choose
from realm.storage.saves.listing import Listed, list_saves
from realm.terminal.console import Console, Option, open_console

_ALWAYS = (
    Option("new", "A new adventure."),
    Option("tutorial", "Learn by playing, in about ten minutes."),
    Option("tavern", "Four card games, against the house or a friend."),
    Option("daily", "Today's adventure: the same seed for everyone."),
    Option("fame", "The hall of fame."),
)


def open_menu(plain: bool) -> None:
    """A finished game comes back to the menu; leaving one unfinished leaves the program."""
    console = open_console(plain)
    console.show([[("title", "Realm"), ("", ": a map that is dealt as you walk it.")]])
    menu = _Menu(console, plain)
    try:
        while menu.visit():
            pass
    except EOFError:
        console.flush()


class _Menu:
    def __init__(self, console: Console, plain: bool) -> None:
        self._console = console
        self._plain = plain
        # The tavern game that was just played, and how to play another like it.
        self._again: tuple[str, Callable[[], bool]] | None = None

    def visit(self) -> bool:
        """One choice and all that follows from it. False once the player leaves."""
        console, every = self._console, list_saves()
        saves = [save for save in every if not (save.summary and save.summary.outcome)]
        latest = next((s for s in saves if s.summary and not s.summary.checkpoint), None)
        options = [
            *([Option("again", f"Another game of {self._again[0]}.")] if self._again else []),
            *([Option("continue", _named_gist(latest))] if latest else []),
            *_ALWAYS,
            *([Option("load", "Choose a saved game.")] if saves and saves != [latest] else []),
            Option("quit", "Leave."),
        ]
        # Whoever has no save has never played. A checkout's sample campaign is a checkpoint.
        played = any(not (save.summary and save.summary.checkpoint) for save in every)
        default = options[0].text if played else "tutorial"
        choice = choose(console, "choice", options, default if console.interactive else None)
        try:
            if self._again and choice == "again":
                return self._again[1]()
            self._again = None
            if latest and choice == "continue":
                return self._resume(latest)
            return self._follow(choice, saves)
        except Back:
            return True
        except (RealmError, click.UsageError) as error:
            if not console.interactive:
                raise
            console.show([[("bad", str(error))]])
            return True

    def _follow(self, choice: str, saves: Sequence[Listed]) -> bool:
        console, plain = self._console, self._plain
        if choice in ("new", "daily"):
            from realm.cli.play import new_adventure

            return new_adventure(daily=choice == "daily", plain=plain)
        if choice == "tutorial":
            from realm.cli.tutorial import tutorial

            return tutorial(plain=plain)
        if choice == "tavern":
            return self._tavern()
        if choice == "load":
            options = [Option(save.name, _gist(save)) for save in saves]
            name = choose(console, "save", options, saves[0].name, back=True)
            return self._resume(next(save for save in saves if save.name == name))
        if choice == "fame":
            from realm.present.menus.fame import hall_of_fame
            from realm.storage.saves.fame import best

            console.show(hall_of_fame(best(), console.screen()))
        return choice != "quit"

    def _resume(self, save: Listed) -> bool:
        from realm.cli.load import open_session
        from realm.terminal.run import run

        return run(open_session(str(save.path)), as_json=False, plain=self._plain)

    def _tavern(self) -> bool:
        from realm.cli.tavern import sit_down, tavern_content
        from realm.present.menus.tavern import choose_game, table_flags

        game = choose_game(self._console)
        content = tavern_content()
        flags = table_flags(self._console, content, game)
        self._again = game, partial(sit_down, game, content, plain=self._plain, **flags)
        return self._again[1]()


def _named_gist(save: Listed) -> str:
    """A name that the game chose for itself would only repeat the gist."""
    gist = _gist(save)
    return gist if gist.startswith(f"{save.name},") else f"{save.name}: {gist}"


def _gist(save: Listed) -> str:
    if save.summary is None:
        return "cannot be read"
    summary = save.summary
    if summary.campaign is None:
        return f"{summary.game}, after {summary.moves} move{'s' * (summary.moves != 1)}"
    return f"{' and '.join(summary.heroes)}, day {summary.day} of the {summary.campaign} campaign"
