"""What a save holds of card games, past and under way."""

from typing import Literal

from attrs import Factory, evolve

from realm.core.cloning import Cloneable
from realm.core.game import Outcome
from realm.core.records import define, frozen
from realm.core.stored import GameState


@define
class Wager:
    """A tavern game under way: its name in the registry of games, and its own state."""

    game: str
    state: GameState
    # With `moves`, it settles the luck of the bots' choices.
    seed: int = 0
    moves: int = 0
    # Who plays on unseen: the opponent, setting the score to beat, or the hero's stand-in.
    unseen: Literal["", "opponent", "stand-in"] = ""
    # How far the hero was ahead after the last move, and the moments that have been remarked on.
    lead: int = 0
    remarked: tuple[str, ...] = ()

    def clone(self) -> "Wager":
        return evolve(self, state=self.state.clone())


@frozen
class Score:
    """The games with one opponent, or of one match. Outcomes are the hero's."""

    wins: int = 0
    losses: int = 0
    last: Outcome | None = None


@frozen
class Purse:
    # What the heroes have won from it, less what they have lost to it.
    taken: int = 0
    refilled: int = 0


@define
class TavernState(Cloneable):
    # By opponent. Those who have no name share the purse "".
    scores: dict[str, Score] = Factory(dict)
    purses: dict[str, Purse] = Factory(dict)
    matches: dict[str, Score] = Factory(dict)
    tells: tuple[str, ...] = ()
    # How often each has happened: a deal, as `OPPONENT/GAME/MATCH`, and a card by lot, as `GAME`.
    draws: dict[str, int] = Factory(dict)
    # The opponent of the latest game.
    facing: str = ""
    # The duels whose decks the player has taken in hand.
    by_hand: tuple[str, ...] = ()
