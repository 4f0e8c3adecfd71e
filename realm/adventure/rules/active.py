"""A hero's rules in force, sorted by when they matter."""

from collections.abc import Iterable
from typing import NamedTuple

from realm.model.content import Content, powers_of
from realm.model.gear import Bearer, Item
from realm.model.rules import Conditions, Effect, Power
from realm.model.vocabulary import EFFECTS, TRIGGERS

_SHEET, _MUSTER = EFFECTS["sheet"], EFFECTS["muster"]
_WORLD_TRIGGERS = frozenset(name for name, t in TRIGGERS.items() if "world" in t.contexts)


class Surroundings(NamedTuple):
    """What lends every hero rules without being theirs."""

    campaign: str
    difficulty: str
    terrain: str
    nemesis: str = ""
    omens: int = 0


class ActiveRules:
    """Changed for another whenever gear, perks, boons, hirelings, terrain or omens change."""

    __slots__ = ("fight", "flat", "hefty", "triggers", "varying")

    def __init__(self, own: Iterable[Power], lent: Iterable[Power], worn: Iterable[Item]) -> None:
        self.flat: dict[str, int] = {}
        self.varying: dict[str, list[tuple[Conditions, Effect]]] = {}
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
        self.hefty = [item.id for item in worn if item.heft or burdened]

    def _add(self, power: Power, but: str) -> None:
        rule = power.rule
        if rule.when in _WORLD_TRIGGERS:
            self.triggers.setdefault(rule.when, []).append(power)
        elif rule.when == "always" and rule.who not in ("allies", "foes"):
            for effect in rule.do:
                if effect.verb not in _SHEET or effect.verb == but:
                    continue
                if rule.if_ or effect.scale:
                    self.varying.setdefault(effect.verb, []).append((rule.if_, effect))
                else:
                    self.flat[effect.verb] = self.flat.get(effect.verb, 0) + effect.amount


Ids = tuple[str, ...]


def bearers(
    content: Content, hero: str, items: Iterable[str], perks: Iterable[str], boons: Iterable[str]
) -> list[tuple[str, Bearer]]:
    """The cards whose keywords and rules count as the hero's own."""
    cards: list[tuple[str, Bearer]] = [("hero", content.hero[hero])]
    cards += [("item", content.item[item]) for item in items]
    cards += [("perk", content.perk[perk]) for perk in perks]
    return cards + [("boon", content.boon[boon]) for boon in boons]


def assemble(
    content: Content,
    hero: str,
    worn: Ids,
    carried: Ids,
    perks: Ids,
    boons: Ids,
    allies: Ids,
    scene: Surroundings,
) -> ActiveRules:
    cards = bearers(content, hero, (*worn, *dict.fromkeys(carried)), perks, boons)
    around = [
        ("campaign", scene.campaign, content.campaign[scene.campaign].rules),
        ("difficulty", scene.difficulty, content.difficulty[scene.difficulty].rules),
    ]
    if scene.terrain:
        around.append(("terrain", scene.terrain, content.terrain[scene.terrain].rules))
    if scene.nemesis:
        omens = content.nemesis[scene.nemesis].omens[: scene.omens]
        around += [("nemesis", scene.nemesis, omen.rules) for omen in omens]
    ambient = [Power(kind, card, rule) for kind, card, rules in around for rule in rules]
    lent = powers_of(content, [("ally", content.ally[ally]) for ally in dict.fromkeys(allies)])
    return ActiveRules(
        [*powers_of(content, cards), *ambient], lent, [content.item[item] for item in worn]
    )
