"""Marks for the fields of model classes.

A field's annotation is `Annotated[type, "what it means", marks...]`. The loader, the schema and
the reference are all made from these. A trailing underscore is not part of the TOML key.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from attrs import asdict, astuple

from realm.core.records import frozen
from realm.model.facts import Fact


class Range(NamedTuple):
    low: int
    high: int


class Ref(NamedTuple):
    """The id of an entry of this kind, or of one of several, as in `item|spell`."""

    kind: str


class Name:
    """A word that is written like an id but names no entry, such as a tag."""


class Caseless:
    """Text in which letter case makes no difference."""


Count = Annotated[int, Range(0, 9999)]
Positive = Annotated[int, Range(1, 9999)]
Signed = Annotated[int, Range(-9999, 9999)]
Percent = Annotated[int, Range(0, 100)]
Copies = Annotated[int, Range(0, 1000)]
Stat = Annotated[int, Range(0, 20)]
Word = Annotated[str, Name()]

AllyId = Annotated[str, Ref("ally")]
FactionId = Annotated[str, Ref("faction")]
ItemId = Annotated[str, Ref("item")]
MonsterId = Annotated[str, Ref("monster")]
QuestId = Annotated[str, Ref("quest")]
SpellId = Annotated[str, Ref("spell")]
TerrainId = Annotated[str, Ref("terrain")]


# Words that a move puts where an id could stand.
MOVE_WORDS = ("at", "by", "for", "in", "on", "pass", "to", "town", "with")


class Traits(NamedTuple):
    """What the engine and the tools need to know of a kind, besides its fields."""

    game: str = "adventure"
    # Whether it is a card of the encounter deck, and whether it then stays on the map.
    dealt: bool = False
    stays: bool = False
    # Whether it is a ware of the market.
    sold: bool = False
    # For a kind that something must bring into a game: what to do if nothing does.
    way_in: str = ""
    # Ids that a move which names it would misread.
    reserved: tuple[str, ...] = MOVE_WORDS


@frozen(kw_only=True, repr=False, eq=False)
class Entry:
    """A table `[KIND.ID]`. The loader fills in `id` from the table's name."""

    traits: ClassVar[Traits] = Traits()

    id: str
    name: Annotated[str, "The name that the player sees."]
    text: Annotated[str, "A line or two of prose. Rules are worded from the other fields."] = ""
    icon: Annotated[str, Caseless(), "Its picture: the name of an icon from game-icons.net."] = ""
    art: Annotated[str, "An image file within the pack, shown in place of its icon."] = ""

    def in_supply(self) -> bool:
        """Whether a game can have it though no other card names it."""
        return bool(getattr(self, "copies", 0))

    def facts(self) -> Iterator[Fact]:
        """What is known whenever its own conditions are judged."""
        yield from ()

    def __getstate__(self) -> dict[str, object]:
        """Every field, with those that the cache has yet to restore."""
        return asdict(self, recurse=False)

    # Written once here: generating these three for each kind of entry slows the start-up.
    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Entry) or type(other) is not type(self) or other.id != self.id:
            return False
        return other is self or astuple(other, recurse=False) == astuple(self, recurse=False)

    def __hash__(self) -> int:
        return hash(self.id)
