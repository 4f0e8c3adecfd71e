"""Lieutenants, ways and epilogues. `help` keeps the last two to itself."""

from realm.model.sieges import Epilogue, Lieutenant, Milestone, Way
from realm.prose.conditions import conditions_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Face, Words
from realm.prose.words import count, names, sentence


class LieutenantWords(Words[Lieutenant]):
    plural = "lieutenants"
    topic = (
        "A nemesis may send lieutenants. One that camps holds its region. One that marches on a "
        "settlement besieges it, and in the end sacks it. The `journal` gives the days. Go there "
        "and `raid` it, to fight or to try another approach. A held region deals only the "
        "nemesis's creatures, and is won back by getting the better of them once."
    )
    synonyms = ("sieges",)

    def text(self, card: Lieutenant) -> list[str]:
        band = names(self.content, "monster", (card.monster, *card.guards))
        task = "It camps in a region, and holds it."
        if card.siege:
            task = f"It besieges a settlement, which holds out for {count(card.siege, 'day')}."
        return [f"Lieutenant: {band}", task, *labelled(self.content, "Once ousted", card.reward)]

    def face(self, card: Lieutenant) -> Face:
        return super().face(card)._replace(ink="night", emblem="flag")


class MilestoneWords(Words[Milestone]):
    plural = "milestones"

    def in_help(self, card: Milestone) -> bool:
        return False

    def text(self, card: Milestone) -> list[str]:
        lines = [f"A goal on the way to {self.content.nemesis[card.nemesis].name}"]
        lines += ["It asks for the goals that you divide."] if card.divided else []
        lines += [f"Met {conditions_text(self.content, card.if_)}."] if card.if_ else []
        return lines + labelled(self.content, "Reward", card.reward)

    def face(self, card: Milestone) -> Face:
        return super().face(card)._replace(ink="night", emblem="key")


class WayWords(Words[Way]):
    plural = "ways"

    def in_help(self, card: Way) -> bool:
        return False

    def text(self, card: Way) -> list[str]:
        foe = self.content.nemesis[card.nemesis].name
        steps = (sentence(step.text.rstrip(".")) for step in card.steps)
        return [f"A way to end {foe}", *steps, *labelled(self.content, "Reward", card.reward)]

    def face(self, card: Way) -> Face:
        return super().face(card)._replace(ink="night", emblem="key")


class EpilogueWords(Words[Epilogue]):
    plural = "epilogues"

    def in_help(self, card: Epilogue) -> bool:
        return False

    def text(self, card: Epilogue) -> list[str]:
        end = {None: "any ending", True: "a victory", False: "a defeat"}[card.won]
        only = [f"Only {conditions_text(self.content, card.if_)}."] if card.if_ else []
        return [f"Told after {end}", *only]

    def face(self, card: Epilogue) -> Face:
        return super().face(card)._replace(ink="plum", emblem="flag")
