"""The `sheet` effects that name something: keys, proofs, knacks and bans."""

from collections.abc import Iterable

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, bonus, granted
from realm.model.encounters import Trap
from realm.model.gear import Boon


def named_by(game: BaseAdventure, hero: Adventurer, verb: str) -> list[str]:
    """All that an effect names in the hero's rules whose conditions hold."""
    names = active_rules(game, hero).named.get(verb, ())
    return [name for name in names if granted(game, hero, f"{verb} {name}")]


def is_proof(game: BaseAdventure, hero: Adventurer, card: Boon | Trap) -> bool:
    return any(name == card.id or name in card.tags for name in named_by(game, hero, "proof"))


def knack(game: BaseAdventure, hero: Adventurer, names: Iterable[str | None]) -> int:
    known = active_rules(game, hero).named.get("knack")
    return sum(bonus(game, hero, f"knack {n}") for n in names if n in known) if known else 0


def forbidden(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """The verbs of a hero's move that some rule takes away."""
    if "cannot" not in active_rules(game, hero).named:
        return []
    verbs = named_by(game, hero, "cannot")
    return [*verbs, "unequip"] if "equip" in verbs else verbs
