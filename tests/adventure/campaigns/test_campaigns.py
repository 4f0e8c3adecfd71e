"""Quests, the nemesis, chapters and goals."""

import pytest

from realm.adventure.campaigns import quests
from realm.core.errors import Refused
from tests.adventure.vale import begin, only, told
from tests.helpers import legal

QUESTS = """
[quest.letter]
name = "Letter"
task = "deliver"
ring = 3
days = 2
reward = ["gold 5"]
penalty = ["notoriety 1"]
next = "pests"

[quest.pests]
name = "Pests"
task = "cull"
tag = "beast"
count = 2
reward = ["fame 1"]

[quest.bounty]
name = "Bounty"
task = "slay"
board = true
foes = ["statue"]

[quest.relic]
name = "Relic"
task = "fetch"
foes = ["ghoul"]

[quest.ring]
name = "Ring"
task = "find"
copies = 1

[quest.pilgrim]
name = "Pilgrim"
task = "escort"
escort = "mule"
ring = 2
"""

CAMPAIGNS = """
[nemesis.dread]
name = "Dread"
monster = "ghoul"
guards = ["statue"]
ring = 2
weaknesses.dark = { text = "Night.", rules = [{ if = ["gold >= 1"], do = ["hp -1"] }] }
omens = [
    { day = 2, text = "Crows.", do = ["gold 1"] },
    { day = 3, text = "Frost.", rules = [{ do = ["agility -1"] }] },
]

[campaign.hunt]
name = "Hunt"
chapters = [{ name = "One", days = 9, nemeses = ["dread"] }]

[campaign.saga]
name = "Saga"
rates = { gold = 20, fame = 3 }
split = { gold = 1, fame = 1 }
chapters = [
    { name = "Out", days = 2, goals = ["ring >= 1"] },
    { name = "Back", days = 3, goals = ["in_town"], do = ["fame 3"] },
]
"""


def take_on(quest):
    game = begin(QUESTS).holding(*["sunblade"] * 5)
    quests.begin(game, game.hero, quest)
    return game.changed()


def walk(game, goal):
    route = game.state.world.route(game.hero.place, goal, lambda _place: 1)
    return game.do(*(f"go {place}" for place in route[1:]))


def status(game, quest):
    return game.state.journal[quest].status


def test_a_quest_grows_the_map_out_to_its_place_and_leads_to_the_next():
    game = take_on("letter")
    place = quests.destination(game, "letter")
    assert game.ring(place) == 3
    walk(game, place)
    assert (status(game, "letter"), status(game, "pests"), game.gold) == ("done", "open", 15)


def test_a_late_quest_fails_aloud_and_costs_its_penalty():
    game = take_on("letter")
    assert not told(game.wait_until(3), "quest_failed")
    assert only(game.wait_until(4), "quest_failed").why == "late"
    assert game.state.tally["notoriety"] == 1


def test_a_cull_counts_kills_by_tag():
    game = take_on("pests").deal("stoat", "sniper")
    game.do("go 1a")
    assert only(game.fight(), "quest_step").progress == 1
    game.deal("stoat").do("hunt")
    only(game.fight(), "quest_done")


def test_a_fetch_is_won_in_a_raid_and_done_in_town():
    game = take_on("relic")
    walk(game, quests.destination(game, "relic"))
    game.do("raid relic")
    game.fight()
    assert (quests.destination(game, "relic"), status(game, "relic")) == ("town", "open")
    only(walk(game, "town"), "quest_done")


def test_a_lead_from_the_deck_is_found_by_searching():
    game = begin(QUESTS).deal("ring")
    game.do("go 1a")
    assert legal(game) == ["accept ring", "pass"]
    game.do("accept ring")
    walk(game, quests.destination(game, "ring"))
    assert status(game, "ring") == "open"
    only(game.do("search"), "quest_done")


def test_an_escort_takes_no_wage_and_leaves_on_arrival():
    game = take_on("pilgrim")
    game.wait_until(2)
    assert only(walk(game, quests.destination(game, "pilgrim")), "part").why == "escorted"
    assert (status(game, "pilgrim"), game.gold) == ("done", 10)


def test_the_death_of_an_escort_fails_the_quest_aloud():
    game = take_on("pilgrim").deal("sniper", "sniper")
    game.state.lurkers["1a"] = ("sniper", "sniper")
    game.do("go 1a", "take sniper-1 on mule", "take sniper-2 on mule")
    assert only(game.fight(), "quest_failed").why == "escort_lost"


def test_abandoning_a_quest_from_the_board_takes_its_foes_off_the_map():
    game = begin(QUESTS)
    game.do("accept bounty")
    assert len(game.state.dens) == 1
    game.do("abandon bounty")
    assert game.state.dens == {} and game.refusal("accept bounty").rule == "no_such_quest"


def test_the_journal_has_a_limit():
    game = take_on("letter")
    for quest in ("pests", "ring"):
        quests.begin(game, game.hero, quest)
    assert game.refusal("accept bounty").rule == "journal_full"


def test_rumours_reveal_the_lair_and_then_the_weakness():
    game = begin(CAMPAIGNS, campaign="hunt")
    assert game.ring(only(game.do("rumour"), "lair").clearing) == 2
    game.wait_until(2)
    assert only(game.do("rumour"), "weakness").weakness == "dark"


def test_the_clock_strikes_on_its_days_and_its_first_omen_shows_the_lair():
    game = begin(CAMPAIGNS, campaign="hunt")
    assert game.view(0)["nemesis"]["next_omen"] == 2
    only(game.wait_until(2), "lair")
    assert (game.gold, game.view(0)["heroes"][0]["agility"]) == (11, 2)
    game.wait_until(3)
    assert game.view(0)["heroes"][0]["agility"] == 1


@pytest.mark.parametrize(("rumours", "hp"), [(1, 2), (2, 1)])
def test_a_weakness_tells_once_it_is_known(rumours, hp):
    game = begin(CAMPAIGNS, campaign="hunt")
    for day in range(1, rumours + 1):
        game.wait_until(day)
        game.do("rumour")
    walk(game, game.state.nemesis.lair)
    game.do("raid dread")
    assert game.view(0)["fight"]["foes"][0]["hp"] == hp


def test_slaying_the_nemesis_wins_though_its_guard_lives():
    game = begin(CAMPAIGNS, campaign="hunt").holding(*["sunblade"] * 5)
    game.do("rumour")
    walk(game, game.state.nemesis.lair)
    game.do("raid dread")
    assert only(game.fight(), "end").reason == "goals" and game.outcome(0) == "won"


@pytest.mark.parametrize(("difficulty", "days"), [("easy", 15), ("normal", 9), ("hard", 7)])
def test_the_game_is_lost_when_the_last_night_ends(difficulty, days):
    game = begin(CAMPAIGNS, campaign="hunt", difficulty=difficulty)
    assert only(game.wait_until(99), "end").reason == "time"
    assert (game.state.turn, game.outcome(0)) == (4 * days, "lost")


def test_endless_has_no_limit():
    game = begin()
    game.wait_until(60)
    assert game.outcome(0) is None and game.view(0)["goals"] == []


def test_chapters_add_their_days_and_the_divided_goals_join_the_last():
    game = begin(CAMPAIGNS, campaign="saga").carrying("sunblade")
    assert only(game.do("go 1a"), "chapter").index == 1 and game.state.last_day == 5
    game.do("go town")
    assert [goal["met"] for goal in game.view(0)["goals"]] == [True, False, True]
    assert only(game.do("sell sunblade"), "end").reason == "goals"


def test_the_player_divides_the_points_and_more_heroes_need_more():
    game = begin(CAMPAIGNS, "dancer", "mason", campaign="saga", goals={"fame": 2})
    assert [(goal.word, goal.amount) for goal in game.state.goals] == [("fame", 9)]


@pytest.mark.parametrize(
    ("heroes", "options", "rule"),
    [
        ((), {"goals": {"fame": 1}}, "goal_points"),
        ((), {"goals": {"quests": 2}}, "no_such_goal"),
        ((), {"goals": {"fame": 3, "gold": -1}}, "no_such_goal"),
        ((), {"difficulty": "cruel"}, "unknown_entry"),
        (("mason", "mason"), {}, "hero_twice"),
    ],
)
def test_options_that_break_a_rule_are_refused(heroes, options, rule):
    with pytest.raises(Refused) as caught:
        begin(CAMPAIGNS, *heroes, campaign="saga", **options)
    assert caught.value.rule == rule


def test_the_winning_blow_ends_the_game_before_any_loot():
    cull = '[campaign.cull]\nname = "Cull"\nchapters = [{ name = "One", goals = ["kills >= 1"] }]'
    game = begin(cull, campaign="cull").holding("bodkin").deal("stoat")
    game.do("go 1a")
    assert only(game.fight(), "end").reason == "goals"


def test_a_full_journal_can_be_made_room_in_for_a_lead():
    game = begin(QUESTS + "[settings.adventure]\njournal = 1")
    game.do("accept bounty")
    game.deal("ring").do("go 1a")
    assert legal(game) == ["pass", "abandon bounty"]
    game.do("abandon bounty", "accept ring")
    assert (status(game, "bounty"), status(game, "ring")) == ("failed", "open")
