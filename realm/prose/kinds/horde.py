"""The cards of Monster Horde."""

from realm.model.horde import Element, HordeDeck, HordeMonster
from realm.prose.horde import card_text, element_text
from realm.prose.kinds.base import Face, Words, deck_text

# For the elements, in the order in which packs define them.
_INKS = ("umber", "moss", "azure", "crimson", "steel", "teal", "navy", "gold", "plum", "violet",
         "night", "rust")  # fmt: skip


class HordeMonsterWords(Words[HordeMonster]):
    plural = "Horde monsters"

    def text(self, card: HordeMonster) -> list[str]:
        return card_text(self.content, card)

    def face(self, card: HordeMonster) -> Face:
        elements = self.content.element
        ink = _INKS[list(elements).index(card.element) % len(_INKS)]
        stats = ("HP", card.hp), ("ATK", card.atk), ("PP", card.pp)
        subtitle = f"Horde monster, {elements[card.element].name}"
        return Face("Horde", ink, "paw", ("Level", card.level), stats, subtitle)


class HordeDeckWords(Words[HordeDeck]):
    plural = "Horde decks"
    printed = "reference"

    def text(self, card: HordeDeck) -> list[str]:
        return deck_text(self.content, "horde_monster", card.cards)


class ElementWords(Words[Element]):
    plural = "Horde elements"
    printed, printed_with, no_numbers = "reference", ("horde_monster",), True

    def text(self, card: Element) -> list[str]:
        return ["Horde", element_text(self.content, card)]
