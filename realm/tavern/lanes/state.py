"""What is chosen before a game of Lanes, and the state that a save holds."""

from typing import Annotated, ClassVar

from attrs import Factory, define, frozen

from realm.core.cloning import Cloneable
from realm.model.house import Variant, VariantOption
from realm.model.lanes import LanesKeyword

LANES = 3
# A slot's number is twice its lane's, and one more if it is the offensive one.
SLOTS = tuple(f"{row}{lane + 1}" for lane in range(LANES) for row in "do")
SLOT = {name: slot for slot, name in enumerate(SLOTS)}


@frozen
class LanesOptions:
    players: ClassVar[int] = 2
    decks: Annotated[
        tuple[tuple[str, ...], ...], "Each seat's cards. With none, the seed picks a ready deck."
    ] = ()
    variant: VariantOption = "plain"


@define
class Creature(Cloneable):
    card: str
    attack: int
    health: int
    full_health: int
    keywords: tuple[LanesKeyword, ...]
    # The turn on which it last did each.
    entered: int
    attacked: int = 0
    shifted: int = 0

    def hurt(self, damage: int) -> int:
        """Returns the health left."""
        self.health = max(0, self.health - damage)
        return self.health


@define
class Side(Cloneable):
    # Sorted. Deck lists are open; their order and the hands are not.
    decklist: tuple[str, ...]
    # The top card is the last.
    deck: list[str]
    hand: list[str]
    slots: list[Creature | None]
    life: int
    barrier: int
    energy: int = 0
    max_energy: int = 0
    ritual: int = 0
    # How often it has drawn from an empty deck.
    fatigue: int = 0
    abyss: list[str] = Factory(list)
    # Cards that both players saw return to this hand.
    shown: list[str] = Factory(list)


@define
class LanesState(Cloneable):
    sides: list[Side]
    # By lane.
    objectives: tuple[str | None, ...]
    first: int
    active: int
    turn: int = 0
    tension: int = 0
    summoned: int = 0
    # The first attack ends the main phase.
    battle: bool = False
    winner: int | None = None
    variant: Variant = "plain"

    def controller(self, lane: int) -> int | None:
        """Who has more creatures in the lane."""
        ours, theirs = self.sides[0].slots, self.sides[1].slots
        back, front = 2 * lane, 2 * lane + 1
        lead = (theirs[back] is None) + (theirs[front] is None)
        lead -= (ours[back] is None) + (ours[front] is None)
        return None if not lead else 0 if lead > 0 else 1
