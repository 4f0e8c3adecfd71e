"""Settles, once for each fight, who has which rule and what the standing ones add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from attrs import define, evolve

from realm.combat.events import Modifier
from realm.combat.recruit import Recruit
from realm.model.rules import Conditions, Effects, Power
from realm.model.vocabulary import TRIGGERS

PARTY, FOES = 0, 1

# Every hero holds a copy of these, but there is only one swamp.
AMBIENT = ("terrain", "nemesis", "campaign", "difficulty")
_SINGLE = (*AMBIENT, "keyword")
_IN_FIGHTS = frozenset(name for name, when in TRIGGERS.items() if "world" not in when.contexts)
_REACTIONS = ("hit", "hurt", "kill", "death")


class Hook(NamedTuple):
    """A rule waiting for its trigger, with the conditions that are still open."""

    kind: str
    source: str
    conditions: Conditions
    effects: Effects
    to: str


@define
class Profile:
    """What stays the same about a combatant all through a fight."""

    name: str
    recruit: Recruit
    side: int
    hero: bool
    hp: int
    attacks: int
    # The first combatant that differs from this one in nothing but name and wounds.
    twin: int
    hooks: dict[str, list[Hook]]
    modifiers: tuple[Modifier, ...] = ()
    pierce: int = 0
    bodyguard: int = 0
    ambush: int = 0
    ranged: bool = False
    swift: bool = False
    hunter: bool = False


class Roster:
    """The profiles, party first, with the groups that the rules ask for. Clones share it."""

    __slots__ = ("guards", "heroes", "index", "profiles", "reactive", "steps", "swift", "triggers")

    def __init__(self, party: Sequence[Recruit], foes: Sequence[Recruit]) -> None:
        self.profiles = _profiles(party, foes)
        self.index: dict[str, int] = {}
        self.heroes: list[int] = []
        self.guards: tuple[list[int], list[int]] = ([], [])
        # Who attacks in the ranged step and who in the melee step, by side.
        self.steps: tuple[tuple[list[int], list[int]], ...] = (([], []), ([], []))
        self.swift = False
        self.triggers: dict[str, bool] = {}
        for who, profile in enumerate(self.profiles):
            self.index[profile.name] = who
            self.steps[not profile.ranged][profile.side].append(who)
            if profile.hero:
                self.heroes.append(who)
            if profile.bodyguard:
                self.guards[profile.side].append(who)
            if profile.swift:
                self.swift = True
            for trigger in profile.hooks:
                self.triggers[trigger] = True
        self.reactive = not self.triggers.keys().isdisjoint(_REACTIONS)


def _profiles(party: Sequence[Recruit], foes: Sequence[Recruit]) -> list[Profile]:
    recruits = [*party, *foes]
    cards = [recruit.card for recruit in recruits]
    names = cards if len(set(cards)) == len(cards) else _numbered(cards)
    auras = [
        holder
        for holder, recruit in enumerate(recruits)
        if any(power.rule.who != "self" for power in recruit.powers)
    ]
    profiles: list[Profile] = []
    for who, recruit in enumerate(recruits):
        side = PARTY if who < len(party) else FOES
        hero = recruit.role == "hero"
        twin = cards.index(recruit.card)
        if twin != who and not (side == profiles[twin].side and _alike(recruit, recruits[twin])):
            twin = who
        profile = Profile(names[who], recruit, side, hero, recruit.hp, recruit.attacks, twin, {})
        powers = _reaching(recruits, len(party), who, auras) if auras else recruit.powers
        if powers:
            _apply(profile, powers)
        profiles.append(profile)
    return profiles


def _alike(one: Recruit, other: Recruit) -> bool:
    return one is other or one == evolve(other, wounds=one.wounds)


def _numbered(cards: list[str]) -> list[str]:
    copies, last = Counter(cards), Counter[str]()
    names: list[str] = []
    for card in cards:
        name = card
        # A pack may well have a card called `wolf-1`.
        while copies[card] > 1 and name in copies:
            last[card] += 1
            name = f"{card}-{last[card]}"
        names.append(name)
    return names


def _reaching(recruits: list[Recruit], party_size: int, who: int, auras: list[int]) -> list[Power]:
    """The powers that one combatant has. Of several holders' copies, the strongest counts."""
    powers: list[Power] = []
    places: dict[tuple[object, ...], int] = {}
    for holder in dict.fromkeys((who, *auras)):
        reach: tuple[str, ...] = ("foes", "all")
        if holder == who:
            reach = ("self", "side", "all")
        elif (holder < party_size) == (who < party_size):
            reach = ("allies", "side", "all")
        held: list[tuple[object, ...]] = []
        for power in recruits[holder].powers:
            rule = power.rule
            if rule.who not in reach:
                continue
            if rule.who != "self" and power.kind in _SINGLE:
                verbs = tuple([effect.verb for effect in rule.do])
                shape = (power.kind, power.source, rule.when, rule.if_, rule.who, rule.to, verbs)
                # One card may have two rules of one shape; they are not copies of each other.
                place = places.setdefault((shape, held.count(shape)), len(powers))
                held.append(shape)
                if place < len(powers):
                    powers[place] = max(powers[place], power, key=_strength)
                    continue
            powers.append(power)
    return powers


def _strength(power: Power) -> int:
    return sum(abs(effect.amount) for effect in power.rule.do)


def _open_conditions(conditions: Conditions, tags: tuple[str, ...]) -> Conditions | None:
    """Those that the fight itself must judge, or None if the holder's tags rule the rule out."""
    for condition in conditions:
        if condition.word == "tagged":
            if not condition.met_by(condition.ref in tags):
                return None
            conditions = tuple([other for other in conditions if other is not condition])
    return conditions


def _apply(profile: Profile, powers: Sequence[Power]) -> None:
    recruit = profile.recruit
    melee = tougher = False
    modifiers = []
    for power in powers:
        rule = power.rule
        conditions = rule.if_ and _open_conditions(rule.if_, recruit.tags)
        if conditions is None or rule.when not in _IN_FIGHTS:
            continue
        if rule.when != "always":
            hook = Hook(power.kind, power.source, conditions, rule.do, rule.to)
            profile.hooks.setdefault(rule.when, []).append(hook)
            continue
        for effect in rule.do:
            verb, amount = effect.verb, effect.amount
            if verb in ("ranged", "swift", "hunter"):
                setattr(profile, verb, True)
            elif verb in ("bodyguard", "ambush"):
                setattr(profile, verb, max(getattr(profile, verb), amount))
            elif verb in ("damage", "armor", "pierce"):
                modifiers.append(Modifier(verb, amount, power.kind, power.source))
                profile.pierce += amount if verb == "pierce" else 0
            elif verb == "attacks":
                profile.attacks += amount
            elif verb == "hp":
                profile.hp += amount
                tougher = True
            elif verb == "melee":
                melee = True
    profile.modifiers = tuple(modifiers)
    if tougher:
        profile.hp = max(1, profile.hp - (_on_the_sheet(recruit) if profile.hero else 0))
    profile.attacks = max(profile.attacks, min(1, recruit.attacks))
    profile.ranged = profile.ranged and not melee


def _on_the_sheet(hero: Recruit) -> int:
    """The hit points from a hero's own powers, which the recruit's `hp` holds already."""
    return sum(
        effect.amount
        for power in hero.powers
        if power.rule.when == "always"
        and power.rule.who in ("self", "side", "all")
        and _open_conditions(power.rule.if_, hero.tags) is not None
        for effect in power.rule.do
        if effect.verb == "hp"
    )
