"""The adventure, as a game."""

from collections.abc import Callable
from functools import partial
from typing import Self

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign
from realm.adventure.events import CutOff, Triggered
from realm.adventure.fights import battle
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds, kit, sized
from realm.adventure.items.gear import draw_up
from realm.adventure.options import AdventureOptions
from realm.adventure.rules import chains
from realm.adventure.rules.effects import ACTIONS
from realm.adventure.settlements import wagers
from realm.adventure.settlements.town import restock
from realm.adventure.setup import first_state
from realm.adventure.state import STREAMS, AdventureState, Wager
from realm.adventure.turn import agenda, verbs
from realm.adventure.upgrades.decks import refit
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


class Adventure(BaseAdventure):
    """Every hero is seat 0. Seat 1 is the opponent at a wager."""

    name = "adventure"
    state_class = AdventureState
    options_class = AdventureOptions

    def __init__(self, content: Content, state: AdventureState) -> None:
        super().__init__(content, state)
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
        events = game._within_budget(game._open)
        return game, events

    def _open(self) -> None:
        agenda.plan_turn(self)
        if campaign.chapters(self):
            campaign.open_chapter(self)
        for hero in self.state.heroes:
            self.fire(hero, "start")
            draw_up(self, hero)
        restock(self)
        agenda.advance(self)

    def enact(self, hero: Adventurer, effects: Effects) -> None:
        chains.run(self._effects(hero, effects))

    def fire(self, hero: Adventurer, trigger: str) -> None:
        if trigger in (hero.kit or kit(self, hero)).triggers:
            chains.run(self._rules(hero, trigger))

    def _effects(self, hero: Adventurer, effects: Effects) -> chains.Work:
        for written in effects:
            effect = sized(self, hero, written)
            if not self.budget.spend(chains.steps(effect)):
                self._leave_out("effect", effect.verb)
                continue
            for trigger in ACTIONS[effect.verb](self, hero, effect) or ():
                yield self._rules(hero, trigger)

    def _rules(self, hero: Adventurer, trigger: str) -> chains.Work:
        for power in (hero.kit or kit(self, hero)).triggers.get(trigger, ()):
            if not self.budget.spend(chains.judging_steps(power.rule.if_, len(hero.bag))):
                self._leave_out(power.kind, power.source)
                return
            if not holds(self, hero, power.rule.if_):
                continue
            if not (self.budget.admits(power) and self.budget.spend(chains.FIRING_STEPS)):
                self._leave_out(power.kind, power.source)
                continue
            self.say(Triggered(hero.card, power.kind, power.source))
            told = len(self.events)
            yield self._effects(hero, power.rule.do)
            if len(self.events) == told:
                self.events.pop()

    def _leave_out(self, kind: str, card: str) -> None:
        if (kind, card) not in self.budget.told:
            self.budget.told.add((kind, card))
            self.say(CutOff(kind, card))

    def _within_budget(self, play: Callable[[], None]) -> list[Event]:
        """Rules that run away leave no trace: the move is played again without them."""
        before, self.budget = self.state.clone(), chains.Budget()
        while True:
            self.events = []
            try:
                play()
            except chains.Overrun:
                self.state, self.budget = before.clone(), self.budget.stricter()
            else:
                return self.events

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
        return verbs.listed(self)

    def _admit(self, move: str) -> str:
        if inner := self.inner():
            return inner.resolve(move)
        move = " ".join(move.lower().split())
        if not self.state.battle:
            return verbs.admit(self, move)
        word = move.partition(" ")[0]
        if word in verbs.WORDS and word not in ("cast", "use"):
            raise Refused("answer_first", verb=word, question="fight")
        return battle.admit(self, self.state.battle, move)

    def _play(self, move: str) -> list[Event]:
        events: list[Event] = []
        if fighting := self.state.battle:
            events = battle.play(self, fighting, move)
            if fighting.fight.result is None:
                return events
        elif (inner := self.inner()) is None or move == CONCEDE:
            return self._within_budget(partial(self._answer, move))
        else:
            events = inner.apply(move)
            if inner.legal():
                return events
        return events + self._within_budget(partial(agenda.advance, self))

    def _answer(self, move: str) -> None:
        if move == CONCEDE:
            wagers.settle_up(self, "lost")
        else:
            verbs.play(self, move)
        agenda.advance(self)
