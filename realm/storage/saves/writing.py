"""A game as the bytes of a save. This runs after every move, so it builds no converter."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from realm.core.game import AnyGame
from realm.model.content import Content, derived
from realm.storage.packs import content_to_data
from realm.storage.phrases import WRITERS
from realm.storage.saves.document import lay_out
from realm.storage.saves.history import HUMAN, History
from realm.storage.saves.listing import Summary, now
from realm.storage.shapes import fields_of


class Saved(NamedTuple):
    """All that a save holds; the game brings its content."""

    game: AnyGame
    options: Any
    history: History
    # A checkpoint is played from, never played in.
    checkpoint: bool = False
    # Tells this game and its copies from another with the same seed. Format 1 has none.
    id: str = ""


def encode(saved: Saved) -> bytes:
    game = saved.game
    sections = {
        "game": to_json(game.name),
        "id": to_json(saved.id),
        "checkpoint": to_json(saved.checkpoint),
        "options": to_json(saved.options),
        "history": to_json(saved.history),
        "state": to_json(game.state),
        "content": _content_json(game.content),
    }
    return lay_out(summarise(saved)._asdict(), sections)


def to_json(value: Any) -> bytes:
    return _ENCODER.encode(value).encode()


def summarise(saved: Saved) -> Summary:
    game, history = saved.game, saved.history
    seat = history.seats.index(HUMAN)
    view = game.view(seat)
    return Summary(
        game=game.name,
        heroes=[hero["id"] for hero in view.get("heroes", ())],
        day=view.get("day"),
        campaign=view.get("campaign"),
        moves=len(history.moves),
        outcome=game.outcome(seat),
        ironman=history.ironman,
        checkpoint=saved.checkpoint,
        saved=now(),
    )


@derived
def _content_json(content: Content) -> bytes:
    return to_json(content_to_data(content))


@cache
def _writer(kind: type) -> Callable[[Any], Any]:
    """An object in the form that the strict converter reads."""
    if kind in WRITERS:
        return WRITERS[kind]
    names = [(key, field.attribute.name) for key, field in fields_of(kind).items()]
    return lambda value: {key: getattr(value, name) for key, name in names}


def _one_level(value: object) -> Any:
    kind: type = type(value)
    return _writer(kind)(value)


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_one_level)
