"""How to spend the turn: each thing worth doing is rated by its worth for each turn it takes."""

from collections.abc import Iterator
from functools import cache, partial
from heapq import heapify, heappop, heappush
from itertools import islice, pairwise
from math import fsum

from attrs import evolve

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.encounters.encounter import at_peace
from realm.adventure.encounters.sites import open_sites, services
from realm.adventure.fights.muster import recruit_foes
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import notice
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.journeys.exploring import recovery, secrets_at, sneak_limit
from realm.adventure.journeys.risk import standing_at
from realm.adventure.rules.choices import closed
from realm.adventure.sieges.regions import patrol
from realm.adventure.state import Den
from realm.bots.adventure.aims import AIMS, HUNT, REST, SEARCH, Aim
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.free_moves import shopping
from realm.bots.adventure.meetings import prize
from realm.bots.adventure.practice import PracticeResult, outlook_at
from realm.bots.adventure.story.choices import closes_the_way
from realm.bots.adventure.story.errands import shunned, story_aims
from realm.core.moves import Move
from realm.model.content import Content, derived
from realm.model.land import EDGES
from realm.world.hexes import around, ring

_PEACEFUL_CARD = 2.5
_FLIGHT = 4 * TURN
_TYPICAL_NUMBER = 2
_FINALE = 300.0
# What it costs to walk in on a scene that is needed later.
_SPOILER = 60.0
# The most turns worth walking to get round foes too strong to fight.
_DETOUR = 12
_GREEDY_SIGHT = 3
_SURE = 0.88
_SHOPPING_TRIP = 5
# How much more a last trip to Town is worth, and the least and most turns to spare for it.
_ARMING, _ARMING_TURNS = 8, (3, 16)
# Each danger is judged as the nearest of these, so that neighbours share their practice fights.
_DANGERS = (0, 1, 2, 3, 5, 7, 10, 13, 17, 22)


class Planner:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.game, self.state, self.hero = (
            evaluator,
            evaluator.game,
            evaluator.state,
            evaluator.hero,
        )
        self.sparring = evaluator.sparring
        self.left = evaluator.hp - self.hero.wounds
        self._deals: dict[tuple[int, int], float] = {}
        self._entries: dict[str, float] = {}
        self._shunned = shunned(evaluator)

    def best_move(self) -> Move:
        move, legal = self._planned(), self.evaluator.legal
        if move in legal:
            return move
        # A curse forbids the rest that it wanted.
        steps = [step for step in legal if step.verb == "go"]
        return max(steps, key=lambda step: self._entering(step.arg), default=legal[0])

    def _planned(self) -> Move:
        here = self.hero.place
        routes = self.state.world.routes(here, self._toll)
        if (leader := self.game.living()[0]) is not self.hero:
            return self._follow(leader, routes)
        reached = (
            aim for aim in self._ranked(routes) if self._within_reach(routes[aim.place], aim)
        )
        if (best := next(filter(self._is_sound, reached), None)) is None:
            return REST
        route = routes[best.place]
        move = Move.of("go", route[1]) if len(route) > 1 else best.move
        if self._should_rest(best, route):
            return self._refuge()
        if len(route) > 1 and self._barred(route[1]) and self._can_slip(route[1]):
            move = Move.of("sneak", route[1])
        return move if move and move in self.evaluator.legal else REST

    def _ranked(self, routes: dict[str, list[str]]) -> Iterator[Aim]:
        """The most worth for each turn first, and of equals the first that was thought of."""
        # The tolls of the routes have filled in every entry.
        along, entries, most = {self.hero.place: 0.0}, self._entries, self.evaluator.turns_left
        for place, way in islice(routes.items(), 1, None):
            entry = entries[place]
            along[place] = along[way[-2]] + (entry if entry <= TURN else TURN)
        rated = []
        for order, aim in enumerate(self._aims(routes)):
            if route := routes.get(aim.place):
                turns = len(route) - (aim.move is None)
                if 0 < turns <= most:
                    rated.append((-(aim.worth + along[aim.place]) / (turns + 1), order, turns, aim))
        heapify(rated)
        while rated:
            _, order, turns, aim = heappop(rated)
            if aim.weighed is None:
                yield aim
            elif true := aim.weighed():
                rate = (true.worth + along[aim.place]) / (turns + 1)
                heappush(rated, (-rate, order, turns, true))

    def _is_sound(self, aim: Aim) -> bool:
        """Whether its move can be made, and leaves the story winnable."""
        move, evaluator = aim.move, self.evaluator
        if aim.place == self.hero.place and move not in evaluator.legal:
            return False
        if aim.closed and aim.closed():
            return False
        if not (move and move.verb in ("choose", "visit") and evaluator.strategy.plans):
            return True
        return not closes_the_way(evaluator, aim.place, move)

    def _follow(self, leader: Adventurer, routes: dict[str, list[str]]) -> Move:
        """Heroes are stronger together, so the first leads and the rest keep up."""
        if leader.step == "creep" and Move.of("sneak", leader.aim) in self.evaluator.legal:
            return Move.of("sneak", leader.aim)
        route = routes.get(leader.aim if leader.step == "flee" else leader.place, [])
        return Move.of("go", route[1]) if len(route) > 1 else REST

    def _within_reach(self, route: list[str], aim: Aim) -> bool:
        strategy, steps = self.evaluator.strategy, self.state.world.steps
        # Foes too strong to fight can be run past on the way home, but not on the way out.
        for before, place in pairwise(route):
            outward = steps(place) >= steps(before) or place == aim.place
            if (
                outward
                and self._barred(place)
                and (place == aim.place or not self._can_slip(place))
            ):
                return False
        if not strategy.plans and len(route) > _GREEDY_SIGHT + 1 and aim.worth < _FINALE:
            return False
        return strategy.rings > 9 or all(self.game.ring(p) <= strategy.rings for p in route[1:])

    # What clearings cost and bring

    def _barred(self, place: str) -> bool:
        return place in self.state.lurkers and self._entering(place) <= -_FLIGHT

    def _can_slip(self, place: str) -> bool:
        danger = sum(
            self.evaluator.content.monster[foe].danger for foe in self.state.lurkers[place]
        )
        return self.evaluator.strategy.plans and danger <= sneak_limit(self.game, self.hero)

    def _toll(self, place: str) -> float:
        if (worth := self._entering(place)) >= 0:
            return 1
        if self._barred(place):
            return 2 if self._can_slip(place) else _DETOUR
        return 1 - worth / TURN

    def _entering(self, place: str) -> float:
        if place not in self._entries:
            self._entries[place] = self._meeting(place, self.evaluator.hp)
        return self._entries[place]

    def _meeting(self, place: str, hp: int) -> float:
        """The worth of encountering a clearing with so many hit points."""
        game, state = self.game, self.state
        if place in self._shunned and place not in state.lurkers:
            return -_SPOILER
        if game.safe(place):
            return 0.0
        if lurkers := state.lurkers.get(place):
            foes = tuple(foe for foe in lurkers if not at_peace(game, foe))
            return self._fight(foes, self.sparring.practice(foes), hp)
        if game.quiet(place):
            return 0.0
        if state.war.held and (foes := patrol(game, place)):
            return self._fight(foes, self.sparring.practice(foes), hp)
        if (seen := state.geography.foreseen.get(place)) is not None:
            foes = tuple(c for c in seen if c in game.content.monster and not at_peace(game, c))
            return self._fight(foes, self.sparring.practice(foes), hp)
        return self._deal(state.world.danger(place), hp)

    def _deal(self, danger: int, hp: int) -> float:
        key = _judged_as(danger), hp
        if (worth := self._deals.get(key)) is None:
            worth = self._deals[key] = self._typical_deal(*key)
        return worth

    def _typical_deal(self, danger: int, hp: int) -> float:
        if danger > 8 + 2 * self.hero.level:
            return -_FLIGHT
        deals = self.sparring.deals(danger)
        card = _PEACEFUL_CARD + self.evaluator.goal("discoveries") / 5
        worths = [hand.others * card + self._fight(hand.foes, result, hp) for hand, result in deals]
        return fsum(worths) / len(deals)

    def _fight(self, foes: tuple[str, ...], practice: PracticeResult, hp: int) -> float:
        if foes and (not practice.won or practice.wounds >= hp - 1):
            return -_FLIGHT * (1 + self.evaluator.hp / hp) / 2
        return self.evaluator.spoils(foes) - practice.toll * self.evaluator.wound

    # Resting

    def _should_rest(self, aim: Aim, route: list[str]) -> bool:
        hero, evaluator = self.hero, self.evaluator
        if evaluator.turns_left <= len(route):
            return False
        if not hero.wounds:
            # A raid that needs every hit point was also judged with hirelings and spells fresh.
            weary = party_wounds(hero) or any(hero.spells.values())
            return bool(weary) and len(route) == 1 and aim.needs >= evaluator.hp
        healed = hero.wounds if self.game.safe(hero.place) else recovery(self.game, hero)
        if not evaluator.strategy.plans:
            return self.left * 2 < evaluator.hp or (len(route) == 1 and self.left < aim.needs)
        if len(route) <= 2 and self.left < aim.needs:
            return True
        if len(route) > 1:
            if self.game.safe(route[1]):
                return False
            shortfall = self._entering(route[1]) - self._meeting(route[1], self.left)
        elif aim.move and aim.move.verb in ("hunt", "explore"):
            danger = self.game.danger(hero.place)
            shortfall = self._deal(danger, evaluator.hp) - self._deal(danger, self.left)
        else:
            return False
        whole = min(healed, hero.wounds) >= recovery(self.game, evaluator.at_home)
        return shortfall > 2 or (whole and self.left < 0.65 * evaluator.hp)

    def _refuge(self) -> Move:
        """Rest here, unless a neighbour is the better place to be met in."""
        here = self.hero.place
        if self.game.safe(here):
            return REST
        mended = min(self.evaluator.hp, self.left + recovery(self.game, self.hero))
        options = {REST: self._meeting(here, mended) + (mended - self.left) * self.evaluator.wound}
        for place in self.game.neighbours(here):
            if self.game.ring(place) <= self.evaluator.strategy.rings:
                haven = self.hero.wounds * self.evaluator.wound / 2 if self.game.safe(place) else 0
                options[Move.of("go", place)] = min(0, self._meeting(place, self.left)) + haven - 1
        return max(options, key=options.__getitem__)

    # Things worth doing

    def _aims(self, routes: dict[str, list[str]]) -> Iterator[Aim]:
        game, evaluator, here = self.game, self.evaluator, self.hero.place
        if HUNT in evaluator.legal and here not in self.state.lurkers:
            yield Aim(here, self._deal(game.danger(here), evaluator.hp), HUNT)
        world, wits, hiding = self.state.world, notice(game, self.hero), _hiding(game.content)
        novelties: dict[int, float] = {}
        tiles, entries = world.tiles, self._entries
        for place, route in routes.items():
            if len(route) > 9:
                continue
            clearing = world.clearing(place)
            region = clearing.region
            if place != here:
                if region not in novelties:
                    novelties[region] = self._novelty(place)
                gain = entries[place] - TURN
                yield Aim(place, (gain if gain > 0 else 0) + novelties[region])
            if (tiles[region].card, clearing.spot) in hiding:
                clues = sum(secret.wits <= wits for secret in secrets_at(game, place).values())
                if clues:
                    yield Aim(place, clues * (evaluator.goal("discoveries") + 7), SEARCH)
            if sides := world.open_sides(place):
                yield from self._exit(place, sides[0])
        yield Aim(self.game.home, self._town())
        yield from self._quests()
        yield from self._services()
        for aim in story_aims(evaluator):
            # Hunting and exploring bring a deal, for better or worse.
            if (
                aim.move
                and aim.move.verb in ("hunt", "explore")
                and aim.place not in self.state.lurkers
            ):
                yield evolve(
                    aim, worth=aim.worth + self._deal(game.danger(aim.place), evaluator.hp)
                )
            elif aim.move != HUNT:
                yield aim
        for aims in AIMS:
            yield from aims(evaluator)
        for place, dens in self.state.dens.items():
            # Weather may have cut it off.
            for den in dens if place in routes else ():
                yield from self._raid(place, den, len(routes[place]))

    def _novelty(self, place: str) -> float:
        out = self.game.ring(place)
        far = self.evaluator.unmet.get("ring")
        new = self.state.world.clearing(place).region not in self.state.entered and out > 1
        return self.evaluator.goal("discoveries") * new + (40 if far and far.met_by(out) else 0)

    def _exit(self, place: str, side: int) -> Iterator[Aim]:
        world, evaluator = self.state.world, self.evaluator
        rings = evaluator.strategy.rings
        if rings > 9 or ring(around(world.tile_of(place).cell)[side]) <= rings:
            worth = self._deal(world.steps(place) + _TYPICAL_NUMBER, evaluator.hp)
            worth += evaluator.goal("discoveries") + 2 + 30 * ("ring" in evaluator.unmet)
            yield Aim(place, worth, Move.of("explore", EDGES[side]))

    def _town(self) -> float:
        """Nothing here may fade on the way there, or the hero would turn back at the gate."""
        evaluator, hero, town = self.evaluator, self.hero, self.state.town
        worth = hero.wounds * evaluator.wound + 60 * evaluator.homeward
        if self._must_arm():
            worth += _ARMING * shopping(evaluator)
        elif self.state.world.steps(hero.place) <= _SHOPPING_TRIP + evaluator.spare_gold // 40:
            worth += shopping(evaluator)
        if nemesis.has_secret(self.game) and hero.level > 4 and town.rumour_day < self.game.day:
            worth += 25 * (evaluator.gold >= self.game.settings.town.rumour)
        return worth

    def _must_arm(self) -> bool:
        """Whether the nemesis is too strong, with just the time left to go by way of Town."""
        evaluator, foe, steps = self.evaluator, self.state.nemesis, self.state.world.steps
        if not (evaluator.lair and evaluator.strategy.fights and foe and foe.lair):
            return False
        spare = evaluator.turns_left - steps(self.hero.place) - steps(foe.lair)
        if not _ARMING_TURNS[0] <= spare <= _ARMING_TURNS[1]:
            return False
        return self.sparring.duel(evaluator.lair_foes).wounds >= evaluator.hp - 1

    def _quests(self) -> Iterator[Aim]:
        for key in quests.open_quests(self.game):
            if quests.bearer(self.game, key) not in (None, self.hero.card):
                continue
            place = quests.destination(self.game, key)
            if place and not self.game.guarded(place, key):
                task = self.evaluator.content.quest[key].task
                worth = self.evaluator.quest(key) / (
                    2 if task == "fetch" and place != self.game.home else 1
                )
                yield Aim(place, worth, SEARCH if task == "find" else None)

    def _services(self) -> Iterator[Aim]:
        game, hero, sites = self.game, self.hero, self.evaluator.content.site
        for place in self.state.sites:
            if any(sites[each.card].choices for each in open_sites(self.game, place)):
                visitor = standing_at(self.hero, place)
                for typed, (site, name) in services(self.game, visitor).items():
                    worth = self.evaluator.choice(site.choices[name])
                    yield Aim(place, worth, typed, closed=partial(closed, game, hero, site, name))

    def _raid(self, place: str, den: Den, distance: int) -> Iterator[Aim]:
        evaluator = self.evaluator
        finale = den.kind == "nemesis"
        if finale and evaluator.lingers:
            return
        last_chance = finale and evaluator.turns_left <= distance + 5
        worth = evaluator.spoils(den.foes)
        if finale:
            worth += _FINALE * (2 if last_chance or not evaluator.unmet else 0.3)
        else:
            worth += prize(evaluator, den)
        unhurt = Aim(place, worth, Move.of("raid", den.card))
        weighed = partial(self._fought, unhurt, den, distance, last_chance)
        yield Aim(place, worth, unhurt.move, weighed=weighed)

    def _fought(self, unhurt: Aim, den: Den, distance: int, last_chance: bool) -> Aim | None:
        """A raid less its wounds, unless they are too many."""
        evaluator, place, finale = self.evaluator, unhurt.place, den.kind == "nemesis"
        # A glance rules out what is far too strong, and spares the full forecast.
        glance = self.sparring.duel(tuple(recruit_foes(self.game, [self.hero], den.foes, den)))
        company = [hero for hero in self.game.living() if hero.place == self.hero.place]
        if (
            not last_chance
            and glance.wounds > evaluator.hp * (2.5 if finale else 1.3) * len(company) ** 2
        ):
            return None
        wounds = glance.wounds
        if finale or distance <= 2:
            outlook = outlook_at(self.game, [_rested(hero, place) for hero in company], den)
            sure = outlook.won > _SURE and outlook.hero_death < 1 - _SURE
            wounds = float(outlook.wounds_after) / len(company) if sure else evaluator.hp
        grown = next_level_at(self.game, self.hero) is None
        if (
            wounds >= evaluator.hp - (1 if finale else 3)
            and not last_chance
            and not (finale and grown and wounds < evaluator.hp)
        ):
            return None
        worth = unhurt.worth - wounds * evaluator.wound
        return Aim(place, worth, unhurt.move, evaluator.hp if finale else wounds + 3)


@derived
def _hiding(content: Content) -> set[tuple[str, str]]:
    """Each region's card with each of its spots that has a secret."""
    return {(key, each.at) for key, card in content.region.items() for each in card.secrets}


@cache
def _judged_as(danger: int) -> int:
    return min(_DANGERS, key=lambda each: abs(each - danger))


def _rested(hero: Adventurer, place: str) -> Adventurer:
    hero = standing_at(hero, place)
    hero.wounds, hero.spells = 0, dict.fromkeys(hero.spells, 0)
    hero.allies = [Hireling(ally.card) for ally in hero.allies]
    return hero
