"""What is chosen before a game of Monster Horde, and the state that a save holds."""

from typing import Annotated, ClassVar, Literal

from attrs import Factory, define, frozen

from realm.core.cloning import Cloneable
from realm.core.rng import Rng
from realm.model.house import Variant, VariantOption

Ending = Literal["wiped_out", "sudden_death", "turn_limit"]


@frozen
class HordeOptions:
    players: ClassVar[int] = 2
    decks: Annotated[
        tuple[tuple[str, ...], ...], "Each seat's cards. With none, the seed picks a ready deck."
    ] = ()
    sudden_death: Annotated[bool | None, "Lose on first failing to refill a slot."] = None
    variant: VariantOption = "plain"


@define
class InPlay(Cloneable):
    """A monster in a slot."""

    card: str
    hp: int
    pp: int
    # ATK from power ups, until the turn ends.
    boost: int = 0
    shield: bool = False
    # The last turn on which a trap holds it.
    trapped_until: int = 0


@define
class Side(Cloneable):
    # The deck as it was brought; trades move cards between the sides.
    brought: tuple[str, ...]
    slots: list[InPlay | None]
    # The top card is the last.
    deck: list[str]
    discards: list[str] = Factory(list)
    # Cards that both players saw go back into the deck.
    known: list[str] = Factory(list)
    # Monster trades made, where there is a limit.
    trades: int = 0

    def at(self, column: int) -> InPlay:
        """The monster in a slot that the rules have already found filled."""
        monster = self.slots[column]
        assert monster is not None
        return monster

    def shown(self) -> list[str]:
        return [monster.card for monster in self.slots if monster] + self.discards


@define
class Play(Cloneable):
    """A move under way: `move` indexes the card's moves, and `step` that move's next action."""

    seat: int
    column: int
    card: str
    move: int
    step: int = 0
    # The user has left its slot, so the remaining actions are lost.
    broken: bool = False


@define
class Attack(Cloneable):
    """An attack that is declared and has not landed."""

    # The defender's columns.
    targets: list[int]
    factor: int = 1
    countered: bool = False


@define
class HordeState(Cloneable):
    sides: list[Side]
    shuffles: Rng
    dice: Rng
    sudden_death: bool
    # Whose turn it is, and which of their columns have acted.
    active: int
    acted: list[bool]
    # Both players' turns are counted.
    turn: int = 1
    move: Play | None = None
    attack: Attack | None = None
    interrupt: Play | None = None
    ending: Ending | None = None
    winner: int | None = None
    variant: Variant = "plain"

    def round(self) -> int:
        """The turn as the active player counts their own."""
        return (self.turn + 1) // 2

    def standing(self) -> list[int]:
        """The seats that have not lost. A slot is empty only if its owner could not refill it."""
        enough = all if self.sudden_death else any
        return [seat for seat, side in enumerate(self.sides) if enough(side.slots)]
