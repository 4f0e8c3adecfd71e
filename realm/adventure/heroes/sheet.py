"""A hero's numbers, and the conditions that read them and the world."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.active import ActiveRules, Surroundings, assemble
from realm.model.characters import STATS
from realm.model.content import Content, derived
from realm.model.gear import WEAPON
from realm.model.rules import Condition, Conditions, Effect
from realm.model.vocabulary import CEILINGS, EFFECTS, LARGEST
from realm.world.pieces import TOWN

# A hero walks in and out of the same few kits, and a bot tries many on.
_KITS_KEPT = 2048


class Sheet(NamedTuple):
    """Attacks, damage and armor are before the rules that a fight applies."""

    strength: int
    agility: int
    wits: int
    hp: int
    heft: int
    attacks: int
    damage: int
    armor: int


def sheet(table: BaseAdventure, hero: Adventurer) -> Sheet:
    strength, agility, wits = (stat(table, hero, name) for name in STATS)
    weapon = hero.equipped.get(WEAPON)
    weight = heft(table, hero, weapon) if weapon else 0
    damage = table.content.item[weapon].damage if weapon else table.settings.combat.bare_damage
    attacks = 1 + max(0, agility - weight)
    hp = hit_points(table, hero)
    return Sheet(strength, agility, wits, hp, weight, attacks, damage, _worn(table, hero))


def own_stat(table: BaseAdventure, hero: Adventurer, name: str) -> int:
    """A stat, or `hp`, before any bonus."""
    printed: int = getattr(table.content.hero[hero.card], name)
    return printed + hero.gains.get(name, 0)


def stat(table: BaseAdventure, hero: Adventurer, name: str) -> int:
    return max(0, own_stat(table, hero, name) + bonus(table, hero, name))


def hit_points(table: BaseAdventure, hero: Adventurer) -> int:
    return max(1, stat(table, hero, "hp") + (hero.level - 1) * table.settings.levels.hp)


def heft(table: BaseAdventure, hero: Adventurer, item: str) -> int:
    card = table.content.item[item]
    return max(0, card.heft + bonus(table, hero, "heft")) if card.slot == WEAPON else card.heft


def notice(table: BaseAdventure, hero: Adventurer) -> int:
    """Wits for searching and against traps."""
    return stat(table, hero, "wits") + bonus(table, hero, "notice")


def charges(table: BaseAdventure, hero: Adventurer, spell: str) -> int:
    most = max(1, table.content.spell[spell].charges + bonus(table, hero, "charges"))
    return max(0, most - hero.spells[spell])


def scales(table: BaseAdventure, hero: Adventurer) -> dict[str, int]:
    # Bounded, so that a number which feeds on itself stays one that a save can hold.
    return {name: min(stat(table, hero, name), LARGEST) for name in STATS} | {"level": hero.level}


def sized(table: BaseAdventure, hero: Adventurer, effect: Effect) -> Effect:
    """A `world` effect with a plain number, within what a pack could have written."""
    if not effect.scale:
        return effect
    amount = effect.bound(scales(table, hero)).amount
    least = -LARGEST if EFFECTS["world"][effect.verb].signed else 0
    most = CEILINGS.get(effect.verb, LARGEST)
    return Effect(effect.verb, effect.ref, max(least, min(amount, most)))


def bonus(table: BaseAdventure, hero: Adventurer, name: str) -> int:
    gear = hero.kit or kit(table, hero)
    total = gear.flat.get(name, 0)
    if name in gear.varying:
        for conditions, effect in gear.varying[name]:
            if all(c.met_by(_steady(table, hero, c.word, c.ref)) for c in conditions):
                total += effect.amount + _steady(table, hero, effect.scale, "")
    return total


def kit(table: BaseAdventure, hero: Adventurer) -> ActiveRules:
    if hero.kit is None:
        state, threat, items = table.state, table.state.threat, table.content.item
        hero.kit = _kits(table.content)(
            hero.card,
            tuple(sorted(hero.equipped.values())),
            tuple([item for item in hero.bag if items[item].slot is None]),
            hero.perks,
            tuple(hero.boons),
            tuple([ally.card for ally in hero.allies]),
            Surroundings(
                state.campaign,
                state.difficulty,
                table.terrain(hero.place),
                *((threat.card, threat.omens) if threat and not threat.slain else ()),
            ),
        )
    return hero.kit


@derived
def _kits(content: Content) -> Callable[..., ActiveRules]:
    return lru_cache(_KITS_KEPT)(partial(assemble, content))


def holds(table: BaseAdventure, hero: Adventurer, conditions: Conditions) -> bool:
    return not conditions or unmet(table, hero, conditions) is None


def unmet(table: BaseAdventure, hero: Adventurer, conditions: Conditions) -> Condition | None:
    for condition in conditions:
        if not condition.met_by(measure(table, hero, condition)):
            return condition
    return None


def measure(table: BaseAdventure, hero: Adventurer, condition: Condition) -> int:
    return MEASURES[condition.word](table, hero, condition.ref)


def _steady(table: BaseAdventure, hero: Adventurer, word: str, ref: str) -> int:
    """A measure for judging bonuses. It leaves out varying ones, which would chase each other."""
    if word in STATS:
        return max(0, own_stat(table, hero, word) + kit(table, hero).flat.get(word, 0))
    return MEASURES[word](table, hero, ref) if word in MEASURES else 0


def _worn(table: BaseAdventure, hero: Adventurer) -> int:
    return sum(table.content.item[item].armor for item in hero.equipped.values())


def _printed_heft(table: BaseAdventure, hero: Adventurer) -> int:
    return table.content.item[hero.equipped[WEAPON]].heft if WEAPON in hero.equipped else 0


def _done(table: BaseAdventure, quest: str) -> bool:
    return quest in table.state.journal and table.state.journal[quest].status == "done"


def _treasures(table: BaseAdventure) -> int:
    heroes = table.state.heroes
    return sum(table.content.item[item].great for hero in heroes for item in set(hero.items()))


Measure = Callable[[BaseAdventure, Adventurer, str], int]


def _tally(name: str) -> Measure:
    return lambda t, _h, _r: t.state.tally[name]


def _stat(name: str) -> Measure:
    return lambda t, h, _r: stat(t, h, name)


TALLIES = ("gold", "fame", "notoriety", "discoveries", "kills")

MEASURES: dict[str, Measure] = {
    **{name: _tally(name) for name in TALLIES},
    **{name: _stat(name) for name in STATS},
    "night": lambda t, _h, _r: t.night,
    "in_town": lambda _t, h, _r: h.place == TOWN,
    "terrain": lambda t, h, terrain: t.terrain(h.place) == terrain,
    "has": lambda _t, h, item: item in h.items(),
    "wielding": lambda t, h, tag: any(tag in t.content.item[i].tags for i in h.equipped.values()),
    "done": lambda t, _h, quest: _done(t, quest),
    "marked": lambda t, _h, word: word in t.state.marks,
    "cursed": lambda t, h, _r: any(t.content.boon[boon].curse for boon in h.boons),
    "treasures": lambda t, _h, _r: _treasures(t),
    "quests": lambda t, _h, _r: sum(_done(t, quest) for quest in t.state.journal),
    "standing": lambda t, _h, faction: t.state.standing[faction],
    "level": lambda _t, h, _r: h.level,
    "wounds": lambda _t, h, _r: h.wounds,
    "heft": lambda t, h, _r: _printed_heft(t, h),
    "worn": lambda t, h, _r: _worn(t, h),
    "allies": lambda _t, h, _r: len(h.allies),
    "day": lambda t, _h, _r: t.day,
    "danger": lambda t, h, _r: t.danger(h.place),
    "ring": lambda t, h, _r: t.ring(h.place),
}
