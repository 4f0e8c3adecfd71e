"""The offers of travellers and sites."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Chose
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import unmet
from realm.adventure.rules.prices import Spent, unaffordable
from realm.core.errors import Refused
from realm.model.encounters import Site, Traveller


def closed(
    table: BaseAdventure, hero: Adventurer, card: Site | Traveller, name: str
) -> Refused | None:
    choice = card.choices[name]
    if choice.uses is not None and table.state.uses.get(f"{card.id}/{name}", 0) >= choice.uses:
        return Refused("used_up", choice=name)
    if condition := unmet(table, hero, choice.if_):
        return Refused("unmet", condition=condition)
    # Whichever way luck falls, the bargain must hold.
    spent: Spent = "turn" if isinstance(card, Site) else None
    if choice.chance in (0, 100):
        return unaffordable(table, hero, choice.do + choice.then + choice.else_, spent)
    return unaffordable(table, hero, choice.do + choice.then, spent) or unaffordable(
        table, hero, choice.do + choice.else_, spent, gamble=True
    )


def take(table: BaseAdventure, hero: Adventurer, card: Site | Traveller, name: str) -> None:
    choice = card.choices[name]
    if choice.uses is not None:
        key = f"{card.id}/{name}"
        table.state.uses[key] = table.state.uses.get(key, 0) + 1
    lucky = None if choice.chance == 100 else table.state.streams["story"].chance(choice.chance)
    # A hero who is losing turns is spared further delays, but not those that they agree to.
    hero.step = "stay" if hero.step == "wait" else hero.step
    table.say(Chose(hero.card, card.id, name, lucky))
    table.enact(hero, choice.do + (choice.else_ if lucky is False else choice.then))
