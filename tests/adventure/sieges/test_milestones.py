"""The milestones that lead up to a nemesis."""

import pytest

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.fights.muster import muster
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.adventure.sieges import milestones
from realm.present.adventure.chronicle import chronicle
from realm.prose.encounters import choice_gist
from realm.session.session import Session
from realm.storage.packs.problems import PackError
from realm.storage.phrases import parse_effect
from tests.adventure.sieges.test_sieges import PACK, calm, enact, is_so, raid
from tests.adventure.vale import Story, only, told
from tests.helpers import content_from
from tests.present.kit import Player

ROAD = (
    PACK.replace(
        "[monster.tyrant]\n",
        '[monster.tyrant]\nrules = [{ if = ["pending camp"], do = ["hp 7"] }]\n',
        1,
    ).replace('if = ["fame >= 1"] }]', 'if = ["goals_left = 0"] }]\nreward = ["fame 9"]')
    + """
[milestone.purse]
name = "Be a person of substance"
nemesis = "doom"
text = "Nobody follows a pauper."
divided = true
ending = "Hats are raised."
reward = ["notoriety 1"]

[milestone.camp]
name = "Break its hold"
nemesis = "doom"
text = "Be rid of the Camper."
if = ["ousted camper"]

[campaign.road]
name = "Road"
rates = { gold = 50, fame = 5 }
split = { gold = 1 }
chapters = [{ name = "One", days = 8, nemeses = ["doom"], milestones = true }]
finale = "feast"

[campaign.sums]
name = "Sums"
rates = { gold = 50 }
split = { gold = 1 }
chapters = [{ name = "One", days = 8, nemeses = ["doom"] }]

[campaign.bare]
name = "Bare"
chapters = [{ name = "One", nemeses = ["doom"], milestones = true }]
"""
)


def begin(story="road", pack=ROAD, **options):
    options = AdventureOptions(heroes=("mason",), campaign=story, **options)
    return Story.start(content_from(pack), 0, options)[0]


def test_a_milestone_is_reached_once_and_stays_so_when_the_gold_is_spent():
    game = begin()
    assert is_so(game, "pending purse") and is_so(game, "goals_left = 2")
    enact(game, "gold 50")
    assert only(game.do("rest"), "milestone").milestone == "purse"
    enact(game, "gold -500")
    assert not told(game.do("rest"), "milestone")
    assert is_so(game, "not pending purse") and is_so(game, "notoriety = 1")
    assert "Hats are raised." in chronicle(game) and "- [ ] Break its hold" in chronicle(game)


def test_it_asks_for_the_goals_as_the_player_divided_them():
    game = begin(goals={"fame": 1})
    enact(game, "gold 50")
    assert not told(game.do("rest"), "milestone")
    enact(game, "fame 5")
    assert told(game.do("rest"), "milestone")


def test_a_pending_milestone_strengthens_the_nemesis():
    def hit_points():
        den = nemesis.den(game)
        fight, _ = muster(game, [game.hero], den.foes, den)
        return next(each.hp for each in fight.members() if each.card == "tyrant")

    game = begin()
    enact(game, "send camper")
    assert hit_points() == 9
    enact(game, "oust camper")
    game.do("rest")
    assert hit_points() == 2


def test_a_way_waits_for_the_milestones_and_pays_its_reward():
    game = begin()
    enact(game, "gold 50", "send camper")
    game.do("rest")
    assert not is_so(game, "ready pay")
    enact(game, "oust camper")
    game.do("rest")
    fame = game.state.tally["fame"]
    raid(game, game.state.nemesis.lair, "doom")
    game.do("try knock", "choose pay")
    assert game.state.tally["fame"] == fame + 9 and game.state.war.won_on


@pytest.mark.parametrize(("story", "won"), [("road", True), ("sums", False)])
def test_slaying_the_nemesis_wins_only_where_the_divided_goals_led_up_to_it(story, won):
    game = begin(story)
    enact(game, "rumour", "hp 50")
    raid(game, game.state.nemesis.lair, "doom")
    game.fight()
    calm(game)
    assert is_so(game, "slain doom") and is_so(game, f"goals_left = {int(not won)}")
    assert bool(game.state.war.won_on or game.state.ending) == won


def test_a_chapter_has_milestones_only_if_it_asks_and_a_divided_one_only_if_it_divides():
    assert not milestones.in_play(begin("sums")) and is_so(begin("sums"), "not pending camp")
    assert [goal.word for goal in campaign.closing_goals(begin("sums"))] == ["gold"]
    assert [each.id for each in milestones.in_play(begin("bare"))] == ["camp"]


def test_the_journal_always_says_what_to_do_next():
    options = AdventureOptions(heroes=("mason",), campaign="road")
    session = Session.start("adventure", content_from(ROAD), 0, options)
    player = Player(session)

    def journal(*effects):
        session.game.enact(Context(session.game.hero), tuple(map(parse_effect, effects)))
        return " ".join((player.type("rest") + player.type("journal")).split())

    text = journal()
    assert "Next: fill your purse." in text and "Doom has: +7 hit points" in text
    text = journal("gold 50")
    assert "Hats are raised." in text and "Next: grow stronger. Doom moves again on day 6." in text
    assert "Next: be rid of Camper, at " in journal("send camper", "clue pay")
    text = journal("oust camper")
    assert "Doom loses: +7 hit points" in text
    assert "Next: face Doom, at " in text and "to fight or to try Paying." in text


def test_a_lair_deals_nothing_until_its_nemesis_is_gone():
    game = begin()
    enact(game, "rumour")
    game.hero.place = lair = game.state.nemesis.lair
    assert told(game.changed().do("rest"), "quiet") and lair not in game.state.dealt
    enact(game, "settle pay")
    assert not game.quiet(lair)


def test_a_choice_that_loses_the_game_says_so():
    content = content_from(ROAD)
    choice = content.scene["feast"].choices["choke"]
    assert choice_gist(content, choice) == "this ends the game, as a loss"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('if = ["ousted camper"]', "", "asks for nothing"),
        ('if = ["ousted camper"]', 'if = ["goals_left = 1"]', "cannot test `goals_left`"),
        ('nemeses = ["doom"], milestones', 'goals = ["night"], milestones', "no nemesis for them"),
    ],
)
def test_a_milestone_that_cannot_work_is_an_error(old, new, cause):
    with pytest.raises(PackError, match=cause):
        content_from(ROAD.replace(old, new))
