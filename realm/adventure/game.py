"""The adventure, as a game."""

from typing import Self

from realm.adventure import battle, campaign, moves, turn, wagers
from realm.adventure.effects import ACTIONS
from realm.adventure.events import CutOff, Triggered
from realm.adventure.gear import draw_up
from realm.adventure.opening import first_state
from realm.adventure.options import AdventureOptions
from realm.adventure.party import Adventurer
from realm.adventure.refit import refit
from realm.adventure.sheet import holds, kit, scales
from realm.adventure.state import STREAMS, AdventureState, Wager
from realm.adventure.table import Table
from realm.adventure.town import restock
from realm.adventure.verify import verify
from realm.adventure.view import view
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import AnyGame, Outcome, View
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.rules import Effects
from realm.world.world import World, region_cards

CONCEDE = "concede"
# Far above what real cards do in one move, and far below Python's own limit on depth.
MOST_FIRINGS = 64


class Adventure(Table):
    """Every hero is seat 0. Seat 1 is the opponent at a wager."""

    name = "adventure"
    state_class = AdventureState
    options_class = AdventureOptions

    def __init__(self, content: Content, state: AdventureState) -> None:
        super().__init__(content, state)
        self._firings = 0
        self._inner: AnyGame | None = None
        self._inner_of: Wager | None = None

    @classmethod
    def start(
        cls, content: Content, seed: int, options: AdventureOptions
    ) -> tuple[Self, list[Event]]:
        state = first_state(content, seed, options)
        if not region_cards(content):
            raise Refused("pack_lacks", kind="region")
        state.world = World.around_town(content, state.world.rng)
        game = cls(content, state)
        turn.plan_turn(game)
        if campaign.chapters(game):
            campaign.open_chapter(game)
        for hero in state.heroes:
            game.fire(hero, "start")
            draw_up(game, hero)
        restock(game, state.heroes[0])
        turn.advance(game)
        return game, game.events

    def enact(self, hero: Adventurer, effects: Effects) -> None:
        for effect in effects:
            bound = effect.bound(scales(self, hero)) if effect.scale else effect
            ACTIONS[effect.verb](self, hero, bound)

    def fire(self, hero: Adventurer, trigger: str) -> None:
        for power in (hero.kit or kit(self, hero)).triggers.get(trigger, ()):
            if self._firings > MOST_FIRINGS or not holds(self, hero, power.rule.if_):
                continue
            self._firings += 1
            if self._firings > MOST_FIRINGS:
                self.say(CutOff(power.kind, power.source))
                return
            told = len(self.events)
            self.enact(hero, power.rule.do)
            if len(self.events) > told:
                self.events.insert(told, Triggered(hero.card, power.kind, power.source))

    def inner(self) -> AnyGame | None:
        if self._inner_of is not self.state.wager:
            self._inner, self._inner_of = wagers.game_in_play(self), self.state.wager
        return self._inner

    def seats(self) -> int:
        return 2

    def seat(self) -> int:
        inner = self.inner()
        return inner.seat() if inner else 0

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.ending is None:
            return None
        return "won" if (self.state.ending == "goals") == (seat == 0) else "lost"

    def view(self, seat: int) -> View:
        return view(self, seat)

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        state = self.state.clone()
        state.streams = {name: Rng(rng.next()) for name in STREAMS}
        state.world.rng = Rng(rng.next())
        state.world.deck.sort()
        rng.shuffle(state.world.deck)
        for deck in (state.encounters, state.town.market, state.town.tavern):
            deck.redeal(rng)
        for hero in state.heroes:
            hero.deck.redeal(rng)
        if inner := self.inner():
            state.wager = Wager(**{inner.name: inner.imagine(seat, rng).state})
        return type(self)(self.content, state)

    def moved_to(self, content: Content) -> Self:
        game = super().moved_to(content)
        refit(game)
        return game

    def verify(self) -> None:
        verify(self)

    def _moves(self) -> list[str]:
        if self.state.ending:
            return []
        if self.state.battle:
            return battle.moves(self, self.state.battle)
        if inner := self.inner():
            return inner.legal() if inner.seat() else [*inner.legal(), CONCEDE]
        return moves.listed(self)

    def _admit(self, move: str) -> str:
        if inner := self.inner():
            return inner.resolve(move)
        move = " ".join(move.lower().split())
        if not self.state.battle:
            return moves.admit(self, move)
        word = move.partition(" ")[0]
        if word in moves.WORDS and word not in ("cast", "use"):
            raise Refused("answer_first", verb=word, question="fight")
        return battle.admit(self, self.state.battle, move)

    def _play(self, move: str) -> list[Event]:
        self.events, self._firings = [], 0
        if self.state.battle:
            battle.play(self, self.state.battle, move)
        elif (inner := self.inner()) is None:
            moves.play(self, move)
        elif move == CONCEDE:
            wagers.settle_up(self, "lost")
        else:
            self.events += inner.apply(move)
            if inner.legal():
                return self.events
        turn.advance(self)
        return self.events
