"""Refuses content whose fields are each well formed, but which the engine could not play.

The content may have faults already: an entry or a field may be `LOST`, which ends any check that
needs it, and a reference may lead nowhere.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from typing import Any

from attrs import fields_dict

from realm.model.approaches import Approach
from realm.model.campaigns import Weakness
from realm.model.characters import Hero
from realm.model.checks import checks_of, finder
from realm.model.content import ENCOUNTER_KINDS, ENTRY_CLASSES, WARE_KINDS, Content
from realm.model.encounters import Monster
from realm.model.fields import MOVE_WORDS, Entry
from realm.model.people import Opinion
from realm.model.scenes import Scene
from realm.model.talents import Trait
from realm.storage.faults import Fault, judged
from realm.storage.packs.playable import duels, fighters, loops, people, scenes, settings, triggers

LONGEST_NAME = 80
LARGEST_DECK = 50_000

Check = Callable[[Any, Content], Iterator[Any]]

# A class declares its own checks, but for those that must work out what rules would do.
_BY_RULES: dict[type, Check] = {
    Approach: triggers.approach,
    Hero: fighters.hero,
    Monster: fighters.monster,
    Opinion: people.opinion,
    Scene: scenes.scene,
    Trait: triggers.trait,
    Weakness: fighters.monstrous,
}
# Kinds whose ids must differ, and why.
_MIXED = (
    (ENCOUNTER_KINDS, "the encounter deck mixes them"),
    (WARE_KINDS, "the market mixes them"),
    (("site", "nemesis"), "`raid` names either"),
    (("quest", "nemesis"), "`raid` names either"),
    *(((kind, "lieutenant"), "`raid` names either") for kind in ("site", "quest", "nemesis")),
)


@cache
def _checks(cls: type) -> list[Check]:
    """Its own, and those that come with having a certain field."""
    shared = {"id": _named, "max_danger": _band, "choices": _choice_words, "rules": loops.rules}
    checks: list[Check] = [check for name, check in shared.items() if name in fields_dict(cls)]
    return [*checks, *checks_of(cls, "error"), *([_BY_RULES[cls]] if cls in _BY_RULES else [])]


_checked = finder(_checks)


def faults_of(content: Content, partial: bool) -> Iterator[Fault]:
    """`partial` says that entries may be missing altogether."""
    for kind, cls in ENTRY_CLASSES.items():
        for name, entry in content.table(kind).items():
            if name in cls.traits.reserved:
                yield Fault((kind, name), f"`{name}` is a word of the moves", "pick another id")
            for path, part in judged(_checked(entry, (kind, name))):
                for check in _checks(part.__class__):
                    yield from (Fault(*flaw).under(*path) for flaw in judged(check(part, content)))
    for whole in (_clashes, _deck_sizes, loops.summonings, scenes.chains):
        yield from judged(whole(content))
    yield from duels.faults(content)
    if not partial:
        yield from judged(_quest_places(content))
    for numbers in settings.CHECKS:
        yield from (fault.under("settings") for fault in judged(numbers(content.settings)))


def _named(entry: Entry, _: Content) -> Iterator[Fault]:
    if not 0 < len(entry.name) <= LONGEST_NAME:
        yield Fault(("name",), f"a name takes 1 to {LONGEST_NAME} characters")


def _band(card: Any, _: Content) -> Iterator[Fault]:
    if card.max_danger is not None and card.max_danger < card.min_danger:
        yield Fault(("max_danger",), f"it is below `min_danger`, which is {card.min_danger}")


def _choice_words(card: Any, _: Content) -> Iterator[Fault]:
    for word in card.choices:
        if word in MOVE_WORDS:
            cause = f"`{word}` is a word of the moves"
            yield Fault(("choices", word), cause, "pick another", in_key=True)


def _quest_places(content: Content) -> Iterator[Fault]:
    laid = {region.terrain for region in content.region.values() if region.in_supply()}
    for card in content.quest.values():
        if card.place in content.terrain and card.place not in laid:
            cause = f"no region in the deck has the terrain `{card.place}`"
            yield Fault(("quest", card.id, "place"), cause, "add one, or leave out `place`")


def _clashes(content: Content) -> Iterator[Fault]:
    for group, reason in _MIXED:
        for first, second in combinations(group, 2):
            for name in content.table(second):
                if name in content.table(first):
                    cause = f"`{name}` is the id of both the {first} and the {second}"
                    fix = f"rename one, because {reason}"
                    yield Fault((second, name), cause, fix, rival=(first, name))


def _deck_sizes(content: Content) -> Iterator[Fault]:
    for kinds, field in (
        ((*ENCOUNTER_KINDS, "scene"), "copies"),
        (WARE_KINDS, "market"),
        (("region",), "copies"),
        (("ally",), "copies"),
    ):
        size = 0
        for kind, card in ((k, card) for k in kinds for card in content.table(k).values()):
            size += getattr(card, field) or 0
            if size > LARGEST_DECK:
                cause = f"these copies take their deck beyond the limit of {LARGEST_DECK} cards"
                yield Fault((kind, card.id, field), cause)
                break
