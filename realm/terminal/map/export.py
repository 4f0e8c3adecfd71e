"""`map FILE.svg`, which only a terminal offers, since it writes a file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from realm.core.moves import Move
from realm.present.blocks import Prose
from realm.present.map_block import Map
from realm.present.presenter import Command, Reply
from realm.storage.disk import Kind, write_file


def map_command(inner: Command) -> Command:
    """A game's `map` command, which then also takes the name of a file."""

    def run(game: Any, typed: Move) -> Reply:
        assert inner.run is not None
        name = typed.arg.strip('"')
        if not name.lower().endswith(".svg"):
            return inner.run(game, Move(typed.verb, tuple(typed.arg.casefold().split())))
        from realm.terminal.map.svg import SIGNATURE, picture

        reply, path = inner.run(game, Move.of(typed.verb, "all")), Path(name)
        with suppress(RuntimeError, ValueError):
            path = path.expanduser()
        [block] = reply.blocks
        assert isinstance(block, Map)
        drawn = picture(block).encode("utf-8", "replace")
        write_file(path, drawn, Kind("a map", re.escape(SIGNATURE.encode())))
        events = [{**event, "file": str(path)} for event in reply.events]
        return Reply([Prose(f"The map is in {path}.")], events=events)

    return inner._replace(
        syntax=f"{inner.syntax}, map FILE.svg",
        help=f"{inner.help} With a file, as a picture.",
        run=run,
        verbatim=True,
    )
