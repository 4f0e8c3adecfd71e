"""A hero's rules in force, sorted by when they matter."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from realm.model.content import Content, derived, powers_of
from realm.model.gear import Bearer
from realm.model.rules import Conditions, Effect, Power
from realm.model.vocabulary import EFFECTS, TRIGGERS

_SHEET, _MUSTER = EFFECTS["sheet"], EFFECTS["muster"]
_WORLD_TRIGGERS = frozenset(name for name, t in TRIGGERS.items() if "world" in t.contexts)
_WORLDS_KEPT = 512


class Surroundings(NamedTuple):
    """The world as far as it has rules of its own, in one terrain."""

    campaign: str
    difficulty: str
    terrain: str
    nemesis: str = ""
    omens: int = 0
    season: str = ""
    weather: str = ""


class ActiveRules:
    """Never changed: other gear, perks, boons, hirelings, terrain or omens have another."""

    __slots__ = ("fight", "flat", "hefty", "named", "talents", "triggers", "varying")

    def __init__(
        self,
        content: Content,
        own: Iterable[Power],
        lent: Iterable[Power],
        worn: Iterable[str],
        cards: Sequence[tuple[str, Bearer]],
    ) -> None:
        self.talents = _listed(cards, "talents")
        self.flat: dict[str, int] = {}
        self.varying: dict[str, list[tuple[Conditions, Effect]]] = {}
        # By `sheet` effect, all that it names.
        self.named: dict[str, list[str]] = {}
        self.triggers: dict[str, list[Power]] = {}
        self.fight: list[Power] = []
        for power in own:
            self._add(power, "")
            rule = power.rule
            if rule.when == "always":
                if any(effect.verb in _MUSTER for effect in rule.do):
                    self.fight.append(power)
            elif rule.when not in _WORLD_TRIGGERS:
                self.fight.append(power)
        # A hireling lends its skills to the hero, but keeps its hit points.
        for power in lent:
            self._add(power, "hp")
        # The equipped items that could prove too heavy.
        burdened = "heft" in self.flat or "heft" in self.varying
        self.hefty = [item for item in worn if content.item[item].heft or burdened]

    def _add(self, power: Power, but: str) -> None:
        rule = power.rule
        if rule.when in _WORLD_TRIGGERS:
            self.triggers.setdefault(rule.when, []).append(power)
        elif rule.when == "always" and rule.who not in ("allies", "foes"):
            for effect in rule.do:
                if effect.verb not in _SHEET or effect.verb == but:
                    continue
                name = f"{effect.verb} {effect.ref}" if effect.ref else effect.verb
                if effect.ref:
                    self.named.setdefault(effect.verb, []).append(effect.ref)
                if rule.if_ or effect.scale:
                    self.varying.setdefault(name, []).append((rule.if_, effect))
                else:
                    self.flat[name] = self.flat.get(name, 0) + effect.amount


Ids = tuple[str, ...]


def _listed(cards: Iterable[tuple[str, Bearer]], field: str) -> Ids:
    return tuple(dict.fromkeys(key for _, card in cards for key in getattr(card, field, ())))


def bearers(
    content: Content,
    hero: str,
    items: Iterable[str],
    perks: Iterable[str],
    boons: Iterable[str],
    background: str | None = None,
    traits: Iterable[str] = (),
) -> list[tuple[str, Bearer]]:
    """The cards whose keywords and rules count as the hero's own."""
    cards: list[tuple[str, Bearer]] = [("hero", content.hero[hero])]
    cards += [("background", content.background[background])] if background else []
    cards += [("trait", content.trait[trait]) for trait in traits]
    cards += [("item", content.item[item]) for item in items]
    cards += [("perk", content.perk[perk]) for perk in perks]
    return cards + [("boon", content.boon[boon]) for boon in boons]


def world_rules(content: Content, world: Surroundings) -> tuple[Power, ...]:
    """The rules that belong to nobody. They act on each hero, after the hero's own."""
    return _of_worlds(content)(world)


@derived
def _of_worlds(content: Content) -> Callable[[Surroundings], tuple[Power, ...]]:
    return lru_cache(_WORLDS_KEPT)(partial(_world_rules, content))


def _world_rules(content: Content, world: Surroundings) -> tuple[Power, ...]:
    sources = [
        ("campaign", world.campaign, content.campaign[world.campaign].rules),
        ("difficulty", world.difficulty, content.difficulty[world.difficulty].rules),
    ]
    if world.terrain:
        sources.append(("terrain", world.terrain, content.terrain[world.terrain].rules))
    if world.season:
        sources.append(("season", world.season, content.season[world.season].rules))
    if world.weather and not (world.terrain and content.terrain[world.terrain].sheltered):
        sources.append(("weather", world.weather, content.weather[world.weather].rules))
    if world.nemesis:
        omens = content.nemesis[world.nemesis].omens[: world.omens]
        sources += [("nemesis", world.nemesis, omen.rules) for omen in omens]
    return tuple(Power(kind, card, rule) for kind, card, rules in sources for rule in rules)


def assemble(
    content: Content,
    hero: str,
    worn: Ids,
    carried: Ids,
    perks: Ids,
    boons: Ids,
    background: str | None,
    traits: Ids,
    allies: Ids,
    world: Surroundings,
) -> ActiveRules:
    cards = bearers(
        content, hero, (*worn, *dict.fromkeys(carried)), perks, boons, background, traits
    )
    lent = powers_of(content, [("ally", content.ally[ally]) for ally in dict.fromkeys(allies)])
    own = [*powers_of(content, cards), *world_rules(content, world)]
    return ActiveRules(content, own, lent, worn, cards)
