"""What a piece of gear is worth, tried on a hero who has nothing else but a weapon.

Such a hero changes seldom, so the practice fights are shared by many decisions and many games.
"""

from collections.abc import Callable
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from realm.adventure.fights.muster import recruit_party
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules
from realm.bots.adventure.practice import sample_deals
from realm.core.deck import Deck
from realm.model.characters import STATS
from realm.model.content import Content, derived
from realm.model.gear import WEAPON

# What halving the cost of every fight would be worth.
_BUILD = 130.0
# Bonuses that practice fights do not show.
_SKILLS = {
    "wits": 6.0, "hand": 4.0, "cycles": 2.0, "loot": 6.0, "notice": 2.0, "recovery": 5.0,
    "learning": 0.6, "discount": 0.3, "wages": -4.0, "party": 4.0, "strength": 3.0, "sneak": 0.2,
    "luck": 0.4, "knack": 0.2,
}  # fmt: skip
_TRUCE = 4.0
_MOST_REMEMBERED = 20_000

Outfit = tuple[tuple[str, str], ...]


class Merit(NamedTuple):
    """What fights cost, as a share of hit points, and what else a build is worth."""

    strain: float
    skills: float

    def over(self, old: "Merit") -> float:
        eased = (old.strain - self.strain) / (old.strain + self.strain)
        return _BUILD * eased * 1.5 + self.skills - old.skills


def skills(game: Adventure, hero: Adventurer) -> float:
    rules = active_rules(game, hero)
    flat = fsum(_SKILLS.get(name.partition(" ")[0], 0) * n for name, n in rules.flat.items())
    flat += _TRUCE * sum(name.startswith("truce ") for name in rules.flat)
    return flat + 4 * len(rules.triggers) + _SKILLS["wits"] * hero.gains.get("wits", 0)


def sparring_danger(level: int) -> int:
    return 5 + level * 3 // 2


class _Build(NamedTuple):
    card: str
    level: int
    gains: tuple[int, ...]


@derived
def _merits(content: Content) -> Callable[[_Build, Outfit], Merit]:
    @lru_cache(_MOST_REMEMBERED)
    def merit(build: _Build, outfit: Outfit) -> Merit:
        deals, gains = sample_deals(content), dict(zip(STATS, build.gains, strict=True))
        hero = Adventurer(
            build.card, Deck([], []), 0, level=build.level, gains=gains, equipped=dict(outfit)
        )
        party = recruit_party(deals.game, hero)
        strain = deals.sparring(party).strain(sparring_danger(build.level))
        return Merit(strain / party[0].hp, skills(deals.game, hero))

    return merit


def change_of_gear(content: Content, hero: Adventurer, equipped: dict[str, str]) -> float:
    """The worth of wearing these in place of what the hero wears, slot by slot."""
    merit, worn = _merits(content), hero.equipped
    # Neighbouring levels share their practice fights.
    build = _Build(hero.card, hero.level // 3 * 3 + 1, tuple(hero.gains.get(s, 0) for s in STATS))

    def tried(gear: dict[str, str], slot: str) -> Merit:
        weapon = (gear if slot == WEAPON else worn).get(WEAPON)
        outfit = {WEAPON: weapon, slot: gear.get(slot)}
        return merit(build, tuple((at, item) for at, item in outfit.items() if item))

    changed = (slot for slot, item in equipped.items() if worn.get(slot) != item)
    return fsum(tried(equipped, slot).over(tried(worn, slot)) for slot in changed)
