"""Marks for the fields of model classes.

A field's annotation is `Annotated[type, "what it means", marks...]`. The loader, the schema and
the reference are all made from these. A trailing underscore is not part of the TOML key.
"""

from typing import Annotated, NamedTuple

from attrs import frozen


class Range(NamedTuple):
    low: int
    high: int


class Ref(NamedTuple):
    """The id of an entry of this kind, or of one of several, as in `item|spell`."""

    kind: str


class Name:
    """A word that is written like an id but names no entry, such as a tag."""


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


@frozen(kw_only=True, repr=False)
class Entry:
    """A table `[KIND.ID]`. The loader fills in `id` from the table's name."""

    id: str
    name: Annotated[str, "The name that the player sees."]
    text: Annotated[str, "A line or two of prose. Rules are worded from the other fields."] = ""

    # Written once here: generating it for each kind of entry slows the start-up.
    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id!r})"
