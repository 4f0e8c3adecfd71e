"""The name and the background that the player gives each hero."""

from itertools import zip_longest
from unicodedata import normalize

from realm.adventure.base import BaseAdventure
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.core.errors import Refused

LONGEST_NAME = 24
# Some scripts are spelt with the two joiners, which print nothing.
_JOINERS = dict.fromkeys((0x200C, 0x200D))


def tidy_name(typed: str) -> str:
    name = normalize("NFC", " ".join(typed.split()))
    if len(name) > LONGEST_NAME:
        raise Refused("long_name", most=LONGEST_NAME)
    seen = name.translate(_JOINERS)
    if not seen.isprintable() or (name and not seen.strip()):
        raise Refused("unprintable_name")
    return name


def introduce(game: BaseAdventure, options: AdventureOptions) -> None:
    heroes, content = game.state.heroes, game.content
    for what in ("names", "backgrounds"):
        if len(getattr(options, what)) > len(heroes):
            raise Refused("more_than_heroes", what=what, heroes=len(heroes))
    for hero, name, background in zip_longest(heroes, options.names, options.backgrounds):
        if background and background not in content.background:
            raise Refused("unknown_entry", kind="background", id=background)
        hero.name = tidy_name(name or "")
        hero.background = background or content.hero[hero.card].background
    called = [(hero.name or content.hero[hero.card].name).casefold() for hero in heroes]
    if any(hero.name and called.count(hero.name.casefold()) > 1 for hero in heroes):
        raise Refused("name_twice")


def endow(game: BaseAdventure, context: Context) -> None:
    if background := context.hero.background:
        game.enact(context, game.content.background[background].do)
