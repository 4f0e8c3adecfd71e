"""What happens in Save Atlantis between choices: turns, counters and activations."""

from realm.model.content import Content
from realm.tavern.atlantis import events as ev
from realm.tavern.atlantis.squares import neighbours, touching
from realm.tavern.atlantis.state import AtlantisState, Diver
from realm.tavern.cards import FACES
from realm.tavern.variants import TavernGame


class BaseAtlantis(TavernGame[AtlantisState]):
    def __init__(self, content: Content, state: AtlantisState) -> None:
        super().__init__(content, state)
        self.rules = self.in_force().settings.atlantis
        self.beside = neighbours(self.rules.size)

    def mover(self) -> Diver:
        return self.state.divers[self.state.asked]

    def shore(self) -> list[str]:
        """The empty squares beside a card."""
        laid = self.state.down | self.state.up
        near: set[str] = set().union(*map(touching(self.rules.size).__getitem__, laid))
        near.difference_update(laid)
        return sorted(near)

    def step_cost(self) -> int:
        """The power that the active player's next move takes."""
        return 1 if self.state.stepped >= self.rules.free_steps else 0

    def steps(self) -> list[str]:
        """Where the player who is asked can move. The last point of power is never spent."""
        diver = self.state.divers[self.state.asked]
        if diver.power <= self.step_cost() or diver.square is None:
            return []
        return [*filter(self.state.down.__contains__, self.beside[diver.square])]

    def unoccupied(self) -> list[str]:
        state = self.state
        laid = state.down | state.up
        for diver in state.divers:
            laid.pop(diver.square or "", None)
        return sorted(laid)

    def carry_on(self) -> None:
        """Activate what waits and end spent turns, until somebody has a choice."""
        state = self.state
        while state.phase == "act":
            diver = state.divers[state.active]
            if state.pending:
                self._activate(diver, state.pending.pop())
            elif diver.hand or self.steps():
                return
            else:
                self.end_turn()

    def plague_loss(self) -> int:
        """The power that the active player would lose by ending the turn now."""
        state = self.state
        return 0 if state.stepped else min(self.rules.plague, state.divers[state.active].power - 1)

    def end_turn(self) -> None:
        state = self.state
        if lost := self.plague_loss():
            diver = state.divers[state.active]
            diver.power -= lost
            self.events.append(ev.Plagued(state.active, lost, diver.power))
        self.begin_turn(self.after(state.active))

    def after(self, seat: int) -> int:
        """The next player who is still in the game."""
        divers = self.state.divers
        seat = (seat + 1) % len(divers)
        return seat if divers[seat].square else self.after(seat)

    def begin_turn(self, seat: int) -> None:
        state = self.state
        state.active = state.asked = seat
        state.stepped = 0
        diver = state.divers[seat]
        diver.power -= 1
        self.events.append(ev.TurnBegan(seat, diver.power))
        if diver.power:
            self.draw(diver)
            self._offer_placement()
            return
        state.sunk += diver.hand
        diver.seen += diver.hand
        diver.square, diver.hand = None, []
        self.events.append(ev.Out(seat))
        seat = self.after(seat)
        if self.after(seat) != seat:
            self.begin_turn(seat)
        else:
            state.phase, state.active, state.asked = "over", seat, seat
            self.events.append(ev.Won(seat))

    def draw(self, diver: Diver) -> None:
        if self.state.deck:
            diver.hand.append(self.state.deck.pop())
            self.events.append(ev.Drew(self.state.active, diver.hand[-1]))

    def _offer_placement(self) -> bool:
        state = self.state
        # A table with a card and a gap has a gap beside a card.
        if state.deck and len(state.down) + len(state.up) < len(self.beside):
            state.phase = "place"
        return state.phase == "place"

    def offer_counter(self) -> None:
        """Ask the next player with any card at all, so that being asked gives nothing away."""
        state = self.state
        chain = state.chain
        if chain[-1] not in FACES:
            while (seat := self.after(state.asked)) != state.chained_by:
                state.asked = seat
                if state.divers[seat].hand:
                    state.phase = "counter"
                    return
        stands = len(chain) % 2 == 1
        if len(chain) > 1:
            self.events.append(ev.Settled(chain[0], stands))
        if stands:
            state.pending.append(chain[0][-1])
        state.discards += chain
        state.chain, state.chained_by, state.asked = [], None, state.active

    def turn_up(self, square: str) -> str:
        card = self.state.up[square] = self.state.down.pop(square)
        return card

    def _activate(self, diver: Diver, suit: str) -> None:
        state = self.state
        if suit == "D":
            gained = min(self.rules.recharge, self.rules.power - diver.power)
            diver.power += gained
            self.events.append(ev.Recharged(state.active, gained, diver.power))
        elif suit == "S" and self.unoccupied():
            state.phase = "bomb"
        elif suit == "C" and state.down:
            state.phase = "peek"
        elif suit != "H" or not self._offer_placement():
            self.events.append(ev.Fizzled(suit))
