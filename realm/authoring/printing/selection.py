"""Which entries to print, and how many of each a table needs."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from realm.adventure.settlements.stock import market_cards
from realm.core.games import DUELS
from realm.model.content import ENCOUNTER_KINDS, ENTRY_CLASSES, WARE_KINDS, Content
from realm.prose.kinds import words_of
from realm.prose.words import capital
from realm.storage.packs.loading import Loaded
from realm.storage.words import folded

TOWN = "town"
_WORDS = {kind: words_of(kind) for kind in ENTRY_CLASSES}
# Kinds, with the titles of their pages.
CARDS, REFERENCE = (
    {
        kind: each.title or capital(each.plural)
        for kind, each in _WORDS.items()
        if each.printed == way
    }
    for way in ("cards", "reference")
)
KINDS = (*CARDS, TOWN, "region", "hero", *REFERENCE)
GROUPS = {
    "encounters": ENCOUNTER_KINDS,
    "gear": WARE_KINDS,
    "map": (TOWN, "region", "terrain"),
    **{
        game: tuple(kind for kind, cls in ENTRY_CLASSES.items() if cls.traits.game == game)
        for game in DUELS
    },
    "reference": tuple(REFERENCE),
}
_READY_DECKS = {duel.cards: duel.decks for duel in DUELS.values()}


class Pick(NamedTuple):
    id: str
    # Its place among all of its kind, so a card has the same number in any selection.
    number: int
    copies: int


# No kind has an empty list.
Selection = dict[str, list[Pick]]


def select(loaded: Loaded, kinds: Collection[str] = (), own: Sequence[str] = ()) -> Selection:
    """These kinds and groups, or all; with `own`, only what the packs so named add or change."""
    content = loaded.playable()
    wanted = {kind for word in kinds for kind in GROUPS.get(word, (word,))}
    owners = _named(loaded, own)

    def owned(kind: str, key: str) -> bool:
        draft = loaded.stack.drafts[kind][key]
        return not own or (draft is not None and loaded.folder_of(draft.place).pack.id in owners)

    selection = {}
    for kind in KINDS:
        needs = ("region",) if kind == TOWN else _WORDS[kind].printed_with
        useful = not needs or any(map(content.table, needs))
        if not (kind in wanted if wanted else useful or (own and kind != TOWN)):
            continue
        if kind == TOWN:
            whole_map = all(owned("region", key) for key in content.region)
            picks = [Pick(TOWN, 1, 1)] if whole_map or owned("settings", TOWN) else []
        else:
            needed = _needed(content, kind)
            entries = enumerate(content.table(kind), 1)
            picks = [Pick(key, n, max(1, needed[key])) for n, key in entries if owned(kind, key)]
        if picks:
            selection[kind] = picks
    return selection


def _named(loaded: Loaded, names: Sequence[str]) -> set[str]:
    """The ids of the packs that were named by id, by folder or by their pack.toml."""
    paths = {Path(name).resolve() for name in names}
    return {
        folder.pack.id
        for folder in loaded.folders
        if folder.pack.id in map(folded, names)
        or paths
        & {
            each.resolve()
            for each in (folder.origin, folder.path, folder.manifest.place.source.path)
        }
    }


def _most(groups: Iterable[Iterable[str]]) -> Counter[str]:
    """Enough of each card for any one of these groups."""
    most: Counter[str] = Counter()
    for group in groups:
        most |= Counter(group)
    return most


def _needed(content: Content, kind: str) -> Counter[str]:
    needed = Counter({key: getattr(card, "copies", 0) for key, card in content.table(kind).items()})
    heroes = content.hero.values()
    if kind == "monster":
        needed += _most(
            [
                *(site.guardians for site in content.site.values()),
                *(quest.foes for quest in content.quest.values()),
                *(nemesis.guards for nemesis in content.nemesis.values()),
            ]
        )
    elif kind == "ally":
        needed += _most(hero.allies for hero in heroes)
    elif kind in WARE_KINDS:
        decks = [*(hero.deck for hero in heroes), *(deck.cards for deck in content.deck.values())]
        needed += Counter(market_cards(content)) + _most(decks)
        needed += _most(hero.equipped + hero.bag + hero.spells for hero in heroes)
    elif kind in _READY_DECKS:
        ready = getattr(content, _READY_DECKS[kind])
        for key in content.table(kind):
            # Enough for any two ready decks to meet.
            needed[key] = sum(sorted(deck.cards.get(key, 0) for deck in ready.values())[-2:])
    return needed
