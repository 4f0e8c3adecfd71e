"""Items, spells, keywords and the other cards that lend a hero rules."""

from realm.adventure.settlements.stock import market_cards
from realm.adventure.settlements.trade import list_price
from realm.model.content import Content
from realm.model.gear import WEAPON, Boon, GearDeck, Item, Keyword, Perk, Spell
from realm.model.steps import fights
from realm.prose.actions import fight_text
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Face, Stat, Words, deck_text
from realm.prose.kinds.talents import gifts_gist, talents_text
from realm.prose.openings import openings_text
from realm.prose.rules import powers_text, rules_text, takes_number
from realm.prose.words import count, sentence, tags_text

_RARITIES = (("Basic", "steel"), ("Magical", "navy"), ("Artifact", "gold"))


def _uses(content: Content, card: Item | Spell, brief: bool = False) -> list[str]:
    limits = [f"only {conditions_text(content, card.if_)}"] if card.if_ else []
    if isinstance(card, Item) and (card.charges > 1 or card.recharge):
        back = {"rest": ", which a rest restores", "day": " a day"}.get(card.recharge or "", "")
        limits.append(count(card.charges, "charge") + back)
    limits += openings_text(content, card)
    return _does(content, card, brief) + (limits if brief else list(map(sentence, limits)))


def _does(content: Content, card: Item | Spell, brief: bool) -> list[str]:
    fight = fight_text(content, card)
    field = effects_text(content, card.field)
    if fight == field or (
        card.fight == card.field and card.target == "friend" and not (card.steps or card.only)
    ):
        return [field if brief else f"In a fight or out of one: {field}."] if field else []
    if brief:
        return [use for use in (fight, field and f"on the road, {field}") if use]
    return [
        f"{when}: {use}." for when, use in (("In a fight", fight), ("On the road", field)) if use
    ]


def _listed(content: Content, ware: str, text: list[str]) -> list[str]:
    sold = [f"Sold in {content.settings.town.name}."] if ware in market_cards(content) else []
    return [f"{text[0]}, {list_price(content, ware)} gold", *text[1:], *sold]


class KeywordWords(Words[Keyword]):
    plural = "keywords"
    printed, no_numbers = "reference", True
    printed_with = ("monster", "item", "ally")

    def heading(self, card: Keyword) -> str:
        return f"{card.name} X" if takes_number(card) else card.name

    def text(self, card: Keyword) -> list[str]:
        first = "Keyword, with a number X" if takes_number(card) else "Keyword"
        return [first, *rules_text(self.content, card.rules)]


class ItemWords(Words[Item]):
    plural = "items"

    def _use(self, card: Item) -> str:
        once = (card.field or fights(card)) and card.charges == 1 and not card.recharge
        return card.slot or ("one use" if once else "carried")

    def _stats(self, card: Item) -> list[Stat]:
        weapon = card.slot == WEAPON
        stats = (
            ("Damage", card.damage, weapon),
            ("Armor", card.armor, False),
            ("Heft", card.heft, weapon),
        )
        return [(label, value) for label, value, always in stats if value or always]

    def _numbers(self, card: Item) -> list[str]:
        return [f"{label.lower()} {value}" for label, value in self._stats(card)]

    def text(self, card: Item) -> list[str]:
        return _listed(self.content, card.id, self.at_a_counter(card))

    def at_a_counter(self, card: Item) -> list[str]:
        content = self.content
        use = f"{card.class_} {self._use(card).replace('-', ' ')}"
        return [
            ", ".join([use, *self._numbers(card)]),
            *powers_text(content, card),
            *talents_text(content, card.talents),
            *_uses(content, card),
            *(["A great treasure: there is only one."] if card.great else []),
            *tags_text(card.tags if card.slot else ()),
        ]

    def gist(self, card: Item) -> str:
        does = [*gifts_gist(self.content, card), *_uses(self.content, card, brief=True)]
        idle = "a great treasure" if card.great else "only for selling"
        return ", ".join(self._numbers(card) + does) or idle

    def face(self, card: Item) -> Face:
        (rarity, ink), use = _RARITIES[card.class_.rarity], self._use(card)
        worn = "shield" if card.armor else "chest"
        emblem = {WEAPON: "sword", "one use": "flask", "carried": "gem"}.get(use, worn)
        stats = (*self._stats(card), ("Gold", list_price(self.content, card.id)))
        return Face("Item", ink, emblem, ("Class", card.class_), stats, f"{rarity} item, {use}")


class SpellWords(Words[Spell]):
    plural, synonyms = "spells", ("spell", "magic", "charges", "potion", "potions")
    topic = (
        "A spell needs Wits and has charges, which a rest restores. In a fight, to `cast` one or "
        "`use` a potion replaces all that hero's attacks for the round."
    )

    def text(self, card: Spell) -> list[str]:
        return _listed(self.content, card.id, self.at_a_counter(card))

    def at_a_counter(self, card: Spell) -> list[str]:
        numbers = f"Spell, Wits {card.wits}, {count(card.charges, 'charge')}"
        return [numbers, *_uses(self.content, card)]

    def gist(self, card: Spell) -> str:
        needs = [f"needs Wits {card.wits}"] if card.wits else []
        return "; ".join([*_uses(self.content, card, brief=True), *needs])

    def face(self, card: Spell) -> Face:
        stats = ("Charges", card.charges), ("Gold", card.price)
        return Face("Spell", "violet", "star", ("Wits", card.wits), stats)


class GearDeckWords(Words[GearDeck]):
    plural, title = "decks", "Gear decks"
    printed = "reference"

    def text(self, card: GearDeck) -> list[str]:
        return deck_text(self.content, "item", card.cards)


class PerkWords(Words[Perk]):
    plural = "perks"

    def text(self, card: Perk) -> list[str]:
        only = [f"Offered only {conditions_text(self.content, card.if_)}."] if card.if_ else []
        return [
            "Perk",
            *powers_text(self.content, card),
            *talents_text(self.content, card.talents),
            *only,
        ]

    def face(self, card: Perk) -> Face:
        return Face("Perk", "moss", "chevrons")


class BoonWords(Words[Boon]):
    plural = "boons"

    def text(self, card: Boon) -> list[str]:
        kind, lasts = ("Curse", "until lifted") if card.curse else ("Blessing", "for good")
        lasts = count(card.turns, "turn") if card.turns else lasts
        lasts = count(card.days, "day") if card.days else lasts
        ends = [f"It ends {conditions_text(self.content, card.until)}."] if card.until else []
        return [
            f"{kind}, {lasts}",
            *powers_text(self.content, card),
            *talents_text(self.content, card.talents),
            *ends,
            *labelled(self.content, "If it runs its course", card.then),
            *["No healer can lift it."] * card.stubborn,
            *tags_text(card.tags),
        ]

    def face(self, card: Boon) -> Face:
        ink, emblem = ("night", "skull") if card.curse else ("gold", "sun")
        return super().face(card)._replace(ink=ink, emblem=emblem)
