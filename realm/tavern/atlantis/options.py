"""What is chosen before a game of Save Atlantis."""

from attrs import frozen

PLAYERS = range(2, 5)


@frozen
class AtlantisOptions:
    players: int = 2
