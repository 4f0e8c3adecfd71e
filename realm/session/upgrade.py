"""Moving a game to other packs."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import evolve, fields, has

from realm.core.errors import ImpossibleState
from realm.model.content import KINDS, Content
from realm.model.settings import Settings
from realm.storage.saves.errors import SaveError
from realm.storage.saves.vetting import rehearse, vet, vetting
from realm.storage.saves.writing import Saved


class Changes(NamedTuple):
    """Entries, each as `kind.id`."""

    added: list[str]
    changed: list[str]
    removed: list[str]


class WouldBreak(SaveError):
    def __init__(self, breaks: list[str]) -> None:
        lines = ["These packs would break the game, so nothing was changed:", *breaks]
        super().__init__("\n  ".join(lines))
        self.breaks = breaks


def changes(old: Content, new: Content) -> Changes:
    before, after = _entries(old), _entries(new)
    return Changes(
        added=[key for key in after if key not in before],
        changed=[key for key in after if key in before and before[key] != after[key]],
        removed=[key for key in before if key not in after],
    )


def moved(saved: Saved, content: Content) -> Saved:
    """A copy of the game under this content, or raise `WouldBreak`."""
    game, old, fault = saved.game, saved.game.content, []
    try:
        with vetting():
            game = game.moved_to(content)
            vet(game)
            rehearse(game)
    except ImpossibleState as error:
        fault = [f"the position would be impossible: {error}"]
    if breaks := [*_missing(game.state, old, content), *fault]:
        raise WouldBreak(breaks)
    history = evolve(saved.history, undoable=0, upgraded=len(saved.history.moves))
    return saved._replace(game=game, history=history)


def _entries(content: Content) -> dict[str, object]:
    settings = {f"settings.{f.name}": getattr(content.settings, f.name) for f in fields(Settings)}
    cards = {f"{kind}.{key}": card for kind in KINDS for key, card in content.table(kind).items()}
    return settings | cards


def _missing(state: object, old: Content, new: Content) -> Iterator[str]:
    """Each entry that the game names anywhere and that has left the packs."""
    gone = set(_words(state))
    for kind in KINDS:
        gone -= new.table(kind).keys()
    for kind in KINDS:
        for key in sorted(gone & old.table(kind).keys()):
            yield f"{kind}.{key} is in use, and the new packs do not have it"


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _words(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _words(part)
    elif has(type(value)):
        yield from _words([getattr(value, f.name) for f in fields(type(value)) if f.init])
