"""All that a save of Goblin Gambit holds."""

from attrs import define

from realm.core.cloning import Cloneable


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
