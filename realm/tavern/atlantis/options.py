"""What is chosen before a game of Save Atlantis."""

from typing import Annotated

from attrs import frozen

PLAYERS = range(2, 5)


@frozen
class AtlantisOptions:
    players: Annotated[int, "2 to 4 players."] = 2
