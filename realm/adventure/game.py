"""The adventure, as a game."""

from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from realm.adventure.base import BaseAdventure, Spent
from realm.adventure.campaigns import campaign
from realm.adventure.encounters.dealer import deck_copies
from realm.adventure.features import FEATURES, steps_in
from realm.adventure.fights import battle
from realm.adventure.heroes.gifts import forbidden
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import TALLIES, active_rules, only_reads
from realm.adventure.items.gear import draw_up
from realm.adventure.options import AdventureOptions
from realm.adventure.rules import chains, prices, running
from realm.adventure.rules.context import Context
from realm.adventure.scenes.loops import looping
from realm.adventure.scenes.staging import stage
from realm.adventure.settlements.stock import restock
from realm.adventure.setup import first_state
from realm.adventure.state import SERVICES, STREAMS, AdventureState
from realm.adventure.talents.identity import introduce
from realm.adventure.taverns import wagers
from realm.adventure.taverns.invitations import Invitation
from realm.adventure.taverns.state import Wager
from realm.adventure.turn import agenda
from realm.adventure.turn.task import KINDS
from realm.adventure.view import view
from realm.combat.fight import Fight
from realm.core.deck import redealt
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import AnyGame, Outcome, View
from realm.core.games import game_class
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.rules import Effects
from realm.world.world import World, region_cards

T = TypeVar("T")
# What is derived from the whole of the content, as JSON data, which the packs' cache keeps.
FACTS = (looping, running.may_run_away, deck_copies)


@only_reads
def _open_moves(game: BaseAdventure, hero: Adventurer) -> list[Move]:
    task = game.state.agenda[-1]
    moves = task.moves(game)
    if task.kind == "move" and (banned := forbidden(game, hero)):
        return [move for move in moves if move.verb not in banned]
    return moves


class Adventure(BaseAdventure):
    """Every hero is seat 0. Seat 1 is the opponent at a wager, or the stand-in for a hero."""

    name = "adventure"
    state_class = AdventureState
    options_class = AdventureOptions
    verbs = (
        *(verb for task in KINDS.values() for verb in task.answers),
        *(verb for feature in FEATURES for verb in feature.verbs),
    )

    def __init__(self, content: Content, state: AdventureState) -> None:
        super().__init__(content, state)
        self.steps = steps_in(content)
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
        introduce(game, options)
        game._within_budget(game._open, options)
        return game, game.events

    def _open(self, options: AdventureOptions) -> None:
        agenda.plan_turn(self)
        for feature in self.steps.features:
            if feature.start:
                feature.start(self)
        if campaign.chapters(self):
            campaign.open_chapter(self)
        for hero in self.state.heroes:
            self.fire(Context(hero), "start")
            draw_up(self, hero)
        restock(self)
        if options.staging:
            stage(self, options.staging)
        agenda.advance(self)

    def enact(self, context: Context, effects: Effects) -> None:
        if effects:
            chains.run(running.enacting(self, context, effects))

    def fire(self, context: Context, trigger: str) -> None:
        if trigger in active_rules(self, context.hero).triggers:
            chains.run(running.firing(self, context, trigger))
        else:
            running.tell_features(self, context, trigger)

    def unaffordable(
        self, context: Context, effects: Effects, spent: Spent = None, gamble: bool = False
    ) -> Refused | None:
        return prices.unaffordable(self, context, effects, spent, gamble)

    def _within_budget(self, play: Callable[[T], None], subject: T) -> None:
        """Rules that run away leave no trace: the move is played again without them."""
        if not running.may_run_away(self.content):
            self.budget = chains.Budget(last=True)
            return play(subject)
        before, told, self.budget = self.state.clone(), len(self.events), chains.Budget()
        while True:
            try:
                play(subject)
                return running.rehearse(self)
            except chains.Overrun:
                self.state, self.budget = before.clone(), self.budget.stricter()
                del self.events[told:]

    def inner(self) -> AnyGame | None:
        if self._inner_of is not (wager := self.state.wager):
            self._inner = game_class(wager.game)(self.content, wager.state) if wager else None
            self._inner_of = wager
        return self._inner

    def face_up(self) -> Fight | None:
        return self.state.battle.fight if self.state.battle else None

    def inner_seat(self, seat: int) -> int:
        # In a game that is played unseen, the second seat moves for whoever's turn it is.
        wager, inner = self.state.wager, self.inner()
        return inner.seat() if seat and inner and wager and wager.unseen else seat

    def seats(self) -> int:
        return 2

    def seat(self) -> int:
        inner = self.inner()
        if inner is None or self._inner_of is None:
            return 0
        return 1 if self._inner_of.unseen else inner.seat()

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.ending is None:
            return None
        return "won" if (self.state.ending == "goals") == (seat == 0) else "lost"

    def view(self, seat: int) -> View:
        seen = view(self, seat)
        for feature in FEATURES:
            if feature.view:
                seen |= feature.view(self)
        return seen

    def summary(self) -> View:
        heroes = [hero.card for hero in self.state.heroes]
        return {"heroes": heroes, "day": self.day, "campaign": self.state.campaign}

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def play_listed(self, move: Move) -> None:
        """In a clone, play a move that its original lists, without pricing every offer again."""
        self._legal = [move]
        self.apply(move)

    def imagine(self, seat: int, rng: Rng) -> Self:
        state = self.state.clone()
        state.streams = {name: Rng(rng.next()) for name in STREAMS}
        state.world.rng = Rng(rng.next())
        state.world.deck = redealt(state.world.deck, rng)
        decks = [state.encounters, *(hero.deck for hero in state.heroes)]
        for settlement in state.settlements.values():
            decks += settlement.market, settlement.tavern
        for deck in decks:
            deck.pile = redealt(deck.pile, rng)
        if state.wager and (inner := self.inner()):
            state.wager = wagers.imagined(state.wager, inner, self.inner_seat(seat), rng)
        game = type(self)(self.content, state)
        for feature in self.steps.features:
            if feature.redeal:
                feature.redeal(game, rng)
        return game

    def moved_to(self, content: Content) -> Self:
        from realm.adventure.upgrades.decks import refit

        game = super().moved_to(content)
        refit(game)
        game._refit_features()
        return game

    def fill_in(self, seed: int) -> None:
        for name in STREAMS:
            self.state.streams.setdefault(name, Rng.stream(seed, name))
        for name in TALLIES:
            self.state.tally.setdefault(name, 0)

    def _refit_features(self) -> None:
        for feature in FEATURES:
            if feature.refit:
                feature.refit(self)

    def verify(self) -> None:
        from realm.adventure.verify import verify

        verify(self)
        for feature in FEATURES:
            if feature.verify:
                feature.verify(self)

    def open_verbs(self) -> Sequence[Verb[BaseAdventure]]:
        return () if self.state.ending else self.state.agenda[-1].verbs(self)

    def out_of_place(self, move: Move) -> Refused:
        word, asked = move.verb, self.task.kind
        if word == wagers.CONCEDE.verb or all(verb.word != word for verb in self.verbs):
            if self.state.battle:
                return Refused("in_fight", move=str(move))
            return Refused("unknown_move", verb=word)
        if asked == "move" and any(v.word == word for v in Invitation.answers):
            return Refused("no_invitation")
        if asked != "move":
            return Refused("answer_first", verb=word, question=asked)
        if any(verb.word == word for verb in agenda.verbs_at(SERVICES)):
            in_town = any(v.word == word for v in agenda.verbs_at(self.state.town.services))
            alone = in_town and not self.content.settlement.keys() - {self.home}
            return Refused("only_in_town" if alone else "not_offered_here", verb=word)
        in_fights = any(verb.word == word for verb in battle.VERBS)
        return Refused("no_fight" if in_fights else "nothing_here", verb=word)

    def _moves(self) -> list[Move]:
        state = self.state
        if state.ending:
            return []
        task = state.agenda[-1]
        if state.battle or state.wager:
            return task.moves(self)
        return _open_moves(self, state.heroes[task.hero])

    def _admit(self, move: Move) -> Move:
        if self.task.kind == "move" and move.verb in forbidden(self, self.hero):
            raise Refused("forbidden", verb=move.verb)
        inner = self.inner()
        return inner.resolve(move) if inner else super()._admit(move)

    def _play(self, move: Move) -> None:
        # No rule of the world runs within a fight or a wager, so their moves need no budget.
        if fighting := self.state.battle:
            self._verb(move).play(self, move)
            over = fighting.fight.result is not None
        elif self.state.wager and move not in wagers.OWN_MOVES:
            over = wagers.play_inner(self, move)
        else:
            self._within_budget(self._answer, move)
            return
        if over:
            self._within_budget(agenda.advance, self)

    def _answer(self, move: Move) -> None:
        self._verb(move).play(self, move)
        agenda.advance(self)
