"""What a simulation notes of one adventure."""

from realm.adventure.options import AdventureOptions
from realm.sim.diary import Diary
from tests.adventure.sieges.test_sieges import PACK, enact
from tests.adventure.vale import Story
from tests.helpers import content_from, play

JOKE = """
[approach.joke]
name = "Joke"
monsters = ["bailiff"]
outcome = "rid"
band = true
chance = 1
success = "Ha."
failure = "No."
"""


def test_a_meeting_is_one_fight_however_many_approaches_fail():
    options = AdventureOptions(heroes=("mason",), campaign="war")
    game = Story.start(content_from(PACK + JOKE), 0, options)[0]
    enact(game, "send sapper")
    game.hero.place = game.state.war.posts["sapper"].place
    diary = Diary(game.changed())
    for line in ("raid sapper", "try joke"):
        diary.note(play(game, line))
        assert game.state.battle
    assert diary.close().fights == 1
