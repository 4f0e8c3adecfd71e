"""Everything that a stack of packs defines."""

from collections.abc import Callable, Iterable
from functools import cache, wraps
from inspect import get_annotations
from typing import Annotated, Any, TypeVar, get_args

from attrs import Factory, field

from realm.core.records import frozen
from realm.model.approaches import ApproachKinds
from realm.model.campaigns import CampaignKinds
from realm.model.characters import CharacterKinds
from realm.model.encounters import Encounter, EncounterKinds
from realm.model.fields import Count, Entry, Word
from realm.model.gear import Bearer, GearKinds
from realm.model.horde import HordeKinds
from realm.model.land import LandKinds
from realm.model.lanes import LanesKinds
from realm.model.people import PeopleKinds
from realm.model.rules import Power
from realm.model.scenes import SceneKinds
from realm.model.settings import Settings
from realm.model.settlements import SettlementKinds
from realm.model.sieges import SiegeKinds
from realm.model.statuses import StatusKinds
from realm.model.talents import TalentKinds
from realm.model.taverns import TavernKinds
from realm.model.weather import WeatherKinds

T = TypeVar("T")


class Kinds(
    LandKinds,
    EncounterKinds,
    GearKinds,
    CharacterKinds,
    CampaignKinds,
    SceneKinds,
    WeatherKinds,
    ApproachKinds,
    PeopleKinds,
    SettlementKinds,
    SiegeKinds,
    TalentKinds,
    StatusKinds,
    TavernKinds,
    LanesKinds,
    HordeKinds,
):
    """The registry of kinds. Each line of one of these groups declares a table of `Content`."""


_TABLES = {
    kind: table
    for group in Kinds.__bases__
    for kind, table in get_annotations(group, eval_str=True).items()
}
ENTRY_CLASSES: dict[str, type[Entry]] = {kind: get_args(each)[1] for kind, each in _TABLES.items()}
KINDS = tuple(ENTRY_CLASSES)
ADVENTURE_KINDS = tuple(kind for kind in KINDS if ENTRY_CLASSES[kind].traits.game == "adventure")
# Within each of these an id names one entry, because decks and markets mix the kinds.
ENCOUNTER_KINDS = tuple(kind for kind in KINDS if ENTRY_CLASSES[kind].traits.dealt)
WARE_KINDS = tuple(kind for kind in KINDS if ENTRY_CLASSES[kind].traits.sold)


def _with_tables(cls: type[T]) -> type[T]:
    """Make each table a field, since attrs reads only a class's own annotations."""
    cls.__annotations__ = {**cls.__annotations__, **_TABLES}
    for kind in KINDS:
        setattr(cls, kind, Factory(dict))
    return cls


@frozen(kw_only=True)
class Pack:
    """The table `[pack]` in `pack.toml`."""

    id: Annotated[Word, "What other packs and `--pack` call it."]
    name: Annotated[str, "The name that the player sees."]
    version: Annotated[str, "Any text, such as `1.0`."] = "1.0"
    requires: Annotated[tuple[Word, ...], "Packs to load before this one."] = ()
    shares: Annotated[tuple[Word, ...], "Marks that are the same in every pack."] = ()
    pace: Annotated[Count, "The `pace` of each of its scenes that gives none."] = 0
    sheets: Annotated[
        dict[Word, str | tuple[str, ...]],
        'CSV or XLSX files of entries, by kind: `{ monster = "monsters.csv" }`.',
    ] = field(factory=dict, hash=False)
    backs: Annotated[
        dict[Word, str],
        'Images for the backs of printed cards, by deck or for `all`: `{ gear = "sack.png" }`.',
    ] = field(factory=dict, hash=False)


@frozen(kw_only=True, eq=False)
@_with_tables
class Content(Kinds):
    """Each table of entries has the name of its kind."""

    packs: tuple[Pack, ...]
    settings: Settings
    memo: dict[str, Any] = field(factory=dict, init=False, repr=False)

    def table(self, kind: str) -> dict[str, Entry]:
        entries: dict[str, Entry] = getattr(self, kind)
        return entries


def memo_key(compute: Callable[[Content], Any]) -> str:
    return f"{compute.__module__}.{compute.__qualname__}"


def derived(compute: Callable[[Content], T]) -> Callable[[Content], T]:
    """Compute something once for each content, which never changes."""
    key = memo_key(compute)

    @wraps(compute)
    def remembered(content: Content) -> T:
        try:
            found: T = content.memo[key]
        except KeyError:
            found = content.memo[key] = compute(content)
        return found

    return remembered


@derived
def encounters(content: Content) -> dict[str, Encounter]:
    cards = {key: card for kind in ENCOUNTER_KINDS for key, card in getattr(content, kind).items()}
    cards.update((key, scene) for key, scene in content.scene.items() if scene.danger)
    return cards


@derived
def _keyword_powers(content: Content) -> Callable[[str, int], tuple[Power, ...]]:
    @cache
    def powers(keyword: str, x: int) -> tuple[Power, ...]:
        rules = content.keyword[keyword].rules
        return tuple([Power("keyword", keyword, rule.bound({"X": x})) for rule in rules])

    return powers


@derived
def _card_powers(_content: Content) -> dict[tuple[type, str, str], list[Power]]:
    """Kept, so that equal powers are one object and quick to compare."""
    return {}


def powers_of(content: Content, cards: Iterable[tuple[str, Bearer]]) -> tuple[Power, ...]:
    """The rules that these (kind, card) pairs lend; of two keywords alike, the highest counts."""
    powers, known = [], _card_powers(content)
    highest: dict[str, int] = {}
    for kind, card in cards:
        if (key := (type(card), kind, card.id)) not in known:
            known[key] = [Power(kind, card.id, rule) for rule in card.all_rules()]
        powers += known[key]
        for use in card.keywords:
            highest[use.keyword] = max(use.x, highest.get(use.keyword, use.x))
    for keyword, x in highest.items():
        powers += _keyword_powers(content)(keyword, x)
    return tuple(powers)
