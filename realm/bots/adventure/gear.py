"""What a piece of gear, a spell or a hireling is worth.

Each is tried on a plain fighter with the hero's numbers, who changes seldom, so the practice
fights are shared by many decisions, heroes and games.
"""

from collections.abc import Callable
from functools import lru_cache
from math import fsum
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


def change_of_gear(content: Content, hero: Adventurer, equipped: dict[str, str]) -> float:
    """The worth of wearing these in place of what the hero wears, slot by slot.

    Each is measured against an empty slot, or the hero might swap three of them for ever.
    """
    merit, worn = merits(content), hero.equipped
    bare = hero.card, _shared_level(hero.level), tuple([(s, hero.gains.get(s, 0)) for s in STATS])

    def tried(gear: dict[str, str], slot: str) -> Merit:
        armed = ((WEAPON, worn[WEAPON]),) if slot != WEAPON and WEAPON in worn else ()
        outfit = (*armed, (slot, gear[slot])) if slot in gear else armed
        return merit(Build(*bare, outfit), Build(*bare, armed))

    changed = (slot for slot, item in equipped.items() if worn.get(slot) != item)
    return fsum(tried(equipped, slot).over(tried(worn, slot)) for slot in changed)
