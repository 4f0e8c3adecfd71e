"""What is chosen before a game of Save Atlantis, and the state that a save holds."""

from typing import Annotated, Literal

from attrs import Factory, define, frozen

from realm.core.cloning import Cloneable
from realm.model.house import Variant, VariantOption

Phase = Literal["place", "act", "counter", "pay", "bomb", "peek", "reveal", "over"]
PLAYERS = range(2, 5)


@frozen
class AtlantisOptions:
    players: Annotated[int, "2 to 4 players."] = 2
    variant: VariantOption = "plain"


@define
class Diver(Cloneable):
    power: int
    # None once out of the game.
    square: str | None
    hand: list[str]
    # Hidden cards outside the hand that this player has seen.
    seen: list[str] = Factory(list)


@define
class AtlantisState(Cloneable):
    divers: list[Diver]
    # The top card is the last.
    deck: list[str]
    # The table's cards by square.
    down: dict[str, str]
    up: dict[str, str]
    first: int
    active: int
    # Who must answer: the active player, but for counters.
    asked: int
    phase: Phase = "act"
    discards: list[str] = Factory(list)
    # Cards that left the game face down.
    sunk: list[str] = Factory(list)
    # A played card and the counters on it, and who played the last of them.
    chain: list[str] = Factory(list)
    chained_by: int | None = None
    # The suits still to activate.
    pending: list[str] = Factory(list)
    # The square just looked at.
    looking: str | None = None
    variant: Variant = "plain"
    # Moves made in this turn.
    stepped: int = 0
