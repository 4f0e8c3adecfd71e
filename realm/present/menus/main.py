"""The main menu. It needs no pack and no game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from realm.present.blocks import Block, Prose
from realm.present.menus.questions import Back, Flow, choose
from realm.storage.saves.document import Summary


class Save(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def summary(self) -> Summary | None: ...


S = TypeVar("S", bound=Save)

_ALWAYS = {
    "new": "A new adventure.",
    "tutorial": "Learn by playing, in about ten minutes.",
    "tavern": "Four card games, against the house or a friend.",
    "daily": "Today's adventure: the same seed for everyone.",
    "fame": "The hall of fame.",
}


def main_menu(
    every: Sequence[S],
    fame: Callable[[], Block],
    again: str | None = None,
    *,
    attended: bool = True,
    teach: bool = True,
) -> Flow[str | S]:
    """A save to resume, or the word of another option. `again` is the tavern game just played.

    With `teach`, a newcomer is led to the tutorial.
    """
    saves = [save for save in every if not (save.summary and save.summary.outcome)]
    latest = next((s for s in saves if s.summary and not s.summary.checkpoint), None)
    options = {
        **({"again": f"Another game of {again}."} if again else {}),
        **({"continue": _named_gist(latest)} if latest else {}),
        **_ALWAYS,
        **({"load": "Choose a saved game."} if saves and saves != [latest] else {}),
        "quit": "Leave.",
    }
    # Whoever has no save has never played. A checkout's sample campaign is a checkpoint.
    played = any(not (save.summary and save.summary.checkpoint) for save in every)
    default = ("tutorial" if teach and not played else next(iter(options))) if attended else None
    title, blocks = "Realm", list[Block]([Prose("A map that is dealt as you walk it.")])
    while True:
        choice = yield from choose("choice", options, default, title, blocks)
        if choice == "fame":
            title, blocks = "Hall of fame", [fame()]
        elif choice == "load":
            with suppress(Back):
                return (yield from _choose_save(saves))
        else:
            return latest if latest and choice == "continue" else choice


def _choose_save(saves: Sequence[S]) -> Flow[S]:
    """Of two folders' saves with one name, the newer."""
    named: dict[str, S] = {}
    for save in saves:
        named.setdefault(save.name, save)
    gists = {name: _gist(save) for name, save in named.items()}
    return named[(yield from choose("save", gists, saves[0].name, back=True))]


def _named_gist(save: Save) -> str:
    """A name that the game chose for itself would only repeat the gist."""
    gist = _gist(save)
    return gist if gist.startswith(f"{save.name},") else f"{save.name}: {gist}"


def _gist(save: Save) -> str:
    summary = save.summary
    if summary is None:
        return "cannot be read"
    if summary.campaign is None:
        return f"{summary.game}, after {summary.moves} move{'s' * (summary.moves != 1)}"
    return f"{' and '.join(summary.heroes)}, day {summary.day} of the {summary.campaign} campaign"
