"""What a piece of gear, a spell or a hireling is worth.

Each is tried on a plain fighter with the hero's numbers, who changes seldom, so the practice
fights are shared by many decisions, heroes and games.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from realm.adventure.heroes.hero import Adventurer
from realm.bots.adventure.builds import Build, trainees
from realm.model.characters import STATS
from realm.model.content import Content, derived
from realm.model.gear import WEAPON

# What halving the cost of every fight would be worth.
_BUILD = 130.0
_MOST_REMEMBERED = 20_000


class Merit(NamedTuple):
    """What fights cost, as a share of hit points, and what else a build is worth."""

    strain: float
    skills: float

    def over(self, old: "Merit") -> float:
        eased = (old.strain - self.strain) / (old.strain + self.strain)
        return _BUILD * eased * 1.5 + self.skills - old.skills


def sparring_danger(level: int) -> int:
    return 5 + level * 3 // 2


def _shared_level(level: int) -> int:
    """Neighbouring levels share their practice fights."""
    return level // 3 * 3 + 1


@derived
def merits(content: Content) -> Callable[[Build, Build], Merit]:
    """Of a build, without the rules that it has in common with another."""
    trainee = trainees(content)

    @lru_cache(_MOST_REMEMBERED)
    def merit(build: Build, other: Build) -> Merit:
        sparring, hp, skills = trainee(build)
        plain = sparring.apart_from(trainee(other).sparring)
        return Merit(plain.strain(sparring_danger(_shared_level(build.level))) / hp, skills)

    return merit


@derived
def _swaps(content: Content) -> Callable[..., float]:
    """Of one item in place of another, if any, for a build with that slot empty."""
    merit = merits(content)

    @lru_cache(_MOST_REMEMBERED)
    def swap(
        hero: str,
        level: int,
        gains: tuple[int | None, ...],
        weapon: str | None,
        slot: str,
        old: str | None,
        new: str,
    ) -> float:
        stats = tuple([(name, gain or 0) for name, gain in zip(STATS, gains, strict=True)])
        bare = Build(hero, level, stats, ((WEAPON, weapon),) if weapon else ())

        def tried(item: str | None) -> Merit:
            outfit = (*bare.equipped, (slot, item)) if item else bare.equipped
            return merit(bare._replace(equipped=outfit), bare)

        return tried(new).over(tried(old))

    return swap


def change_of_gear(content: Content, hero: Adventurer, slot: str, item: str) -> float:
    """The worth of wearing this in place of what the hero wears there.

    Each is measured against an empty slot, or the hero might swap three of them for ever.
    """
    worn, level = hero.equipped, _shared_level(hero.level)
    weapon, gains = None if slot == WEAPON else worn.get(WEAPON), (*map(hero.gains.get, STATS),)
    return _swaps(content)(hero.card, level, gains, weapon, slot, worn.get(slot), item)
