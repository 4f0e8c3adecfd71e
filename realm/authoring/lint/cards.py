"""Warnings of cards that no game could have, start with or overcome."""

from collections.abc import Iterator

from realm.authoring.lint.survey import Survey
from realm.model.content import ENTRY_CLASSES, Content, encounters
from realm.model.gear import WEAPON, Bearer
from realm.model.rules import Rule
from realm.storage.faults import Fault
from realm.storage.packs.playable.fighters import bonus, rules_of
from realm.storage.scope import OWN


def _start(content: Content, _: Survey) -> Iterator[Fault]:
    """Packs with neither heroes nor regions may be meant for the tavern alone."""
    laid = any(region.copies for region in content.region.values())
    if laid != bool(content.hero):
        lack = "hero" if laid else "region in the deck"
        fix = "add one, or require a pack that has one"
        yield Fault((), f"no adventure can start, because there is no {lack}", fix)


def _absent(content: Content, survey: Survey) -> Iterator[Fault]:
    for kind, cls in ENTRY_CLASSES.items():
        for name in content.table(kind) if cls.traits.way_in else ():
            if not survey.brings(kind, name):
                cause = f"nothing brings this {kind} into a game"
                yield Fault((kind, name), cause, cls.traits.way_in)


def _items(content: Content, survey: Survey) -> Iterator[Fault]:
    decks = [hero.deck for hero in content.hero.values()]
    decks += [deck.cards for deck in content.deck.values()]
    in_decks = {name for deck in decks for name, copies in deck.items() if copies}
    for item in content.item.values():
        if item.great:
            if not survey.gives(item):
                cause = "nothing gives this great treasure"
                yield Fault(("item", item.id), cause, "put a `treasure` effect in a site's `hoard`")
        elif not (survey.drops(item) if item.id in in_decks else survey.gives(item)):
            cause = f"nothing can drop `{item.id}`: no monster's loot allows {item.class_}"
            yield Fault(("item", item.id, "class"), cause, "lower it, or raise a monster's `loot`")


def _heroes(content: Content, _: Survey) -> Iterator[Fault]:
    gear = content.settings.gear
    for hero in content.hero.values():
        size = sum(hero.deck.values())
        if size and not gear.fewest <= size <= gear.most:
            cause = f"the deck's size is {size}, where {gear.fewest} to {gear.most} are usual"
            yield Fault(("hero", hero.id, "deck"), cause, in_key=True)
        cards = [hero, *(content.item[name] for name in hero.equipped if name in content.item)]
        wits = hero.wits + sum(bonus(rules_of(card, content), "wits") for card in cards)
        for index, name in enumerate(hero.spells):
            if name in content.spell and content.spell[name].wits > wits:
                cause = f"`{name}` takes Wits {content.spell[name].wits}, and the hero has {wits}"
                yield Fault(("hero", hero.id, "spells", index), cause)


def _land(content: Content, _: Survey) -> Iterator[Fault]:
    laid = {region.terrain for region in content.region.values() if region.in_supply()}
    dealt = [card for card in encounters(content).values() if card.copies]
    inhabited = {terrain for card in dealt for terrain in card.terrains}
    roaming = any(not card.terrains for card in dealt)
    for name in content.terrain:
        if name not in laid:
            cause = "no region in the deck has this terrain"
            yield Fault(("terrain", name), cause, "give it a region")
        if not roaming and name not in inhabited:
            cause = f"the terrain `{name}` has no encounters"
            yield Fault(("terrain", name), cause, "add it to the `terrains` of a card")


def _unwoundable(content: Content, _: Survey) -> Iterator[Fault]:
    def edge(card: Bearer) -> int:
        """The most that a card's rules could add to a blow."""
        effects = (effect for rule in rules_of(card, content) for effect in rule.do)
        return sum(max(0, e.amount) for e in effects if e.verb in ("damage", "pierce"))

    weapons = [item for item in content.item.values() if item.slot == WEAPON]
    aids = [item for item in content.item.values() if item.slot != WEAPON]
    blows = [weapon.damage + edge(weapon) for weapon in weapons]
    blows += [ally.damage + edge(ally) for ally in content.ally.values()]
    helps = map(
        edge, (*aids, *content.hero.values(), *content.perk.values(), *content.boon.values())
    )
    best = max(content.settings.combat.bare_damage, *blows, 0) + max(helps, default=0)
    # A nemesis may well be proof against everything but its weakness.
    bosses = {nemesis.monster for nemesis in content.nemesis.values() if nemesis.weaknesses}
    for monster in content.monster.values():
        if monster.id in bosses:
            continue
        rules = rules_of(monster, content)
        armor = monster.armor + bonus(rules, "armor")
        if content.hero and armor >= best:
            cause = (
                f"nobody can wound `{monster.id}`: its armor is {armor}, and the best blow {best}"
            )
            yield Fault(
                ("monster", monster.id, "armor"), cause, "lower it, or add a heavier weapon"
            )
        elif any(map(_stops_every_attack, rules)):
            cause = f"nobody can wound `{monster.id}`: its rules stop every attack"
            yield Fault(("monster", monster.id, "keywords"), cause)


def _stops_every_attack(rule: Rule) -> bool:
    sure = rule.when == "defend" and rule.who in OWN and not rule.if_
    return sure and any(
        (e.verb, e.amount, e.scale) in (("miss", 100, ""), ("cap", 0, "")) for e in rule.do
    )


CHECKS = (_start, _heroes, _unwoundable, _absent, _items, _land)
