"""Everything in the shipped realm can be had or met in play."""

import attrs
import pytest

from realm.model.content import encounters
from realm.model.rules import Effect, KeywordUse

# The fields and effects that bring another entry into play.
FIELDS = {
    "learns", "talents",
    "allies", "bag", "cards", "deck", "equipped", "escort", "foes", "guardians", "guards",
    "monster", "nemeses", "next", "spells", "wares",
}  # fmt: skip
VERBS = {"ally", "boon", "item", "prowler", "quest", "spell", "summon"}
BEST_FIND = 6
OPEN_KINDS = ("background", "trait", "campaign", "deck", "hero", "perk", "region", "terrain")
BROUGHT_KINDS = (
    "talent",
    "ally",
    "boon",
    "item",
    "keyword",
    "monster",
    "nemesis",
    "quest",
    "spell",
)


def brought_by(value):
    if isinstance(value, Effect):
        if value.verb in VERBS:
            yield value.ref
    elif isinstance(value, KeywordUse):
        yield value.keyword
    elif isinstance(value, tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from brought_by(part)
    elif attrs.has(type(value)):
        for name, part in attrs.asdict(value, recurse=False).items():
            if name in FIELDS and part:
                yield from [part] if isinstance(part, str) else part
            else:
                yield from brought_by(part)


def turns_up(item):
    """In a hoard, in the market, or as a find, which is never an Artifact."""
    findable = item.class_.treasure <= BEST_FIND and not str(item.class_).endswith("A")
    return item.great or item.market or findable


@pytest.fixture(scope="module")
def reached(base):
    waiting = [entry for kind in OPEN_KINDS for entry in base.table(kind).values()]
    waiting += [card for card in (encounters(base) | base.ally).values() if card.copies]
    waiting += [quest for quest in base.quest.values() if quest.board]
    waiting += [spell for spell in base.spell.values() if spell.market]
    waiting += filter(turns_up, base.item.values())
    by_id = {key: entry for kind in BROUGHT_KINDS for key, entry in base.table(kind).items()}
    found = set()
    while waiting:
        entry = waiting.pop()
        if entry.id not in found:
            found.add(entry.id)
            waiting += [by_id[key] for key in brought_by(entry)]
    return found


@pytest.mark.parametrize("kind", BROUGHT_KINDS)
def test_nothing_is_out_of_reach(base, reached, kind):
    assert [key for key in base.table(kind) if key not in reached] == []
