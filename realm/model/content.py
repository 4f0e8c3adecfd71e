"""Everything that a stack of packs defines."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Annotated, Any, TypeVar

from attrs import Factory, field, fields, frozen

from realm.model.campaigns import Campaign, Difficulty, Nemesis
from realm.model.characters import Ally, Faction, Hero
from realm.model.encounters import Encounter, Monster, Quest, Site, Trap, Traveller
from realm.model.fields import Entry, Word
from realm.model.gear import Bearer, Boon, GearDeck, Item, Keyword, Perk, Spell
from realm.model.horde import Element, HordeDeck, HordeMonster
from realm.model.land import Region, Terrain
from realm.model.lanes import LanesCard, LanesDeck, LanesObjective
from realm.model.rules import Power
from realm.model.settings import Settings

T = TypeVar("T")

# Within each group an id names one entry, because decks and markets mix the kinds.
ENCOUNTER_KINDS = ("monster", "trap", "site", "traveller", "quest")
WARE_KINDS = ("item", "spell")


@frozen(kw_only=True)
class Pack:
    """The table `[pack]` in `pack.toml`."""

    id: Annotated[Word, "What other packs and `--pack` call it."]
    name: Annotated[str, "The name that the player sees."]
    version: Annotated[str, "Any text, such as `1.0`."] = "1.0"
    requires: Annotated[tuple[Word, ...], "Packs to load before this one."] = ()


@frozen(kw_only=True, eq=False)
class Content:
    """Each table of entries has the name of its kind."""

    packs: tuple[Pack, ...]
    settings: Settings
    terrain: dict[str, Terrain] = Factory(dict)
    region: dict[str, Region] = Factory(dict)
    keyword: dict[str, Keyword] = Factory(dict)
    monster: dict[str, Monster] = Factory(dict)
    trap: dict[str, Trap] = Factory(dict)
    site: dict[str, Site] = Factory(dict)
    traveller: dict[str, Traveller] = Factory(dict)
    quest: dict[str, Quest] = Factory(dict)
    item: dict[str, Item] = Factory(dict)
    spell: dict[str, Spell] = Factory(dict)
    deck: dict[str, GearDeck] = Factory(dict)
    perk: dict[str, Perk] = Factory(dict)
    boon: dict[str, Boon] = Factory(dict)
    ally: dict[str, Ally] = Factory(dict)
    hero: dict[str, Hero] = Factory(dict)
    faction: dict[str, Faction] = Factory(dict)
    nemesis: dict[str, Nemesis] = Factory(dict)
    campaign: dict[str, Campaign] = Factory(dict)
    difficulty: dict[str, Difficulty] = Factory(dict)
    lanes_card: dict[str, LanesCard] = Factory(dict)
    lanes_deck: dict[str, LanesDeck] = Factory(dict)
    lanes_objective: dict[str, LanesObjective] = Factory(dict)
    horde_monster: dict[str, HordeMonster] = Factory(dict)
    horde_deck: dict[str, HordeDeck] = Factory(dict)
    element: dict[str, Element] = Factory(dict)
    memo: dict[str, Any] = field(factory=dict, init=False, repr=False)

    def table(self, kind: str) -> dict[str, Entry]:
        entries: dict[str, Entry] = getattr(self, kind)
        return entries


KINDS = tuple(f.name for f in fields(Content) if f.name not in ("packs", "settings", "memo"))


def derived(compute: Callable[[Content], T]) -> Callable[[Content], T]:
    """Compute something once for each content, which never changes."""
    key = f"{compute.__module__}.{compute.__qualname__}"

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
    return {key: card for kind in ENCOUNTER_KINDS for key, card in getattr(content, kind).items()}


def powers_of(content: Content, cards: Iterable[tuple[str, Bearer]]) -> tuple[Power, ...]:
    """The rules that these (kind, card) pairs lend; of two keywords alike, the highest counts."""
    powers = []
    highest: dict[str, int] = {}
    for kind, card in cards:
        powers += [Power(kind, card.id, rule) for rule in card.rules]
        for use in card.keywords:
            highest[use.keyword] = max(use.x, highest.get(use.keyword, use.x))
    for keyword, x in highest.items():
        for rule in content.keyword[keyword].rules:
            powers.append(Power("keyword", keyword, rule.bound({"X": x, "-X": -x})))
    return tuple(powers)
