"""What a click on a clearing would lead to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from realm.adventure.game import Adventure
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.present.adventure import paths
from realm.present.text import Text

if TYPE_CHECKING:
    from realm.present.adventure.presenter import AdventurePresenter


class Route(NamedTuple):
    place: str
    # From the hero's clearing to the place; empty if there is no way.
    path: Sequence[str]
    label: str
    detail: Text = ""
    command: Move | None = None
    closed: str | None = None


def route(presenter: "AdventurePresenter", game: Adventure, place: str) -> Route | None:
    """None if there is no such clearing."""
    if place not in game.state.world:
        return None
    position = presenter.position(game)
    here, name = position.hero.place, position.voice.place(game, place)
    if place == here:
        return Route(place, [here], name, closed="You are here.")
    way = position.route(place)
    if not way:
        return Route(place, (), name, closed="No path there is passable today.")
    for step in (Move.of("go", place), Move.of("flee", place)):
        if step in position.legal:
            label, detail = presenter.label(game, step), presenter.detail(game, step)
            return Route(place, [here, place], label, detail, step)
    there = paths.hazard(position, place, later=len(way) - 1)
    found = Route(place, [here, *way], f"Travel to {name}")
    found = found._replace(detail=f"{paths.journey(position, place)}; there, {there}")
    try:
        position.require_freedom("travel")
    except Refused:
        return found._replace(closed="You cannot set out now.")
    return found._replace(command=Move.of("travel", place))
