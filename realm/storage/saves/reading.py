"""A save's file as a game that can be played on. It is data throughout: no code is run."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from realm.core.errors import ImpossibleState
from realm.core.games import GAMES, game_class
from realm.storage.faults import Invalid, printable
from realm.storage.packs import content_from_data
from realm.storage.saves.document import FORMAT, read
from realm.storage.saves.errors import Damaged
from realm.storage.saves.history import History
from realm.storage.saves.vetting import rehearse, vet, vetting
from realm.storage.saves.writing import Saved, to_json
from realm.storage.strict import strict_converter

_converter = cache(strict_converter)


def read_saved(path: Path) -> Saved:
    """Raises `Damaged` with the cause, or another `SaveError` if the file cannot be judged."""
    document, untouched = read(path)

    def section(key: str, build: Callable[[Any], Any]) -> Any:
        if key not in document:
            raise Damaged(path, f"`{key}` is missing")
        try:
            return build(document[key])
        except Invalid as error:
            raise Damaged(path, str(Invalid([each.under(key) for each in error.faults]))) from None

    def typed(key: str, kind: type) -> Any:
        return section(key, lambda data: _converter().structure(data, kind))

    if (name := typed("game", str)) not in GAMES:
        raise Damaged(path, f"there is no game {name[:60]!r}")
    rules = game_class(name)
    checkpoint, history = typed("checkpoint", bool), typed("history", History)
    options, state = typed("options", rules.options_class), typed("state", rules.state_class)
    identity = typed("id", str) if "id" in document else ""
    content = section("content", content_from_data)
    try:
        with vetting():
            game = rules(content, state)
            if document["format"] < FORMAT:
                _migrate(game, history)
            vet(game)
            history.verify(game)
            # An untouched save is spared: a fault in the rules, moves ahead, must not lock it away.
            if not untouched:
                rehearse(game)
    except ImpossibleState as error:
        raise Damaged(path, f"its state is impossible ({printable(str(error))})") from None
    return Saved(game, options, history, checkpoint, identity)


def _migrate(game: Any, history: History) -> None:
    """The part of a migration that needs the rules. Undo will play on from here."""
    if game.name == "adventure":
        from realm.adventure.upgrades.decks import mend

        mend(game)
    history.migrated, history.origin = len(history.moves), json.loads(to_json(game.state))
