"""Scenes whose trigger, and epilogues whose place, always goes to another."""

from collections import defaultdict

from realm.authoring.story.logic import implies
from realm.model.content import Content
from realm.model.rules import leaves
from realm.model.scenes import Scene
from realm.model.sieges import Epilogue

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
        # A person comes to each of their own scenes, if the hero keeps talking.
        if scene.when == "talk" and scene.about and scene.chance == 100:
            continue
        for about in dict.fromkeys((None, scene.about)):
            for tested in _tested(scene):
                for rival in rivals.get((scene.when, about, tested), [])[:_MOST_RIVALS]:
                    higher = rival.priority > scene.priority
                    if higher and all(implies(scene.if_, each) for each in rival.if_):
                        found.setdefault(key, rival)
    return found


def outranked_epilogues(content: Content) -> dict[str, Epilogue]:
    named: dict[str, list[Epilogue]] = defaultdict(list)
    for each in sorted(content.epilogue.values(), key=lambda each: -each.priority):
        named[each.name].append(each)
    return {
        key: rival
        for key, own in content.epilogue.items()
        for rival in named[own.name][:_MOST_RIVALS]
        if rival.priority > own.priority
        and rival.won in (None, own.won)
        and all(implies(own.if_, each) for each in rival.if_)
    }
