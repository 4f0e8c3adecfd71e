"""What each kind of card shows. Its numbers are set in boxes, and its rules come from `prose`."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from realm.adventure.settlements.trade import list_price
from realm.authoring.printing import colours
from realm.model.campaigns import Nemesis
from realm.model.characters import Ally, Fighter
from realm.model.content import Content
from realm.model.encounters import Encounter, Monster, Quest, Site, Trap, Traveller
from realm.model.fields import Entry
from realm.model.gear import WEAPON, Boon, Item, Perk, Spell
from realm.model.horde import HordeMonster
from realm.model.lanes import LanesCard, LanesObjective
from realm.prose.cards import card_text
from realm.prose.effects import effects_text
from realm.prose.rules import rules_text
from realm.prose.words import capital, sentence

# A label and its value.
Stat = tuple[str, object]

_RARITIES = (("Basic", colours.STEEL), ("Magical", colours.NAVY), ("Artifact", colours.GOLD))


class Face(NamedTuple):
    # What the card is, in a word or two of the project's own, so it always fits.
    kind: str
    ink: colours.Ink
    emblem: str
    corner: Stat | None = None
    stats: tuple[Stat, ...] = ()
    # Left out: the kind.
    subtitle: str = ""
    grounds: tuple[colours.Ground, ...] = ()
    name: str = ""
    rules: tuple[str, ...] = ()
    text: str = ""


def faces(content: Content, kind: str, entry: Entry) -> Iterator[Face]:
    """The entry's card, then any that come with it."""
    numbers, *rules = card_text(content, kind, entry)
    face = _FACES[kind](content, entry, numbers)
    yield face._replace(name=entry.name, rules=(*rules, *face.rules), text=entry.text)
    if isinstance(entry, Nemesis):
        yield from _secrets(content, entry)


def _fighting(card: Fighter) -> tuple[Stat, ...]:
    return (
        ("Attacks", card.attacks),
        ("Damage", card.damage),
        ("Armor", card.armor),
        ("HP", card.hp),
    )


def _dealt(content: Content, card: Encounter, face: Face) -> Face:
    grounds = tuple(colours.grounds(content)[key] for key in card.terrains)
    return face._replace(corner=("Danger", card.danger), grounds=grounds)


def _undealt(numbers: str) -> str:
    """The first line of an encounter card without its danger, which the corner shows."""
    return capital(numbers.partition(", ")[2]) if numbers.startswith("Danger") else numbers


def _monster(content: Content, card: Monster, _: str) -> Face:
    stats = _fighting(card) + ((("Drops", card.loot),) if card.loot else ())
    return _dealt(content, card, Face("Monster", colours.CRIMSON, "claws", stats=stats))


def _trap(content: Content, card: Trap, _: str) -> Face:
    stats = (("Wits to avoid", card.wits),)
    return _dealt(content, card, Face("Trap", colours.RUST, "jaws", stats=stats))


def _site(content: Content, card: Site, numbers: str) -> Face:
    return _dealt(content, card, Face("Site", colours.UMBER, "tower", subtitle=_undealt(numbers)))


def _traveller(content: Content, card: Traveller, _: str) -> Face:
    return _dealt(content, card, Face("Traveller", colours.MOSS, "signpost"))


def _quest(content: Content, card: Quest, numbers: str) -> Face:
    ending = (f"When done: {card.ending}",) if card.ending else ()
    face = Face("Quest", colours.PLUM, "flag", subtitle=_undealt(numbers), rules=ending)
    return _dealt(content, card, face) if card.copies else face


def _item(content: Content, item: Item, _: str) -> Face:
    rarity, ink = _RARITIES[item.class_.rarity]
    weapon = item.slot == WEAPON
    if item.slot:
        use, emblem = item.slot, "sword" if weapon else "shield" if item.armor else "chest"
    else:
        use, emblem = ("one use", "flask") if item.field or item.fight else ("carried", "gem")
    stats = (
        ("Damage", item.damage, weapon),
        ("Armor", item.armor, item.armor),
        ("Heft", item.heft, weapon or item.heft),
        ("Gold", list_price(content, item.id), True),
    )
    shown = tuple((label, value) for label, value, present in stats if present)
    return Face("Item", ink, emblem, ("Class", item.class_), shown, f"{rarity} item, {use}")


def _spell(_: Content, spell: Spell, __: str) -> Face:
    stats = ("Charges", spell.charges), ("Gold", spell.price)
    return Face("Spell", colours.VIOLET, "star", ("Wits", spell.wits), stats)


def _ally(_: Content, ally: Ally, __: str) -> Face:
    stats = (*_fighting(ally), ("Wage", ally.wage))
    return Face("Ally", colours.TEAL, "figure", ("Gold", ally.cost), stats)


def _perk(_: Content, __: Perk, ___: str) -> Face:
    return Face("Perk", colours.MOSS, "chevrons")


def _boon(_: Content, boon: Boon, numbers: str) -> Face:
    ink, emblem = (colours.NIGHT, "skull") if boon.curse else (colours.GOLD, "sun")
    return Face("Boon", ink, emblem, subtitle=numbers)


def _nemesis(content: Content, nemesis: Nemesis, _: str) -> Face:
    return Face(
        "Nemesis", colours.NIGHT, "crown", stats=_fighting(content.monster[nemesis.monster])
    )


def _secrets(content: Content, nemesis: Nemesis) -> Iterator[Face]:
    """What the program keeps to itself, and a table must have on cards to turn over."""
    clock = []
    for omen in nemesis.omens:
        does = [sentence(effects_text(content, omen.do))] if omen.do else []
        lasting = [f"From now on: {rule}" for rule in rules_text(content, omen.rules)]
        clock.append(" ".join([f"Day {omen.day}: {omen.text}", *does, *lasting]))
    clock += [f"When slain: {nemesis.ending}"] if nemesis.ending else []
    if clock:
        yield Face("Omens", colours.NIGHT, "skull", name=nemesis.name, rules=tuple(clock))
    for weakness in nemesis.weaknesses.values():
        rules = tuple(rules_text(content, weakness.rules))
        face = Face("Weakness", colours.NIGHT, "key", subtitle="Weakness: it gains these rules")
        yield face._replace(name=nemesis.name, rules=rules, text=weakness.text)


def _lanes_card(_: Content, card: LanesCard, __: str) -> Face:
    ritual = (("Ritual cost", card.ritual),) if card.ritual else ()
    if not card.health:
        return Face("Lanes", colours.VIOLET, "bolt", ("Energy", card.cost), ritual, "Lanes spell")
    stats = (("Attack", card.attack), ("Health", card.health), *ritual)
    return Face("Lanes", colours.TEAL, "lanes", ("Energy", card.cost), stats, "Lanes creature")


def _lanes_objective(_: Content, __: LanesObjective, ___: str) -> Face:
    return Face("Objective", colours.GOLD, "target", subtitle="Lanes objective")


def _horde_monster(content: Content, card: HordeMonster, _: str) -> Face:
    ink = colours.WHEEL[list(content.element).index(card.element) % len(colours.WHEEL)]
    stats = ("HP", card.hp), ("ATK", card.atk), ("PP", card.pp)
    subtitle = f"Horde monster, {content.element[card.element].name}"
    return Face("Horde", ink, "paw", ("Level", card.level), stats, subtitle)


# Each is given the first line of the card's wording, which its boxes and subtitle replace.
_FACES: dict[str, Callable[[Content, Any, str], Face]] = {
    "monster": _monster,
    "trap": _trap,
    "site": _site,
    "traveller": _traveller,
    "quest": _quest,
    "item": _item,
    "spell": _spell,
    "ally": _ally,
    "perk": _perk,
    "boon": _boon,
    "nemesis": _nemesis,
    "lanes_card": _lanes_card,
    "lanes_objective": _lanes_objective,
    "horde_monster": _horde_monster,
}
