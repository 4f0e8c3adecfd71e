"""Whether a game that came from outside the rules can be played on."""

from collections.abc import Iterator
from contextlib import contextmanager

from realm.core.errors import ImpossibleState, require
from realm.core.game import AnyGame
from realm.core.rng import Rng
from realm.storage.faults import Invalid

_TRIALS, _TRIAL_MOVES = 12, 25


@contextmanager
def vetting() -> Iterator[None]:
    """Raises `ImpossibleState` with the fault in words.

    The rules trust their state, so whatever they trip over here is a fault of the state.
    """
    try:
        yield
    except ImpossibleState as error:
        raise ImpossibleState(f"it should hold that {error}") from error
    except Invalid:
        raise
    except KeyError as error:
        raise ImpossibleState(f"it needs {error}, which is not there") from error
    except Exception as error:
        raise ImpossibleState(f"the rules cannot play it: {error}") from error


def vet(game: AnyGame) -> None:
    game.verify()
    seats = range(game.seats())
    over = not game.legal()
    require(over or game.seat() in seats, "it is somebody's move")
    for seat in seats:
        require(over == (game.outcome(seat) is not None), "a game has moves until it is over")
        game.view(seat)


def rehearse(game: AnyGame) -> None:
    """Play a little way ahead on copies, to find now what `verify` cannot see."""
    rng = Rng(0)
    for first in rng.sample(game.legal(), _TRIALS):
        game.imagine(game.seat(), rng)
        trial = game.clone()
        trial.apply(first)
        for _ in range(_TRIAL_MOVES):
            if trial.legal():
                trial.apply(rng.choice(trial.legal()))
        vet(trial)
