"""Hirelings, heroes and factions."""

from realm.model.characters import Ally, Faction, Fighter, Hero
from realm.model.content import Content
from realm.prose.kinds.base import Face, Stat, Words
from realm.prose.kinds.talents import talents_text
from realm.prose.rules import powers_text
from realm.prose.words import count, name_of, names, tags_text


def fighting_numbers(card: Fighter) -> str:
    attacks = count(card.attacks, "attack")
    return f"{attacks}, damage {card.damage}, armor {card.armor}, {count(card.hp, 'hit point')}"


def fighting_stats(card: Fighter) -> tuple[Stat, ...]:
    numbers = card.attacks, card.damage, card.armor, card.hp
    return tuple(zip(("Attacks", "Damage", "Armor", "HP"), numbers, strict=True))


def kinship(content: Content, card: Fighter) -> list[str]:
    faction = [f"Faction: {name_of(content, 'faction', card.faction)}."] if card.faction else []
    return [" ".join(told)] if (told := [*tags_text(card.tags), *faction]) else []


class AllyWords(Words[Ally]):
    plural, title = "hirelings", "Allies"
    synonyms = ("hireling", "ally", "allies", "wage", "wages")
    topic = (
        "Up to {a.party} may follow a hero. They fight, can take the blows that you aim at them, "
        "and can die. Each wants a wage at dawn, and leaves if it is not paid."
    )

    def text(self, card: Ally) -> list[str]:
        return [
            f"{fighting_numbers(card)}, {card.cost} gold, wage {card.wage}",
            *self.at_a_counter(card)[1:],
            *([] if card.copies else ["Never for hire in the tavern."]),
        ]

    def at_a_counter(self, card: Ally) -> list[str]:
        return [
            f"{fighting_numbers(card)}, wage {card.wage}",
            *powers_text(self.content, card),
            *kinship(self.content, card),
        ]

    def face(self, card: Ally) -> Face:
        stats = (*fighting_stats(card), ("Wage", card.wage))
        return Face("Ally", "teal", "figure", ("Gold", card.cost), stats)


class HeroWords(Words[Hero]):
    plural = "heroes"
    printed = "own pages"

    def text(self, card: Hero) -> list[str]:
        stats = f"Strength {card.strength}, Agility {card.agility}, Wits {card.wits}"
        start = (
            ("Starts with", "item", card.equipped + card.bag),
            ("Knows", "spell", card.spells),
            ("Followed by", "ally", card.allies),
            ("Learns a spell with each level, from", "spell", card.learns),
            ("Usual background:", "background", (card.background,) if card.background else ()),
        )
        return [
            f"{stats}, {count(card.hp, 'hit point')}",
            *([card.pitch] if card.pitch else []),
            *([f"Runs on {self.content.counter[card.resource].name}."] if card.resource else []),
            *powers_text(self.content, card),
            *talents_text(self.content, card.talents),
            *(f"{label} {names(self.content, kind, keys)}." for label, kind, keys in start if keys),
        ]


class FactionWords(Words[Faction]):
    plural, synonyms = "factions", ("faction", "standing")
    topic = (
        "Your standing with each runs from -{a.standing} to {a.standing}. Each point takes "
        "{t.standing_discount}% off its prices. Below 0 its hirelings will not serve, and at peace "
        "its monsters leave you alone. Slaying its own costs standing, and pleases its rival."
    )
    printed = "reference"

    def text(self, card: Faction) -> list[str]:
        return [
            f"Faction, standing {card.standing} at the start",
            f"From standing {card.peace} its monsters leave you alone, unless you hunt.",
            "Below 0 its hirelings will not serve. "
            "A fight in which you slay its own costs 1 standing.",
            *([f"That pleases {self.content.faction[card.rival].name}."] if card.rival else []),
        ]
