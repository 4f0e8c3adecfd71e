"""The turn: everyone moves, everyone encounters, then upkeep. It runs until a question arises."""

from collections.abc import Callable
from functools import cache

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, quests
from realm.adventure.campaigns.nemesis import strike_omens
from realm.adventure.encounters import encounter
from realm.adventure.events import Dawn, Dusk, Stayed
from realm.adventure.fights import battle
from realm.adventure.heroes import boons, levels
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hirelings import pay_wages
from realm.adventure.heroes.tally import too_dear
from realm.adventure.items import loot
from realm.adventure.items.gear import draw_up, settle
from realm.adventure.journeys.exploring import enter
from realm.adventure.journeys.prowling import prowl
from realm.adventure.settlements import town, wagers
from realm.adventure.state import Task

# These go on for the others when the hero whom they name has died.
_SHARED = ("upkeep", "meet", "approach")


def advance(table: BaseAdventure) -> None:
    state = table.state
    while not state.ending:
        task = state.agenda[-1]
        if not state.heroes[task.hero].alive and task.kind not in _SHARED:
            state.agenda.pop()
        elif _TASKS[task.kind](table, task):
            break
    for hero in state.heroes:
        fit_wounds(table, hero)


def plan_turn(table: BaseAdventure) -> None:
    """Put a whole turn on the agenda, last things first."""
    table.state.agenda += _whole_turn(len(table.state.heroes))


@cache
def _whole_turn(heroes: int) -> tuple[Task, ...]:
    numbers = range(heroes - 1, -1, -1)
    return (
        Task("upkeep"),
        *[Task("encounter", number) for number in numbers],
        *[Task("move", number) for number in numbers],
    )


def _move(table: BaseAdventure, task: Task) -> bool:
    state = table.state
    campaign.judge(table)
    if state.ending or state.agenda[-1] is not task:
        return False
    hero = state.heroes[task.hero]
    if hero.step not in ("flee", "creep") and not hero.delay:
        settle(table, hero)
        hero.step = "stay" if hero.step == "wait" else hero.step
        return True
    state.agenda.pop()
    hero.due = True
    if hero.step == "flee":
        hero.step = "walk"
        enter(table, hero, hero.aim, "flee")
    elif hero.step == "creep":
        hero.step = "sneak"
        enter(table, hero, hero.aim, "sneak")
    else:
        hero.step = "wait"
        hero.delay -= 1
        table.say(Stayed(hero.card, "wait"))
    return False


def _encounter(table: BaseAdventure, task: Task) -> bool:
    table.state.agenda.pop()
    if table.state.heroes[task.hero].due:
        encounter.encounter(table, table.state.heroes[task.hero])
    return False


def _summon(table: BaseAdventure, task: Task) -> bool:
    place = table.hero.place
    table.state.agenda.pop()
    battle.begin(table, [hero for hero in table.living() if hero.place == place], task.cards)
    return False


def _fight(table: BaseAdventure, _task: Task) -> bool:
    state = table.state
    assert state.battle is not None
    if state.battle.fight.result is None:
        return True
    state.agenda.pop()
    battle.conclude(table, state.battle)
    if not table.living():
        campaign.end(table, "death")
    return False


def _wager(table: BaseAdventure, task: Task) -> bool:
    if table.state.wager is None:
        # Nobody plays without the stake, whatever rule called for the game.
        if too_dear(table, table.settings.town.stake):
            table.state.agenda.pop()
            return False
        wagers.sit_down(table, task)
    game = table.inner()
    assert game is not None
    if outcome := game.outcome(0):
        wagers.settle_up(table, outcome)
    return not outcome


def _upkeep(table: BaseAdventure, task: Task) -> bool:
    state = table.state
    campaign.judge(table)
    if state.ending or state.agenda[-1] is not task:
        return False
    if table.night and state.last_day is not None and table.day >= state.last_day:
        campaign.end(table, "time")
        return False
    state.agenda.pop()
    new_day = table.night
    state.turn += 1
    oldest = state.turn - table.settings.adventure.quiet_turns
    state.dealt = {place: turn for place, turn in state.dealt.items() if turn >= oldest}
    plan_turn(table)
    for hero in table.living():
        hero.cycled = 0
        if hero.boons:
            boons.fade(table, hero)
        draw_up(table, hero)
    if new_day:
        _dawn(table)
    quests.prune_board(table)
    if table.night:
        table.say(Dusk())
        prowl(table)
        for hero in table.living():
            table.fire(hero, "dusk")
    return False


def _dawn(table: BaseAdventure) -> None:
    table.say(Dawn(table.day))
    heroes = table.living()
    for hero in heroes:
        table.fire(hero, "dawn")
        pay_wages(table, hero)
    quests.expire(table, heroes[0])
    strike_omens(table, heroes[0])
    town.restock(table)


Step = Callable[[BaseAdventure, Task], bool]


def _if_asked(asks: Step) -> Step:
    """A task that does nothing but ask, and is dropped when there is nothing to ask."""

    def step(table: BaseAdventure, task: Task) -> bool:
        campaign.judge_finale(table)
        if table.state.ending or asks(table, task):
            return True
        table.state.agenda.pop()
        return False

    return step


# Each returns whether the player must now be asked.
_TASKS: dict[str, Step] = {
    "move": _move,
    "encounter": _encounter,
    "approach": encounter.approach,
    "summon": _summon,
    "fight": _fight,
    "loot": _if_asked(loot.usable),
    "meet": encounter.meet,
    "level": _if_asked(levels.offer_level),
    "draft": _if_asked(levels.offer_draft),
    "wager": _wager,
    "upkeep": _upkeep,
}
