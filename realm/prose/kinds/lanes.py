"""The cards of Lanes."""

from realm.model.lanes import LanesCard, LanesDeck, LanesObjective
from realm.prose.kinds.base import Face, Words, deck_text
from realm.prose.lanes import card_text, objective_text


class LanesCardWords(Words[LanesCard]):
    plural = "Lanes cards"

    def text(self, card: LanesCard) -> list[str]:
        return card_text(card)

    def face(self, card: LanesCard) -> Face:
        cost, ritual = ("Energy", card.cost), (("Ritual cost", card.ritual),) if card.ritual else ()
        if not card.health:
            return Face("Lanes", "violet", "bolt", cost, ritual, "Lanes spell")
        stats = (("Attack", card.attack), ("Health", card.health), *ritual)
        return Face("Lanes", "teal", "lanes", cost, stats, "Lanes creature")


class LanesDeckWords(Words[LanesDeck]):
    plural = "Lanes decks"
    printed = "reference"

    def text(self, card: LanesDeck) -> list[str]:
        return deck_text(self.content, "lanes_card", card.cards)


class LanesObjectiveWords(Words[LanesObjective]):
    plural = "Lanes objectives"
    printed_with = ("lanes_card",)

    def text(self, card: LanesObjective) -> list[str]:
        return ["Lanes objective", *objective_text(card)]

    def face(self, card: LanesObjective) -> Face:
        return Face("Objective", "gold", "target", subtitle="Lanes objective")
