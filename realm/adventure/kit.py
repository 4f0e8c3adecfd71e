"""A hero's rules in force, sorted by when they matter."""

from collections.abc import Iterable

from realm.model.rules import Conditions, Effect, Power
from realm.model.vocabulary import EFFECTS, TRIGGERS

_SHEET, _MUSTER = EFFECTS["sheet"], EFFECTS["muster"]
_WORLD_TRIGGERS = frozenset(name for name, t in TRIGGERS.items() if "world" in t.contexts)


class Kit:
    """Made anew whenever gear, perks, boons, hirelings, terrain or omens change."""

    __slots__ = ("fight", "flat", "triggers", "varying")

    def __init__(self, own: Iterable[Power], lent: Iterable[Power]) -> None:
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
