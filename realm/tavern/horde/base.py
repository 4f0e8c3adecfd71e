"""Monsters entering, leaving and being hit; the turn passing, and the end."""

from realm.model.content import Content
from realm.tavern.duels import Duel
from realm.tavern.horde import events as ev
from realm.tavern.horde.cards import MonsterMove, cards_of
from realm.tavern.horde.state import Attack, Ending, HordeState, InPlay, Play


class BaseHorde(Duel[HordeState]):
    def __init__(self, content: Content, state: HordeState) -> None:
        super().__init__(content, state)
        self.cards = cards_of(self.in_force())
        # A slot has gone unfilled, so the game may be over.
        self.thinned = False

    def seat(self) -> int:
        return 1 - self.state.active if self.state.attack else self.state.active

    def choosing(self) -> Play | None:
        """The move or interrupt that waits for its next action's target."""
        state = self.state
        return state.interrupt if state.attack else state.move

    def move_of(self, play: Play) -> MonsterMove:
        return self.cards[play.card].moves[play.move]

    def enter(self, seat: int, column: int, card: str, origin: ev.Origin) -> None:
        side = self.state.sides[seat]
        if origin == "discards":
            side.discards.remove(card)
        else:
            if origin == "deck":
                side.deck.remove(card)
                self.state.shuffles.shuffle(side.deck)
            if card in side.known:
                side.known.remove(card)
        printed = self.cards[card]
        side.slots[column] = InPlay(card, printed.hp, printed.pp)
        self.events.append(ev.Entered(seat, column, card, origin))

    def refill(self, seat: int, column: int, origin: ev.Origin = "draw") -> None:
        deck = self.state.sides[seat].deck
        if deck:
            self.enter(seat, column, deck.pop(), origin)
        else:
            self.thinned = True

    def lift(self, seat: int, column: int) -> InPlay:
        """Empty a slot. Its monster's move stops, and an attack on it no longer finds it."""
        state = self.state
        side = state.sides[seat]
        monster = side.at(column)
        side.slots[column] = None
        play = state.move if seat == state.active else state.interrupt
        if play and play.column == column:
            play.broken = True
        if state.attack and seat != state.active and column in state.attack.targets:
            state.attack.targets.remove(column)
        return monster

    def remove(self, seat: int, column: int, fate: ev.Fate) -> None:
        side = self.state.sides[seat]
        card = self.lift(seat, column).card
        if fate == "shuffled":
            side.deck.append(card)
            side.known.append(card)
            self.state.shuffles.shuffle(side.deck)
        else:
            side.discards.append(card)
        self.events.append(ev.Left(seat, column, card, fate))

    def land(self, play: Play, attack: Attack) -> None:
        """Deal an attack's damage. Every blow falls before anything dies."""
        seat, enemy = play.seat, 1 - play.seat
        attacker = self.state.sides[seat].at(play.column)
        defenders = self.state.sides[enemy]
        fallen = []
        for column in attack.targets:
            defender = defenders.at(column)
            if self._hit(attacker, attack.factor, enemy, column, defender, False):
                fallen.append((enemy, column))
            if attack.countered and self._hit(defender, 1, seat, play.column, attacker, True):
                fallen.append((seat, play.column))
        for owner, column in fallen:
            self.remove(owner, column, "destroyed")
        for owner, column in fallen:
            self.refill(owner, column)

    def _hit(
        self, source: InPlay, factor: int, seat: int, column: int, target: InPlay, counter: bool
    ) -> bool:
        """Whether the blow was fatal."""
        if target.shield:
            target.shield = False
            self.events.append(ev.Absorbed(seat, column, target.card, source.card))
            return False
        card = self.cards[source.card]
        atk = card.atk + source.boost
        damage, strong, resisted = self.cards.damage(atk * factor, card, self.cards[target.card])
        hp = target.hp = target.hp - damage if damage < target.hp else 0
        working = atk, factor, strong, resisted, damage
        self.events.append(ev.Hit(seat, column, target.card, card.id, *working, hp, counter))
        return not hp

    def land_waiting(self) -> None:
        state = self.state
        play, attack = state.move, state.attack
        assert play is not None and attack is not None
        state.attack = state.interrupt = None
        if not play.broken:
            self.land(play, attack)

    def next_turn(self) -> None:
        state, settings = self.state, self.cards.settings
        if False in state.acted:
            slots = state.sides[state.active].slots
            if idle := [at for at, acted in enumerate(state.acted) if slots[at] and not acted]:
                self.events.append(ev.Passed(state.active, idle))
        if state.turn >= 2 * settings.turn_limit:
            self._end("turn_limit", None)
            return
        for monster in state.sides[state.active].slots:
            if monster:
                monster.boost = 0
        state.turn += 1
        state.active = 1 - state.active
        state.acted = [False] * settings.columns
        for monster in state.sides[state.active].slots:
            if monster:
                monster.boost = 0
                if (most := self.cards[monster.card].pp) > monster.pp:
                    monster.pp = min(monster.pp + settings.pp_regain, most)
        self.events.append(ev.TurnBegan(state.active, state.round()))

    def judge(self) -> bool:
        """End the game if an unfilled slot has beaten somebody."""
        self.thinned = False
        state = self.state
        standing = state.standing()
        if len(standing) == 2:
            return False
        ending: Ending = "sudden_death" if state.sudden_death else "wiped_out"
        self._end(ending, standing[0] if standing else None)
        return True

    def _end(self, ending: Ending, winner: int | None) -> None:
        state = self.state
        state.ending, state.winner = ending, winner
        state.move = state.attack = state.interrupt = None
        self.events.append(ev.Ended(ending, winner))
