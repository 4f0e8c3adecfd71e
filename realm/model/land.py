"""Terrains and region cards."""

from typing import Annotated, Literal

from attrs import Factory, frozen

from realm.model.fields import Copies, Entry, Range, Stat, TerrainId, Word
from realm.model.rules import Rules, WorldEffects

Edge = Literal["n", "ne", "se", "s", "sw", "nw"]
EDGES: tuple[Edge, ...] = ("n", "ne", "se", "s", "sw", "nw")
FEWEST_CLEARINGS, MOST_CLEARINGS = 2, 6

Number = Annotated[int, Range(0, 999)]
Colour = Literal["green", "yellow", "red", "blue", "magenta", "cyan", "brown", "grey"]


@frozen(kw_only=True, repr=False)
class Terrain(Entry):
    """A kind of country, with a small rule of its own."""

    colour: Annotated[Colour, "Its colour on the map."] = "green"
    rules: Annotated[Rules, "In force for every hero who is here."] = ()


@frozen(kw_only=True)
class Secret:
    """Something that `search` finds: a hidden path, a hidden clearing, a cache, or several."""

    at: Annotated[Word, "The clearing in which to search."]
    clue: Annotated[str, "What the player notices there."]
    wits: Annotated[Stat, "The Wits that it takes."] = 0
    path: Annotated[
        Word | None, "The clearing that a hidden path leads to: a printed one, or a new name."
    ] = None
    number: Annotated[Number | None, "The number of the hidden clearing, if `path` is new."] = None
    do: Annotated[WorldEffects, "What the cache holds."] = ()


@frozen(kw_only=True, repr=False)
class Region(Entry):
    """A hexagonal card of the map, with 2 to 6 clearings, hidden ones included."""

    terrain: Annotated[TerrainId, "Its terrain."]
    copies: Annotated[Copies, "How many are in the region deck."] = 1
    clearings: Annotated[
        dict[Word, Number | tuple[Number, Number]],
        "Each clearing's number, or a range to roll when the card is laid.",
    ]
    paths: Annotated[tuple[tuple[Word, Word], ...], "Pairs of clearings; all must connect."] = ()
    exits: Annotated[dict[Edge, Word], "The clearing that each open edge belongs to."] = Factory(
        dict
    )
    secrets: Annotated[tuple[Secret, ...], "What searching here can find."] = ()
