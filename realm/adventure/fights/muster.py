"""Turning heroes, hirelings and monsters into a fight."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.fights.settling import as_trick, settled
from realm.adventure.fights.supply import supplied
from realm.adventure.heroes.gifts import is_proof
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, charges, only_reads, sheet
from realm.adventure.state import Den
from realm.adventure.statuses.charges import item_charges
from realm.adventure.statuses.ground import ground_at
from realm.adventure.statuses.lingering import afflicted
from realm.combat.dice import Die
from realm.combat.fight import Fight
from realm.combat.recruit import Recruit, Trick
from realm.core.events import Event
from realm.model.content import Content, derived, powers_of
from realm.model.gear import WEAPON
from realm.model.rules import Effect, Power, Rule
from realm.model.steps import fights


def muster(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
    die: Die | None = None,
    extra: Sequence[Power] = (),
) -> tuple[Fight, list[Event]]:
    """The fight that this party would have here and now; `hidden` if it strikes from hiding.

    The first hero has the `extra` rules.
    """
    recruits = recruit_side(game, party, hidden, extra)
    return begin_fight(game, party[0], recruits, recruit_foes(game, party, foes, den), die)


def recruit_side(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    hidden: bool = False,
    extra: Sequence[Power] = (),
) -> list[Recruit]:
    """Each hero with their hirelings. The first has the use of the ground."""
    recruits = [recruit for hero in party for recruit in recruit_party(game, hero)]
    if hidden:
        effects = (Effect("ambush", amount=game.settings.adventure.sneak_ambush), Effect("swift"))
        surprise = Power("move", "sneak", Rule(do=effects, who="side"))
        recruits[0] = evolve(recruits[0], powers=(*recruits[0].powers, surprise))
    if extra:
        powers = recruits[0].powers + settled(game, party[0], extra)
        recruits[0] = evolve(recruits[0], powers=powers)
    if ground := ground_at(game, party[0].place):
        tricks = (*recruits[0].tricks, *as_trick(game, party[0], "act", ground, 1))
        recruits[0] = evolve(recruits[0], tricks=tricks)
    return recruits


def begin_fight(
    game: BaseAdventure,
    hero: Adventurer,
    party: Sequence[Recruit],
    foes: Sequence[Recruit],
    die: Die | None = None,
) -> tuple[Fight, list[Event]]:
    """A fight between recruits, with the actions that their rules grant and all that they name."""
    party, foes, supply = supplied(game, hero, party, foes, partial(recruit_monster, game, hero))
    return Fight.begin(party, foes, game.settings.combat.standoff_rounds, die, supply)


def recruit_foes(
    game: BaseAdventure, party: Sequence[Adventurer], foes: Sequence[str], den: Den | None = None
) -> list[Recruit]:
    monsters = [recruit_monster(game, party[0], foe) for foe in foes]
    if len(party) > 1:
        monsters = [_facing_all(game, party, monster) for monster in monsters]
    if game.state.charges.afflicted:
        monsters = afflicted(game, party[0].place, den, monsters)
    at_large = game.state.nemesis
    if den and den.kind == "nemesis" and at_large and at_large.weakness:
        nemesis = game.content.nemesis[at_large.card]
        weakness = [
            Power("weakness", nemesis.id, r) for r in nemesis.weaknesses[at_large.weakness].rules
        ]
        # The weakness tells if any hero can exploit it.
        powers = max((settled(game, hero, weakness) for hero in party), key=len)
        monsters[0] = evolve(monsters[0], powers=monsters[0].powers + powers)
    return monsters


def _facing_all(game: BaseAdventure, party: Sequence[Adventurer], monster: Recruit) -> Recruit:
    """A monster's rule holds if it does for any hero, with the greatest of their numbers."""
    powers: list[Power] = []
    for power in _printed_monsters(game.content)(monster.card).powers:
        if readings := [one for hero in party for one in settled(game, hero, [power])]:
            powers.append(max(readings, key=lambda one: [abs(e.amount) for e in one.rule.do]))
    return evolve(monster, powers=tuple(powers))


@only_reads
def recruit_party(game: BaseAdventure, hero: Adventurer) -> list[Recruit]:
    """The hero, then each hireling."""
    numbers, weapon = sheet(game, hero), hero.equipped.get(WEAPON)
    powers = settled(game, hero, active_rules(game, hero).fight) + _proofs(game, hero)
    recruits = [
        Recruit(
            hero.card, "hero", numbers.hp, hero.wounds, numbers.attacks, numbers.damage,
            numbers.armor, (), powers, _tricks(game, hero, numbers.wits), spared=hero.spared,
            identity=hero.card, blow=game.content.item[weapon].tags if weapon else (),
        )
    ]  # fmt: skip
    for ally in hero.allies:
        card = game.content.ally[ally.card]
        powers = settled(game, hero, _ally_powers(game.content)(card.id))
        recruits.append(
            Recruit(
                card.id, "ally", card.hp, ally.wounds, card.attacks, card.damage, card.armor,
                card.tags, powers, (), bool(ally.quest), ally.spared, ally.id,
            )
        )  # fmt: skip
    return recruits


def _proofs(game: BaseAdventure, hero: Adventurer) -> tuple[Power, ...]:
    """So that no forecast warns of a curse that cannot take hold."""
    if "proof" not in active_rules(game, hero).named:
        return ()
    boons = (key for key, card in game.content.boon.items() if is_proof(game, hero, card))
    return tuple(Power("hero", hero.card, Rule(do=(Effect("proof", key),))) for key in boons)


def recruit_monster(game: BaseAdventure, hero: Adventurer, monster: str) -> Recruit:
    printed = _printed_monsters(game.content)(monster)
    powers = settled(game, hero, printed.powers)
    return printed if powers == printed.powers else evolve(printed, powers=powers)


@derived
def _printed_monsters(content: Content) -> Callable[[str], Recruit]:
    """One object for each, which a fight's caches know at a glance."""

    @cache
    def printed(key: str) -> Recruit:
        card = content.monster[key]
        powers = powers_of(content, [("monster", card)])
        return Recruit(
            key, "monster", card.hp, 0, card.attacks, card.damage, card.armor, card.tags, powers
        )

    return printed


@derived
def _ally_powers(content: Content) -> Callable[[str], tuple[Power, ...]]:
    return cache(lambda key: powers_of(content, [("ally", content.ally[key])]))


def _tricks(game: BaseAdventure, hero: Adventurer, wits: int) -> tuple[Trick, ...]:
    spells, items = game.content.spell, game.content.item
    tricks: list[Trick] = []
    for key in hero.spells:
        if fights(spells[key]) and spells[key].wits <= wits:
            tricks += as_trick(game, hero, "cast", spells[key], charges(game, hero, key))
    for key in dict.fromkeys(hero.bag):
        if fights(items[key]):
            tricks += as_trick(game, hero, "use", items[key], item_charges(game, hero, key))
    return tuple(tricks)
