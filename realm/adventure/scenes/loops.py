"""Which scenes could open each other without end, with no choice between them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from inspect import get_annotations

from realm.model.content import ENTRY_CLASSES, Content, derived
from realm.model.rules import Effects, Rule
from realm.model.vocabulary import VERBS

# A trigger, a scene or a roll.
Node = tuple[str, str]


@derived
def all_rules(content: Content) -> list[Rule]:
    kinds = [kind for kind, cls in ENTRY_CLASSES.items() if _has_rules(cls)]
    cards = [card for kind in kinds for card in content.table(kind).values()]
    omens = [omen for nemesis in content.nemesis.values() for omen in nemesis.omens]
    return [rule for card in (*cards, *omens) for rule in getattr(card, "rules", ())]


def _has_rules(cls: type) -> bool:
    """By its annotations, since asking for its fields would complete every kind's class."""
    return any("rules" in get_annotations(each) for each in cls.__mro__)


def _leads(effects: Effects) -> Iterator[Node]:
    for effect in effects:
        if effect.verb in ("scene", "roll"):
            yield effect.verb, effect.ref
        elif effect.verb == "later" and (effect.scale or not effect.amount):
            yield "scene", effect.ref
        elif trigger := VERBS[effect.verb].sets_off:
            yield "trigger", trigger


@derived
def looping(content: Content) -> dict[str, list[str]]:
    """All that lies on a loop, or leads into one: triggers, scenes and rolls."""
    if not (content.scene or content.roll):
        return {}
    graph: dict[Node, set[Node]] = defaultdict(set)
    for rule in all_rules(content):
        graph["trigger", rule.when].update(_leads(rule.do + rule.else_))
    for key, scene in content.scene.items():
        graph["scene", key].update(_leads(scene.do))
        if scene.when and scene.repeat and not scene.cooldown:
            graph["trigger", scene.when].add(("scene", key))
    for key, roll in content.roll.items():
        graph["roll", key].update(node for each in roll.results for node in _leads(each.do))
    sorter, left = TopologicalSorter(graph), set(graph)
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        sorter.done(*ready)
        left.difference_update(ready)
    found: dict[str, list[str]] = {}
    for kind, key in sorted(left):
        found.setdefault(kind, []).append(key)
    return found
