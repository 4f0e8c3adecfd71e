"""Effects that evidently trigger each other without end. The engine refuses the subtler ones."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from realm.model.content import Content
from realm.model.vocabulary import VERBS
from realm.storage.faults import Fault, Trail

# What each node leads to, and the path of the effect that leads there.
Graph = Mapping[str, Mapping[str, Trail]]


def refuse_loop(graph: Graph, fix: str) -> Iterator[Fault]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        cause = f"effects trigger each other without end: {' -> '.join(cycle[:20])}"
        yield Fault(graph[cycle[0]][cycle[1]], cause, fix)


def _ends_itself(card: Any) -> bool:
    """Whether one of the card's rules takes it out of force."""
    effects = (effect for rule in card.rules for effect in rule.do)
    return any((ends := VERBS[each.verb].ends) and ends(card, each.ref) for each in effects)


def rules(card: Any, _: Content) -> Iterator[Fault]:
    graph: dict[str, dict[str, Trail]] = {}
    for index, rule in enumerate(() if _ends_itself(card) else card.rules):
        for position, effect in enumerate(() if rule.if_ else rule.do):
            if trigger := VERBS[effect.verb].sets_off:
                graph.setdefault(rule.when, {})[trigger] = ("rules", index, "do", position)
    if graph:
        yield from refuse_loop(graph, "give the rule an `if` that comes to an end")


def summonings(content: Content) -> Iterator[Fault]:
    graph: dict[str, dict[str, Trail]] = {}
    for monster in content.monster.values():
        for index, effect in enumerate(monster.reward):
            if effect.verb == "summon":
                path = ("monster", monster.id, "reward", index)
                graph.setdefault(monster.id, {})[effect.ref] = path
    yield from refuse_loop(graph, "let the last of them summon nothing")
