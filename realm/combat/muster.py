"""Settles who has which rule and what the standing ones add up to."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import evolve, field

from realm.combat.events import Modifier, Side
from realm.combat.recruit import NO_SUPPLY, Recruit, Supply, Trick
from realm.core.records import define
from realm.model.rules import Conditions, Effect, Effects, Power, Rule, leaves, narrowed
from realm.model.vocabulary import TRIGGERS

PARTY, FOES, GONE = 0, 1, 2
SIDES: tuple[Side, ...] = ("party", "foes", "gone")
# The tag of every ranged attack. No pack can write it.
SHOT = "a shot"
# Standing effects that a fighter simply has or lacks.
_TRAITS = ("helpless", "silenced", "unseen", "unhealing", "rooted", "unpursued", "quickened")

# Every hero holds a copy of these, but there is only one swamp.
AMBIENT = ("terrain", "nemesis", "campaign", "difficulty")
_SINGLE = (*AMBIENT, "keyword")
_IN_FIGHTS = frozenset(name for name, when in TRIGGERS.items() if "world" not in when.contexts)
_GIVING, _TAKING = ("hit", "touch"), ("hurt", "dodge", "wounded", "struck")
_REACTIONS = (*_GIVING, *_TAKING, "kill", "death", "dying")
_BLOODIED = ("bloodied", "against_bloodied")
_STEADY = ("round", "against", "shot", "blow")
_PROFILES_KEPT = 2048


class Hook(NamedTuple):
    """A rule waiting for its trigger, with the conditions that are still open."""

    kind: str
    source: str
    conditions: Conditions
    effects: Effects
    to: str
    # The whole rule, if it has a filter, a pick, a chance, a limit or tags; and a name for it.
    rule: Rule | None = None
    name: str = ""
    # Whether the fight measures any of its sizes.
    measured: bool = False


@define(slots=True)
class Profile:
    """What stays the same about a combatant until somebody joins, leaves or turns.

    Fights share profiles, so none is changed once it is made.
    """

    name: str
    recruit: Recruit
    side: int
    hero: bool
    hp: int
    attacks: int
    damage: int
    armor: int
    # The first combatant that differs from this one in nothing but name and wounds.
    twin: int
    hooks: dict[str, list[Hook]]
    modifiers: tuple[Modifier, ...] = ()
    pierce: int = 0
    bodyguard: int = 0
    ambush: int = 0
    steadfast: int = 0
    luck: int = 0
    potency: int = 0
    speed: int = 0
    ranged: bool = False
    hunter: bool = False
    # Whether a blow that it gives or takes can set off a rule of its own.
    reactive: bool = False
    # The same for one that it gives, and one that it takes, where nobody dies of it.
    on_giving: bool = False
    on_taking: bool = False
    # Whether it has rules for `attack`, and for `defend`.
    strikes: bool = False
    parries: bool = False
    # Whether its rules for a blow turn on nothing but the other, the round and who is bloodied.
    steady: bool = True
    # Whether they turn on the round or on who is bloodied at all.
    moody: bool = False
    # Whether any tests `blow`, and so bears on a blow that is no attack.
    tempers: bool = False
    # The round from which those rules can tell no round from the next.
    horizon: int = 1
    # Whether a rule of its for a blow has a chance or a limit.
    fickle: bool = False
    tags: tuple[str, ...] = ()
    blow: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    # The boons that do not take hold.
    proofs: tuple[str, ...] = ()
    # Statuses, each with the chance that it is shrugged off.
    defies: tuple[tuple[str, int], ...] = ()
    # What steady rules make of its blows, by the target's `token` and all else that they turn on.
    blows: dict[object, "BlowRules"] = field(factory=dict, eq=False, repr=False)
    token: object = field(factory=object, eq=False, repr=False)

    def is_free(self, trick: Trick) -> bool:
        return trick.free or (trick.verb == "cast" and "quickened" in self.traits)

    def in_a_spell(self, effect: Effect) -> Effect:
        """An effect as it is in one of this fighter's spells."""
        if self.potency and effect.verb in ("wound", "strike", "heal") and not effect.scale:
            return Effect(effect.verb, amount=max(0, effect.amount + self.potency))
        return effect

    @property
    def swift(self) -> bool:
        return self.speed > 0

    @property
    def turns(self) -> int:
        """The most that it can have left in a round: one with no attacks may still act."""
        return self.attacks or int(bool(self.recruit.tricks) and "helpless" not in self.traits)


# Damage, armor, pierce, miss, cap, least and resist; and the reasons for them.
BlowRules = tuple[int, int, int, int, int | None, int, int, tuple[Modifier, ...]]
Recruits = tuple[Recruit, ...]
# Who has which status entry.
Held = tuple[tuple[int, str], ...]


class Roster:
    """The profiles, by index, with the groups that the rules ask for. Clones share it."""

    def __init__(
        self,
        mustered: Recruits,
        joined: Recruits,
        sides: tuple[int, ...],
        held: Held = (),
        supply: Supply = NO_SUPPLY,
    ) -> None:
        recruits = mustered + joined
        altered = _altered(recruits, held, supply) if held else recruits
        self.profiles = _profiles(altered, recruits, _names(mustered, joined), sides)
        self.held, self._supply = held, supply
        # Every roster that this fight has had or been foreseen to have, so each is one object.
        self._family: dict[object, Roster] = {}
        self.key = joined, sides, held
        # The plans made for this fight, which outlast a position. All its rosters share them.
        self.plans: dict[tuple[int, str], Any] = {}
        self.horizon = 1
        self.index: dict[str, int] = {}
        self.heroes: list[int] = []
        self.guards: tuple[list[int], list[int]] = ([], [])
        # Who attacks in the ranged step and who in the melee step, by side.
        self.steps: tuple[tuple[list[int], list[int]], ...] = (([], []), ([], []))
        self.paced = self.unseen = self.rooted = self.tempers = False
        # The foes who have actions.
        self.plotters: list[int] = []
        self.triggers: dict[str, bool] = {}
        for who, profile in enumerate(self.profiles):
            self.index[profile.name] = who
            if profile.horizon > self.horizon:
                self.horizon = profile.horizon
            if profile.tempers:
                self.tempers = True
            if profile.side == GONE:
                continue
            self.steps[not profile.ranged][profile.side].append(who)
            if profile.hero and profile.side == PARTY:
                self.heroes.append(who)
            if profile.bodyguard:
                self.guards[profile.side].append(who)
            if profile.side == FOES and profile.recruit.tricks:
                self.plotters.append(who)
            if profile.speed:
                self.paced = True
            if profile.traits:
                self.unseen |= "unseen" in profile.traits
                self.rooted |= "rooted" in profile.traits
            for trigger in profile.hooks:
                self.triggers[trigger] = True
        shooting, striking = self.steps
        self.acting = [shooting[PARTY] + shooting[FOES], striking[PARTY] + striking[FOES]]
        self.speeds = [profile.speed for profile in self.profiles] if self.paced else []
        self.reactive = not self.triggers.keys().isdisjoint(_REACTIONS)
        if held and any(supply.statuses[key].focus for _, key in held):
            # Any wound may break somebody's focus.
            self.reactive = True
            self.profiles = [evolve(profile, reactive=True) for profile in self.profiles]

    def regrouped(
        self, mustered: Recruits, joined: Recruits, sides: tuple[int, ...], held: Held
    ) -> "Roster":
        family, key = self._family, (joined, sides, held)
        family[self.key] = self
        if (new := family.get(key)) is None:
            new = family[key] = Roster(mustered, joined, sides, held, self._supply)
            new._family, new.plans = family, self.plans
        return new


def _altered(recruits: Recruits, held: Held, supply: Supply) -> Recruits:
    """The fighters as their statuses make them. A new shape comes first, so it hides no status."""
    found = list(recruits)
    doses = Counter(held)
    for who, key in sorted(doses, key=lambda pair: not supply.statuses[pair[1]].shape):
        one, status = found[who], supply.statuses[key]
        if status.shape:
            shape = supply.monsters[status.shape]
            kept = [p for p in one.powers if p.kind in AMBIENT or p.kind == "status"]
            one = evolve(
                one, attacks=shape.attacks, damage=shape.damage, armor=shape.armor,
                tags=shape.tags, blow=shape.blow, powers=(*kept, *shape.powers),
            )  # fmt: skip
        powers = status.powers
        if more := doses[who, key] - 1:
            powers += tuple([power for power in powers if _is_per_dose(power.rule)]) * more
        if status.side != "own" and one.role == "hero":
            powers += (Power("status", key, Rule(do=(Effect("helpless"),))),)
        found[who] = evolve(one, powers=one.powers + powers)
    return tuple(found)


def _is_per_dose(rule: Rule) -> bool:
    """A rule that counts the doses, or changes them, is about the whole pile."""
    return all(effect.verb != "stack" for effect in rule.do + rule.else_) and all(
        one.word != "doses" for one in leaves(rule.if_)
    )


def _profiles(
    recruits: Recruits, printed: Recruits, names: list[str], sides: tuple[int, ...]
) -> list[Profile]:
    firsts: dict[str, int] = {}
    auras = []
    for holder, recruit in enumerate(recruits):
        for power in recruit.powers:
            if power.rule.who != "self" and sides[holder] != GONE:
                auras.append(holder)
                break
    profiles: list[Profile] = []
    for who, one in enumerate(recruits):
        side, twin = sides[who], firsts.setdefault(one.card, who)
        if twin != who and not (side == sides[twin] and _alike(one, recruits[twin])):
            twin = who
        powers = None
        if auras and side != GONE:
            powers = tuple(_reaching(recruits, sides, who, auras))
        original = None if printed[who] is one else printed[who]
        profiles.append(_profile(names[who], one, side, twin, powers, original))
    return profiles


@lru_cache(_PROFILES_KEPT)
def _profile(
    name: str,
    one: Recruit,
    side: int,
    twin: int,
    reaching: tuple[Power, ...] | None,
    printed: Recruit | None,
) -> Profile:
    """`reaching` is given where there are auras, and `printed` if a status has altered it."""
    numbers = one.hp, one.attacks, one.damage, one.armor
    profile = Profile(name, one, side, one.role == "hero", *numbers, twin, {})
    profile.tags, profile.blow = one.tags, one.blow
    if powers := one.powers if reaching is None else reaching:
        _apply(profile, powers, printed or one)
    if side == PARTY and not profile.attacks:
        profile.attacks = profile.turns
    return profile


def _alike(one: Recruit, other: Recruit) -> bool:
    return one is other or one == evolve(other, wounds=one.wounds, identity=one.identity)


def _names(mustered: Recruits, joined: Recruits) -> list[str]:
    """Copies of a card are numbered. A newcomer changes no name, so `wolf-2` may follow `wolf`."""
    cards = [recruit.card for recruit in mustered]
    taken = set(cards)
    if len(taken) == len(cards) and not joined:
        return cards
    copies, seen = Counter(cards), Counter[str]()
    taken.difference_update(card for card in cards if copies[card] == 1)
    names: list[str] = []
    for card in cards + [recruit.card for recruit in joined]:
        seen[card] += 1
        name = card
        if card in taken:
            # A pack may well have a card called `wolf-1`.
            while (name := f"{card}-{seen[card]}") in taken or name in copies:
                seen[card] += 1
        taken.add(name)
        names.append(name)
    return names


def _reaching(recruits: Recruits, sides: Sequence[int], who: int, auras: list[int]) -> list[Power]:
    """The powers that one combatant has. Of several holders' copies, the strongest counts."""
    powers: list[Power] = []
    places: dict[tuple[object, ...], int] = {}
    for holder in dict.fromkeys((who, *auras)):
        reach: tuple[str, ...] = ("foes", "all")
        if holder == who:
            reach = ("self", "side", "all")
        elif sides[holder] == sides[who]:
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


def is_steady(conditions: Conditions) -> bool:
    """Whether their answer, for two given fighters, is the same all through a round."""
    return all(one.word in _STEADY for one in leaves(conditions))


def _open_conditions(conditions: Conditions, tags: tuple[str, ...]) -> Conditions | None:
    """Those that the fight itself must judge, or None if the holder's tags rule the rule out."""
    return narrowed(conditions, lambda one: one.ref in tags if one.word == "tagged" else None)


def _apply(profile: Profile, powers: Sequence[Power], printed: Recruit) -> None:
    recruit = profile.recruit
    for power in powers:
        for effect in power.rule.do:
            if (
                effect.verb == "counts_as"
                and _open_conditions(power.rule.if_, recruit.tags) is not None
            ):
                profile.tags += (effect.ref,)
    melee = tougher = swift = False
    modifiers = []
    for power in powers:
        rule = power.rule
        conditions = rule.if_ and _open_conditions(rule.if_, profile.tags)
        if conditions is None or rule.when not in _IN_FIGHTS:
            continue
        if rule.when != "always":
            hook = Hook(power.kind, power.source, conditions, rule.do, rule.to)
            hooks = profile.hooks.setdefault(rule.when, [])
            if rule.only or rule.chance < 100 or rule.uses or rule.tags or rule.pick:
                place = sum(other.source == power.source for other in hooks)
                hook = hook._replace(rule=rule, name=f"{power.source} {rule.when} {place}")
            for effect in rule.do:
                if effect.scale and effect.scale != "%":
                    hook = hook._replace(measured=True)
            hooks.append(hook)
            if rule.when in _REACTIONS:
                profile.reactive = True
                profile.on_giving |= rule.when in _GIVING
                profile.on_taking |= rule.when in _TAKING
            if rule.when in ("attack", "defend"):
                profile.steady &= not hook.measured
                for one in leaves(conditions + rule.only):
                    profile.steady &= one.word in (*_STEADY, *_BLOODIED)
                    profile.tempers |= one.word == "blow"
                    profile.moody |= one.word in ("round", *_BLOODIED)
                    if one.word == "round":
                        profile.horizon = max(profile.horizon, one.amount + 1)
                profile.fickle |= rule.chance < 100 or bool(rule.uses)
            continue
        for effect in rule.do:
            verb, amount = effect.verb, effect.amount
            if verb in ("ranged", "hunter"):
                setattr(profile, verb, True)
            elif verb == "swift":
                swift = True
            elif verb in ("bodyguard", "ambush", "steadfast"):
                setattr(profile, verb, max(getattr(profile, verb), amount))
            elif verb in ("damage", "armor", "pierce"):
                modifiers.append(Modifier(verb, amount, power.kind, power.source))
                setattr(profile, verb, getattr(profile, verb) + amount)
            elif verb in ("luck", "potency", "speed"):
                setattr(profile, verb, getattr(profile, verb) + amount)
            elif verb == "attacks":
                profile.attacks += amount
            elif verb == "hp":
                profile.hp += amount
                tougher = True
            elif verb == "melee":
                melee = True
            elif verb in _TRAITS:
                profile.traits += (verb,)
            elif verb == "deals":
                profile.blow += (effect.ref,)
            elif verb == "immune":
                profile.immune += (effect.ref,)
            elif verb == "proof":
                profile.proofs += (effect.ref,)
            elif verb == "defy":
                profile.defies += ((effect.ref, amount),)
    profile.modifiers = tuple(modifiers)
    profile.strikes, profile.parries = "attack" in profile.hooks, "defend" in profile.hooks
    profile.speed += swift
    if tougher:
        profile.hp = max(1, profile.hp - (_on_the_sheet(printed) if profile.hero else 0))
    profile.attacks = max(profile.attacks, min(1, recruit.attacks))
    if "helpless" in profile.traits:
        profile.attacks = profile.bodyguard = 0
    profile.ranged = profile.ranged and not melee
    if profile.ranged:
        profile.blow += (SHOT,)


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
