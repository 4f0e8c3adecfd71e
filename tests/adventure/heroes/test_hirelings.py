"""Two hirelings of one card are two people."""

from tests.adventure.rules.test_vocabulary import enact
from tests.adventure.vale import begin, only, told


def test_events_say_which_of_two_alike_they_are_about():
    game = begin(campaign="endless")
    joined = told(enact(game, "ally mule", "ally mule"), "gain")
    assert [event.identity for event in joined] == ["mule#1", "mule#2"]
    assert only(game.do("dismiss mule"), "part").identity == "mule#2"
    assert only(enact(game, "ally mule"), "gain").identity == "mule#3"
    assert [ally.id for ally in game.hero.allies] == ["mule#1", "mule#3"]


def test_those_who_start_with_the_heroes_are_numbered_too():
    drovers = "".join(f'[hero.{key}]\nname = "D"\nhp = 5\nallies = ["mule"]\n' for key in "ab")
    game = begin(drovers, "a", "b", campaign="endless")
    enact(game, "ally mule")
    identities = [ally.id for hero in game.state.heroes for ally in hero.allies]
    assert identities == ["mule#1", "mule#3", "mule#2"]
