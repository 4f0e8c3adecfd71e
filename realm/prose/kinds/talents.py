"""Talents, backgrounds and traits."""

from attrs import evolve

from realm.model.content import Content
from realm.model.gear import Boon, Item, Perk
from realm.model.talents import Background, Talent, Trait
from realm.model.vocabulary import TRIGGERS
from realm.prose.actions import action_text
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.kinds.base import Face, Words
from realm.prose.rules import explained, powers_gist, powers_text
from realm.prose.words import count, sentence


def pace(talent: Talent) -> list[str]:
    """What it costs in time, and how soon it can be done again."""
    often = "once a day" if talent.cooldown == 1 else f"once in {talent.cooldown} days"
    return ["takes the turn"] * talent.takes_turn + [often] * bool(talent.cooldown)


def talent_gist(content: Content, talent: Talent) -> str:
    only = [f"only {conditions_text(content, talent.if_)}"] if talent.if_ else []
    return "; ".join([effects_text(content, talent.do), *only, *pace(talent)])


def talents_text(content: Content, keys: tuple[str, ...]) -> list[str]:
    talents = (content.talent[key] for key in keys)
    return [f"{talent.name}: {talent_gist(content, talent)}." for talent in talents]


def gifts_gist(content: Content, card: Background | Trait | Item | Boon) -> list[str]:
    talents = [f"the talent {content.talent[key].name}" for key in card.talents]
    return [*powers_gist(content, card), *talents]


def perk_gist(content: Content, perk: Perk) -> list[str]:
    """With what it lets the hero do spelt out, since that is what is being chosen."""
    return [
        *(explained(content, perk, p) for p in powers_gist(content, evolve(perk, actions=()))),
        *(action_text(content, content.action[key]).rstrip(".") for key in perk.actions),
        *(text.removesuffix(".") for text in talents_text(content, perk.talents)),
    ]


class TalentWords(Words[Talent]):
    plural, synonyms = "talents", ("talent", "resource")
    topic = (
        "Things that only your hero can `do`, most of them paid for in what that hero runs on. "
        "`sheet` lists them, and says how that is earned. Each can be done once in a turn at most."
    )
    no_numbers = True

    def text(self, card: Talent) -> list[str]:
        return ["Talent", sentence(talent_gist(self.content, card))]

    def gist(self, card: Talent) -> str:
        return talent_gist(self.content, card)

    def face(self, card: Talent) -> Face:
        return Face("Talent", "moss", "star")


class BackgroundWords(Words[Background]):
    plural, synonyms = "backgrounds", ("background",)
    topic = "What a hero was before, picked as the game is set up. Some people will know the type."
    no_numbers = True

    def _start(self, card: Background) -> list[str]:
        return [f"at the start, {effects_text(self.content, card.do)}"] if card.do else []

    def text(self, card: Background) -> list[str]:
        return [
            "Background",
            *([card.pitch] if card.pitch else []),
            *map(sentence, self._start(card)),
            *powers_text(self.content, card),
            *talents_text(self.content, card.talents),
        ]

    def gist(self, card: Background) -> str:
        gifts = "; ".join([*gifts_gist(self.content, card), *self._start(card)])
        return card.pitch or gifts or card.text

    def face(self, card: Background) -> Face:
        return Face("Background", "teal", "figure")


class TraitWords(Words[Trait]):
    plural, synonyms = "traits", ("trait", "scar", "scars")
    topic = "What you do, and what is done to you, leaves traits and scars. People notice them."

    def text(self, card: Trait) -> list[str]:
        content = self.content
        lasts = count(card.days, "day") if card.days else "for good"
        earned = []
        if card.when:
            deed = [
                TRIGGERS[card.when].says,
                *([conditions_text(content, card.if_)] * bool(card.if_)),
            ]
            earned = [f"Earned {' '.join(deed)}{f', {card.times} times' * (card.times > 1)}."]
        return [
            f"{'Scar' if card.scar else 'Trait'}, {lasts}",
            *powers_text(content, card),
            *talents_text(content, card.talents),
            *earned,
        ]

    def face(self, card: Trait) -> Face:
        ink, emblem = ("night", "skull") if card.scar else ("gold", "chevrons")
        return super().face(card)._replace(ink=ink, emblem=emblem)
