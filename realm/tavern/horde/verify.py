"""The invariants that a loaded game must meet."""

from collections import Counter

from realm.core.errors import require
from realm.core.rng import MAX_SEED
from realm.tavern.horde.cards import Cards
from realm.tavern.horde.decks import deck_faults
from realm.tavern.horde.state import HordeState, Play, Side


def verify(cards: Cards, state: HordeState) -> None:
    settings = cards.settings
    require(len(state.sides) == 2, "there are two sides")
    require(state.active in (0, 1), "the turn belongs to one of the seats")
    require(1 <= state.turn <= 2 * settings.turn_limit, "the turn is within the limit")
    require(len(state.acted) == settings.columns, "each column has acted or not")
    for rng in (state.shuffles, state.dice):
        require(0 <= rng.state <= MAX_SEED, "a random stream is 64 bits")
    brought: Counter[str] = Counter()
    present: Counter[str] = Counter()
    for side in state.sides:
        require(not deck_faults(cards.content, side.brought), "each side brought a legal deck")
        brought.update(side.brought)
        present.update(side.shown() + side.deck)
    require(present == brought, "every monster is in play, in a deck or discarded")
    for side in state.sides:
        _side(cards, state, side)
    _ending(cards, state)
    _pending(cards, state)


def _side(cards: Cards, state: HordeState, side: Side) -> None:
    require(len(side.slots) == cards.settings.columns, "each side has a slot in each column")
    require(len(side.shown() + side.deck) == len(side.brought), "trades are one for one")
    require(Counter(side.known) <= Counter(side.deck), "cards known to be in a deck are in it")
    require(0 <= side.trades <= cards.settings.trades, "trades are within their limit")
    unseen = Counter(side.deck) - Counter(side.known)
    require(unseen <= Counter(side.brought), "a monster changes sides only in plain sight")
    require(any(side.slots) or not side.deck, "the last slot to empty is refilled from the deck")
    for monster in filter(None, side.slots):
        card = cards[monster.card]
        require(1 <= monster.hp <= card.hp, "a monster in play has from 1 HP to its card's")
        require(0 <= monster.pp <= card.pp, "a monster has from 0 PP to its card's")
        require(monster.boost >= 0, "a power up never lowers ATK")
        require(0 <= monster.trapped_until <= state.turn + 2, "a trap holds for one turn")


def _ending(cards: Cards, state: HordeState) -> None:
    standing = state.standing()
    if len(standing) < 2:
        ending = "sudden_death" if state.sudden_death else "wiped_out"
        require(state.ending == ending, "the game ends when a player is out of monsters")
    elif state.ending:
        timed_out = state.ending == "turn_limit" and state.turn == 2 * cards.settings.turn_limit
        require(timed_out, "a game with both players standing ends only at the turn limit")
    winner = standing[0] if len(standing) == 1 else None
    require(state.winner == winner, "the winner is the only player left standing")


def _pending(cards: Cards, state: HordeState) -> None:
    move, attack, interrupt = state.move, state.attack, state.interrupt
    require(attack or not interrupt, "an interrupt answers an attack")
    require(move or not attack, "an attack is part of a move")
    if not move:
        return
    require(not state.ending, "nothing is under way in a finished game")
    _play(cards, state, move, state.active, waiting=not attack)
    require(state.acted[move.column], "the column of a move under way has acted")
    require(interrupt or not move.broken, "a move stops when its user leaves")
    if interrupt:
        _play(cards, state, interrupt, 1 - state.active, waiting=True)
    if attack:
        filled = {at for at, monster in enumerate(state.sides[1 - state.active].slots) if monster}
        require(attack.targets == sorted(filled & {*attack.targets}), "an attack aims at monsters")
        require(interrupt or attack.targets, "an unanswered attack has a target")
        require(interrupt or not attack.countered, "a counter attack is an interrupt")
        require(attack.factor in (1, cards.settings.super_attack), "an attack is plain or super")


def _play(cards: Cards, state: HordeState, play: Play, seat: int, waiting: bool) -> None:
    require(play.seat == seat, "moves are made in turn and interrupts out of turn")
    require(0 <= play.column < cards.settings.columns, "a move is made from a column")
    require(play.card in cards.content.horde_monster, "a move is made by a monster")
    user = state.sides[seat].slots[play.column]
    require(play.broken or (user and user.card == play.card), "a move's user is in its slot")
    card = cards[play.card]
    usable = card.on_turn if seat == state.active else card.interrupts
    require(play.move in [move.index for move in usable], "a move is one that its user has")
    steps = len(card.moves[play.move].actions)
    require(1 <= play.step <= steps, "a move under way has begun")
    require(not waiting or (play.step < steps and not play.broken), "a choice has an action left")
