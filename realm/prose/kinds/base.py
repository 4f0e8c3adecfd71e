"""What the words of a kind consist of. Only `plural` and `text` have no default."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from realm.model.content import Content
from realm.model.fields import Entry
from realm.prose.words import count, names, sentence

E = TypeVar("E", bound=Entry)

# A label and its value.
Stat = tuple[str, object]


class Face(NamedTuple):
    """A printed card. Its subtitle, corner and boxes stand for the first line of its text."""

    # What the card is, in a word or two of the project's own, so it always fits.
    kind: str
    # Names from `authoring.printing`'s colours and emblems.
    ink: str = "steel"
    emblem: str = "star"
    corner: Stat | None = None
    stats: tuple[Stat, ...] = ()
    # Left out: the kind.
    subtitle: str = ""
    terrains: Sequence[str] = ()
    name: str = ""
    rules: Sequence[str] = ()
    text: str = ""


class Words(ABC, Generic[E]):
    # The word that lists its entries in help, and the title of their printed pages if it differs.
    plural: ClassVar[str]
    title: ClassVar[str] = ""
    # Its help text, a template like those of `prose.manual`, and other words that lead to it.
    topic: ClassVar[str] = ""
    synonyms: ClassVar[tuple[str, ...]] = ()
    printed: ClassVar[Literal["cards", "reference", "own pages"]] = "cards"
    # For a kind that every stack has: it is worth printing only with one of these.
    printed_with: ClassVar[tuple[str, ...]] = ()
    # Whether the first line of its text only names the kind.
    no_numbers: ClassVar[bool] = False

    def __init__(self, content: Content) -> None:
        self.content = content

    @abstractmethod
    def text(self, card: E) -> list[str]:
        """The card's numbers, then a sentence for each rule. It tells no secret."""

    def at_a_counter(self, card: E) -> list[str]:
        """Its text beside today's price: without the list price, or where it can be had."""
        return self.text(card)

    def in_help(self, card: E) -> bool:
        """Whether `help` may tell of it, if it is no story card that is yet to be met."""
        return True

    def heading(self, card: E) -> str:
        return card.name

    def gist(self, card: E) -> str:
        """The card in one line, for a list."""
        return self.text(card)[0]

    def face(self, card: E) -> Face:
        """Its look. `faces` adds the name, the rules and the prose."""
        return Face(type(card).__name__, subtitle=self.text(card)[0])

    def faces(self, card: E) -> Iterator[Face]:
        """The entry's printed card, then any that come with it."""
        face = self.face(card)
        rules = (*self.text(card)[1:], *face.rules)
        yield face._replace(name=card.name, rules=rules, text=card.text)


def deck_text(content: Content, kind: str, copies: Mapping[str, int]) -> list[str]:
    cards = list(Counter(copies).elements())
    return [count(len(cards), "card"), sentence(names(content, kind, cards))]
