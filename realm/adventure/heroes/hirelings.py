"""Those who follow a hero: joining, wages and leaving."""

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.events import Gained, Parted, Parting
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import bonus
from realm.adventure.heroes.tally import pay
from realm.core.errors import Refused


def no_room(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    most = max(0, table.settings.adventure.party + bonus(table, hero, "party"))
    full = sum(ally.quest is None for ally in hero.allies) >= most
    return Refused("no_room", most=most) if full else None


def join(table: BaseAdventure, hero: Adventurer, ally: Hireling) -> None:
    if ally.quest is None and no_room(table, hero):
        table.say(Parted(hero.card, ally.card, "no_room"))
        return
    hero.allies.append(ally)
    hero.kit = None
    table.say(Gained(hero.card, "ally", ally.card))


def part(table: BaseAdventure, hero: Adventurer, ally: Hireling, why: Parting | None) -> None:
    """`why` is None for a death, which the fight has already told."""
    hero.allies.remove(ally)
    hero.kit = None
    if ally.hired:
        table.state.town.tavern.discards.append(ally.card)
    if why:
        table.say(Parted(hero.card, ally.card, why))


def wage(table: BaseAdventure, hero: Adventurer, ally: Hireling) -> int:
    if ally.quest is not None:
        return 0
    return max(0, table.content.ally[ally.card].wage + bonus(table, hero, "wages"))


def pay_wages(table: BaseAdventure, hero: Adventurer) -> None:
    owed = 0
    for ally in hero.allies[:]:
        due = wage(table, hero, ally)
        if owed + due <= table.state.tally["gold"]:
            owed += due
        else:
            part(table, hero, ally, "unpaid")
    if owed:
        pay(table, hero, "wages", None, owed)


def _dismissable(_table: BaseAdventure, hero: Adventurer) -> dict[str, Hireling]:
    return {ally.card: ally for ally in hero.allies if ally.quest is None}


def _dismiss(table: BaseAdventure, hero: Adventurer, card: str) -> None:
    part(table, hero, _dismissable(table, hero)[card], "dismissed")


VERBS = (Verb("dismiss", _dismissable, _dismiss, "no_hireling"),)
