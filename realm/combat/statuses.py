"""The statuses that a fighter can have, each as a number that is 0 without it.

The state, its saves and views, the search's key and the pages all follow this table. An effect
with a status's name gives it, and the strongest dose counts. Death ends them all.
"""

from sys import maxsize
from typing import NamedTuple

ALL = maxsize


class Status(NamedTuple):
    # What each point costs its bearer, in wounds; below 0 for a blessing.
    harm: float
    # How much of it wears off at the end of each round.
    fades: int = 0
    # Whether it can kill, so that giving it counts as a blow.
    deadly: bool = False


# These three are steps of the rulebook's round, so the resolver applies them by name.
STUN, POISON, AMBUSH = "stun", "poison", "ambush"

STATUSES = {
    STUN: Status(harm=1),
    POISON: Status(harm=1, deadly=True),
    AMBUSH: Status(harm=-1, fades=ALL),
}


def faded(statuses: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    """Everybody's numbers once a round has ended."""
    after = statuses.copy()
    for name, numbers in statuses.items():
        if (fades := STATUSES[name].fades) and any(numbers):
            after[name] = tuple([max(0, number - fades) for number in numbers])
    return after
