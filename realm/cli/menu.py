"""`realm`: the menu. It loads no pack and no game until one is chosen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import click

from realm.core.errors import RealmError
from realm.present.blocks import Block
from realm.present.menus.main import main_menu
from realm.storage.saves.document import Listed
from realm.storage.saves.listing import list_saves
from realm.terminal.run import ask, open_console, run


def open_menu(plain: bool) -> None:
    """A finished game comes back to the menu; leaving one unfinished leaves the program."""
    menu = _Menu(plain)
    with suppress(EOFError):
        while menu.visit():
            pass


class _Menu:
    def __init__(self, plain: bool) -> None:
        self._console, self._plain = open_console(plain), plain
        # The tavern game that was just played, and how to play another like it.
        self._again: tuple[str, Callable[[], bool]] | None = None

    def visit(self) -> bool:
        """One choice and all that follows from it. False once the player leaves."""
        console, again = self._console, self._again
        last, saves = again[0] if again else None, list_saves()
        choice = ask(console, main_menu(saves, _fame, last, attended=console.interactive))
        try:
            if again and choice == "again":
                return again[1]()
            self._again = None
            return self._follow(choice) if isinstance(choice, str) else self._resume(choice)
        except (RealmError, click.UsageError) as error:
            if not console.interactive:
                raise
            console.say([("bad", str(error))])
            return True

    def _follow(self, choice: str) -> bool:
        if choice in ("new", "daily"):
            from realm.cli.play import new_adventure

            return new_adventure(daily=choice == "daily", plain=self._plain)
        if choice == "tutorial":
            from realm.cli.tutorial import tutorial

            return tutorial(plain=self._plain)
        return choice == "tavern" and self._tavern()

    def _resume(self, save: Listed | None) -> bool:
        from realm.cli.load import open_session

        return not save or run(open_session(str(save.path)), as_json=False, plain=self._plain)

    def _tavern(self) -> bool:
        from realm.cli.options import tavern_content
        from realm.cli.tavern import sit_down
        from realm.present.menus.tavern import set_up_tavern

        content = tavern_content()
        if not (chosen := ask(self._console, set_up_tavern(content))):
            return True
        game, flags = chosen
        self._again = game, partial(sit_down, game, content, plain=self._plain, **flags)
        return self._again[1]()


def _fame() -> Block:
    from realm.present.menus.fame import hall_of_fame
    from realm.storage.saves.fame import best

    return hall_of_fame(best())
