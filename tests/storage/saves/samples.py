"""The saves that released versions wrote. They are frozen: nothing writes them again."""

from realm.core.games import TAVERN_GAMES
from tests.helpers import ROOT

FOLDER = ROOT / "tests" / "storage" / "saves" / "samples"
# What each sample of an adventure is asking the player.
ASKING = {
    "mid-fight": "fight",
    "mid-choice": "meet",
    "co-op": "move",
    "loot": "loot",
    "level-up": "level",
    "wager": "wager",
}
SAMPLES = {
    "campaign": ROOT / "saves" / "sample-format-1.json",
    **{name: FOLDER / f"{name}-format-1.json" for name in (*ASKING, *TAVERN_GAMES)},
}


def fighting(session):
    return any(move.startswith(("attack ", "take ")) for move in session.legal())
