"""The `world` effects of the vocabulary."""

from collections.abc import Callable, Iterable

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.encounters import sites
from realm.adventure.events import Changed, Exhausted
from realm.adventure.heroes import boons, hirelings, levels, tally
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.items import gear
from realm.adventure.journeys import prowling
from realm.adventure.journeys.exploring import enter
from realm.adventure.journeys.places import survey
from realm.adventure.settlements import wagers
from realm.adventure.settlements.trade import learn_spell
from realm.adventure.state import Task
from realm.model.characters import STATS
from realm.model.rules import Effect
from realm.world.pieces import TOWN

# An action may yield triggers. The rules of each are run before it goes on.
Action = Callable[[BaseAdventure, Adventurer, Effect], Iterable[str] | None]


def _find(table: BaseAdventure, hero: Adventurer, effect: Effect) -> None:
    found = levels.items_near(table.content, effect.amount, 1, table.state.streams["gear"], 1)
    _unearth(table, hero, found, Exhausted("find"))


def _treasure(table: BaseAdventure, hero: Adventurer, _effect: Effect) -> None:
    unearthed = table.state.unearthed
    left = sorted(k for k, item in table.content.item.items() if item.great and k not in unearthed)
    _unearth(table, hero, table.state.streams["story"].sample(left, 1), Exhausted("treasure"))


def _unearth(
    table: BaseAdventure, hero: Adventurer, found: list[str], otherwise: Exhausted
) -> None:
    if found:
        gear.gain_item(table, hero, found[0], drawn=True)
    else:
        table.say(otherwise)


def _mark(table: BaseAdventure, _hero: Adventurer, effect: Effect) -> None:
    if effect.ref not in table.state.marks:
        table.state.marks += (effect.ref,)


def _survey(table: BaseAdventure, hero: Adventurer, effect: Effect) -> None:
    for _ in range(effect.amount):
        survey(table, hero.place)


def _discovery(table: BaseAdventure, hero: Adventurer, effect: Effect) -> Iterable[str]:
    tally.add(table, hero, "discoveries", effect.amount)
    return ("discover",)


def _home(table: BaseAdventure, hero: Adventurer, _effect: Effect) -> None:
    # A flight or a sneak that was under way has no road left to follow.
    if hero.step in ("flee", "creep"):
        hero.step = "stay"
    if hero.place != TOWN:
        enter(table, hero, TOWN, "home")
        quests.arrive(table, hero)


def _delay(table: BaseAdventure, hero: Adventurer, effect: Effect) -> None:
    # A hero who is already losing turns loses no more, so the player always moves again.
    if hero.step != "wait" and effect.amount > 0:
        hero.delay += effect.amount
        table.say(Changed(hero.card, "delay", effect.amount))


def _days(table: BaseAdventure, hero: Adventurer, effect: Effect) -> None:
    state = table.state
    if state.last_day is not None:
        amount = max(effect.amount, table.day - state.last_day)
        state.last_day += amount
        table.say(Changed(hero.card, "days", amount))


def _summon(table: BaseAdventure, hero: Adventurer, effect: Effect) -> None:
    agenda, number = table.state.agenda, table.number(hero)
    # Monsters that are summoned together fight together.
    joined = agenda and agenda[-1].kind == "summon" and agenda[-1].hero == number
    agenda.append(Task("summon", number, (*(agenda.pop().cards if joined else ()), effect.ref)))


ACTIONS: dict[str, Action] = {
    **dict.fromkeys(
        ("gold", "fame", "notoriety"), lambda t, h, e: tally.add(t, h, e.verb, e.amount)
    ),
    **dict.fromkeys((*STATS, "hp"), lambda t, h, e: levels.train(t, h, e.verb, e.amount)),
    "pay": lambda t, h, e: tally.add(t, h, "gold", -e.amount),
    "heal": lambda t, h, e: tally.heal(t, h, e.amount),
    "wound": lambda t, h, e: tally.wound(t, h, e.amount),
    "xp": lambda t, h, e: levels.earn(t, h, e.amount),
    "standing": lambda t, h, e: tally.shift_standing(t, h, e.ref, e.amount),
    "item": lambda t, h, e: gear.gain_item(t, h, e.ref),
    "give": lambda t, h, e: gear.lose_item(t, h, e.ref),
    "find": _find,
    "treasure": _treasure,
    "draft": lambda t, h, _e: t.state.agenda.append(Task("draft", t.number(h))),
    "spell": lambda t, h, e: learn_spell(t, h, e.ref),
    "recharge": lambda t, h, _e: tally.recharge(t, h),
    "ally": lambda t, h, e: hirelings.join(t, h, Hireling(e.ref)),
    "boon": lambda t, h, e: boons.bestow(t, h, e.ref),
    "cure": lambda t, h, _e: boons.cure(t, h),
    "quest": lambda t, h, e: quests.begin(t, h, e.ref),
    "mark": _mark,
    "rumour": lambda t, _h, _e: sites.tell_rumour(t),
    "survey": _survey,
    "discovery": _discovery,
    "home": _home,
    "delay": _delay,
    "days": _days,
    "summon": _summon,
    "prowler": lambda t, h, e: prowling.release(t, h, e.ref),
    "wager": lambda t, h, e: wagers.propose(t, h, e.ref),
}
