"""The offers of travellers and sites."""

from realm.adventure.events import Chose
from realm.adventure.hirelings import no_room
from realm.adventure.party import Adventurer
from realm.adventure.sheet import hit_points, scales, unmet
from realm.adventure.table import Table
from realm.adventure.tally import too_dear
from realm.core.errors import Refused
from realm.model.encounters import Site, Traveller
from realm.model.rules import Effects


def unaffordable(table: Table, hero: Adventurer, effects: Effects) -> Refused | None:
    """Why the hero cannot meet these effects' costs, or would pay them for nothing."""
    gold = wounds = 0
    for effect in effects:
        verb, ref = effect.verb, effect.ref
        amount = effect.bound(scales(table, hero)).amount if effect.scale else effect.amount
        if verb == "pay":
            gold += amount
        elif verb == "wound":
            wounds += amount
        elif verb == "give" and ref not in hero.items():
            return Refused("not_carried", item=ref)
        elif verb == "ally" and (full := no_room(table, hero)):
            return full
        elif verb == "spell" and ref in hero.spells:
            return Refused("spell_known", spell=ref)
        elif verb == "quest" and ref in table.state.journal:
            return Refused("quest_taken", quest=ref)
        elif verb == "wager":
            if table.state.town.wager_day == table.day:
                return Refused("one_wager")
            gold += table.settings.town.stake
    if wounds and wounds >= hit_points(table, hero) - hero.wounds:
        return Refused("would_kill", wounds=wounds)
    return too_dear(table, gold)


def closed(table: Table, hero: Adventurer, card: Site | Traveller, name: str) -> Refused | None:
    choice = card.choices[name]
    if choice.uses is not None and table.state.uses.get(f"{card.id}/{name}", 0) >= choice.uses:
        return Refused("used_up", choice=name)
    if condition := unmet(table, hero, choice.if_):
        return Refused("unmet", condition=condition)
    return unaffordable(table, hero, choice.do)


def take(table: Table, hero: Adventurer, card: Site | Traveller, name: str) -> None:
    choice = card.choices[name]
    if choice.uses is not None:
        key = f"{card.id}/{name}"
        table.state.uses[key] = table.state.uses.get(key, 0) + 1
    lucky = None if choice.chance == 100 else table.state.streams["story"].chance(choice.chance)
    table.say(Chose(hero.card, card.id, name, lucky))
    table.enact(hero, choice.do + (choice.else_ if lucky is False else choice.then))
