"""Warnings of conditions that can hold only before something else that they need."""

from collections import defaultdict
from collections.abc import Iterator

from realm.authoring.lint.survey import Survey
from realm.authoring.story.flow import Flow, Gate, flow_of
from realm.authoring.story.order import Order
from realm.model.checks import Trail, listed
from realm.model.content import Content
from realm.model.rules import Condition, options
from realm.storage.faults import Fault
from realm.storage.phrases import write_condition


def _told_elsewhere(flow: Flow, gate: Gate, rivals: list[Condition]) -> bool:
    """A line or a choice that denies its own scene is a plain contradiction."""
    if gate.path[0] != "scene" or len(gate.path) == 2:
        return False
    scene = flow.content.scene[str(gate.path[1])]
    own = (Condition("seen", scene.id), *(scene.if_ if flow.opens_only_itself(scene.id) else ()))
    return all(each in own and each.word != "day" for each in rivals)


def _fault(flow: Flow, order: Order, gate: Gate) -> Fault | None:
    for at, rivals in order.too_late(gate):
        if not _told_elsewhere(flow, gate, rivals):
            past = listed(map(write_condition, rivals), "and")
            denial = write_condition(gate.conditions[at])
            cause = f"`{denial}` never holds here: this can come only after {past}"
            return Fault((*gate.path, "if", at), cause, "take it out, or add another way here")
    for at, clause in enumerate(gate.conditions):
        if any(not each.negated for each in options(clause)) and (pair := order.rivals(gate)):
            cause = f"it needs both {listed(pair, 'and')}, and each opens only before the other"
            return Fault((*gate.path, "if", at), cause, "join what it needs with `or`")
    return None


def _order(content: Content, survey: Survey) -> Iterator[Fault]:
    flow = flow_of(content, survey)
    order = Order(flow, survey)
    # A scene's `if` is judged for each way in, and one of them is enough.
    faults: dict[Trail, list[Fault | None]] = defaultdict(list)
    for gate in flow.gates:
        if gate.conditions and flow.holds(gate):
            faults[gate.path].append(_fault(flow, order, gate))
    yield from (found[0] for found in faults.values() if all(found) and found[0])


CHECKS = (_order,)
