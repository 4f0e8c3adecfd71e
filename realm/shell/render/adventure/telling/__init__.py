"""The adventure's events in words."""

from realm.core.events import Event
from realm.shell.render.adventure.telling import fortunes, roads, tidings
from realm.shell.render.adventure.telling.fortunes import gathered
from realm.shell.render.adventure.telling.tale import Tale
from realm.shell.text import Line

__all__ = ["TELLERS", "Tale", "gathered", "tell"]

TELLERS = {**roads.TELLERS, **fortunes.TELLERS, **tidings.TELLERS}


def tell(tale: Tale, event: Event) -> list[Line]:
    return TELLERS[type(event)](tale, event)
