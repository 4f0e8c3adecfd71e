"""What is chosen before a game of Goblin Gambit, and the state that a save holds."""

from typing import Annotated, ClassVar

from realm.core.cloning import Cloneable
from realm.core.records import define, frozen
from realm.model.house import Variant, VariantOption


@frozen
class GambitOptions:
    players: ClassVar[int] = 1
    limit: Annotated[int | None, "The penalty limit: 20, 30 or 40."] = None
    variant: VariantOption = "plain"


@define
class GambitState(Cloneable):
    """The top card of `spells` and of `world` is the last."""

    limit: int
    # Row by row.
    grid: list[str | None]
    hand: list[str]
    spells: list[str]
    world: list[str]
    discards: list[str]
    penalty: int = 0
    variant: Variant = "plain"
