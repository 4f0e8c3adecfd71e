"""The turn: everyone moves, everyone encounters, then upkeep. It runs until a question arises."""

from collections.abc import Sequence
from functools import cache

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, quests
from realm.adventure.campaigns.nemesis import strike_omens
from realm.adventure.encounters import sites
from realm.adventure.encounters.encounter import Encounter
from realm.adventure.events import Dawn, Dusk, Stayed
from realm.adventure.heroes import boons, hirelings
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.items import gear
from realm.adventure.journeys import exploring
from realm.adventure.journeys.prowling import prowl
from realm.adventure.rules.context import Context
from realm.adventure.settlements import stock, town, trade
from realm.adventure.state import SERVICES
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import HeroVerb, Parts, listing
from realm.core.moves import Move
from realm.core.records import frozen
from realm.model.settings import Service


def advance(game: BaseAdventure) -> None:
    state = game.state
    while not state.ending:
        if state.story.waiting and not state.battle:
            state.agenda += state.story.waiting[::-1]
            state.story.waiting = ()
        task = state.agenda[-1]
        if not (state.heroes[task.hero].alive or task.shared):
            state.agenda.pop()
        elif task.run(game):
            break
    # An `ending` effect leaves the agenda to whatever was under way.
    if state.ending and state.agenda:
        campaign.end(game, state.ending)
    for hero in state.heroes:
        if hero.wounds or hero.spared:
            fit_wounds(game, hero)


def plan_turn(game: BaseAdventure) -> None:
    """Put a whole turn on the agenda, last things first."""
    game.state.agenda += _whole_turn(len(game.state.heroes))


def plan_round(game: BaseAdventure, hero: int) -> None:
    """An encounter and one more move for this hero, once the others have made theirs.

    Heroes who ride together so meet each clearing together.
    """
    agenda = game.state.agenda
    # Below this lie the upkeep and the turn's own encounters.
    floor = 1 + len(game.state.heroes)
    waiting = (at for at in range(floor, len(agenda)) if isinstance(agenda[at], Encounter))
    agenda.insert(next(waiting, floor), Encounter(hero))
    agenda.insert(floor, HeroMove(hero))


@cache
def _whole_turn(heroes: int) -> tuple[Task, ...]:
    numbers = range(heroes - 1, -1, -1)
    return (Upkeep(0), *map(Encounter, numbers), *map(HeroMove, numbers))


@cache
def verbs_at(offered: tuple[Service, ...], site: bool = False) -> tuple[HeroVerb, ...]:
    """What a hero can do in a clearing with these services, and with or without a site or den."""
    local = [*sites.VERBS, *trade.VERBS] if site else []
    local += [verb for service in offered for verb in town.VERBS[service] if verb not in local]
    return (*exploring.VERBS, *local, *gear.VERBS, *hirelings.VERBS, *quests.VERBS)


def _interrupted(game: BaseAdventure, task: Task) -> bool:
    """Whether closing a chapter has ended the game, or put something before this task."""
    campaign.judge(game)
    state = game.state
    return bool(state.ending or state.story.waiting) or state.agenda[-1] is not task


@frozen
class HeroMove(Task):
    """The hero spends the turn, unless a flight, a sneak or a delay has settled how."""

    kind = "move"
    answers = verbs_at(SERVICES, site=True)

    def run(self, game: BaseAdventure) -> bool:
        if _interrupted(game, self):
            return False
        hero = game.state.heroes[self.hero]
        for step in game.steps.before_move:
            step(game)
            if game.state.ending or game.state.story.waiting or game.state.agenda[-1] is not self:
                return False
        if hero.step not in ("flee", "creep") and not hero.delay:
            gear.settle(game, hero)
            hero.step = "stay" if hero.step == "wait" else hero.step
            return True
        game.state.agenda.pop()
        hero.due = True
        if hero.step == "flee":
            hero.step = "walk"
            exploring.enter(game, hero, hero.aim, "flee")
        elif hero.step == "creep":
            hero.step = "sneak"
            exploring.enter(game, hero, hero.aim, "sneak")
        else:
            hero.step = "wait"
            hero.delay -= 1
            game.say(Stayed(hero.card, "wait"))
        return False

    def verbs(self, game: BaseAdventure) -> Sequence[HeroVerb]:
        return self._open(game)[0]

    def moves(self, game: BaseAdventure) -> list[Move]:
        return listing(game, self._open(game)[1])

    def _open(self, game: BaseAdventure) -> tuple[Sequence[HeroVerb], Sequence[Parts]]:
        state = game.state
        place = state.heroes[self.hero].place
        offered = state.settlements[place].services if place in state.settlements else ()
        key, known = (offered, place in state.sites or place in state.dens), game.steps.open_at
        if key not in known:
            verbs = verbs_at(*key) + game.steps.verbs
            known[key] = verbs, [verb.parts for verb in verbs]
        found: tuple[Sequence[HeroVerb], Sequence[Parts]] = known[key]
        return found


@frozen
class Upkeep(Task):
    kind = "upkeep"
    shared = True

    def run(self, game: BaseAdventure) -> bool:
        state = game.state
        if _interrupted(game, self):
            return False
        new_day = game.night
        if new_day and state.last_day is not None and game.day >= state.last_day:
            campaign.end(game, "time")
            return False
        state.agenda.pop()
        state.turn += 1
        oldest = state.turn - game.settings.adventure.quiet_turns
        state.dealt = {place: turn for place, turn in state.dealt.items() if turn >= oldest}
        plan_turn(game)
        for hero in game.living():
            hero.cycled = 0
            if hero.boons:
                boons.fade(game, hero)
            gear.draw_up(game, hero)
        for step in game.steps.upkeep:
            step(game)
        if new_day:
            _dawn(game)
        quests.prune_boards(game)
        if game.night:
            game.say(Dusk())
            prowl(game)
            for hero in game.living():
                game.fire(Context(hero), "dusk")
            for step in game.steps.dusk:
                step(game)
        return False


def _dawn(game: BaseAdventure) -> None:
    game.say(Dawn(game.day))
    heroes = game.living()
    for hero in heroes:
        game.fire(Context(hero), "dawn")
        hirelings.pay_wages(game, hero)
    quests.expire(game, heroes[0])
    strike_omens(game, heroes[0])
    stock.restock(game)
    for step in game.steps.dawn:
        step(game)
