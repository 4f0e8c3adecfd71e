"""A hero must be able to use what they start with, and a monster can only fight."""

from collections.abc import Iterable, Iterator

from realm.model.campaigns import Weakness
from realm.model.characters import Hero
from realm.model.content import Content, powers_of
from realm.model.encounters import Monster
from realm.model.gear import WEAPON, Bearer
from realm.model.rules import Rule
from realm.model.vocabulary import TRIGGERS
from realm.storage.faults import Fault
from realm.storage.scope import OWN, sheet_only


def rules_of(card: Bearer, content: Content) -> list[Rule]:
    """A card's own rules and those of its keywords, if they all exist."""
    if all(use.keyword in content.keyword for use in card.keywords):
        return [power.rule for power in powers_of(content, [("", card)])]
    return list(card.rules)


def bonus(rules: Iterable[Rule], verb: str) -> int:
    """What these rules add to a hero's sheet whatever the circumstances."""
    standing = (rule for rule in rules if rule.when == "always" and rule.who in OWN)
    return sum(e.amount for rule in standing if not rule.if_ for e in rule.do if e.verb == verb)


def hero(card: Hero, content: Content) -> Iterator[Fault]:
    bag = [content.item[name] for name in card.bag if name in content.item]
    worn = {i: content.item[name] for i, name in enumerate(card.equipped) if name in content.item}
    allies = [content.ally[name] for name in dict.fromkeys(card.allies) if name in content.ally]
    in_force = [card, *worn.values(), *allies, *(each for each in bag if each.slot is None)]
    rules = [rule for each in in_force for rule in rules_of(each, content)]
    strength = card.strength + bonus(rules, "strength")
    slots: dict[str, str] = {}
    for index, gear in worn.items():
        here = ("equipped", index)
        heft = gear.heft + (bonus(rules, "heft") if gear.slot == WEAPON else 0)
        if gear.slot is None:
            yield Fault(here, f"`{gear.id}` has no slot to be equipped in", "move it to `bag`")
        elif gear.slot in slots:
            cause = f"`{slots[gear.slot]}` and `{gear.id}` both take the slot `{gear.slot}`"
            yield Fault(here, cause, "move one to `bag`")
        elif heft > max(0, strength):
            cause = f"`{gear.id}` has heft {heft}, and the hero's Strength is {strength}"
            yield Fault(here, cause, "raise `strength`, or move it to `bag`")
        else:
            slots[gear.slot] = gear.id
    room = max(0, content.settings.adventure.party + bonus(rules, "party"))
    if len(card.allies) > room:
        cause = f"there is room for {room} hirelings"
        yield Fault(("allies", room), cause, 'add `rules = [{ do = ["party 1"] }]`')


def _for_heroes(rule: Rule) -> bool:
    return "world" in TRIGGERS[rule.when].contexts or (
        rule.when == "always" and any(map(sheet_only, rule.do))
    )


def monstrous(card: Monster | Weakness, _: Content) -> Iterator[Fault]:
    for index, rule in enumerate(card.rules):
        if _for_heroes(rule):
            fix = "`reward` holds what a monster's death brings"
            yield Fault(("rules", index), "this rule is for heroes, and a monster only fights", fix)


def monster(card: Monster, content: Content) -> Iterator[Fault]:
    yield from monstrous(card, content)
    for index, use in enumerate(card.keywords):
        keyword = content.keyword.get(use.keyword)
        if keyword and any(map(_for_heroes, keyword.rules)):
            cause = f"`{use.keyword}` has a rule for heroes, and a monster only fights"
            yield Fault(("keywords", index), cause)
