"""A card of any kind in English, worded from its fields. It tells no secret and no weakness."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from realm.adventure.settlements.town import market_cards
from realm.adventure.settlements.trade import list_price
from realm.model.campaigns import Campaign, Difficulty, Nemesis
from realm.model.characters import Ally, Faction, Hero
from realm.model.content import Content
from realm.model.fields import Entry
from realm.model.gear import WEAPON, Boon, GearDeck, Item, Keyword, Perk, Spell
from realm.model.land import Region, Terrain
from realm.prose import encounters
from realm.prose.conditions import conditions_text, goal_text
from realm.prose.effects import effects_text
from realm.prose.rules import WHOM, powers_gist, powers_text, rules_text, takes_number
from realm.prose.words import capital, count, names, sentence, series

# One of a divided goal, and several.
GOALS = {
    "fame": ("fame", "fame"),
    "notoriety": ("notoriety", "notoriety"),
    "gold": ("gold", "gold"),
    "treasures": ("great treasure", "great treasures"),
    "discoveries": ("discovery", "discoveries"),
    "quests": ("quest", "quests"),
}


def card_text(content: Content, kind: str, entry: Entry) -> list[str]:
    """The card's numbers, then a sentence for each rule; neither its name nor its prose."""
    return _WORDINGS[kind](content, entry)


def ware_gist(content: Content, ware: str) -> str:
    """What an item or a spell does, in one line."""
    if ware in content.spell:
        spell = content.spell[ware]
        return "; ".join([f"Wits {spell.wits}", *_uses(content, spell, brief=True)])
    item = content.item[ware]
    parts = [*_item_numbers(item), *powers_gist(content, item), *_uses(content, item, brief=True)]
    return ", ".join(parts) or ("a great treasure" if item.great else "only for selling")


def _item_numbers(item: Item) -> list[str]:
    numbers = [f"damage {item.damage}"] if item.slot == WEAPON else []
    numbers += [f"armor {item.armor}"] if item.armor else []
    return numbers + ([f"heft {item.heft}"] if item.heft or item.slot == WEAPON else [])


def _uses(content: Content, card: Item | Spell, brief: bool = False) -> list[str]:
    fight = effects_text(content, card.fight, "fight", WHOM[card.target])
    field = effects_text(content, card.field)
    if fight == field or (card.fight == card.field and card.target == "friend"):
        return [field if brief else f"In a fight or out of one: {field}."] if field else []
    if brief:
        return [use for use in (fight, field and f"on the road, {field}") if use]
    return [
        f"{when}: {use}." for when, use in (("In a fight", fight), ("On the road", field)) if use
    ]


def _item(content: Content, item: Item) -> list[str]:
    used = item.field or item.fight
    kind = f"{item.class_} {(item.slot or ('one use' if used else 'carried')).replace('-', ' ')}"
    lines = [
        ", ".join([kind, *_item_numbers(item), f"{list_price(content, item.id)} gold"]),
        *powers_text(content, item),
        *_uses(content, item),
    ]
    if item.great:
        lines.append("A great treasure: there is only one.")
    lines += encounters.kinds(item.tags)
    return lines + _on_sale(content, item.id)


def _on_sale(content: Content, ware: str) -> list[str]:
    return [f"Sold in {content.settings.town.name}."] if ware in market_cards(content) else []


def _spell(content: Content, spell: Spell) -> list[str]:
    numbers = f"Spell, Wits {spell.wits}, {count(spell.charges, 'charge')}, {spell.price} gold"
    return [numbers, *_uses(content, spell), *_on_sale(content, spell.id)]


def _ally(content: Content, ally: Ally) -> list[str]:
    return [
        f"{encounters.fighting_numbers(ally)}, {ally.cost} gold, wage {ally.wage}",
        *powers_text(content, ally),
        *encounters.kinship(content, ally),
        *([] if ally.copies else ["Never for hire in the tavern."]),
    ]


def _hero(content: Content, hero: Hero) -> list[str]:
    stats = f"Strength {hero.strength}, Agility {hero.agility}, Wits {hero.wits}"
    kit = (
        ("Starts with", "item", hero.equipped + hero.bag),
        ("Knows", "spell", hero.spells),
        ("Followed by", "ally", hero.allies),
    )
    return [
        f"{stats}, {count(hero.hp, 'hit point')}",
        *powers_text(content, hero),
        *(f"{label} {names(content, kind, keys)}." for label, kind, keys in kit if keys),
    ]


def _perk(content: Content, perk: Perk) -> list[str]:
    only = [f"Offered only {conditions_text(content, perk.if_)}."] if perk.if_ else []
    return ["Perk", *powers_text(content, perk), *only]


def _boon(content: Content, boon: Boon) -> list[str]:
    lasts = (
        count(boon.turns, "turn") if boon.turns else "until lifted" if boon.curse else "for good"
    )
    return [f"{'Curse' if boon.curse else 'Blessing'}, {lasts}", *powers_text(content, boon)]


def _keyword(content: Content, keyword: Keyword) -> list[str]:
    first = "Keyword, with a number X" if takes_number(keyword) else "Keyword"
    return [first, *rules_text(content, keyword.rules)]


def _terrain(content: Content, terrain: Terrain) -> list[str]:
    return ["Terrain", *rules_text(content, terrain.rules)]


def _region(content: Content, region: Region) -> list[str]:
    numbers = (
        f"{spot.replace('-', ' ')} {n if isinstance(n, int) else f'{n[0]} to {n[1]}'}"
        for spot, n in region.clearings.items()
    )
    sizes = f"{count(len(region.clearings), 'clearing')}, {count(len(region.exits), 'exit')}"
    return [
        f"{content.terrain[region.terrain].name}, {sizes}",
        f"Clearings: {', '.join(numbers)}.",
        *rules_text(content, content.terrain[region.terrain].rules),
    ]


def _faction(content: Content, faction: Faction) -> list[str]:
    lines = [
        f"Faction, standing {faction.standing} at the start",
        f"From standing {faction.peace} its monsters leave you alone, unless you hunt.",
        "Below 0 its hirelings will not serve. A fight in which you slay its own costs 1 standing.",
    ]
    rival = [f"That pleases {content.faction[faction.rival].name}."] if faction.rival else []
    return lines + rival


def _nemesis(content: Content, nemesis: Nemesis) -> list[str]:
    body = content.monster[nemesis.monster]
    lines = [
        f"Nemesis, {encounters.fighting_numbers(body)}",
        *powers_text(content, body),
        f"Its lair lies {count(nemesis.ring, 'region')} out.",
    ]
    if nemesis.guards:
        lines.append(f"Guarded by {names(content, 'monster', nemesis.guards)}.")
    if nemesis.omens:
        days = series(str(omen.day) for omen in nemesis.omens)
        lines.append(f"Omens come on day {days} of its chapter; the first reveals the lair.")
    return lines + (["Rumours reveal its weakness."] if nemesis.weaknesses else [])


def _campaign(content: Content, campaign: Campaign) -> list[str]:
    days = [chapter.days for chapter in campaign.chapters]
    limit = count(sum(filter(None, days)), "day") if days and all(days) else "no day limit"
    lines = [f"{count(len(days), 'chapter')}, {limit}" if days else "No goal, no day limit"]
    for chapter in campaign.chapters:
        aims = [goal_text(content, goal) for goal in chapter.goals]
        aims += ["slay a nemesis"] if chapter.nemeses else []
        lines.append(f"{chapter.name}: {series(aims)}." if aims else sentence(chapter.name))
        lines += encounters.labelled(content, "As it opens", chapter.do)
    if campaign.rates:
        rates = series((count(n, *GOALS[goal]) for goal, n in campaign.rates.items()), "or")
        points = count(sum(campaign.split.values()), "point")
        lines.append(f"You divide {points} among goals; each asks for {rates}.")
    return lines + rules_text(content, campaign.rules)


def _difficulty(content: Content, level: Difficulty) -> list[str]:
    days = f", {level.days:+} days" if level.days else ""
    return [f"Score {level.score}%{days}", *rules_text(content, level.rules)]


def _deck(kind: str) -> Callable[[Content, Any], list[str]]:
    def worded(content: Content, deck: GearDeck) -> list[str]:
        cards = [key for key, copies in deck.cards.items() for _ in range(copies)]
        return [count(len(cards), "card"), sentence(names(content, kind, cards))]

    return worded


def _tavern(game: str, function: str) -> Callable[[Content, Any], list[str]]:
    def worded(content: Content, entry: Entry) -> list[str]:
        text = getattr(import_module(f"realm.prose.{game}"), function)(content, entry)
        return [capital(game), text] if isinstance(text, str) else list(text)

    return worded


def _objective(_content: Content, entry: Entry) -> list[str]:
    return ["Lanes objective", *import_module("realm.prose.lanes").objective_text(entry)]


_WORDINGS: dict[str, Callable[[Content, Any], list[str]]] = {
    "terrain": _terrain,
    "region": _region,
    "keyword": _keyword,
    "monster": encounters.monster_text,
    "trap": encounters.trap_text,
    "site": encounters.site_text,
    "traveller": encounters.traveller_text,
    "quest": encounters.quest_text,
    "item": _item,
    "spell": _spell,
    "deck": _deck("item"),
    "perk": _perk,
    "boon": _boon,
    "ally": _ally,
    "hero": _hero,
    "faction": _faction,
    "nemesis": _nemesis,
    "campaign": _campaign,
    "difficulty": _difficulty,
    "lanes_card": _tavern("lanes", "card_text"),
    "lanes_deck": _deck("lanes_card"),
    "lanes_objective": _objective,
    "horde_monster": _tavern("horde", "card_text"),
    "horde_deck": _deck("horde_monster"),
    "element": _tavern("horde", "element_text"),
}
