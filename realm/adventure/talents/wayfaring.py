"""Seeing ahead, leaping, sheltering, and moving what prowls."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.encounters import foresight
from realm.adventure.events import Prowled
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys import prowling
from realm.adventure.journeys.exploring import enter
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare, when
from realm.adventure.statuses import lingering
from realm.adventure.talents.events import Lulled, Sheltered
from realm.adventure.talents.ways import prowlers_near
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused, require
from realm.core.records import frozen
from realm.model.content import encounters
from realm.model.rules import Effect


@declare(
    "scry",
    steps_each=200,
    tried=False,
    needless=when(lambda b, e: not foresight.unseen(b.game, b.context.place, e.amount), "all_seen"),
)
def _scry(game: BaseAdventure, context: Context, effect: Effect) -> None:
    for place in foresight.unseen(game, context.place, effect.amount):
        foresight.foresee(game, context.hero, place)


def _landings(game: BaseAdventure, hero: Adventurer) -> list[str]:
    near = game.state.world.distances([hero.place], game.question(Leap).steps)
    return [place for place in near if place != hero.place]


def _land(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    game.state.agenda.pop()
    hero.step = "stay" if hero.step in ("flee", "creep") else hero.step
    enter(game, hero, place, "home")
    quests.arrive(game, hero)


@frozen
class Leap(Task):
    kind = "leap"
    answers = (verb("leap", _landings, _land, "too_far"),)

    steps: int

    def run(self, game: BaseAdventure) -> bool:
        if _landings(game, game.hero):
            return True
        game.state.agenda.pop()
        return False


@declare("leap", steps=30, tried=False, needless=when(lambda _b, e: not e.amount, "no_change"))
def _leap(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.amount:
        game.state.agenda.append(Leap(game.number(context.hero), effect.amount))


def _no_shelter(game: BaseAdventure, place: str, turns: int) -> Refused | None:
    if not turns or game.safe(place, turns - 1):
        return Refused("safe_already")
    return Refused("prowled") if place in game.state.lurkers else None


@declare("shelter", needless=lambda b, e: _no_shelter(b.game, b.context.place, e.amount))
def _shelter(game: BaseAdventure, context: Context, effect: Effect) -> None:
    geography, turn = game.state.geography, game.state.turn
    if not _no_shelter(game, context.place, effect.amount):
        standing = {place: last for place, last in geography.shelters.items() if last >= turn}
        geography.shelters = standing | {context.place: turn + effect.amount - 1}
        game.say(Sheltered(context.place, effect.amount))


def driven(game: BaseAdventure, origin: str, steps: int) -> dict[str, str]:
    """Where each group that would move goes: here, or straight away from here as far as it can."""
    groups = prowlers_near(game, origin, abs(steps)) if steps else []
    if steps < 0 or not groups:
        return {} if game.safe(origin) else {place: origin for place in groups if place != origin}
    away, moves = game.state.world.distances([origin], 2 * steps), {}
    for start in groups:
        front = [start]
        for _ in range(steps):
            ways = {p for at in front for p in game.neighbours(at) if away.get(p, 0) > away[at]}
            front = [place for place in sorted(ways) if not game.safe(place)] or front
        if front[0] != start:
            moves[start] = front[0]
    return moves


def _none_to_drive(bill: Bill, effect: Effect) -> bool:
    return not driven(bill.game, bill.context.place, effect.amount)


@declare(
    "drive", steps=60, is_cost=lambda _b, _e: False, needless=when(_none_to_drive, "none_to_drive")
)
def _drive(game: BaseAdventure, context: Context, effect: Effect) -> None:
    moves = driven(game, context.place, effect.amount)
    groups = {start: game.state.lurkers.pop(start) for start in moves}
    for start, foes in groups.items():
        prowling.leave(game, moves[start], foes)
        game.say(Prowled(foes, start, moves[start]))
    lingering.follow(game, moves)


def _last_night(game: BaseAdventure, nights: int) -> int:
    """Once night has fallen, tonight's prowling is over."""
    return game.day + game.night + nights - 1 if nights else 0


def lulls(game: BaseAdventure, nights: int) -> bool:
    return _last_night(game, nights) > game.state.geography.lulled


@declare("lull", needless=when(lambda b, e: not lulls(b.game, e.amount), "no_change"))
def _lull(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    if lulls(game, effect.amount):
        game.state.geography.lulled = _last_night(game, effect.amount)
        game.say(Lulled(game.state.geography.lulled))


def verify(game: BaseAdventure) -> None:
    geography, known = game.state.geography, encounters(game.content)
    game.require_on_map([*geography.foreseen, *geography.shelters])
    cards = (card for cards in geography.foreseen.values() for card in cards)
    require(all(card in known for card in cards), "what is foreseen exists")


def refit(game: BaseAdventure) -> None:
    foreseen, known = game.state.geography.foreseen, encounters(game.content)
    for place, cards in foreseen.items():
        foreseen[place] = tuple(card for card in cards if card in known)
