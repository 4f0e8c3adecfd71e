"""A save's bytes as a game that can be played on. It is data throughout: no code is run."""

from pathlib import Path
from typing import Any

from realm.core.errors import ImpossibleState
from realm.core.games import GAMES, game_class
from realm.model.content import Content
from realm.storage.codec import stored
from realm.storage.faults import Invalid, invalid, printable
from realm.storage.packs import content_from_data
from realm.storage.saves import migrations
from realm.storage.saves.document import FORMAT, Document, emptied, is_untouched, parse, read_bytes
from realm.storage.saves.errors import Damaged
from realm.storage.saves.history import History, differences
from realm.storage.saves.vetting import rehearse, vet, vetting
from realm.storage.saves.writing import Saved, content_line
from realm.storage.strict import strict_converter, within

_SECTIONS = ("game", "checkpoint", "history", "options", "state", "content")


def read_saved(path: Path, likely: Content | None = None) -> Saved:
    """Raises `Damaged` with the cause, or another `SaveError` if the file cannot be judged."""
    return decode(read_bytes(path), path, likely)


def decode(data: bytes, path: Path, likely: Content | None = None) -> Saved:
    """`path` names the save in errors. If its content is the `likely` one, that is not read."""
    rest = emptied(data, "content", content_line(likely)) if likely else None
    document = parse(rest or data, path)
    untouched = is_untouched(document, data)
    try:
        return _saved(migrations.migrated(document), untouched, likely if rest else None)
    except Invalid as error:
        raise Damaged(path, str(error)) from None
    except ImpossibleState as error:
        raise Damaged(path, f"its state is impossible ({printable(str(error))})") from None


def _saved(document: Document, untouched: bool, known: Content | None) -> Saved:
    """What Realm wrote is spared today's checks of packs and the trial moves.

    A stricter check, or a fault in the rules some moves ahead, must not lock a game away.
    """
    for key in _SECTIONS:
        if key not in document:
            raise invalid(f"`{key}` is missing")

    def typed(key: str, kind: type) -> Any:
        return within(key, strict_converter().get_structure_hook(kind), document[key])

    if (name := typed("game", str)) not in GAMES:
        raise invalid(f"there is no game {name[:60]!r}")
    rules = game_class(name)
    checkpoint, history = typed("checkpoint", bool), typed("history", History)
    identity = typed("id", str) if "id" in document else ""
    with vetting():
        options, state = typed("options", rules.options_class), typed("state", rules.state_class)
    content = known or within(
        "content", lambda data, _: content_from_data(data, not untouched), document["content"]
    )
    with vetting():
        game = rules(content, state)
        game.fill_in(history.seed)
        added = differences(stored(state), document["state"])
        history.added = tuple(dict.fromkeys((*history.added, *added)))
        if document["format"] < FORMAT:
            migrations.settle(game, history)
        vet(game)
        history.verify(game)
        if not untouched:
            rehearse(game)
    return Saved(game, options, history, checkpoint, identity)
