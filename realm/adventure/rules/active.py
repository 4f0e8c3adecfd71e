"""A hero's rules in force, sorted by when they matter."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from realm.model.content import Content, derived, powers_of
from realm.model.gear import Bearer
from realm.model.rules import Conditions, Effect, Power
from realm.model.vocabulary import EFFECTS, TRIGGERS

_SHEET, _MUSTER = EFFECTS["sheet"], EFFECTS["muster"]
_WORLD_TRIGGERS = frozenset(name for name, t in TRIGGERS.items() if "world" in t.contexts)
_WORLDS_KEPT = 512


# The world as far as it has rules of its own: the campaign, the difficulty, the nemesis at large
# and its omens, the season and the weather.
Surroundings = tuple[str, str, str, int, str, str]


class ActiveRules:
    """Never changed: other gear, perks, boons, hirelings, terrain or omens have another."""

    __slots__ = ("fight", "flat", "hefty", "named", "talents", "triggers", "varying")

    def __init__(
        self,
        content: Content,
        own: Iterable[Power],
        lent: Iterable[Power],
        worn: Iterable[str],
        talents: tuple[str, ...],
    ) -> None:
        self.talents = talents
        self.flat: dict[str, int] = {}
        self.varying: dict[str, list[tuple[Conditions, Effect]]] = {}
        # By `sheet` effect, all that it names.
        self.named: dict[str, list[str]] = {}
        self.triggers: dict[str, list[Power]] = {}
        self.fight: list[Power] = []
        for power in own:
            rule = power.rule
            if rule.when != "always" and rule.when not in _WORLD_TRIGGERS:
                self.fight.append(power)
                continue
            self._add(power, "")
            for effect in rule.do if rule.when == "always" else ():
                if effect.verb in _MUSTER:
                    self.fight.append(power)
                    break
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
InTerrain = Callable[[str], ActiveRules]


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


@derived
def _of_worlds(content: Content) -> Callable[[Surroundings, str], tuple[Power, ...]]:
    return lru_cache(_WORLDS_KEPT)(partial(_world_rules, content))


def _world_rules(content: Content, world: Surroundings, terrain: str) -> tuple[Power, ...]:
    """The rules that belong to nobody. They act on each hero, after the hero's own."""
    campaign, difficulty, nemesis, omens, season, weather = world
    sources = [
        ("campaign", campaign, content.campaign[campaign].rules),
        ("difficulty", difficulty, content.difficulty[difficulty].rules),
    ]
    if terrain:
        sources.append(("terrain", terrain, content.terrain[terrain].rules))
    if season:
        sources.append(("season", season, content.season[season].rules))
    if weather and not (terrain and content.terrain[terrain].sheltered):
        sources.append(("weather", weather, content.weather[weather].rules))
    if nemesis:
        sources += [("nemesis", nemesis, o.rules) for o in content.nemesis[nemesis].omens[:omens]]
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
) -> InTerrain:
    cards = bearers(
        content, hero, (*worn, *dict.fromkeys(carried)), perks, boons, background, traits
    )
    lent = powers_of(content, [("ally", content.ally[ally]) for ally in dict.fromkeys(allies)])
    own, of_world = powers_of(content, cards), partial(_of_worlds(content), world)
    talents = tuple({key: None for _, card in cards for key in getattr(card, "talents", ())})
    made: dict[str, ActiveRules] = {}

    def in_terrain(terrain: str) -> ActiveRules:
        if terrain not in made:
            made[terrain] = ActiveRules(content, own + of_world(terrain), lent, worn, talents)
        return made[terrain]

    return in_terrain
