"""What a state's annotations can say to the codec."""

from typing import Annotated, Any

STATE_OF_GAME = object()
# The state of the game that the field `game`, just before it, names in the registry.
GameState = Annotated[Any, STATE_OF_GAME]
