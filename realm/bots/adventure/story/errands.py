"""Where to go, and what to do there, to take the steps that a story needs."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from realm.adventure.approaches.offers import closed, offers_to
from realm.adventure.campaigns import nemesis
from realm.adventure.encounters.sites import services
from realm.adventure.heroes.sheet import holds, notice
from realm.adventure.journeys.exploring import secrets_at
from realm.adventure.journeys.risk import standing_at
from realm.adventure.people.directory import clearing_of, life, whereabouts
from realm.adventure.rules import choices
from realm.adventure.rules.context import Context
from realm.adventure.scenes.casting import cast
from realm.adventure.scenes.pace import due
from realm.adventure.settlements import trade, visits
from realm.bots.adventure.aims import HUNT, REST, SEARCH, Aim
from realm.bots.adventure.evaluator import Evaluator
from realm.bots.adventure.story.ends import begun
from realm.bots.adventure.story.plot import Errand
from realm.core.moves import Move
from realm.model.content import encounters
from realm.model.land import EDGES
from realm.model.rules import Condition, Conditions
from realm.world.hexes import Hex, apart, around, ring, ring_of

# Of the clearings that would do, only the nearest few are weighed.
_NEAREST = 3
# What is left of an errand's worth when one turn will seldom be enough.
_SELDOM = 0.25


def story_aims(evaluator: Evaluator) -> Iterator[Aim]:
    plot = evaluator.plot
    errands = [*plot.errands.values(), *(begun(plot) if evaluator.strategy.plans else ())]
    if errands:
        finder = _Finder(evaluator)
        for errand in errands:
            yield from finder.aims(errand)


def shunned(evaluator: Evaluator) -> set[str]:
    """The clearings where arriving would use up a scene before the hero is ready for it."""
    early = [s for s in evaluator.plot.too_soon if s.how in ("enter", "arrive")]
    if not (early := [s for s in early if (s.about or s.where) and evaluator.plot.holds(s.needs)]):
        return set()
    finder = _Finder(evaluator)
    return {place for step in early for place in finder.places(Errand(step, 0, step.where), None)}


class _Finder:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.game, self.hero = evaluator, evaluator.game, evaluator.hero
        self.world, self.content = evaluator.state.world, evaluator.content
        self.by_distance = [*chain.from_iterable(self.world.outward_from([self.hero.place]))]

    def aims(self, errand: Errand) -> Iterator[Aim]:
        step, game = errand.step, self.game
        if step.kind == "scene" and not self._could_open(errand):
            return
        match step.how:
            case "rest" | "dawn" | "dusk":
                # Days pass wherever the hero is.
                if step.how == "rest" or errand.where:
                    yield from self._at(errand, REST, share=1 if step.how == "rest" else 0.5)
            case "camp":
                yield from self._at(errand, REST, lambda place: not game.safe(place))
            case "search" | "discover":
                yield from self._at(errand, SEARCH, self._has_clue)
                if step.how == "discover" or not step.about:
                    yield from self._exits(errand.worth * _SELDOM / 2, [])
            case "enter" | "arrive" | "look" | "talk" | "use" | "appointment" | "goal":
                yield from self._visit(errand)
            case "explore":
                yield from self._exits(errand.worth * (_SELDOM if errand.where else 1), [])
            case "find":
                yield from self._find(errand)
            case "choose" if step.kind in ("site", "settlement"):
                yield from self._service(errand)
            case "buy":
                yield from self._buy(errand)
            case "try":
                yield from self._approach(errand)
            case "deal" | "slay" | "victory" | "bypass" | "level":
                yield from self._hunt(errand, step.card if step.how == "deal" else step.about)

    def _could_open(self, errand: Errand) -> bool:
        """A cast that depends on the place is taken on trust."""
        game, scene = self.game, self.content.scene[errand.step.card]
        opened = game.state.story.opened.get(scene.id)
        if opened and game.day - opened[1] < scene.cooldown:
            return False
        placed = scene.about or errand.where
        return bool(placed or not scene.cast) or cast(game, Context(self.hero), scene) is not None

    # Places

    def places(self, errand: Errand, fits: Callable[[str], bool] | None) -> Iterator[str]:
        where = tuple(c for c in errand.where if not _is(c, "night") and not _is(c, "with"))
        people = [c.ref for c in errand.where if isinstance(c, Condition) and _is(c, "with")]
        at_hand = [self._home_of(key) for key in (errand.step.about, *people)]
        return islice(
            (
                place
                for place in self.by_distance
                if all(places is None or place in places for places in at_hand)
                and holds(self.game, Context(self.hero, place), where)
                and (fits is None or fits(place))
            ),
            _NEAREST,
        )

    def _home_of(self, key: str) -> set[str | None] | None:
        """The clearings in which an entry is, or None if it has no place."""
        content, world = self.content, self.world
        if key in content.person:
            return {whereabouts(self.game, key)}
        if key in content.settlement or key in content.site or key == self.game.home:
            return {clearing_of(self.game, key)}
        if key in content.region or key in content.terrain:
            tiles = (n for n, tile in enumerate(world.tiles) if key in (tile.card, tile.terrain))
            return {place for n in tiles for place in world.clearings_in(n)}
        return None

    def _is_time(self, where: Conditions) -> bool:
        return holds(self.game, Context(self.hero), tuple(c for c in where if _is(c, "night")))

    def _at(
        self,
        errand: Errand,
        move: Move,
        fits: Callable[[str], bool] | None = None,
        share: float = 1,
    ) -> Iterator[Aim]:
        """One who is early waits."""
        for place in self.places(errand, fits):
            early = place == self.hero.place and not self._is_time(errand.where)
            yield Aim(place, errand.worth * share, REST if early else move)

    def _has_clue(self, place: str) -> bool:
        wits = notice(self.game, self.hero)
        return any(secret.wits <= wits for secret in secrets_at(self.game, place).values())

    def _visit(self, errand: Errand) -> Iterator[Aim]:
        step, here = errand.step, self.hero.place
        entering = step.how in ("enter", "arrive")
        if not (entering or errand.where or step.about):
            return
        if step.how == "talk" and life(self.game, step.about).talked == self.game.day:
            return
        if step.how == "goal" and nemesis.at_large(self.game):
            return
        towns = self.game.state.settlements.__contains__ if step.how == "arrive" else None
        places = list(self.places(errand, towns))
        if step.kind == "sight" and (spot := self.content.sight[step.card].clearing):
            places = [*self.places(errand, lambda p: self.world.clearing(p).spot == spot)]
        if here not in places:
            yield from (Aim(place, errand.worth) for place in places)
        elif entering:
            # To arrive, one must first have left. A mere sequel is not worth going round for.
            if step in self.evaluator.plot.errands:
                for place in self.game.neighbours(here):
                    yield Aim(place, errand.worth / (1 if place in places else 2))
                yield Aim(here, errand.worth / 2 * (not self._is_time(errand.where)), REST)
        elif not self._is_time(errand.where) or any(
            each.scene == step.card for each, _ in due(self.game)
        ):
            yield Aim(here, errand.worth, REST)

    # Finding what is not on the map

    def _find(self, errand: Errand) -> Iterator[Aim]:
        step, laid = errand.step, self.world.land.region_at
        town = self.content.settlement[step.card] if step.kind == "settlement" else None
        region = self.content.region[town.region or "" if town else step.card]
        cells, share = list[Hex](), 1.0
        if region.at:
            cells = [region.cell]
        elif region.ring:
            side = EDGES.index(region.toward) if region.toward else None
            cells = [cell for cell in ring_of(region.ring, side) if cell not in laid]
        elif town and not region.in_supply():
            # Signposts stand a ring short of it, in some quarter that has not been tried.
            out, share = max(2, town.ring - 1), 2 * _SELDOM
            tried = [cell for cell in laid if ring(cell) >= out]
            cells = [c for c in ring_of(out) if all(apart(c, other) > 1 for other in tried)]
        yield from self._exits(errand.worth * (share if cells else _SELDOM), cells)

    def _exits(self, worth: float, goals: list[Hex]) -> Iterator[Aim]:
        """The nearest of those that lead closest to any of the hexes."""
        world = self.world
        exits = [(place, side) for place in self.by_distance for side in world.open_sides(place)]
        gaps = [
            min((apart(around(world.tile_of(place).cell)[side], cell) for cell in goals), default=0)
            for place, side in exits
        ]
        least = min(gaps, default=0)
        closest = (each for each, gap in zip(exits, gaps, strict=True) if gap == least)
        for place, side in islice(closest, _NEAREST):
            yield Aim(place, worth, Move.of("explore", EDGES[side]))

    def _hunt(self, errand: Errand, key: str) -> Iterator[Aim]:
        game, card = self.game, encounters(self.content).get(key)

        def fits(place: str) -> bool:
            if game.safe(place) or card is None:
                return not game.safe(place)
            danger = game.danger(place)
            within = max(card.danger, card.min_danger) <= danger <= (card.max_danger or danger)
            return within and (not card.terrains or game.terrain(place) in card.terrains)

        if card and not card.copies:
            return
        # The larger the deck, the less one deal is likely to turn up.
        share = min(_SELDOM, 12 / len(encounters(self.content))) if card else _SELDOM
        aims = list(self._at(errand, HUNT, fits, share))
        yield from aims or self._exits(errand.worth * share, [])

    # Dealings

    def _service(self, errand: Errand) -> Iterator[Aim]:
        step, game = errand.step, self.game
        if (place := clearing_of(game, step.card)) is None:
            return
        visitor = standing_at(self.hero, place)
        card = getattr(self.content, step.kind)[step.card]
        if step.kind == "site":
            moves = [
                m for m, offer in services(game, visitor).items() if offer == (card, step.word)
            ]
        else:
            moves = [
                Move.of("visit", word) for word in visits.offers(game, visitor) if word == step.word
            ]
        if not self._is_time(errand.where):
            yield Aim(place, errand.worth / 2, REST)
        elif moves and not choices.closed(game, visitor, card, step.word):
            yield Aim(place, errand.worth, moves[0])

    def _buy(self, errand: Errand) -> Iterator[Aim]:
        game, ware, state = self.game, errand.step.card, self.game.state
        if errand.step.kind == "quest":
            places = [place for place, here in state.settlements.items() if ware in here.notices]
            yield from (Aim(place, errand.worth / 2) for place in places)
            return
        for place in (*state.settlements, *state.sites):
            visitor = standing_at(self.hero, place)
            on_sale = ware in trade.wares(game, visitor)
            if on_sale and trade.price(game, visitor, ware) <= self.evaluator.gold:
                yield Aim(place, errand.worth)

    def _approach(self, errand: Errand) -> Iterator[Aim]:
        game, key = self.game, errand.step.card
        for place, dens in game.state.dens.items():
            visitor = standing_at(self.hero, place)
            for den in dens:
                offer = offers_to(game, [visitor], den.foes, place, den).get(key)
                if offer and not closed(game, offer):
                    worth, raid = errand.worth * offer.chance / 100, Move.of("raid", den.card)
                    yield Aim(place, worth, raid, self.evaluator.hp * 0.8)
        for monster in self.content.approach[key].monsters:
            yield from self._hunt(errand, monster)


def _is(clause: object, word: str) -> bool:
    """Whether it is a plain condition with this word. To be away from somebody is no place."""
    return (
        isinstance(clause, Condition)
        and clause.word == word
        and not (word == "with" and clause.negated)
    )
