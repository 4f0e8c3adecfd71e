"""Moving a game to other packs."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from attrs import evolve, fields, has

from realm.adventure.base import BaseAdventure
from realm.adventure.scenes.edits import retell_questions
from realm.adventure.upgrades.progress import carry_over
from realm.core.errors import ImpossibleState
from realm.core.game import AnyGame
from realm.core.stored import fields_by_key
from realm.model.content import KINDS, Content
from realm.model.settings import Settings
from realm.storage.codec import one_level, stored
from realm.storage.saves.errors import SaveError
from realm.storage.saves.vetting import rehearse, vet, vetting
from realm.storage.saves.writing import Saved

_MOST_BLAMED = 12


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
    try:
        game = _rehearsed(saved.game, content)
    except ImpossibleState as error:
        raise WouldBreak(_causes(saved.game, content) or [str(error)]) from None
    if missing := list(_missing(game.state, saved.game.content, content)):
        raise WouldBreak(missing)
    played, origin = len(saved.history.moves), stored(game.state)
    history = evolve(saved.history, undoable=0, upgraded=played, origin=origin)
    return saved._replace(game=game, history=history)


def _vetted(old: AnyGame, content: Content) -> AnyGame:
    with vetting():
        game = old.moved_to(content)
        game.verify()
        if isinstance(old, BaseAdventure) and isinstance(game, BaseAdventure):
            carry_over(old, game)
            retell_questions(old.content, game)
        # A copy, since the moves that were listed meanwhile may be out of date.
        game = game.clone()
        vet(game)
    return game


def _rehearsed(old: AnyGame, content: Content) -> AnyGame:
    game = _vetted(old, content)
    with vetting():
        rehearse(game)
    return game


def _causes(game: AnyGame, new: Content) -> list[str]:
    """A line for each entry at fault, found by making the changes a few at a time."""
    old, (added, changed, removed) = game.content, changes(game.content, new)
    causes: dict[str, str] = {}
    made: list[str] = []

    def fault(attempt: Callable[[AnyGame, Content], AnyGame], content: Content) -> str:
        try:
            attempt(game, content)
        except ImpossibleState as error:
            return str(error)
        return ""

    attempt = _vetted if fault(_vetted, new) else _rehearsed

    def make(keys: list[str]) -> None:
        if not keys or len(causes) >= _MOST_BLAMED:
            return
        if not (why := fault(attempt, _mixed(old, new, made + keys))):
            made.extend(keys)
        elif len(keys) > 1:
            make(keys[: len(keys) // 2])
            make(keys[len(keys) // 2 :])
        elif keys[0] in removed:
            causes[keys[0]] = _in_use(keys[0])
        else:
            causes[keys[0]] = f"{keys[0]} would make the position impossible: {why}"

    # If the game fails as it is, no change is to blame.
    if not fault(attempt, old):
        make(added + changed + removed)
    more = ["and perhaps more"] if len(causes) >= _MOST_BLAMED else []
    return [*causes.values(), *more]


def _mixed(old: Content, new: Content, keys: list[str]) -> Content:
    """The old content, with these entries as the new has them or lacks them."""
    tables: dict[str, Any] = {kind: dict(old.table(kind)) for kind in KINDS}
    settings = old.settings
    for key in keys:
        kind, _, name = key.partition(".")
        if kind == "settings":
            settings = evolve(settings, **{name: getattr(new.settings, name)})
        elif name in new.table(kind):
            tables[kind][name] = new.table(kind)[name]
        else:
            del tables[kind][name]
    return Content(packs=new.packs, settings=settings, **tables)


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
            yield _in_use(f"{kind}.{key}")


def _in_use(entry: str) -> str:
    return f"{entry} is in use, and the new packs do not have it"


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _words(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _words(part)
    elif has(type(value)):
        # A phrase is taken apart, since it may name a card.
        parts = one_level(value)
        yield from _words(list((fields_by_key(value) if type(parts) is str else parts).values()))
