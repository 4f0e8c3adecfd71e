"""All that a save of Goblin Gambit holds."""

from attrs import define


@define
class GambitState:
    """The top card of `spells` and of `world` is the last."""

    limit: int
    # Row by row.
    grid: list[str | None]
    hand: list[str]
    spells: list[str]
    world: list[str]
    discards: list[str]
    penalty: int = 0

    def clone(self) -> "GambitState":
        return GambitState(
            self.limit,
            self.grid[:],
            self.hand[:],
            self.spells[:],
            self.world[:],
            self.discards[:],
            self.penalty,
        )
