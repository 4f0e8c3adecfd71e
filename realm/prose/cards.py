"""A card of any kind in English, worded from its fields. It tells no secret and no weakness."""

from realm.model.content import WARE_KINDS, Content
from realm.model.fields import Entry
from realm.prose.kinds import words_of


def card_text(content: Content, kind: str, entry: Entry) -> list[str]:
    """The card's numbers, then a sentence for each rule; neither its name nor its prose."""
    return words_of(kind)(content).text(entry)


def ware_gist(content: Content, ware: str) -> str:
    """What an item or a spell does, in one line."""
    kind = next(kind for kind in WARE_KINDS if ware in content.table(kind))
    return words_of(kind)(content).gist(content.table(kind)[ware])
