"""Counters, scenes, endings and rolls. `help` keeps a story's cards to itself."""

from collections.abc import Iterator

from attrs import evolve

from realm.model.scenes import Counter, Ending, Roll, Scene, StoryTest
from realm.prose.casting import narrated
from realm.prose.conditions import conditions_text
from realm.prose.effects import results_text
from realm.prose.encounters import choices_text, labelled
from realm.prose.kinds.base import Face, Words
from realm.prose.kinds.encounters import habitat
from realm.prose.words import sentence


class CounterWords(Words[Counter]):
    plural = "counters"

    def in_help(self, card: Counter) -> bool:
        return card.shown

    def text(self, card: Counter) -> list[str]:
        span = f"{card.least} or more" if card.most is None else f"{card.least} to {card.most}"
        owner = ["Each hero has their own."] if card.each else []
        only = [f"On show only {conditions_text(self.content, card.if_)}."] if card.if_ else []
        return [f"A count of {span}, starting at {card.start}", *owner, *only]

    def faces(self, card: Counter) -> Iterator[Face]:
        yield from super().faces(card) if card.shown else ()


class SceneWords(Words[Scene]):
    plural = "scenes"

    def in_help(self, card: Scene) -> bool:
        return False

    def text(self, card: Scene) -> list[str]:
        """Nothing that depends on the story so far, and no hidden choice."""
        content = self.content
        choices = choices_text(content, card.choices.values())
        only = [f"Only {conditions_text(content, card.if_)}."] if card.if_ else []
        only = [habitat(content, card)] if card.danger else only
        rules = [*only, *labelled(content, "At once", card.do), *choices]
        kind = f"Danger {card.danger}, scene" if card.danger else "Scene"
        return [kind, *(narrated(content, card, (), rule) for rule in rules)]

    def face(self, card: Scene) -> Face:
        corner = ("Danger", card.danger) if card.danger else None
        return Face("Scene", "plum", "signpost", corner, terrains=card.terrains)

    def faces(self, card: Scene) -> Iterator[Face]:
        told = "\n\n".join(line.variants()[0] for line in card.lines() if not line.if_)
        yield from super().faces(evolve(card, text=narrated(self.content, card, (), told)))


class EndingWords(Words[Ending]):
    plural = "endings"

    def in_help(self, card: Ending) -> bool:
        return False

    def text(self, card: Ending) -> list[str]:
        return ["The game is won" if card.won else "The game is lost"]

    def face(self, card: Ending) -> Face:
        return super().face(card)._replace(ink="plum", emblem="flag")


class RollWords(Words[Roll]):
    plural = "rolls"

    def in_help(self, card: Roll) -> bool:
        return False

    def text(self, card: Roll) -> list[str]:
        return ["One result, by lot", *map(sentence, results_text(self.content, card))]


class StoryTestWords(Words[StoryTest]):
    plural = "tests"
    printed = "own pages"

    def in_help(self, card: StoryTest) -> bool:
        return False

    def text(self, card: StoryTest) -> list[str]:
        return ["A story test"]
