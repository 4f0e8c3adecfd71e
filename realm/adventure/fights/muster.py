"""Turning heroes, hirelings and monsters into a fight."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, active_rules, charges, holds, scales, sheet
from realm.adventure.rules.context import Context
from realm.adventure.state import Den
from realm.combat.fight import Fight
from realm.combat.recruit import Recruit, Role, Trick
from realm.core.events import Event
from realm.model.characters import Fighter
from realm.model.content import Content, derived, powers_of
from realm.model.rules import Effect, Power, Rule


def muster(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
) -> tuple[Fight, list[Event]]:
    """The fight that this party would have here and now; `hidden` if it strikes from hiding."""
    recruits = [recruit for hero in party for recruit in recruit_party(game, hero)]
    if hidden:
        effects = (Effect("ambush", amount=game.settings.adventure.sneak_ambush), Effect("swift"))
        surprise = Power("move", "sneak", Rule(do=effects, who="side"))
        recruits[0] = evolve(recruits[0], powers=(*recruits[0].powers, surprise))
    monsters = recruit_foes(game, party, foes, den)
    return Fight.begin(recruits, monsters, game.settings.combat.standoff_rounds)


def recruit_foes(
    game: BaseAdventure, party: Sequence[Adventurer], foes: Sequence[str], den: Den | None = None
) -> list[Recruit]:
    monsters = [recruit_monster(game, party[0], foe) for foe in foes]
    if len(party) > 1:
        monsters = [_facing_all(game, party, monster) for monster in monsters]
    at_large = game.state.nemesis
    if den and den.kind == "nemesis" and at_large and at_large.weakness:
        nemesis = game.content.nemesis[at_large.card]
        weakness = [
            Power("weakness", nemesis.id, r) for r in nemesis.weaknesses[at_large.weakness].rules
        ]
        # The weakness tells if any hero can exploit it.
        powers = max((_settled(game, hero, weakness) for hero in party), key=len)
        monsters[0] = evolve(monsters[0], powers=monsters[0].powers + powers)
    return monsters


def _facing_all(game: BaseAdventure, party: Sequence[Adventurer], monster: Recruit) -> Recruit:
    """A monster's rule holds if it does for any hero, with the greatest of their numbers."""
    powers: list[Power] = []
    for power in _printed_powers(game.content)["monster", monster.card]:
        if readings := [one for hero in party for one in _settled(game, hero, [power])]:
            powers.append(max(readings, key=lambda one: [abs(e.amount) for e in one.rule.do]))
    return evolve(monster, powers=tuple(powers))


def recruit_party(game: BaseAdventure, hero: Adventurer) -> list[Recruit]:
    """The hero, then each hireling."""
    numbers = sheet(game, hero)
    powers = _settled(game, hero, active_rules(game, hero).fight)
    recruits = [
        Recruit(
            hero.card, "hero", numbers.hp, hero.wounds, numbers.attacks, numbers.damage,
            numbers.armor, (), powers, _tricks(game, hero, numbers.wits), spared=hero.spared,
        )
    ]  # fmt: skip
    allies = game.content.ally
    for ally in hero.allies:
        recruit = _recruit(game, hero, allies[ally.card], "ally", ally.wounds)
        if ally.quest or ally.spared:
            recruit = evolve(recruit, escort=bool(ally.quest), spared=ally.spared)
        recruits.append(recruit)
    return recruits


def recruit_monster(game: BaseAdventure, hero: Adventurer, monster: str) -> Recruit:
    return _recruit(game, hero, game.content.monster[monster], "monster", 0)


@derived
def _printed_powers(_content: Content) -> dict[tuple[str, str], tuple[Power, ...]]:
    return {}


def _recruit(
    game: BaseAdventure, hero: Adventurer, card: Fighter, role: Role, wounds: int
) -> Recruit:
    printed = _printed_powers(game.content)
    if (role, card.id) not in printed:
        printed[role, card.id] = powers_of(game.content, [(role, card)])
    powers = _settled(game, hero, printed[role, card.id])
    return Recruit(
        card.id, role, card.hp, wounds, card.attacks, card.damage, card.armor, card.tags, powers
    )


def _settled(game: BaseAdventure, hero: Adventurer, powers: Iterable[Power]) -> tuple[Power, ...]:
    """Judge the `world` conditions and fill in the hero's numbers, once for the whole fight."""
    settled = []
    for power in powers:
        rule = power.rule
        if rule.if_ and (worldly := tuple(c for c in rule.if_ if c.word in MEASURES)):
            if not holds(game, Context(hero), worldly):
                continue
            rule = evolve(rule, if_=tuple(c for c in rule.if_ if c.word not in MEASURES))
        for effect in rule.do:
            if effect.scale:
                rule = rule.bound(scales(game, hero))
                break
        settled.append(power if rule is power.rule else Power(power.kind, power.source, rule))
    return tuple(settled)


def _tricks(game: BaseAdventure, hero: Adventurer, wits: int) -> tuple[Trick, ...]:
    spells, items = game.content.spell, game.content.item
    tricks = [
        Trick("cast", key, charges(game, hero, key), spells[key].target, spells[key].fight)
        for key in hero.spells
        if spells[key].fight and spells[key].wits <= wits
    ]
    potions = Counter(key for key in hero.bag if items[key].fight)
    tricks += [
        Trick("use", key, n, items[key].target, items[key].fight) for key, n in potions.items()
    ]
    if not tricks:
        return ()
    values = scales(game, hero)
    return tuple(evolve(t, effects=tuple(e.bound(values) for e in t.effects)) for t in tricks)
