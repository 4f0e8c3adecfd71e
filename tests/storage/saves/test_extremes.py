"""Packs at the edge of what `check` allows can be played, saved and loaded again."""

import pytest

from realm.adventure.options import AdventureOptions
from realm.core.rng import Rng
from realm.session.session import Session
from tests.helpers import content_from

LAND = """
[terrain.moor]
name = "Moor"
[region.heath]
name = "Heath"
terrain = "moor"
clearings = { a = 1, b = 1 }
paths = [["a", "b"]]
exits = { n = "a", s = "b" }
[hero.monk]
name = "Monk"
hp = 9999
wits = 1
"""
RAT = '[monster.rat]\nname = "Rat"\ndanger = 1\nhp = 9999\ndamage = 1\n'
PACKS = {
    "the highest goals": """
        [campaign.rich]
        name = "Rich"
        rates = { gold = 9999 }
        split = { gold = 9999 }
        chapters = [{ name = "One", days = 9999 }]
        [settings.adventure]
        campaign = "rich"
    """,
    "scaled numbers": """
        rules = [
            { do = ["strength 9999", "strength 9999"] },
            { when = "attack", do = ["damage strength+9999"] },
            { when = "hit", to = "other", do = ["wound wits-9"] },
        ]
    """
    + RAT,
    "gains that scale": """
        rules = [
            { do = ["strength strength"] },
            { when = "enter", do = ["hp strength", "gold strength", "xp strength"] },
        ]
    """,
    "the largest deck": "".join(
        RAT.replace("rat", f"{'鼠' * 50}{n}").replace("monster.", 'monster."').replace("]", '"]')
        + "copies = 1000\n"
        for n in range(50)
    ),
    "text that tidying lengthens": f'text = "{chr(0x958) * 2000}"',
}


@pytest.mark.parametrize("name", PACKS)
def test_it_plays_saves_and_loads(name):
    content, rng = content_from(LAND + PACKS[name]), Rng(1)
    with Session.start("adventure", content, 1, AdventureOptions()) as session:
        session.play(next(move for move in session.legal() if move.startswith("go ")))
        for _ in range(0 if session.game.state.battle else 20):
            session.play(rng.choice(session.legal()))
        session.save("edge")
    with Session.load("edge") as loaded:
        assert loaded.game.state == session.game.state
        loaded.play(loaded.legal()[0])
