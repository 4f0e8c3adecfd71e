"""What a stack of packs can bring into a game, for the warnings to judge by."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

import attrs

from realm.model.content import ENCOUNTER_KINDS, KINDS, Content
from realm.model.encounters import Monster
from realm.model.gear import Item
from realm.model.rules import RARITIES, Condition, Effect, KeywordUse, LootClass
from realm.storage.faults import Trail
from realm.storage.shapes import Shape, fields_of

_ARTIFACT = RARITIES.index("A")
# The effects that bring in the entry they name, and its kind.
_BRINGS = {
    **{kind: kind for kind in ("item", "spell", "ally", "boon", "quest")},
    **dict.fromkeys(("summon", "prowler"), "monster"),
}
_PHRASES = (Effect, Condition, KeywordUse)


def _holds_phrases(annotation: Any) -> bool:
    origin, args, _ = Shape.of(annotation)
    if attrs.has(origin):
        return origin in _PHRASES or bool(_worded(origin))
    return any(map(_holds_phrases, args))


@cache
def _worded(cls: type) -> dict[str, str]:
    """The attribute for each key of a class under which a phrase can stand."""
    return {key: f.attribute.name for key, f in fields_of(cls).items() if _holds_phrases(f.type)}


def _phrases(value: Any, path: Trail) -> Iterator[tuple[Trail, Any]]:
    cls: type = type(value)
    if cls in _PHRASES:
        yield path, value
    elif attrs.has(cls):
        for key, name in _worded(cls).items():
            if item := getattr(value, name):
                yield from _phrases(item, (*path, key))
    else:
        for part, item in value.items() if cls is dict else enumerate(value):
            yield from _phrases(item, (*path, part))


class Survey:
    """Warnings are given beside errors, so references may lead nowhere and values be `LOST`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.effects: dict[str, list[Effect]] = defaultdict(list)
        self.conditions: list[tuple[Trail, Condition]] = []
        self.placed: list[tuple[Trail, Effect]] = []
        self.wagers: list[tuple[Trail, str]] = []
        phrases = [found for kind in KINDS for found in _phrases(content.table(kind), (kind,))]
        used = {phrase.keyword for _, phrase in phrases if isinstance(phrase, KeywordUse)}
        for path, phrase in phrases:
            if path[0] == "keyword" and path[1] not in used:
                continue
            if isinstance(phrase, Effect):
                self.effects[phrase.verb].append(phrase)
                self.placed.append((path, phrase))
                if phrase.verb == "wager":
                    self.wagers.append((path, phrase.ref))
            elif isinstance(phrase, Condition):
                self.conditions.append((path, phrase))
        self._loot_bonus = max((effect.amount for effect in self.effects["loot"]), default=0)

    @cached_property
    def terrains(self) -> set[str]:
        return {region.terrain for region in self.content.region.values() if region.copies}

    @cached_property
    def brought(self) -> set[tuple[str, str | None]]:
        """The (kind, id) of each entry that is in a deck or that another card brings."""
        return set(self._brought())

    @cached_property
    def monster_tags(self) -> set[str]:
        return {tag for monster in self._monsters() for tag in monster.tags}

    @cached_property
    def drops(self) -> set[LootClass]:
        return {monster.loot for monster in self._monsters() if monster.loot}

    def _monsters(self) -> Iterator[Monster]:
        return (m for m in self.content.monster.values() if ("monster", m.id) in self.brought)

    def gains(self, verb: str, ref: str = "") -> bool:
        """Whether any effect raises this."""
        return any(e.ref == ref and (e.amount > 0 or e.scale) for e in self.effects[verb])

    def lowers(self, verb: str) -> bool:
        return any(effect.amount < 0 or effect.scale == "-X" for effect in self.effects[verb])

    def can_drop(self, item: Item) -> bool:
        bonus = max(0, self._loot_bonus)
        return not item.great and any(
            LootClass(drop.treasure + bonus, drop.rarity).allows(item.class_) for drop in self.drops
        )

    def can_get(self, item: Item) -> bool:
        if ("item", item.id) in self.brought or self.can_drop(item):
            return True
        if item.great:
            return bool(self.effects["treasure"])
        return item.class_.rarity < _ARTIFACT and bool(self.effects["find"])

    def _brought(self) -> Iterator[tuple[str, str | None]]:
        content = self.content
        for verb, kind in _BRINGS.items():
            yield from ((kind, effect.ref) for effect in self.effects[verb])
        for kind in (*ENCOUNTER_KINDS, "ally"):
            yield from ((kind, card.id) for card in getattr(content, kind).values() if card.copies)
        for item in content.item.values():
            basic = not item.great and not item.class_.rarity
            if item.market or (item.market is None and basic):
                yield "item", item.id
        yield from (("spell", spell.id) for spell in content.spell.values() if spell.market)
        for hero in content.hero.values():
            yield from (("item", name) for name in (*hero.equipped, *hero.bag))
            yield from (("spell", name) for name in hero.spells)
            yield from (("ally", name) for name in hero.allies)
        for site in content.site.values():
            yield from (("monster", name) for name in site.guardians)
            yield from ((kind, name) for name in site.wares for kind in ("item", "spell"))
        for quest in content.quest.values():
            yield from (("monster", name) for name in quest.foes)
            yield from (("ally", quest.escort), ("quest", quest.next))
            if quest.board:
                yield "quest", quest.id
        for nemesis in content.nemesis.values():
            yield from (("monster", name) for name in (nemesis.monster, *nemesis.guards))
        for campaign in content.campaign.values():
            yield from (("nemesis", n) for chapter in campaign.chapters for n in chapter.nemeses)
