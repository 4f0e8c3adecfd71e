"""Approaches, routs and defeats."""

from typing import TypeVar

from realm.model.approaches import Approach, Defeat, Reaction, Rout
from realm.model.content import Content
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Words
from realm.prose.rules import rules_text
from realm.prose.words import capital, count, kind_of, name_of, series

R = TypeVar("R", bound=Reaction)

OUTCOMES = {
    "pass": "they let you be",
    "rid": "gone for good",
    "slip": "they stay on the map",
    "steal": "you take what they guard, and they prowl",
    "lure": "they fight other prowlers",
    "snare": "a trap takes them",
    "capture": "taken alive if you win",
}
_LEVERS = {"level": "level", "allies": "hireling", "worn": "point of armor worn"}


def lever_text(word: str) -> str:
    return (
        _LEVERS.get(word) or f"point of {word if word in ('fame', 'notoriety') else word.title()}"
    )


def defeat_cost(content: Content, card: Defeat) -> str:
    costs = [f"lose {card.takes}% of your gold"] if card.takes else []
    costs += [effects_text(content, card.do)] if card.do else []
    return ", ".join([*costs, f"wake with {card.health}% of your hit points"])


class _ReactionWords(Words[R]):
    printed = "reference"

    def whom(self, card: R) -> str:
        named = [name_of(self.content, "monster", key) for key in card.monsters]
        suited = [*map(kind_of, card.tags), *named]
        whom = series(suited, "or") if suited else "any foe"
        but = f", but not {series(map(kind_of, card.unless), 'or')}" if card.unless else ""
        return whom + but + (f", {conditions_text(self.content, card.if_)}" if card.if_ else "")


class ApproachWords(_ReactionWords[Approach]):
    plural, synonyms = "approaches", ("approach", "parley")
    topic = (
        "Before the first blow you may `try` an approach that suits the foes, at the odds shown. "
        "Most failures end the talking. Getting past a kind of monster teaches you most the first "
        "time, and nothing after the third."
    )

    def text(self, card: Approach) -> list[str]:
        content = self.content
        price = [f"Costs {card.price} gold for each point of their danger."] if card.price else []
        gains = [f"{card.xp}% of the experience"] * (card.xp > 0)
        gains += ["their drops"] * card.loot + ["their rewards"] * card.reward
        fights = "In the fight" if card.outcome == "capture" else "In the fight after a failure"
        return [
            f"Approach to {self.whom(card)}" + ", when prowling" * card.prowlers,
            *price,
            *labelled(content, "First", card.do),
            f"Odds: {self._odds(card)}.",
            f"Success: {OUTCOMES[card.outcome]}"
            + ", with the rest of the band" * card.band
            + (f"; you gain {series(gains)}." if gains else "."),
            *labelled(content, "Also", card.then),
            *labelled(content, "Failure", card.else_),
            *(f"{fights}: {rule}" for rule in rules_text(content, card.rules)),
            *["Other approaches stay open if it fails."] * card.patient,
            *["It is offered only when it is open to you."] * card.hidden,
        ]

    def _odds(self, card: Approach) -> str:
        parts = [f"{card.chance}%"]
        parts += [f"{n:+} for each {lever_text(word)}" for word, n in card.per.items()]
        parts += [f"-{card.per_danger} for each point of their danger"] * (card.per_danger > 0)
        parts += [f"{e.add:+} {conditions_text(self.content, e.if_)}" for e in card.edges]
        parts += [f"-{card.wary} for each time it has worked on their like"] * (card.wary > 0)
        return ", ".join(parts)


class RoutWords(_ReactionWords[Rout]):
    plural, synonyms = "routs", ("rout",)
    topic = "Foes that could not hurt anyone run off, and leave their drops and experience."

    def text(self, card: Rout) -> list[str]:
        gains = "drops and rewards" if card.reward else "drops"
        return [f"Rout of {self.whom(card)}", f"If they could hurt nobody, they leave {gains}."]


class DefeatWords(_ReactionWords[Defeat]):
    plural, synonyms = "defeats", ("defeat",)
    topic = "Some foes do not kill a fallen hero. The forecast says what is at stake."

    def text(self, card: Defeat) -> list[str]:
        return [
            f"Defeat by {self.whom(card)}",
            f"{capital(card.fate)}: {defeat_cost(self.content, card)}.",
            "You wake a clearing away." if card.carried else "The foes go their way.",
            *["It takes a hireling who is still standing."] * card.rescuer,
            *([f"At most {count(card.uses, 'time')} in a game."] if card.uses else []),
        ]
