"""What is chosen before a game of Goblin Gambit."""

from typing import Annotated, ClassVar

from attrs import frozen


@frozen
class GambitOptions:
    players: ClassVar[int] = 1
    limit: Annotated[int | None, "The penalty limit: 20, 30 or 40."] = None
