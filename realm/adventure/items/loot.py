"""Playing gear cards on the drops of slain monsters."""

from attrs import evolve

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.events import Loot
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.items.gear import stow
from realm.adventure.state import Task
from realm.core.errors import Refused
from realm.model.rules import LootClass


def allows(table: BaseAdventure, hero: Adventurer, drop: LootClass, item: str) -> bool:
    raised = LootClass(drop.treasure + bonus(table, hero, "loot"), drop.rarity)
    return raised.allows(table.content.item[item].class_)


def usable(table: BaseAdventure, task: Task) -> bool:
    return any(
        allows(table, table.state.heroes[number], drop, item)
        for number in task.party
        for item in table.state.heroes[number].hand
        for drop in task.drops
    )


def _hands(table: BaseAdventure, _hero: Adventurer) -> list[str]:
    party = [table.state.heroes[number] for number in table.state.agenda[-1].party]
    if len(party) == 1:
        return list(dict.fromkeys(party[0].hand))
    return [f"{item} by {hero.card}" for hero in party for item in dict.fromkeys(hero.hand)]


def _read(table: BaseAdventure, typed: str) -> tuple[Adventurer, str, list[LootClass]]:
    """Who loots what, and the drops that would do, from `ITEM [by HERO] [with CLASS]`."""
    typed, _, named = typed.partition(" with ")
    item, _, name = typed.partition(" by ")
    hero = next((hero for hero in table.state.heroes if hero.card == name), table.hero)
    drops = [d for d in table.state.agenda[-1].drops if named in ("", str(d).lower())]
    return hero, item, [drop for drop in drops if allows(table, hero, drop, item)]


def too_fine(table: BaseAdventure, _hero: Adventurer, typed: str) -> Refused | None:
    _, item, drops = _read(table, typed)
    if drops:
        return None
    return Refused(
        "loot_class",
        item=item,
        needed=str(table.content.item[item].class_),
        drops=[str(drop) for drop in table.state.agenda[-1].drops],
    )


def _loot(table: BaseAdventure, _hero: Adventurer, typed: str) -> None:
    hero, item, drops = _read(table, typed)
    drop = min(drops, key=lambda drop: (drop.rarity, drop.treasure))
    task = table.state.agenda.pop()
    at = task.drops.index(drop)
    if not table.content.campaign[table.state.campaign].chapters:
        table.state.agenda.append(Task("draft", table.number(hero)))
    table.state.agenda.append(evolve(task, drops=task.drops[:at] + task.drops[at + 1 :]))
    hero.hand.remove(item)
    hero.played += 1
    stow(hero, item)
    table.say(Loot(hero.card, item, str(table.content.item[item].class_), str(drop)))


LOOT = Verb("loot", _hands, _loot, "not_in_hand", too_fine)
