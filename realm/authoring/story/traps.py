"""Loops of scenes that the player cannot leave."""

from collections.abc import Iterator

from realm.authoring.story.flow import Flow
from realm.authoring.story.solver import Solver, circles
from realm.model.content import Content
from realm.model.encounters import Choice
from realm.model.rules import Effects
from realm.model.vocabulary.scenes import REWARDS

_FREE = {"scene", "later", "mark", "unmark", "count", "set", *REWARDS}


def _always_open(choice: Choice) -> bool:
    effects = choice.do + choice.then + choice.else_
    free = all(e.verb in _FREE and (e.amount >= 0 or e.verb not in REWARDS) for e in effects)
    return free and not choice.if_ and choice.uses is None


def _sequels(content: Content, effects: Effects) -> list[str]:
    """The scenes that surely open before the hero's next move."""
    if any(effect.verb in ("ending", "roll", "play") for effect in effects):
        return []
    return [
        e.ref
        for e in effects
        if (scene := content.scene.get(e.ref))
        and (
            e.verb == "scene"
            or (e.verb == "later" and not (e.amount or e.scale or scene.if_ or scene.cast))
        )
    ]


def traps(content: Content, flow: Flow) -> Iterator[list[str]]:
    """A scene with no open choice is over, so only a choice that is always open can hold one."""
    left = Solver()
    leads: dict[str, list[str]] = {}
    for key, scene in content.scene.items():
        live = [c for word, c in scene.choices.items() if flow.holds(("choice", f"{key}.{word}"))]
        outcomes = [c.do + c.then for c in live if c.chance or c.per]
        outcomes += [c.do + c.else_ for c in live if c.chance < 100]
        if not any(map(_always_open, live)):
            outcomes.append(())
        for outcome in outcomes:
            sequels = _sequels(content, scene.do + outcome)
            left.add(key, [[each] for each in sequels])
            leads.setdefault(key, []).extend(sequels)
    left.solve()
    stuck = {
        key: next(each for each in sequels if each not in left.holding)
        for key, sequels in leads.items()
        if key not in left.holding and flow.holds(("scene", key))
    }
    return circles(stuck)
