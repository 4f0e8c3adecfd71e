"""Who moves at a wager: a named opponent with their habits, the house, or the hero's stand-in."""

from realm.adventure.game import Adventure
from realm.adventure.taverns.wagers import Wagering
from realm.bots import bots_of, choose
from realm.bots.gambit.evaluator import nets
from realm.bots.leanings import narrowed
from realm.bots.seat import Seat
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.tavern.gambit.game import Gambit

_BOTS = {"novice": "greedy", "fair": "greedy", "expert": "expert"}
# The percent of a novice's moves that are made at random.
_BLUNDERS = 20


def wager_move(game: Adventure, bot: str, rng: Rng, in_earnest: bool) -> Move:
    """Unless it is `in_earnest`, nobody searches, since a simulation cannot wait for that."""
    wager, inner = game.state.wager, game.inner()
    assert wager is not None and inner is not None
    if bot == "random":
        return choose(inner, bot, rng)
    # No choice that is made away from the table changes a bot's luck at it.
    rng = Rng.stream(wager.seed, f"move {wager.moves}")
    card = game.content.opponent.get(game.question(Wagering).opponent)
    skill = card.skill if card else "fair" if bot == "greedy" else "expert"
    bot = _BOTS[skill] if in_earnest else "greedy"
    if card is None or not (inner.seat() or wager.unseen == "opponent"):
        return choose(inner, bot, rng)
    allowed = narrowed(inner, card.leanings, card.lane)
    if len(allowed) == 1 or (skill == "novice" and rng.chance(_BLUNDERS)):
        return rng.choice(allowed)
    return best_of(inner, allowed, bot, rng)


def best_of(game: AnyGame, allowed: list[Move], bot: str, rng: Rng) -> Move:
    move = bots_of(game.name)[bot](_Narrowed(game, allowed), rng)
    if move in allowed:
        return move
    # Gambit's greedy bot prices every cast at once, whichever are listed.
    return (
        min(allowed, key=nets(game).__getitem__)
        if isinstance(game, Gambit)
        else rng.choice(allowed)
    )


class _Narrowed(Seat[AnyGame]):
    """A seat at which only some moves seem open. Those that follow them are not narrowed."""

    __slots__ = ()

    def __init__(self, game: AnyGame, allowed: list[Move]) -> None:
        super().__init__(game)
        self.legal = allowed

    def imagine(self, rng: Rng) -> AnyGame:
        game = super().imagine(rng)
        game._legal = self.legal
        return game
