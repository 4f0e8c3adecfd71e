"""Gives each scene the pace of the pack that wrote it, so that one pack never slows another's."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from realm.model.checks import Trail
from realm.model.content import Content, Pack


def paced(content: Content, author: Callable[[Trail], Pack]) -> Content:
    if not any(pack.pace for pack in content.packs):
        return content
    # A pack that changes a word of a scene has not written it.
    scenes = {
        key: evolve(scene, pace=author(("scene", key, "name")).pace)
        if scene.pace is None
        else scene
        for key, scene in content.scene.items()
    }
    tables: dict[str, Any] = {"scene": scenes}
    return evolve(content, **tables)
