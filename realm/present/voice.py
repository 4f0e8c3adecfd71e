"""How heroes, places, cards and chances are named."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.model.content import Content, derived
from realm.model.rules import Effects
from realm.prose.effects import effects_text
from realm.prose.words import clause, name_of, names
from realm.world.pieces import TOWN

# What a rule comes from, where that is not a card of the same kind.
_SOURCES = {"weakness": "its weakness", "move": "surprise"}


@derived
def _companions(content: Content) -> dict[str, str]:
    """A companion goes by their own name, and not by their card's."""
    return {person.ally: person.name for person in content.person.values() if person.ally}


class Voice(NamedTuple):
    """`solo` is the id of the only hero, who is "you". Several heroes go by their names."""

    content: Content
    solo: str | None = None
    # Each hero's id, with the name that the player gave.
    given: tuple[tuple[str, str], ...] = ()
    # The milestones that are reached, whose rules are worth no more words.
    reached: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: BaseAdventure) -> "Voice":
        heroes = game.state.heroes
        given = tuple((hero.card, hero.name) for hero in heroes if hero.name)
        solo = heroes[0].card if len(heroes) == 1 else None
        return cls(game.content, solo, given, game.state.war.reached)

    def name(self, kind: str, key: str) -> str:
        if kind == "hero" and (given := dict(self.given).get(key)):
            return given
        if kind == "ally" and (person := _companions(self.content).get(key)):
            return person
        return name_of(self.content, kind, key)

    def foes(self, cards: Iterable[str]) -> str:
        return names(self.content, "monster", cards)

    def who(self, hero: str) -> str:
        return "you" if hero == self.solo else self.name("hero", hero)

    def does(self, hero: str, deed: str) -> str:
        """`You rest here`, or `Knight rests here`."""
        return self.clause(self.who(hero), deed)

    def clause(self, subject: str, deed: str) -> str:
        # A name that the player gave is one person's, whatever it looks like.
        if subject in dict(self.given).values():
            return subject + clause(self.content, "X", deed).removeprefix("X")
        return clause(self.content, subject, deed)

    def source(self, kind: str, key: str) -> str:
        return _SOURCES.get(kind) or self.name(kind, key)

    def effects(self, effects: Effects) -> str:
        return effects_text(self.content, effects)

    @property
    def town(self) -> str:
        return self.content.settings.town.name

    def spot(self, place: str) -> str:
        return self.town if place == TOWN else place

    def place(self, game: BaseAdventure, place: str) -> str:
        """`the Stile, 3a in Crow Wood`."""
        if place == TOWN:
            return self.town
        world = game.state.world
        region = self.content.region[world.tile_of(place).card]
        name = region.name_of(world.clearing(place).spot)
        return f"{name}{', ' * bool(name)}{place} in {region.name}"


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is certain."""
    if 0 < chance < 1:
        return f"{min(99, max(1, round(chance * 100)))}%"
    return f"{chance * 100}%"
