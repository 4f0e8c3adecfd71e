"""The commands that open a hero's papers, which are imported when they are first read."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from realm.adventure.game import Adventure
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.adventure.position import Position
from realm.present.input.nearest import either
from realm.present.presenter import Command, Reply
from realm.prose.words import capital


def paper_commands(position_of: Callable[[Adventure], Position]) -> list[Command]:
    def read(page: str, game: Adventure, command: Move, *whose: object) -> Reply:
        blocks = resolve_name(f"realm.present.adventure.{page}")(position_of(game), *whose)
        return Reply(blocks, capital(command.verb))

    def read_own(page: str, game: Adventure, command: Move) -> Reply:
        heroes, named = [hero.card for hero in game.state.heroes], " ".join(command.args)
        if named and named not in heroes:
            raise RealmError(f"Name {either(heroes)}, or nobody.")
        return read(page, game, command, position_of(game).hero_called(named))

    def own(name: str, about: str, page: str, *aliases: str) -> Command:
        run, syntax = partial(read_own, f"sheets:{page}"), f"{name} [HERO]"
        return Command(name, syntax, about, run, aliases=aliases, complete=_heroes, always=True)

    return [
        own(
            "sheet",
            "The character sheet: stats, talents, traits and hirelings.",
            "character",
            "party",
            "me",
            "hero",
            "stats",
            "character",
        ),
        own("inventory", "What is equipped and carried, and spells.", "inventory", "i", "bag"),
        own("hand", "The gear that you are hunting for, and what could drop it.", "hand"),
        Command(
            "journal",
            "journal [PART]",
            "Your goals, and what to do next. It names its other parts, and journal all has them.",
            lambda game, command: read("journal:journal", game, command, " ".join(command.args)),
            aliases=("j", "quests", "goals"),
            always=True,
        ),
        Command(
            "decks",
            "decks",
            "Your decks for the tavern's duels, and the cards that you have won.",
            partial(read, "features.decks:listing"),
        ),
    ]


def _heroes(game: Adventure) -> dict[str, str]:
    heroes = game.state.heroes
    return {hero.card: game.content.hero[hero.card].name for hero in heroes if len(heroes) > 1}
