"""The query of an address, such as `?seed=7&hero=soldier&campaign=standard`."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from realm.adventure.options import AdventureOptions
from realm.core.errors import RealmError
from realm.core.rng import MAX_SEED
from realm.model.content import Content
from realm.present.app.lobby import Wishes
from realm.present.input.nearest import unknown

# Hosts and chat programs add fields of their own.
_FIELDS = ("seed", "hero", "campaign", "difficulty")


def link_of(query: str) -> str:
    """The one spelling of all the queries that ask for the same game."""
    given = [(key.lower(), value.strip().lower()) for key, value in parse_qsl(query.lstrip("?"))]
    return urlencode([pair for field in _FIELDS for pair in given if pair[0] == field and pair[1]])


def wishes_of(link: str, content: Content) -> Wishes:
    """Raises `RealmError` for what the packs do not have."""
    pairs = parse_qsl(link)
    for kind, typed in pairs:
        if kind != "seed" and typed not in content.table(kind):
            raise RealmError(unknown(kind, typed, content.table(kind)))
    last = dict(pairs)
    heroes = tuple(typed for kind, typed in pairs if kind == "hero")
    chosen: dict[str, Any] = {key: last[key] for key in ("campaign", "difficulty") if key in last}
    seed = _seed(last["seed"]) if "seed" in last else None
    return Wishes(AdventureOptions(heroes=heroes, **chosen), seed)


def _seed(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) <= 20 and int(typed) <= MAX_SEED):
        raise RealmError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    return int(typed)
