"""Warnings of what no game can reach in a story, and of where it cannot get out."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from realm.authoring.lint.survey import Survey
from realm.authoring.story.flow import Fact, Flow, Gate, flow_of
from realm.authoring.story.logic import clashes, ruled_out_by, same_measure
from realm.authoring.story.ranks import outranked_epilogues
from realm.authoring.story.solver import circles
from realm.authoring.story.traps import traps
from realm.model.checks import listed
from realm.model.content import Content
from realm.model.rules import AnyOf, Clause, Condition, options
from realm.model.scenes import Scene
from realm.storage.faults import Fault, Trail, dotted
from realm.storage.phrases import write_condition, write_effect

# So many names are given in a message.
_FEW = 4
# What cannot change between a scene's trigger and its choices, but by its own `do`.
_STEADY = ("marked", "seen", "chose", "count", "hero", "background", "night")


def _few(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _FEW
    return f"{listed(names[:_FEW], 'and')} and {more} more" if more > 0 else listed(names)


def _loss(path: Trail) -> str:
    if len(path) == 2:
        return f"nothing can reach this {path[0]}"
    if path[-2] == "choices":
        return "nothing can reach this choice"
    if path[2] == "steps":
        return "this step is never done"
    return "this line is never told" if path[2] == "text" else "this never applies"


def _holder(path: Trail) -> str:
    return dotted(path[:4] if path[2:3] == ("choices",) else path[:2])


def _waits(flow: Flow) -> dict[Hashable, list[str]]:
    """For each fact that waits in a circle: the conditions of that circle."""
    blamed: dict[Hashable, Any] = {}
    tested: dict[Hashable, str] = {}
    for gate in flow.gates:
        if not flow.holds(gate.behind):
            blamed[gate] = gate.behind
        elif (at := flow.unmet(gate)) is not None and (facts := flow.needs(gate.conditions[at])):
            blamed[gate], tested[gate] = facts[0], write_condition(gate.conditions[at])
    for fact, ways in flow.ways.items():
        if ways and not flow.holds(fact):
            blamed[fact] = next((w.source for w in ways if not flow.holds(w.source)), None)
    found: dict[Hashable, list[str]] = {}
    for circle in circles(blamed):
        words = [tested[each] for each in circle if each in tested][: _FEW + 1]
        found |= dict.fromkeys(circle, words)
    return found


def _why(flow: Flow, clause: Clause, circle: list[str]) -> tuple[str, str] | None:
    """The cause and its fix; None where another warning tells them."""
    condition = options(clause)[0]
    if circle:
        fix = "bring one about somewhere else, or take out a condition"
        if circle[1:]:
            more = ", with more," if circle[_FEW:] else ""
            return (
                f"{listed(circle[:_FEW])}{more} each wait for the other",
                fix,
            )
        return "it waits for what only it leads to", "bring that about elsewhere, or take it out"
    if condition.word == "count":
        low, high = flow.reach(condition.ref)
        card = flow.content.counter[condition.ref]
        above = condition.amount > card.start or condition.op == ">"
        bound, key = (high, "most") if above else (low, "least")
        cause = f"`{card.id}` never goes {'above' if above else 'below'} {bound}"
        if bound == getattr(card, key):
            return f"{cause}, which is its `{key}`", f"change the number, or the counter's `{key}`"
        return cause, "change the number, or add a `count` effect that can be reached"
    fact: Fact = (flow.needs(condition) or [()])[0]
    if not (ways := flow.ways.get(fact)):
        return None
    if fact[0] == "mark":
        setters = _few([_holder(way.path) for way in ways])
        return f"only {setters} can set it, which nothing reaches", "mend that, or set it elsewhere"
    if fact[0] == "ready":
        return f"the steps of `{fact[1]}` can never all be done", "mend those first"
    return f"nothing can reach the {fact[0]} `{fact[1]}`", "mend that first"


def _blocked(flow: Flow) -> Iterator[Fault]:
    waits = _waits(flow)
    opened = {gate.path for gate in flow.gates if flow.holds(gate)}
    for gate in flow.gates:
        if gate.path in opened or not flow.holds(gate.behind) or (at := flow.unmet(gate)) is None:
            continue
        clause = gate.conditions[at]
        if why := _why(flow, clause, waits.get(gate, [])):
            cause = f"`{write_condition(clause)}` never holds: {why[0]}"
            other_way = gate.behind != gate.path and len(gate.path) == 2 and flow.holds(gate.path)
            cause = cause if other_way else f"{_loss(gate.path)}, as {cause}"
            yield Fault((*gate.path, "if", at), cause, why[1])


def _cut_off(flow: Flow) -> Iterator[Fault]:
    """Entries that are named, but only by what is itself out of reach."""
    for kind in ("scene", "ending", "roll", "quest", "match"):
        for key in flow.content.table(kind):
            ways = flow.ways.get((kind, key), [])
            sources = [w.source.behind if isinstance(w.source, Gate) else w.source for w in ways]
            own = [isinstance(way.source, Gate) and way.source.path == (kind, key) for way in ways]
            # Where its own `if` is at fault, that is the line to show.
            at_fault = any(mine and flow.holds(s) for mine, s in zip(own, sources, strict=True))
            if not ways or flow.holds((kind, key)) or at_fault:
                continue
            leads = [
                dotted(source) if way.path == (kind, key) else _holder(way.path)  # type: ignore[arg-type]
                for way, source in zip(ways, sources, strict=True)
            ]
            cause = f"nothing can reach this {kind}: it follows only {_few(leads)}, never reached"
            yield Fault((kind, key), cause, "mend that, or lead to it from somewhere else")


def _outranked(flow: Flow) -> Iterator[Fault]:
    for key, rival in flow.outranked.items():
        cause = f"it is always outranked: `{rival.id}` takes every `{rival.when}` that it could"
        fix = f"give it a `priority` above {rival.priority}, or give `{rival.id}` a narrower `if`"
        fix += "" if rival.when == "start" else " or a `cooldown`"
        yield Fault(("scene", key, "when"), cause, fix)
    for key, other in outranked_epilogues(flow.content).items():
        cause = f"it is always outranked: `{other.id}` holds whenever it does"
        yield Fault(("epilogue", key), cause, f"give it a `priority` above {other.priority}")


def _known_within(flow: Flow, scene: Scene, chosen: bool) -> tuple[Condition, ...]:
    """What surely holds as its text is told, or as its choices are offered."""
    changed = {effect.ref for effect in scene.do if chosen} | {scene.id}
    known = [
        each
        for each in (scene.if_ if flow.opens_only_itself(scene.id) else ())
        if isinstance(each, Condition) and each.word in _STEADY and each.ref not in changed
    ]
    if chosen or flow.once(scene.id):
        known.append(Condition("seen", scene.id, negated=not chosen))
    return tuple(known)


def _contradictions(flow: Flow, survey: Survey) -> Iterator[Fault]:
    lists: dict[Trail, list[Clause]] = defaultdict(list)
    for path, clause in survey.clauses:
        lists[path[:-1]].append(clause)
    for path, clauses in lists.items():
        for at, rivals in clashes(tuple(clauses), flow.once):
            clause = clauses[at]
            # Two plain tests of one measure are `conditions`' to tell.
            if isinstance(clause, AnyOf) or not same_measure(clause, rivals[0]):
                all_ = listed(map(write_condition, (*rivals, clause)))
                fix = "all of a list must hold; if one is enough, join them with `or`"
                yield Fault((*path, at), f"{all_} never hold at once", fix)
        if path[0] == "scene" and path[2] in ("text", "choices"):
            known = _known_within(flow, flow.content.scene[str(path[1])], path[2] == "choices")
            for at, clause in enumerate(clauses):
                if rivals := ruled_out_by(clause, known, flow.once):
                    cause = (
                        f"{_loss(path[:-1])}: `{write_condition(clause)}` contradicts "
                        f"{listed(map(write_condition, rivals))}, which holds here"
                    )
                    yield Fault((*path, at), cause, "change the condition, or take it out")


def _traps(flow: Flow) -> Iterator[Fault]:
    for loop in traps(flow.content, flow):
        route = " -> ".join([*loop[:20], loop[0]])
        cause = f"the player cannot leave this loop, whatever they choose: {route}"
        yield Fault(("scene", loop[0]), cause, "add a choice that opens none of its scenes")


def reach(content: Content, survey: Survey) -> Iterator[Fault]:
    flow = flow_of(content, survey)
    for check in (_blocked, _cut_off, _outranked, _traps):
        yield from check(flow)
    yield from _contradictions(flow, survey)


def _idle_marks(content: Content, survey: Survey) -> Iterator[Fault]:
    """A mark that a pack `shares` may be meant for one that is not here."""
    tested = {c.ref for _, clause in survey.clauses for c in options(clause) if c.word == "marked"}
    marks = {effect.ref for effect in survey.effects["mark"]}
    shared = {word for pack in content.packs for word in pack.shares}
    unset = sorted(tested - marks)
    for path, effect in survey.placed:
        if effect.verb == "mark" and effect.ref not in tested and effect.ref not in shared:
            cause = f"the mark `{effect.ref}` is set and never tested"
            fix = f"test it with `marked {effect.ref}`, or take it out"
            yield Fault(path, cause, fix, (effect.ref, unset))
        elif effect.verb == "unmark" and effect.ref not in marks and effect.ref not in shared:
            cause = f"the mark `{effect.ref}` is cleared and never set"
            fix = f"set it with `mark {effect.ref}`, or take this out"
            yield Fault(path, cause, fix, (effect.ref, marks))


def _out_of_bounds(content: Content, survey: Survey) -> Iterator[Fault]:
    for path, effect in survey.placed:
        if effect.scale or not (card := content.counter.get(effect.ref)):
            continue
        if effect.verb == "set" and (nearest := card.within(effect.amount)) != effect.amount:
            key = "most" if nearest < effect.amount else "least"
            cause = f"`{write_effect(effect)}` is out of bounds: the counter's `{key}` is {nearest}"
            yield Fault(path, cause, f"write `set {card.id} {nearest}`, or change `{key}`")
        elif (
            effect.verb == "spend"
            and card.within(card.least + effect.amount) - card.least < effect.amount
        ):
            cause = (
                f"`{write_effect(effect)}` can never be paid: the counter's `most` is {card.most}"
            )
            yield Fault(path, cause, "lower the cost, or raise `most`")


CHECKS = (reach, _idle_marks, _out_of_bounds)
