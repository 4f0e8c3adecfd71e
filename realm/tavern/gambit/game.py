"""The rules of Goblin Gambit."""

from collections.abc import Sequence
from typing import Self

from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.game import Outcome, View
from realm.core.moves import Move, Verb
from realm.core.rng import Rng
from realm.model.content import Content
from realm.tavern.cards import VALUE, card_code
from realm.tavern.gambit.events import Cast, Dealt, Ended, Refilled
from realm.tavern.gambit.lines import CARDS_IN, LINES, SIDE, SPELLS, WORLD, cost, left_over
from realm.tavern.gambit.state import GambitOptions, GambitState
from realm.tavern.variants import TavernGame, under

CASTS = {spell: [Move.of("cast", spell, line) for line in LINES] for spell in SPELLS}
_SHORT = {line[0] + line[-1]: line for line in LINES}


def _casts(game: "Gambit") -> list[Move]:
    moves: list[Move] = []
    for spell in game.state.hand:
        moves += CASTS[spell]
    return moves


def _admit_cast(game: "Gambit", move: Move) -> Move:
    spell, hand = card_code(move.arg), game.state.hand
    if spell and spell not in hand:
        raise Refused("not_in_hand", card=spell, hand=hand[:])
    if len(move.args) < 2:
        raise Refused("syntax")
    line = _SHORT.get(move.args[1], move.args[1])
    if line not in LINES:
        raise Refused("no_line", line=line)
    named = [card_code(word) for word in move.clause("penalty") or ()]
    if move.args[2:] or len(move.clauses) != bool(named):
        raise Refused("penalty_syntax")
    left_over(spell, game.line(line), named)
    return Move("cast", (spell, line), (("penalty", *named),) if named else ())


def _cast(game: "Gambit", move: Move) -> None:
    state, (spell, line) = game.state, move.args
    grid, world, spells = state.grid, state.world, state.spells
    first, second, third = LINES[line]
    cards = game.line(line)
    left = left_over(spell, cards, _named(move))
    price = cost(left)
    state.penalty += price
    state.hand.remove(spell)
    state.discards += (spell, *cards)
    game.events.append(Cast(spell, line, cards, left, price, state.penalty))
    lost = state.penalty > state.limit
    if lost or not world:
        grid[first] = grid[second] = grid[third] = None
        game.events.append(Ended(not lost, state.penalty, state.limit))
        return
    grid[first], grid[second], grid[third] = refill = [world.pop(), world.pop(), world.pop()]
    taken = spells.pop() if spells else None
    if taken:
        state.hand.append(taken)
    game.events.append(Refilled(line, refill, taken, game.visible_spell()))


def _named(move: Move) -> Sequence[str]:
    return (move.clauses and move.clause("penalty")) or ()


class Gambit(TavernGame[GambitState]):
    name = "gambit"
    state_class = GambitState
    options_class = GambitOptions
    verbs = (Verb("cast", _casts, _cast, _admit_cast, links=("penalty",)),)

    @classmethod
    def start(cls, content: Content, seed: int, options: GambitOptions) -> tuple[Self, list[Event]]:
        rules = under(content, options.variant).settings.gambit
        limit = rules.limit if options.limit is None else options.limit
        if limit != rules.limit and limit not in rules.limits:
            limits = ", ".join(map(str, sorted({rules.limit, *rules.limits})))
            raise Refused("bad_limit", limit=limit, limits=limits)
        rng = Rng.stream(seed, "deal")
        spells, world = list(SPELLS), list(WORLD)
        rng.shuffle(spells)
        rng.shuffle(world)
        grid: list[str | None] = [*world[: SIDE * SIDE]]
        hand = spells[: rules.hand]
        state = GambitState(limit, grid, hand, spells[len(hand) :], world[len(grid) :], [])
        state.variant = options.variant
        return cls(content, state), [Dealt(limit)]

    def seats(self) -> int:
        return 1

    def seat(self) -> int:
        return 0

    def outcome(self, seat: int) -> Outcome | None:
        if self.state.penalty > self.state.limit:
            return "lost"
        return None if self.state.hand else "won"

    def line(self, name: str) -> list[str]:
        return [*filter(None, CARDS_IN[name](self.state.grid))]

    def price(self, move: Move) -> int:
        """What a listed or admitted move would add to the penalty."""
        spell, line = move.args
        return cost(left_over(spell, self.line(line), _named(move)))

    def room(self) -> int:
        """The penalty that can still be borne."""
        return self.state.limit - self.state.penalty

    def casts_left(self) -> int:
        return len(self.state.hand) + len(self.state.spells)

    def visible_spell(self) -> str | None:
        return self.state.spells[-1] if self.state.spells else None

    def view(self, seat: int) -> View:
        state = self.state
        return {
            "grid": [state.grid[n : n + SIDE] for n in range(0, SIDE * SIDE, SIDE)],
            "hand": state.hand[:],
            "next": self.visible_spell(),
            "penalty": state.penalty,
            "limit": state.limit,
            "variant": state.variant,
            "spells_left": self.casts_left(),
            "world_left": len(state.world),
            "discards": state.discards[:],
        }

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        game = self.clone()
        state = game.state
        buried = sorted(state.spells[:-1])
        rng.shuffle(buried)
        state.spells[:-1] = buried
        state.world.sort()
        rng.shuffle(state.world)
        return game

    def verify(self) -> None:
        state = self.state
        require(len(state.grid) == SIDE * SIDE, "the grid has nine squares")
        laid = [card for card in state.grid if card is not None]
        require(
            sorted(laid + state.hand + state.spells + state.world + state.discards)
            == sorted(SPELLS + WORLD),
            "every card is in exactly one place",
        )
        require(set(state.hand + state.spells) <= set(SPELLS), "only spells are held or to come")
        require(set(laid + state.world) <= set(WORLD), "no spell is in the world")
        require(state.limit >= 0 and state.penalty >= 0, "limit and penalty are not negative")
        spent = [card for card in state.discards if card not in SPELLS]
        casts = len(state.discards) - len(spent)
        require(len(spent) == SIDE * casts, "each spell cast took three cards")
        require(
            state.penalty <= cost([card for card in spent if card in VALUE]),
            "the penalty comes from discarded cards",
        )
        over = state.penalty > state.limit or casts == len(SPELLS)
        require(len(laid) == SIDE * (SIDE - over), "the grid is full until the last spell")
        held = min(self.in_force().settings.gambit.hand, len(SPELLS) - casts + over) - over
        require(len(state.hand) == held, "the hand is refilled while spells remain")

    def open_verbs(self) -> Sequence[Verb["Gambit"]]:
        return self.verbs if self.state.penalty <= self.state.limit else ()

    def out_of_place(self, move: Move) -> Refused:
        return Refused("syntax")

    # With one verb there is nothing to look up, which saves a tenth of a move's time.
    def _moves(self) -> list[Move]:
        return _casts(self) if self.state.penalty <= self.state.limit else []

    _play = _cast
