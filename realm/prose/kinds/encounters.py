"""The cards of the encounter deck."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TypeVar

from realm.model.content import Content
from realm.model.encounters import Encounter, Monster, Quest, Site, Trap, Traveller
from realm.model.scenes import Scene
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text, tangible
from realm.prose.encounters import choices_text, labelled, task_text
from realm.prose.kinds.base import Face, Words
from realm.prose.kinds.characters import fighting_numbers, fighting_stats, kinship
from realm.prose.rules import powers_text
from realm.prose.words import capital, count, names, sentence, series, tags_text

E = TypeVar("E", bound=Encounter)


def habitat(content: Content, card: Encounter | Scene) -> str:
    danger = card.danger or 0
    lands = series((content.terrain[key].name for key in card.terrains), "or")
    parts = [f"in the {lands}" if card.terrains else "anywhere"]
    if card.max_danger is not None:
        parts.append(f"at danger {max(card.min_danger, danger)} to {card.max_danger}")
    elif card.min_danger > danger:
        parts.append(f"at danger {card.min_danger} or more")
    if card.if_:
        parts.append(conditions_text(content, card.if_))
    copies = f" ({card.copies} in the deck)" if card.copies > 1 else ""
    return f"Met {', '.join(parts)}{copies}."


class DealtWords(Words[E]):
    """Adds a card's danger, and where it is met."""

    @abstractmethod
    def body(self, card: E) -> list[str]:
        """Its `text`, but for that."""

    def has_danger(self, card: E) -> bool:
        return True

    def text(self, card: E) -> list[str]:
        first, *rules = self.body(card)
        first = f"Danger {card.danger}, {first}" if self.has_danger(card) else capital(first)
        return [first, *rules, *([habitat(self.content, card)] if card.copies else [])]

    def face(self, card: E) -> Face:
        return Face(type(card).__name__, subtitle=capital(self.body(card)[0]))

    def faces(self, card: E) -> Iterator[Face]:
        for face in super().faces(card):
            dealt = face._replace(corner=("Danger", card.danger), terrains=card.terrains)
            yield dealt if self.has_danger(card) else face


class MonsterWords(DealtWords[Monster]):
    plural = "monsters"

    def body(self, card: Monster) -> list[str]:
        return [
            fighting_numbers(card) + (f", drops {card.loot}" if card.loot else ""),
            *powers_text(self.content, card),
            *labelled(self.content, "When slain", card.reward),
            *kinship(self.content, card),
        ]

    def face(self, card: Monster) -> Face:
        drop = (("Drops", card.loot),) if card.loot else ()
        return Face("Monster", "crimson", "claws", stats=fighting_stats(card) + drop)


class TrapWords(DealtWords[Trap]):
    plural, synonyms = "traps", ("trap",)
    topic = "A trap strikes before any fight, unless your Wits are high enough. It never kills."

    def body(self, card: Trap) -> list[str]:
        return [
            f"trap, avoided with Wits {card.wits}",
            *labelled(self.content, "Caught", card.do),
            *labelled(self.content, "Avoided", card.else_),
            *tags_text(card.tags),
        ]

    def face(self, card: Trap) -> Face:
        return Face("Trap", "rust", "jaws", stats=(("Wits to avoid", card.wits),))


class SiteWords(DealtWords[Site]):
    plural, synonyms = "sites", ("site", "hoard", "guardians", "safe")
    topic = (
        "A site stays on the map once found. If it has guardians, `raid` them to win its hoard. "
        "Then `choose` among its services, each of which takes a turn. A safe site deals nothing."
    )

    def body(self, card: Site) -> list[str]:
        content = self.content
        lines = ["safe site" if card.safe else "site"]
        if card.guardians:
            lines.append(f"Guarded by {names(content, 'monster', card.guardians)}.")
        lines += labelled(content, "Hoard", card.hoard)
        if card.wares:
            lines.append(f"Buys, and sells {names(content, 'ware', card.wares)}.")
        if card.faction:
            lines.append(f"Prices follow your standing with {content.faction[card.faction].name}.")
        return lines + choices_text(content, card.choices.values())

    def face(self, card: Site) -> Face:
        return super().face(card)._replace(ink="umber", emblem="tower")


class TravellerWords(DealtWords[Traveller]):
    plural, synonyms = "travellers", ("traveller",)
    topic = "A traveller makes offers, with costs and odds shown. `choose` one, or `pass`."

    def body(self, card: Traveller) -> list[str]:
        return ["traveller", *choices_text(self.content, card.choices.values())]

    def face(self, card: Traveller) -> Face:
        return Face("Traveller", "moss", "signpost")


class QuestWords(DealtWords[Quest]):
    plural, synonyms = "quests", ("quest",)
    topic = (
        "You may `accept` up to {a.journal} quests, from {t.name}'s board or on the road. The map "
        "marks where each leads. One that runs out of days, or that you `abandon`, fails."
    )

    def has_danger(self, card: Quest) -> bool:
        return bool(card.copies)

    def body(self, card: Quest) -> list[str]:
        content = self.content
        lines = [
            f"quest, {count(card.days, 'day') if card.days else 'no time limit'}",
            sentence(task_text(content, card)),
            *labelled(content, "Reward", card.reward),
            *labelled(content, "Failure", card.penalty),
        ]
        if card.next:
            lines.append(f"Leads to {content.quest[card.next].name}.")
        if card.board:
            only = f" {conditions_text(content, card.if_)}" if card.if_ else ""
            lines.append(f"Posted in {content.settings.town.name}{only}.")
        return lines

    def gist(self, card: Quest) -> str:
        limit = f" within {count(card.days, 'day')}" if card.days else ""
        told = tangible(self.content, card.reward)
        reward = f": {effects_text(self.content, told)}" if told else ""
        return task_text(self.content, card) + limit + reward

    def face(self, card: Quest) -> Face:
        ending = [f"When done: {card.ending}"] if card.ending else []
        return super().face(card)._replace(ink="plum", emblem="flag", rules=ending)
