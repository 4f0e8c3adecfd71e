"""The things that there are to go and do."""

from collections.abc import Callable, Iterable

from attrs import define

from realm.bots.adventure.evaluator import Evaluator
from realm.core.moves import Move

REST, HUNT, SEARCH = Move("rest"), Move("hunt"), Move("search")


@define(eq=False)
class Aim:
    """Go to `place`, then make `move` there, if any. `needs` is the hit points to arrive with.

    `closed` tells whether the move is closed. That is slow to find out, so only the best are asked.
    So it is with `weighed`, which gives the true aim, if any, where `worth` is only the most.
    """

    place: str
    worth: float
    move: Move | None = None
    needs: float = 0
    closed: Callable[[], object] | None = None
    weighed: "Callable[[], Aim | None] | None" = None


# For features: what there is to go and do.
AIMS: list[Callable[[Evaluator], Iterable[Aim]]] = []
