"""The table, for rules under which a step is free: who has the better cards left to walk over.

Worth is in hundredths of a point of power.
"""

from realm.core.moves import Move
from realm.tavern.atlantis.game import Atlantis
from realm.tavern.atlantis.squares import distance
from realm.tavern.cards import FACES, PACK, VALUE

Worths = dict[str, int]

# How many steps of a route count, and the percent of its worth that each later one keeps.
_STEPS, _FADE = 4, 80
# What any card does for whoever steps on it.
_ACTIVATION = 10
# Percent for a rival's route, and for a card of mine that a rival may take first.
_RIVAL, _CONTESTED = 80, 50
# Every turn lays a card to step on until the deck runs out. With so many cards left, hearts begin
# to lay in a store, and spades to destroy a rival's.
_STORING, _BOMBING = 10, 3
_DIAMONDS = sum(card[-1] == "D" for card in PACK)


class Routes:
    """What the player who is asked can tell of the face-down cards."""

    def __init__(self, game: Atlantis) -> None:
        state = game.state
        self.game, self.me = game, game.mover()
        self.here = self.me.square or ""
        self.rivals = [it.square for it in state.divers if it.square and it is not self.me]
        self.contested = {near for square in self.rivals for near in game.beside[square]}
        seen = {*self.me.hand, *self.me.seen, *state.discards, *state.up.values()}
        unseen = _DIAMONDS - sum(card[-1] == "D" for card in seen)
        self.odds = 100 * unseen // max(1, len(PACK) - len(seen))
        self.dull = _ACTIVATION + 100 * game.rules.plague
        self.diamond = self.dull + 100 * game.rules.recharge
        self.unknown = self.dull + self.odds * game.rules.recharge
        self.worths = {
            square: (self.diamond if card[-1] == "D" else self.dull)
            if card in self.me.seen
            else self.unknown
            for square, card in state.down.items()
        }
        self.now = self._outlook(self.worths)

    def _route(self, square: str, worths: Worths, steps: int = _STEPS) -> int:
        best = 0
        for near in self.game.beside[square] if steps else ():
            if near in worths:
                worth = worths.pop(near)
                best = max(best, worth + self._route(near, worths, steps - 1) * _FADE // 100)
                worths[near] = worth
        return best

    def _lead(self, square: str, worths: Worths) -> int:
        """My route from this square against the best rival's, once my turn is over."""
        if len(self.game.state.deck) > _STORING:
            # A turn brings its own card to step on, so only a better one is worth much.
            worths = {at: max(worth - self.unknown, _ACTIVATION) for at, worth in worths.items()}
        mine = {
            at: worth * _CONTESTED // 100 if at in self.contested else worth
            for at, worth in worths.items()
        }
        theirs = max(self._route(rival, worths) for rival in self.rivals)
        return (self._route(square, mine) - theirs * _RIVAL // 100) * _FADE // 100

    def _stepping(self, square: str, worths: Worths) -> int:
        rest = dict(worths)
        return rest.pop(square) + self._lead(square, rest)

    def _outlook(self, worths: Worths) -> int:
        free = () if self.game.step_cost() else self.game.beside[self.here]
        steps = [self._stepping(square, worths) for square in free if square in worths]
        return max([self._lead(self.here, worths), *steps])

    def laying(self, square: str) -> int:
        return self._outlook({**self.worths, square: self.unknown}) - self.now

    def removing(self, square: str) -> int:
        rest = {at: worth for at, worth in self.worths.items() if at != square}
        return self._outlook(rest) - self.now

    def looking(self, square: str) -> int:
        if self.game.state.down[square] in self.me.seen:
            return self.removing(square)
        lucky, not_so = (
            self._outlook({**self.worths, square: worth}) for worth in (self.diamond, self.dull)
        )
        return (self.odds * lucky + (100 - self.odds) * not_so) // 100 - self.now + 1

    def appeal(self, move: Move) -> int:
        """For a step, a square, or a card that is no diamond. Doing nothing has 0."""
        state, beside, what = self.game.state, self.game.beside, move.arg
        match move.verb:
            case "place":
                if distance(what, self.here) > _STEPS:
                    return -1000
                room = sum(near not in state.up for near in beside[what])
                apart = min(distance(what, rival) for rival in self.rivals)
                return 20 * self.laying(what) + room + apart
            case "bomb":
                # A face-up card beside me takes a square where I could lay one.
                return self.removing(what) + (what in state.up and what in beside[self.here])
            case "peek":
                unseen = state.down[what] not in self.me.seen
                return self.looking(what) + (unseen and what in beside[self.here])
            case "reveal":
                return self.removing(state.looking or "")
            case "move":
                return self._moving(what)
        gain = self._playing(what[-1]) - self._price(what)
        # Before the step, which these cards may better.
        return 3000 + gain if gain > 0 else -1

    def _moving(self, square: str) -> int:
        game, power = self.game, self.me.power
        if game.step_cost():
            wanted = self.worths[square] == self.diamond and power < game.rules.power
            urgent = square in self.contested or power <= 2 or game.state.deck
            return 2000 if wanted and urgent else -1
        gain = self._stepping(square, self.worths) - self._lead(self.here, self.worths)
        return max(100, 1500 + gain) if gain > 0 or power <= 2 or game.plague_loss() else -1

    def _playing(self, suit: str) -> int:
        """The most that a card of this suit would gain."""
        state = self.game.state
        if suit == "S" and len(state.deck) <= _BOMBING:
            gains = [self.removing(at) for at in self.game.unoccupied() if at in state.down]
        elif suit == "H" and 0 < len(state.deck) <= _STORING:
            gains = [self.laying(at) for at in self.game.shore() if distance(at, self.here) <= 2]
        elif suit == "C":
            unseen = [at for at, card in state.down.items() if card not in self.me.seen]
            gains = [self.looking(at) for at in unseen if distance(at, self.here) <= 2]
        else:
            return -100
        return max(gains, default=-100)

    def _price(self, card: str) -> int:
        """What the card is worth as a counter: nothing to one who is about to drop out."""
        if self.me.power == 1 and not any(held[-1] == "D" for held in self.me.hand):
            return 0
        return 15 + 3 * VALUE[card] + 50 * (card in FACES)
