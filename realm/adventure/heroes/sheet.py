"""A hero's numbers, and the conditions that read them and the world."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, NamedTuple, TypeVar

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.active import ActiveRules, InTerrain, assemble
from realm.adventure.rules.context import Context
from realm.model import rules
from realm.model.characters import STATS
from realm.model.content import Content, derived
from realm.model.gear import WEAPON
from realm.model.rules import Clause, Condition, Conditions, Effect, scale_of
from realm.model.vocabulary import LARGEST, limited

# A hero walks in and out of the same few sets of rules, and a bot tries many on.
_SETS_KEPT = 1024

T = TypeVar("T")
Reader = Callable[[BaseAdventure, Adventurer], T]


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


def pin(game: BaseAdventure, hero: Adventurer) -> Adventurer:
    """Stop checking the rules of a hero who will not change. A clone is checked again."""
    hero.pinned = active_rules(game, hero)
    return hero


def only_reads(read: Reader[T]) -> Reader[T]:
    """For a function that changes nothing, so that the hero's rules are looked up just once."""

    @wraps(read)
    def pinning(game: BaseAdventure, hero: Adventurer) -> T:
        if hero.pinned:
            return read(game, hero)
        hero.pinned = active_rules(game, hero)
        try:
            return read(game, hero)
        finally:
            hero.pinned = None

    return pinning


@only_reads
def sheet(game: BaseAdventure, hero: Adventurer) -> Sheet:
    strength, agility, wits = map(partial(stat, game, hero), STATS)
    weapon = hero.equipped.get(WEAPON)
    weight = heft(game, hero, weapon) if weapon else 0
    damage = game.content.item[weapon].damage if weapon else game.settings.combat.bare_damage
    attacks = 1 + max(0, agility - weight)
    hp = hit_points(game, hero)
    armor = _worn(game, hero)
    for slot, item in hero.equipped.items() if hero.marred else ():
        if slot == WEAPON:
            damage = max(0, damage - hero.marred.count(item))
        else:
            armor -= min(game.content.item[item].armor, hero.marred.count(item))
    return Sheet(strength, agility, wits, hp, weight, attacks, damage, armor)


def own_stat(game: BaseAdventure, hero: Adventurer, name: str) -> int:
    """A stat, or `hp`, before any bonus."""
    printed: int = getattr(game.content.hero[hero.card], name)
    return printed + hero.gains.get(name, 0)


def stat(game: BaseAdventure, hero: Adventurer, name: str) -> int:
    total = own_stat(game, hero, name) + bonus(game, hero, name)
    return total if total > 0 else 0


def hit_points(game: BaseAdventure, hero: Adventurer) -> int:
    grown = (hero.level - 1) * game.settings.levels.hp
    total = own_stat(game, hero, "hp") + grown + bonus(game, hero, "hp")
    return total if total > 1 else 1


def heft(game: BaseAdventure, hero: Adventurer, item: str) -> int:
    card = game.content.item[item]
    return max(0, card.heft + bonus(game, hero, "heft")) if card.slot == WEAPON else card.heft


def notice(game: BaseAdventure, hero: Adventurer) -> int:
    """Wits for searching and against traps."""
    return stat(game, hero, "wits") + bonus(game, hero, "notice")


def charges(game: BaseAdventure, hero: Adventurer, spell: str) -> int:
    most = max(1, game.content.spell[spell].charges + bonus(game, hero, "charges"))
    return max(0, most - hero.spells[spell])


class Scales(NamedTuple):
    """The numbers that a size can name, each measured when it is asked for."""

    game: BaseAdventure
    hero: Adventurer
    # In a fight a share is of the target's hit points, so it stays open.
    shares: bool = True

    def get(self, name: str) -> int | None:
        word, _, ref = name.partition(" ")
        if word not in MEASURES:
            return hit_points(self.game, self.hero) if word == "hp" and self.shares else None
        # Bounded, so that a number which feeds on itself stays one that a save can hold.
        return min(MEASURES[word](self.game, Context(self.hero), ref), LARGEST)


def scales(game: BaseAdventure, hero: Adventurer) -> Scales:
    return Scales(game, hero)


def sized(game: BaseAdventure, hero: Adventurer, effect: Effect) -> Effect:
    """A `world` effect with a plain number, within what a pack could have written."""
    return limited(effect.bound(Scales(game, hero))) if effect.scale else effect


def bonus(game: BaseAdventure, hero: Adventurer, name: str) -> int:
    active = hero.pinned or active_rules(game, hero)
    if name in active.varying:
        return _varying_bonus(game, hero, name, active)
    return active.flat.get(name, 0)


def _varying_bonus(game: BaseAdventure, hero: Adventurer, name: str, active: ActiveRules) -> int:
    def steady(word: str, ref: str = "") -> int:
        """A measure that leaves out varying bonuses, which would chase each other."""
        if word in STATS:
            return max(0, own_stat(game, hero, word) + active.flat.get(word, 0))
        if word == "health":
            grown = (hero.level - 1) * game.settings.levels.hp + active.flat.get("hp", 0)
            return own_stat(game, hero, "hp") + grown - hero.wounds
        if word == "load" and name == "bear":
            return max(0, _carried(game, hero) - active.flat.get("bear", 0))
        return MEASURES[word](game, Context(hero), ref) if word in MEASURES else 0

    def size(effect: Effect) -> int:
        if not effect.scale:
            return effect.amount
        scale = scale_of(effect.scale)
        return limited(effect.bound({scale.name: steady(scale.word, scale.ref)})).amount

    return active.flat.get(name, 0) + sum(
        size(effect)
        for conditions, effect in active.varying[name]
        if rules.holds(conditions, lambda condition: steady(condition.word, condition.ref))
    )


def granted(game: BaseAdventure, hero: Adventurer, name: str) -> bool:
    """Whether a `sheet` effect with no size is in force."""
    active = active_rules(game, hero)
    if name in active.flat or name not in active.varying:
        return name in active.flat
    return any(holds(game, Context(hero), if_) for if_, _ in active.varying[name])


def active_rules(game: BaseAdventure, hero: Adventurer) -> ActiveRules:
    """Derived anew whenever anything that they come from differs from the copy kept with them."""
    if hero.pinned:
        return hero.pinned
    state = game.state
    sky = state.weather
    sources = (
        hero.equipped, hero.bag, hero.boons, hero.allies, hero.traits, hero.perks, hero.card,
        hero.background, state.nemesis, state.campaign, state.difficulty, sky.season, sky.today,
        game.content,
    )  # fmt: skip
    cached = hero.cached
    if cached is None or cached[0] != sources:
        return _derive_rules(game, hero, sources)
    if cached[1] != hero.place:
        copies, _, _, in_terrain = cached
        cached = hero.cached = copies, hero.place, in_terrain(game.terrain(hero.place)), in_terrain
    return cached[2]


def _derive_rules(game: BaseAdventure, hero: Adventurer, sources: tuple[Any, ...]) -> ActiveRules:
    state, items = game.state, game.content.item
    foe, sky = state.nemesis, state.weather
    omens = (foe.card, foe.omens) if foe and not foe.slain else ("", 0)
    in_terrain = _assembler(game.content)(
        hero.card,
        tuple(sorted(hero.equipped.values())),
        tuple([item for item in hero.bag if items[item].slot is None]),
        hero.perks,
        tuple(hero.boons),
        hero.background,
        tuple(hero.traits),
        tuple([ally.card for ally in hero.allies]),
        (state.campaign, state.difficulty, *omens, sky.season, sky.today),
    )
    active = in_terrain(game.terrain(hero.place))
    copies = (hero.equipped.copy(), hero.bag[:], hero.boons.copy(), hero.allies[:], {**hero.traits})
    hero.cached = copies + sources[len(copies) :], hero.place, active, in_terrain
    return active


@derived
def _assembler(content: Content) -> Callable[..., InTerrain]:
    return lru_cache(_SETS_KEPT)(partial(assemble, content))


def holds(game: BaseAdventure, context: Context, conditions: Conditions) -> bool:
    return not conditions or unmet(game, context, conditions) is None


def unmet(game: BaseAdventure, context: Context, conditions: Conditions) -> Clause | None:
    return rules.first_unmet(conditions, partial(measure, game, context))


def measure(game: BaseAdventure, context: Context, condition: Condition) -> int:
    return MEASURES[condition.word](game, context, condition.ref)


def _worn(game: BaseAdventure, hero: Adventurer) -> int:
    armor = 0
    for item in hero.equipped.values():
        armor += game.content.item[item].armor
    return armor


def _carried(game: BaseAdventure, hero: Adventurer) -> int:
    return sum([game.content.item[item].heft or 1 for item in hero.items()])


def _printed_heft(game: BaseAdventure, hero: Adventurer) -> int:
    return game.content.item[hero.equipped[WEAPON]].heft if WEAPON in hero.equipped else 0


def _wields(game: BaseAdventure, hero: Adventurer, tag: str) -> bool:
    return any(tag in game.content.item[item].tags for item in hero.equipped.values())


def _done(game: BaseAdventure, quest: str) -> bool:
    return quest in game.state.journal and game.state.journal[quest].status == "done"


def _treasures(game: BaseAdventure) -> int:
    great = _great(game.content)
    return sum([len(great.intersection(hero.items())) for hero in game.state.heroes])


@derived
def _great(content: Content) -> set[str]:
    return {key for key, item in content.item.items() if item.great}


Measure = Callable[[BaseAdventure, Context, str], int]


def _tally(name: str) -> Measure:
    return lambda g, _c, _r: g.state.tally[name]


def _stat(name: str) -> Measure:
    return lambda g, c, _r: stat(g, c.hero, name)


TALLIES = ("gold", "fame", "notoriety", "discoveries", "kills")

# The one measure of each `world` condition.
MEASURES: dict[str, Measure] = {
    **{name: _tally(name) for name in TALLIES},
    **{name: _stat(name) for name in STATS},
    "night": lambda g, _c, _r: g.night,
    "in_town": lambda g, c, _r: c.place == g.home,
    "terrain": lambda g, c, terrain: g.terrain(c.place) == terrain,
    "has": lambda _g, c, item: item in c.hero.items(),
    "wielding": lambda g, c, tag: _wields(g, c.hero, tag),
    "done": lambda g, _c, quest: _done(g, quest),
    "marked": lambda g, _c, word: word in g.state.marks,
    "cursed": lambda g, c, _r: any(g.content.boon[boon].curse for boon in c.hero.boons),
    "treasures": lambda g, _c, _r: _treasures(g),
    "quests": lambda g, _c, _r: sum(_done(g, quest) for quest in g.state.journal),
    "standing": lambda g, _c, faction: g.state.standing[faction],
    "hero": lambda _g, c, card: c.hero.card == card,
    "background": lambda _g, c, card: c.hero.background == card,
    "trait": lambda _g, c, card: card in c.hero.traits,
    "scars": lambda g, c, _r: sum(g.content.trait[trait].scar for trait in c.hero.traits),
    "perk": lambda _g, c, card: card in c.hero.perks,
    "knows": lambda _g, c, spell: spell in c.hero.spells,
    "health": lambda g, c, _r: hit_points(g, c.hero) - c.hero.wounds,
    "level": lambda _g, c, _r: c.hero.level,
    "wounds": lambda _g, c, _r: c.hero.wounds,
    "heft": lambda g, c, _r: _printed_heft(g, c.hero),
    "worn": lambda g, c, _r: _worn(g, c.hero),
    "load": lambda g, c, _r: max(0, _carried(g, c.hero) - bonus(g, c.hero, "bear")),
    "allies": lambda _g, c, _r: len(c.hero.allies),
    "day": lambda g, _c, _r: g.day,
    "danger": lambda g, c, _r: g.danger(c.place),
    "ring": lambda g, c, _r: g.ring(c.place),
}
