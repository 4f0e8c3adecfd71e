"""The adventure's events in words."""

from realm.core.events import Event
from realm.present.adventure.telling import campaign, heroes, journeys
from realm.present.adventure.telling.context import TellingContext
from realm.present.adventure.telling.heroes import gathered
from realm.terminal.text import Line

__all__ = ["TELLERS", "Tale", "gathered", "tell"]

TELLERS = {**journeys.TELLERS, **heroes.TELLERS, **campaign.TELLERS}


def tell(tale: TellingContext, event: Event) -> list[Line]:
    return TELLERS[type(event)](tale, event)
