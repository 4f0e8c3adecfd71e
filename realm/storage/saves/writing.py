"""A game as the bytes of a save."""

from typing import Any, NamedTuple

from realm.core.game import AnyGame
from realm.model.content import Content, derived
from realm.storage.packs.data import content_json
from realm.storage.saves.document import Line, Summary, lay_out, line_of, now
from realm.storage.saves.encoder import Encoder
from realm.storage.saves.history import HUMAN, History


class Saved(NamedTuple):
    """All that a save holds; the game brings its content."""

    game: AnyGame
    options: Any
    history: History
    # A checkpoint is played from, never played in.
    checkpoint: bool = False
    # Tells this game and its copies from another with the same seed. Format 1 has none.
    id: str = ""


def encode(saved: Saved, encoder: Encoder) -> bytes:
    sections = {
        "game": saved.game.name,
        "id": saved.id,
        "checkpoint": saved.checkpoint,
        "options": saved.options,
        "history": saved.history,
        "state": saved.game.state,
    }
    encoded = {key: encoder.encode(value, key) for key, value in sections.items()}
    return lay_out(summarise(saved), content_line(saved.game.content), encoded)


def summarise(saved: Saved) -> Summary:
    game, history = saved.game, saved.history
    shown = game.summary()
    return Summary(
        game=game.name,
        heroes=shown.get("heroes", []),
        day=shown.get("day"),
        campaign=shown.get("campaign"),
        moves=len(history.moves),
        outcome=game.outcome(history.seats.index(HUMAN)),
        ironman=history.ironman,
        checkpoint=saved.checkpoint,
        saved=now(),
    )


@derived
def content_line(content: Content) -> Line:
    return line_of("content", content_json(content))
