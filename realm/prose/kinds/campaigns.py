"""Campaigns, their nemeses and difficulty levels."""

from collections.abc import Iterator

from realm.model.campaigns import Campaign, Difficulty, Nemesis
from realm.prose.conditions import GOALS, goal_text
from realm.prose.effects import effects_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Face, Words
from realm.prose.kinds.characters import fighting_numbers, fighting_stats
from realm.prose.rules import powers_text, rules_text
from realm.prose.words import count, names, sentence, series


class NemesisWords(Words[Nemesis]):
    plural = "nemeses"

    def text(self, card: Nemesis) -> list[str]:
        body = self.content.monster[card.monster]
        lines = [
            f"Nemesis, {fighting_numbers(body)}",
            *powers_text(self.content, body),
            f"Its lair lies {count(card.ring, 'region')} out.",
        ]
        if card.guards:
            lines.append(f"Guarded by {names(self.content, 'monster', card.guards)}.")
        if card.omens:
            days = series(str(omen.day) for omen in card.omens)
            lines.append(f"Omens come on day {days} of its chapter; the first reveals the lair.")
        if card.creatures:
            creatures = names(self.content, "monster", card.creatures)
            lines.append(f"The regions that it takes deal {creatures}.")
        if card.stand:
            lines.append(f"On the last day it comes to {self.content.settings.town.name}.")
        if any(way.nemesis == card.id for way in self.content.way.values()):
            lines.append("It need not be killed. Rumours tell of other ways.")
        return lines + (["Rumours reveal its weakness."] if card.weaknesses else [])

    def face(self, card: Nemesis) -> Face:
        stats = fighting_stats(self.content.monster[card.monster])
        return Face("Nemesis", "night", "crown", stats=stats)

    def faces(self, card: Nemesis) -> Iterator[Face]:
        """What the program keeps to itself, a table must have on cards to turn over."""
        yield from super().faces(card)
        content, clock = self.content, []
        for omen in card.omens:
            does = [sentence(effects_text(content, omen.do))] if omen.do else []
            lasting = [f"From now on: {rule}" for rule in rules_text(content, omen.rules)]
            clock.append(" ".join([f"Day {omen.day}: {omen.text}", *does, *lasting]))
        clock += [f"When slain: {card.ending}"] if card.ending else []
        clock += [f"On the last day: {card.stand}"] if card.stand else []
        if clock:
            yield Face("Omens", "night", "skull", name=card.name, rules=clock)
        for weakness in card.weaknesses.values():
            rules = rules_text(content, weakness.rules)
            face = Face("Weakness", "night", "key", subtitle="Weakness: it gains these rules")
            yield face._replace(name=card.name, rules=rules, text=weakness.text)


class CampaignWords(Words[Campaign]):
    plural = "campaigns"
    printed, printed_with = "reference", ("hero",)

    def text(self, card: Campaign) -> list[str]:
        content, days = self.content, [chapter.days for chapter in card.chapters]
        limit = count(sum(filter(None, days)), "day") if days and all(days) else "no day limit"
        lines = [f"{count(len(days), 'chapter')}, {limit}" if days else "No goal, no day limit"]
        for chapter in card.chapters:
            aims = [aim.rstrip(".") for aim in chapter.aims]
            aims += [goal_text(content, goal) for goal in chapter.goals[len(aims) :]]
            if chapter.nemeses:
                spared = any(way.nemesis in chapter.nemeses for way in content.way.values())
                aims.append("put an end to a nemesis" if spared else "slay a nemesis")
            lines.append(f"{chapter.name}: {series(aims)}." if aims else sentence(chapter.name))
            lines += labelled(content, "As it opens", chapter.do)
        if card.rates:
            rates = series((count(n, *GOALS[goal]) for goal, n in card.rates.items()), "or")
            points = count(sum(card.split.values()), "point")
            lines.append(f"You divide {points} among goals; each asks for {rates}.")
        if card.focused:
            lines.append("It keeps to the story of its nemesis.")
        if card.finale:
            lines.append("Once its goals are met, you choose when to go to the ending.")
        return lines + rules_text(content, card.rules)


class DifficultyWords(Words[Difficulty]):
    plural, title = "difficulties", "Difficulty"
    printed, printed_with = "reference", ("hero",)

    def text(self, card: Difficulty) -> list[str]:
        days = f", {card.days:+} days" if card.days else ""
        return [f"Score {card.score}%{days}", *rules_text(self.content, card.rules)]
