"""The saves that released versions wrote. They are frozen: nothing writes them again."""

from realm.games import TAVERN_GAMES
from tests.helpers import ROOT

FOLDER = ROOT / "tests" / "saves" / "samples"
SAMPLES = {
    "campaign": ROOT / "saves" / "sample-format-1.json",
    **{name: FOLDER / f"{name}-format-1.json" for name in ("mid-fight", *TAVERN_GAMES)},
}


def fighting(session):
    return any(move.startswith(("attack ", "take ")) for move in session.legal())
