"""The rules of Save Atlantis."""

from typing import Self

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.game import Game, Outcome, View
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.atlantis import events as ev
from realm.tavern.atlantis.checks import refusal, verify
from realm.tavern.atlantis.options import PLAYERS, AtlantisOptions
from realm.tavern.atlantis.squares import neighbours, square_at
from realm.tavern.atlantis.state import AtlantisState, Diver
from realm.tavern.atlantis.view import redeal, view
from realm.tavern.cards import FACES, PACK, VALUE, lettered


class Atlantis(Game[Content, AtlantisState]):
    name = "atlantis"
    state_class = AtlantisState
    options_class = AtlantisOptions

    def __init__(self, content: Content, state: AtlantisState) -> None:
        super().__init__(content, state)
        self.rules = content.settings.atlantis
        self.beside = neighbours(self.rules.size)

    @classmethod
    def start(
        cls, content: Content, seed: int, options: AtlantisOptions
    ) -> tuple[Self, list[Event]]:
        if options.players not in PLAYERS:
            raise Refused("players", players=options.players, fewest=PLAYERS[0], most=PLAYERS[-1])
        rules = content.settings.atlantis
        rng = Rng.stream(seed, "deal")
        deck = list(PACK)
        rng.shuffle(deck)
        middle = square_at(rules.size // 2, rules.size // 2)
        divers = [
            Diver(rules.power, middle, [deck.pop() for _ in range(rules.hand)])
            for _ in range(options.players)
        ]
        first = rng.below(options.players)
        state = AtlantisState(divers, deck, {middle: deck.pop()}, {}, first, first, first)
        game = cls(content, state)
        events: list[Event] = [ev.Dealt(options.players, first, middle)]
        game._begin_turn(first, events)
        game._carry_on(events)
        return game, events

    def seats(self) -> int:
        return len(self.state.divers)

    def seat(self) -> int:
        return self.state.asked

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.phase != "over":
            return None
        return "won" if self.state.divers[seat].square else "lost"

    def view(self, seat: int) -> View:
        return view(self.state, self.rules, seat)

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        game = self.clone()
        redeal(game.state, seat, rng)
        return game

    def verify(self) -> None:
        verify(self)

    def shore(self) -> list[str]:
        """The empty squares beside a card."""
        laid = (*self.state.down, *self.state.up)
        squares: set[str] = set()
        squares.update(*map(self.beside.__getitem__, laid))
        squares.difference_update(laid)
        return sorted(squares)

    def steps(self, diver: Diver) -> list[str]:
        """Where a player can move now. The last point of power is never spent."""
        if diver.power < 2 or diver.square is None:
            return []
        return [square for square in self.beside[diver.square] if square in self.state.down]

    def unoccupied(self) -> list[str]:
        state = self.state
        return sorted({*state.down, *state.up} - {diver.square or "" for diver in state.divers})

    def _moves(self) -> list[str]:
        state = self.state
        phase, diver = state.phase, state.divers[state.asked]
        if phase == "act":
            moves = ["move " + square for square in self.steps(diver)]
            return [*moves, *["play " + card for card in diver.hand], "end"]
        if phase == "place":
            return ["place " + square for square in self.shore()]
        if phase == "counter":
            value = VALUE[state.chain[-1]]
            return [*["counter " + card for card in diver.hand if VALUE[card] > value], "pass"]
        if phase == "bomb":
            return [*["bomb " + square for square in self.unoccupied()], "pass"]
        if phase == "peek":
            return [*["peek " + square for square in sorted(state.down)], "pass"]
        if phase == "reveal":
            return ["reveal", "pass"]
        return ["pay " + card for card in diver.hand] if phase == "pay" else []

    def _admit(self, move: str) -> str:
        tidy = " ".join(lettered(move).lower().split())
        for legal in self.legal():
            if legal.lower() == tidy:
                return legal
        raise refusal(self, tidy)

    def _play(self, move: str) -> list[Event]:
        state = self.state
        verb, _, what = move.partition(" ")
        seat, phase = state.asked, state.phase
        diver = state.divers[seat]
        events: list[Event] = []
        state.phase = "act"
        if verb == "place":
            state.down[what] = state.deck.pop()
            events.append(ev.Placed(seat, what))
        elif verb in ("play", "counter"):
            diver.hand.remove(what)
            chain = state.chain
            events.append(ev.Countered(seat, what, chain[-1]) if chain else ev.Played(seat, what))
            chain.append(what)
            state.chained_by = seat
            self._offer_counter(events)
        elif phase == "counter":
            self._offer_counter(events)
        elif verb == "end":
            self._begin_turn(self._after(seat), events)
        elif verb == "move":
            self._move(diver, what, events)
        elif verb == "pay":
            self._pay(diver, what, events)
        elif verb == "bomb":
            self._bomb(what, events)
        elif verb == "peek":
            card = state.down[what]
            if card not in diver.seen:
                diver.seen.append(card)
            state.phase, state.looking = "reveal", what
            events.append(ev.Looked(seat, what, card))
        elif state.looking:
            if verb == "reveal":
                events.append(ev.Revealed(seat, state.looking, self._turn_up(state.looking)))
            state.looking = None
        self._carry_on(events)
        return events

    def _carry_on(self, events: list[Event]) -> None:
        """Activate what waits and end spent turns, until somebody has a choice."""
        state = self.state
        while state.phase == "act":
            diver = state.divers[state.active]
            if state.pending:
                self._activate(diver, state.pending.pop(), events)
            elif diver.hand or self.steps(diver):
                return
            else:
                self._begin_turn(self._after(state.active), events)

    def _after(self, seat: int) -> int:
        """The next player who is still in the game."""
        divers = self.state.divers
        seat = (seat + 1) % len(divers)
        return seat if divers[seat].square else self._after(seat)

    def _begin_turn(self, seat: int, events: list[Event]) -> None:
        state = self.state
        state.active = state.asked = seat
        diver = state.divers[seat]
        diver.power -= 1
        events.append(ev.TurnBegan(seat, diver.power))
        if diver.power:
            self._draw(diver, events)
            self._offer_placement()
            return
        state.sunk += diver.hand
        diver.seen += diver.hand
        diver.square, diver.hand = None, []
        events.append(ev.Out(seat))
        seat = self._after(seat)
        if self._after(seat) != seat:
            self._begin_turn(seat, events)
        else:
            state.phase, state.active, state.asked = "over", seat, seat
            events.append(ev.Won(seat))

    def _draw(self, diver: Diver, events: list[Event]) -> None:
        if self.state.deck:
            diver.hand.append(self.state.deck.pop())
            events.append(ev.Drew(self.state.active, diver.hand[-1]))

    def _offer_placement(self) -> bool:
        state = self.state
        # A table with a card and a gap has a gap beside a card.
        if state.deck and len(state.down) + len(state.up) < len(self.beside):
            state.phase = "place"
        return state.phase == "place"

    def _offer_counter(self, events: list[Event]) -> None:
        """Ask the next player with any card at all, so that being asked gives nothing away."""
        state = self.state
        chain = state.chain
        if chain[-1] not in FACES:
            while (seat := self._after(state.asked)) != state.chained_by:
                state.asked = seat
                if state.divers[seat].hand:
                    state.phase = "counter"
                    return
        stands = len(chain) % 2 == 1
        if len(chain) > 1:
            events.append(ev.Settled(chain[0], stands))
        if stands:
            state.pending.append(chain[0][-1])
        state.discards += chain
        state.chain, state.chained_by, state.asked = [], None, state.active

    def _turn_up(self, square: str) -> str:
        card = self.state.up[square] = self.state.down.pop(square)
        return card

    def _move(self, diver: Diver, square: str, events: list[Event]) -> None:
        state = self.state
        diver.power -= 1
        diver.square = square
        card = self._turn_up(square)
        events.append(ev.Moved(state.active, square, card, diver.power))
        state.pending.append(card[-1])
        if card in FACES and diver.hand:
            state.phase = "pay"

    def _pay(self, diver: Diver, card: str, events: list[Event]) -> None:
        state = self.state
        diver.hand.remove(card)
        state.discards.append(card)
        events.append(ev.Paid(state.active, card, card in FACES))
        if card in FACES:
            for _ in range(self.rules.bonus):
                self._draw(diver, events)
            state.pending *= 2

    def _bomb(self, square: str, events: list[Event]) -> None:
        state = self.state
        card = state.up.pop(square, None)
        if card:
            state.discards.append(card)
        else:
            state.sunk.append(state.down.pop(square))
        events.append(ev.Bombed(state.active, square, card))

    def _activate(self, diver: Diver, suit: str, events: list[Event]) -> None:
        state = self.state
        if suit == "D":
            gained = min(self.rules.recharge, self.rules.power - diver.power)
            diver.power += gained
            events.append(ev.Recharged(state.active, gained, diver.power))
        elif suit == "S" and self.unoccupied():
            state.phase = "bomb"
        elif suit == "C" and state.down:
            state.phase = "peek"
        elif suit != "H" or not self._offer_placement():
            events.append(ev.Fizzled(suit))
