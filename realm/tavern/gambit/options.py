"""What is chosen before a game of Goblin Gambit."""

from attrs import frozen


@frozen
class GambitOptions:
    limit: int | None = None
