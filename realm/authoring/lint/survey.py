"""What a stack of packs can bring into a game, for the warnings to judge by."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from realm.model.checks import finder
from realm.model.content import ENTRY_CLASSES, KINDS, Content
from realm.model.encounters import Monster
from realm.model.facts import ANY
from realm.model.fields import Ref
from realm.model.gear import Item
from realm.model.rules import RARITIES, Clause, Effect, KeywordUse, LootClass
from realm.model.vocabulary import VERBS
from realm.storage.faults import LOST, Trail, Unreadable
from realm.storage.shapes import Shape, fields_of

# A story test is no part of any game.
PLAYED = tuple(kind for kind in KINDS if kind != "test")

_ARTIFACT = RARITIES.index("A")
_TO_BRING = {kind for kind, cls in ENTRY_CLASSES.items() if cls.traits.way_in or cls.traits.sold}


@cache
def _references(cls: type) -> list[tuple[str, set[str]]]:
    """Each field that is or holds ids, with their kinds. Keys, as in a deck, do not count."""
    found = []
    for field in fields_of(cls).values():
        shape = Shape.of(field.type)
        inner = Shape.of(shape.parts()[shape.origin is dict]) if shape.args else shape
        if (ref := inner.mark(Ref)) and (kinds := _TO_BRING.intersection(ref.kind.split("|"))):
            found.append((field.attribute.name, kinds))
    return found


_phrases = finder(lambda cls: issubclass(cls, Effect | Clause | KeywordUse))
_referrers = finder(_references)


class Survey:
    """Warnings are given beside errors, so references may lead nowhere and values be `LOST`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.effects: dict[str, list[Effect]] = defaultdict(list)
        self.placed: list[tuple[Trail, Effect]] = []
        self.clauses: list[tuple[Trail, Clause]] = []
        try:
            self._gather()
        except Unreadable:
            self.effects = self.placed = self.clauses = LOST
        # Every card may ask these.
        self.gains, self.lowers = cache(self._gains), cache(self._lowers)
        self.highest = cache(self._highest)

    def _gather(self) -> None:
        phrases = [each for kind in PLAYED for each in _phrases(self.content.table(kind), (kind,))]
        used = {phrase.keyword for _, phrase in phrases if isinstance(phrase, KeywordUse)}
        for path, phrase in phrases:
            if path[0] == "keyword" and path[1] not in used:
                continue
            if isinstance(phrase, Effect):
                self.effects[phrase.verb].append(phrase)
                self.placed.append((path, phrase))
            elif isinstance(phrase, Clause):
                self.clauses.append((path, phrase))

    def _gains(self, verb: str) -> bool:
        return any(effect.amount > 0 or effect.scale for effect in self.effects[verb])

    def _lowers(self, verb: str) -> bool:
        return any(effect.amount < 0 or effect.scale[:1] == "-" for effect in self.effects[verb])

    def _highest(self, stat: str) -> int:
        if self.gains(stat) or not self.content.hero:
            return ANY
        printed = (getattr(hero, stat) for hero in self.content.hero.values())
        return int(max(0, *self.content.settings.levels.stat_limits, *printed))

    def brings(self, kind: str, name: str) -> bool:
        """Whether an entry is in a deck, or another card names it."""
        return (kind, name) in self._brought

    def drops(self, item: Item) -> bool:
        return not item.great and any(drop.allows(item.class_) for drop in self._drops)

    def gives(self, item: Item) -> bool:
        if self.brings("item", item.id) or self.drops(item):
            return True
        if item.great:
            return bool(self.effects["treasure"])
        return item.class_.rarity < _ARTIFACT and bool(self.effects["find"])

    @cached_property
    def monsters(self) -> list[Monster]:
        return [each for each in self.content.monster.values() if self.brings("monster", each.id)]

    @cached_property
    def _drops(self) -> set[LootClass]:
        bonus = max([0, *(effect.amount for effect in self.effects["loot"])])
        drops = (monster.loot for monster in self.monsters if monster.loot)
        return {LootClass(drop.treasure + bonus, drop.rarity) for drop in drops}

    @cached_property
    def _brought(self) -> set[tuple[str, Any]]:
        brought = [effect for _, effect in self.placed if not VERBS[effect.verb].takes]
        named = {(kind, e.ref) for e in brought for kind in VERBS[e.verb].ref.split("|")}
        named |= {entry for _, entry in self.referred}
        for kind in _TO_BRING:
            named |= {(kind, key) for key, e in self.content.table(kind).items() if e.in_supply()}
        return named

    @cached_property
    def referred(self) -> list[tuple[Trail, tuple[str, Any]]]:
        """Each field that brings an entry in by naming it, with that entry's kind and id."""
        return [each for kind in PLAYED for each in self._referred_by(kind)]

    def _referred_by(self, kind: str) -> Iterator[tuple[Trail, tuple[str, Any]]]:
        for path, part in _referrers(self.content.table(kind), (kind,)):
            for field, kinds in _references(part.__class__):
                value = getattr(part, field)
                value = tuple(value.values()) if isinstance(value, dict) else value
                names = filter(None, value if isinstance(value, tuple) else (value,))
                yield from (((*path, field), (each, name)) for name in names for each in kinds)
