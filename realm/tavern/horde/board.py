"""Monsters entering, leaving and being hit."""

from realm.core.events import Event
from realm.tavern.horde.cards import Cards
from realm.tavern.horde.events import Absorbed, Entered, Fate, Hit, Left, Origin
from realm.tavern.horde.state import Attack, HordeState, InPlay, Play


class Table:
    """A state being changed, with the events so far."""

    __slots__ = ("cards", "events", "state", "thinned")

    def __init__(self, cards: Cards, state: HordeState) -> None:
        self.cards = cards
        self.state = state
        self.events: list[Event] = []
        # A slot has gone unfilled, so the game may be over.
        self.thinned = False

    def enter(self, seat: int, column: int, card: str, origin: Origin) -> None:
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
        self.events.append(Entered(seat, column, card, origin))

    def refill(self, seat: int, column: int, origin: Origin = "draw") -> None:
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

    def remove(self, seat: int, column: int, fate: Fate) -> None:
        side = self.state.sides[seat]
        card = self.lift(seat, column).card
        if fate == "shuffled":
            side.deck.append(card)
            side.known.append(card)
            self.state.shuffles.shuffle(side.deck)
        else:
            side.discards.append(card)
        self.events.append(Left(seat, column, card, fate))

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
            self.events.append(Absorbed(seat, column, target.card, source.card))
            return False
        card = self.cards[source.card]
        atk = card.atk + source.boost
        damage, strong, resisted = self.cards.damage(atk * factor, card, self.cards[target.card])
        hp = target.hp = target.hp - damage if damage < target.hp else 0
        self.events.append(
            Hit(
                seat,
                column,
                target.card,
                card.id,
                atk,
                factor,
                strong,
                resisted,
                damage,
                hp,
                counter,
            )
        )
        return not hp
