"""Statuses, alternative actions and ground."""

from realm.model.statuses import Action, Ground, Status
from realm.prose.actions import action_limits, fight_text
from realm.prose.conditions import conditions_text
from realm.prose.kinds.base import Face, Words
from realm.prose.rules import status_text
from realm.prose.words import count, name_of, sentence, series


class StatusWords(Words[Status]):
    plural = "statuses"
    topic = (
        "A status is a state of one fighter, shown on its card with the rounds that it has left. "
        "A round in which its bearer has already acted does not count. All end with the fight."
    )

    def text(self, card: Status) -> list[str]:
        lasts = count(card.rounds, "round") if card.rounds else "the whole fight"
        return [f"Status, for {lasts}", *status_text(self.content, card)]

    def face(self, card: Status) -> Face:
        return super().face(card)._replace(ink="night", emblem="chevrons")


class ActionWords(Words[Action]):
    plural, synonyms = "actions", ("intent", "windup", "cooldown")
    topic = (
        "In a fight, `use` an action in place of that fighter's attacks. A foe shows its own as "
        "the round opens, and one that winds up makes no attack meanwhile. Kill it, or leave it "
        "helpless, and the action is lost."
    )

    def text(self, card: Action) -> list[str]:
        limits = action_limits(self.content, card)
        sign = [f"A monster first {card.intent}."] if card.intent else []
        return [", ".join(["Action", *limits]), sentence(fight_text(self.content, card)), *sign]

    def gist(self, card: Action) -> str:
        return fight_text(self.content, card)

    def face(self, card: Action) -> Face:
        return super().face(card)._replace(emblem="sword")


class GroundWords(Words[Ground]):
    plural, title = "grounds", "Ground"
    topic = "Some clearings have something that a hero can `use` in a fight there, once in a game."

    def text(self, card: Ground) -> list[str]:
        content = self.content
        kind, keys = ("region", card.regions) if card.regions else ("terrain", card.terrains)
        places = series((name_of(content, kind, key) for key in keys), "or")
        places += f", at {series(card.clearings, 'or')}" if card.clearings else ""
        return [
            f"Ground in {card.share}% of clearings, used once",
            sentence(fight_text(content, card)),
            *([f"Only {conditions_text(content, card.if_)}."] if card.if_ else []),
            *([f"Found in {'the ' * (kind == 'terrain')}{places}."] if places else []),
        ]

    def gist(self, card: Ground) -> str:
        return fight_text(self.content, card)

    def face(self, card: Ground) -> Face:
        return super().face(card)._replace(ink="moss", terrains=card.terrains)
