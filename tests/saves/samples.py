"""Writes the sample saves of today's format: `python -m tests.saves.samples`.

Run it once for each new format. The samples of older formats stay as they are.
"""

from realm.bots import choose
from realm.core.rng import Rng
from realm.games import TAVERN_GAMES
from realm.session.session import Session
from realm.storage.packs import load_packs
from realm.storage.saves.document import FORMAT
from realm.storage.saves.writing import encode
from tests.helpers import ROOT

FOLDER = ROOT / "tests" / "saves" / "samples"
SAMPLES = {
    "campaign": ROOT / "saves" / f"sample-format-{FORMAT}.json",
    **{name: FOLDER / f"{name}-format-{FORMAT}.json" for name in ("mid-fight", *TAVERN_GAMES)},
}


def fighting(session):
    return any(move.startswith(("attack ", "take ")) for move in session.legal())


def play_until(game, pack, reached):
    """The expert's play, from the first seed that gets there."""
    content = load_packs([pack])
    for seed in range(1, 50):
        session, rng = Session.start(game, content, seed), Rng(seed)
        while session.legal():
            if reached(session):
                return session
            session.play(choose(session.game, "expert", rng))
    raise SystemExit(f"No game of {game} reached the position that its sample needs.")


def play(name):
    if name == "campaign":
        return play_until(
            "adventure", "base", lambda s: s.view()["day"] > 8 and "rest" in s.legal()
        )
    if name == "mid-fight":
        return play_until("adventure", "base", lambda s: s.view()["day"] > 3 and fighting(s))
    return play_until(name, "tavern", lambda session: len(session.moves) >= 8)


if __name__ == "__main__":
    for name, path in reversed(SAMPLES.items()):
        path.parent.mkdir(exist_ok=True)
        # Players load this one where it lies, and loading never changes a checkpoint.
        path.write_bytes(encode(play(name).saved()._replace(checkpoint=name == "campaign")))
        print(path.relative_to(ROOT))
