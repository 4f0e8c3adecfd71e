"""Turning heroes, hirelings and monsters into a fight."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, active_rules, charges, measure, scales, sheet
from realm.adventure.rules.context import Context
from realm.adventure.state import Den
from realm.combat.dice import Die
from realm.combat.fight import Fight
from realm.combat.recruit import Recruit, Role, Trick
from realm.core.events import Event
from realm.model.characters import Fighter
from realm.model.content import Content, derived, powers_of
from realm.model.rules import Condition, Effect, Power, Rule, narrowed


def muster(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
    die: Die | None = None,
) -> tuple[Fight, list[Event]]:
    """The fight that this party would have here and now; `hidden` if it strikes from hiding."""
    recruits = [recruit for hero in party for recruit in recruit_party(game, hero)]
    if hidden:
        effects = (Effect("ambush", amount=game.settings.adventure.sneak_ambush), Effect("swift"))
        surprise = Power("move", "sneak", Rule(do=effects, who="side"))
        recruits[0] = evolve(recruits[0], powers=(*recruits[0].powers, surprise))
    monsters = recruit_foes(game, party, foes, den)
    return Fight.begin(recruits, monsters, game.settings.combat.standoff_rounds, die)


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
            identity=hero.card,
        )
    ]  # fmt: skip
    for ally in hero.allies:
        card = game.content.ally[ally.card]
        recruits.append(
            Recruit(
                card.id, "ally", card.hp, ally.wounds, card.attacks, card.damage, card.armor,
                card.tags, _powers(game, hero, card, "ally"), (), bool(ally.quest), ally.spared,
                ally.id,
            )
        )  # fmt: skip
    return recruits


def recruit_monster(game: BaseAdventure, hero: Adventurer, monster: str) -> Recruit:
    card = game.content.monster[monster]
    powers = _powers(game, hero, card, "monster")
    return Recruit(
        card.id, "monster", card.hp, 0, card.attacks, card.damage, card.armor, card.tags, powers
    )


@derived
def _printed_powers(_content: Content) -> dict[tuple[str, str], tuple[Power, ...]]:
    return {}


def _powers(game: BaseAdventure, hero: Adventurer, card: Fighter, role: Role) -> tuple[Power, ...]:
    printed = _printed_powers(game.content)
    if (role, card.id) not in printed:
        printed[role, card.id] = powers_of(game.content, [(role, card)])
    return _settled(game, hero, printed[role, card.id])


def _settled(game: BaseAdventure, hero: Adventurer, powers: Iterable[Power]) -> tuple[Power, ...]:
    """Judge the `world` conditions and fill in the hero's numbers, once for the whole fight."""

    def worldly(condition: Condition) -> int | None:
        return measure(game, Context(hero), condition) if condition.word in MEASURES else None

    settled = []
    for power in powers:
        rule = power.rule
        if rule.if_ and (left := narrowed(rule.if_, worldly)) != rule.if_:
            if left is None:
                continue
            rule = evolve(rule, if_=left)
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
