"""Refuses content whose fields are each well formed, but which the engine could not play.

The content may have faults already: an entry or a field may be `LOST`, which ends any check that
needs it, and a reference may lead nowhere.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from realm.model.characters import STATS
from realm.model.content import ENCOUNTER_KINDS, KINDS, WARE_KINDS, Content
from realm.storage.faults import Fault, judged
from realm.storage.packs.playable import duels, encounters, gear, loops, regions, settings

LONGEST_NAME = 80
LARGEST_DECK = 50_000

Check = Callable[[Any, Content], Iterator[Fault]]

_CHECKS: dict[str, tuple[Check, ...]] = {
    "region": (regions.region,),
    "monster": (encounters.dealt, gear.monster),
    "trap": (encounters.dealt, encounters.trap),
    "site": (encounters.dealt, encounters.site, encounters.choices),
    "traveller": (encounters.dealt, encounters.traveller, encounters.choices),
    "quest": (encounters.dealt, encounters.quest),
    "item": (gear.item, gear.aim, loops.rules),
    "spell": (gear.spell, gear.aim),
    "deck": (gear.ready_deck,),
    "hero": (gear.hero, loops.rules),
    "perk": (gear.latecomer, loops.rules),
    "terrain": (gear.latecomer, loops.rules),
    "faction": (settings.faction,),
    "campaign": (settings.campaign, loops.rules),
    "nemesis": (settings.nemesis,),
    **dict.fromkeys(("keyword", "ally", "boon", "difficulty"), (loops.rules,)),
}
_RESERVED: dict[str, tuple[str, ...]] = {
    # No move names one of these.
    **dict.fromkeys(("terrain", "region", "keyword", "faction", "campaign", "element"), ()),
    "perk": (*encounters.MOVE_WORDS, *STATS),
}
# Kinds whose ids must differ, and why.
_MIXED = (
    (ENCOUNTER_KINDS, "the encounter deck mixes them"),
    (WARE_KINDS, "the market mixes them"),
    (("site", "nemesis"), "`raid` names either"),
    (("quest", "nemesis"), "`raid` names either"),
)


def faults_of(content: Content, partial: bool) -> Iterator[Fault]:
    """`partial` says that entries may be missing altogether."""
    for kind in KINDS:
        checks, reserved = _CHECKS.get(kind, ()), _RESERVED.get(kind, encounters.MOVE_WORDS)
        for name, entry in content.table(kind).items():
            if name in reserved:
                yield Fault((kind, name), f"`{name}` is a word of the moves", "pick another id")
            for check in (_named, *checks):
                for fault in judged(check(entry, content)):
                    yield fault.under(kind, name)
    for whole in (_clashes, _deck_sizes, loops.summonings):
        yield from judged(whole(content))
    yield from duels.faults(content)
    if not partial:
        yield from judged(encounters.quest_places(content))
    for numbers in settings.CHECKS:
        yield from (fault.under("settings") for fault in judged(numbers(content.settings)))


def _named(entry: Any, _: Content) -> Iterator[Fault]:
    if not 0 < len(entry.name) <= LONGEST_NAME:
        yield Fault(("name",), f"a name takes 1 to {LONGEST_NAME} characters")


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
        (ENCOUNTER_KINDS, "copies"),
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
