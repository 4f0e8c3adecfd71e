"""The rival takes what is left lying, after a warning, and never what a story needs."""

import pytest

from realm.adventure.journeys.places import place_site, remove_den
from realm.adventure.people.feature import FEATURE
from tests.adventure.people.test_people import enact, so
from tests.adventure.scenes.story import opened, scene, start
from tests.adventure.vale import told

RIVAL = """
[person.dex]
name = "Dex"
route = ["wild"]
pace = 9
rival = { patience = 2, warning = 3 }

[quest.errand]
name = "Errand"
task = "find"
reward = ["gold 3"]
"""


def with_hoard(hoard='"gold 9"', more="", **options):
    lair = f'[site.lair]\nname = "Lair"\ndanger = 1\nguardians = ["stoat"]\nhoard = [{hoard}]\n'
    game = start(RIVAL + lair + more, **options)
    place = game.neighbours(game.home)[0]
    place_site(game, game.content.site["lair"], place)
    return game, place


def stages(game, day):
    found = []
    while game.day < day:
        found += [(event.stage, game.day) for event in told(game.do("rest"), "race")]
    return found


def test_a_hoard_is_taken_on_the_day_named():
    game, place = with_hoard()
    assert stages(game, 12) == [("named", 4), ("last_day", 6), ("lost", 7)]
    assert place not in game.state.dens and so(game, "races_lost = 1")
    FEATURE.verify(game)


def test_a_quest_left_lying_is_lost():
    game = start(RIVAL)
    enact(game, "quest errand")
    assert [stage for stage, _ in stages(game, 12)] == ["named", "last_day", "lost"]
    assert game.state.journal["errand"].status == "failed"


@pytest.mark.parametrize(
    ("effect", "outcome"),
    [
        ("hinder dex 2", [("last_day", 8), ("lost", 9)]),
        ("call_off", []),
        ("regard dex 4", [("off", 4)]),
        ("dies dex", [("off", 4)]),
    ],
)
def test_a_race_can_be_put_off_or_ended(effect, outcome):
    game, place = with_hoard()
    game.wait_until(4)
    assert so(game, "racing")
    enact(game, effect)
    assert stages(game, 14) == outcome
    assert (place in game.state.dens) == ("hinder" not in effect)


def test_the_hero_can_get_there_first():
    game, place = with_hoard()
    game.wait_until(4)
    remove_den(game, place, game.state.dens[place][0])
    assert stages(game, 9) == [("won", 4)] and so(game, "races_won = 1")


@pytest.mark.parametrize(
    ("hoard", "goal"),
    [
        ('"mark crown"', "marked crown"),
        ('"item vest"', "has vest"),
        ('"discovery 1"', "discoveries >= 9"),
    ],
)
def test_what_a_goal_needs_is_left_alone(hoard, goal):
    tale = f'[campaign.tale]\nname = "Tale"\nchapters = [{{ name = "One", goals = ["{goal}"] }}]\n'
    game, place = with_hoard(hoard, tale, campaign="tale")
    assert stages(game, 12) == [] and place in game.state.dens


@pytest.mark.parametrize(("others", "taken"), [(2, False), (3, True)])
def test_a_quest_that_a_goal_counts_is_taken_only_if_there_are_plenty(others, taken):
    tale = (
        '[campaign.tale]\nname = "Tale"\nchapters = [{ name = "One", goals = ["quests >= 1"] }]\n'
    )
    more = "".join(
        f'[quest.q{n}]\nname = "Q"\ntask = "find"\nboard = true\nreward = ["gold 1"]\n'
        for n in range(others)
    )
    game = start(RIVAL + tale + more, campaign="tale")
    enact(game, "quest errand")
    game.wait_until(12)
    assert (game.state.journal["errand"].status == "failed") == taken


RACE_SCENES = "".join(
    scene(when.replace("_", "-"), f'when = "{when}"', 'about = "dex"')
    for when in ("race", "race_won", "race_lost")
)


def test_a_race_opens_scenes_as_it_is_named_and_won():
    game, place = with_hoard(more=RACE_SCENES)
    assert opened(game.wait_until(4)) == ["race"]
    remove_den(game, place, game.state.dens[place][0])
    assert opened(game.do("rest")) == ["race-won"]


def test_a_prize_can_be_yielded():
    game, place = with_hoard(more=RACE_SCENES)
    game.wait_until(4)
    enact(game, "yield_prize")
    assert place not in game.state.dens and so(game, "races_lost = 1")
    assert opened(game.do("rest")) == ["race-lost"]
