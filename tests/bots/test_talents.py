"""The bots use what is a hero's own, and only where it helps."""

from realm.bots.adventure import BOTS
from realm.bots.seat import Seat
from realm.core.rng import Rng
from tests.adventure.rules.test_vocabulary import enact
from tests.adventure.vale import begin

PACK = """
[counter.puff]
name = "Puff"
each = true
start = 4
most = 9

[talent.busk]
name = "Busk"
do = ["spend puff 1", "gold 9"]

[talent.sulk]
name = "Sulk"
do = ["spend puff 1", "wound 3", "gold 1"]

[spell.blast]
name = "Blast"
charges = 5
fight = ["wound 20"]

[spell.gaze]
name = "Gaze"
field = ["survey 1"]

[hero.piper]
name = "Piper"
hp = 9
wits = 1
resource = "puff"
talents = ["busk", "sulk"]
learns = ["gaze", "blast"]
"""


def advice(game):
    return str(BOTS["expert"](Seat(game), Rng(0)))


def test_a_bot_spends_its_resource_on_a_gain_and_not_on_a_loss():
    game = begin(PACK, "piper")
    # Or it would buy a weapon first.
    game.state.tally["gold"] = 0
    assert advice(game) == "do busk"
    game.do("do busk")
    assert not advice(game).startswith("do ")


def test_a_bot_studies_the_spell_that_wins_fights():
    game = begin(PACK, "piper")
    enact(game, "xp 6")
    game.do("learn wits")
    assert advice(game) == "study blast"
