"""Scenes whose trigger always goes to another."""

from collections import defaultdict

from realm.authoring.story.logic import implies
from realm.model.content import Content
from realm.model.rules import leaves
from realm.model.scenes import Scene

# A scene is compared with so many rivals for each thing that it tests.
_MOST_RIVALS = 20


def _never_yields(scene: Scene) -> bool:
    lasting = scene.when == "start" or (scene.repeat and not scene.cooldown)
    return bool(scene.when) and lasting and scene.chance == 100 and not scene.cast


def _tested(scene: Scene) -> list[tuple[str, str] | None]:
    return [*dict.fromkeys((each.word, each.ref) for each in leaves(scene.if_)), None]


def outranked(content: Content) -> dict[str, Scene]:
    """By scene: one of a higher priority that stands whenever it does."""
    rivals: dict[object, list[Scene]] = defaultdict(list)
    for scene in sorted(filter(_never_yields, content.scene.values()), key=lambda s: -s.priority):
        for tested in _tested(scene)[:-1] or _tested(scene):
            rivals[scene.when, scene.about, tested].append(scene)
    found: dict[str, Scene] = {}
    for key, scene in content.scene.items():
        for about in dict.fromkeys((None, scene.about)):
            for tested in _tested(scene):
                for rival in rivals.get((scene.when, about, tested), [])[:_MOST_RIVALS]:
                    higher = rival.priority > scene.priority
                    if higher and all(implies(scene.if_, each) for each in rival.if_):
                        found.setdefault(key, rival)
    return found
