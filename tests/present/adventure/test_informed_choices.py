"""Before a choice is made, the page has said what it brings and what stands in its way."""

import pytest

from realm.adventure.heroes.hero import Hireling
from realm.adventure.state import Den, QuestProgress
from realm.present.adventure.milestones import waiting
from realm.present.adventure.wares import prospect_of
from tests.adventure.approaches.test_approaches import ROUT
from tests.adventure.sieges.test_sieges import WAR
from tests.adventure.vale import CARDS, LAND
from tests.helpers import content_from
from tests.present.adventure.watch import Watch

REAPER = """
[monster.reaper]
name = "Reaper"
danger = 1
damage = 50
hp = 50
keywords = ["ranged"]
"""
OFFERS = """
[trait.stout]
name = "Stout"
rules = [{ do = ["hp 5"] }]

[trait.known]
name = "Known"
text = "The porter will let you in."

[quest.errand]
name = "Errand"
task = "deliver"
board = true
ring = 1
penalty = ["fame -2"]

[person.ada]
name = "Ada"
home = "town"

[scene.crossroads]
name = "Crossroads"
when = "rest"
text = "Well?"
choices.eat = { text = "Eat", do = ["trait stout"] }
choices.call = { text = "Call", do = ["trait known"] }
choices.quit = { text = "Stop", do = ["fail errand"] }
choices.dig = { text = "Dig", do = ["breach", "xp 1"] }
choices.snub = { text = "Snub", do = ["regard ada 3", "regard ada -2"] }
"""
WARES = """
[item.rattle]
name = "Rattle"
text = "It clears a shop."
slot = "charm"
class = "1B"
rules = [{ do = ["discount -15"] }]

[item.bead]
name = "Bead"
slot = "charm"
class = "1B"

[approach.shake]
name = "Shake it"
if = ["has rattle"]
success = "Off they go."

[faction.guild]
name = "Guild"

[ally.porter]
name = "Porter"
faction = "guild"
cost = 1
damage = 1
hp = 3
"""


def at_the_crossroads():
    watch = Watch.story(extra=OFFERS)
    watch.type("accept errand")
    watch.type("rest")
    return watch


@pytest.mark.parametrize(
    ("choice", "detail"),
    [
        ("eat", "Eat: gain the trait Stout (+5 hit points)"),
        ("call", "Call: gain the trait Known (The porter will let you in)"),
        ("quit", "Stop: give up Errand (giving it up: -2 fame)"),
        ("dig", "Dig: gain 1 experience"),
    ],
)
def test_a_choice_tells_what_it_would_really_bring(choice, detail):
    assert at_the_crossroads().detail(f"choose {choice}") == detail


def test_a_friend_who_cools_is_still_a_friend():
    assert "Ada thinks less of you, but still " in at_the_crossroads().type("choose snub")


def test_a_talk_takes_the_hero_away_from_a_counter():
    watch = Watch.story(extra=OFFERS)
    watch.type("board")
    assert "leave" in watch.options()
    watch.type("talk ada")
    assert "leave" not in watch.options()


def test_gear_names_the_approach_that_it_opens_and_quotes_a_rule_that_would_be_lost():
    game = Watch.story(extra=WARES).game
    told = prospect_of(game, game.hero, "rattle")
    assert told == "prices are 15% higher, opens the approach Shake it"
    game.hero.equipped["charm"] = "rattle"
    told = prospect_of(game, game.hero, "bead")
    assert told == 'loses "prices are 15% higher", "opens the approach Shake it"'


def test_a_ware_on_a_stall_can_be_looked_at():
    watch = Watch.story(extra=WARES)
    watch.state.settlements["town"].stalls[:] = ["rattle"]
    watch.game._legal = None
    told = watch.type("look rattle")
    assert "Opens the approach Shake it." in told and "It clears a shop." in told


def test_a_foe_in_a_fight_can_be_looked_at():
    watch = Watch.story("stoat")
    watch.type("go 1a")
    assert watch.state.battle
    assert "Stoat: " in (told := watch.type("look stoat")) and "damage 2" in told
    assert "Try look stoat" in watch.type("look turnip")


def test_a_flight_that_is_certain_death_tells_nothing_of_the_road_beyond():
    watch = Watch.story("stoat")
    watch.type("go 1a")
    assert "; then " in watch.detail("flee town")
    watch = Watch.story("reaper", extra=REAPER)
    watch.type("go 1a")
    assert watch.detail("flee town") == "you die"


def test_nobody_is_told_to_make_room_for_a_hireling_who_would_not_come():
    watch = Watch.story(extra=WARES)
    watch.state.settlements["town"].benches[:] = ["porter", "mule"]
    most = watch.game.settings.adventure.party
    watch.game.hero.allies += [Hireling("mule", serial=n + 1) for n in range(most)]
    watch.state.standing["guild"] = -1
    watch.game._legal = None
    assert "will not serve" in watch.type("hire porter")
    assert "room for no more" in watch.type("hire mule")


def test_the_quarry_of_a_quest_is_not_said_to_run_off():
    hunt = '[quest.hunt]\nname = "Hunt"\ntask = "slay"\nfoes = ["stoat"]\nboard = true\nring = 1\n'
    watch = Watch.story(extra=ROUT + hunt)
    watch.state.journal["hunt"] = QuestProgress("1a", None)
    watch.state.dens["1a"] = (Den("quest", "hunt", ("stoat",)),)
    watch.type("go 1a")
    told = watch.type("raid hunt")
    assert "short work to bring down Stoat." in told and "Off go" not in told


def at_war(extra="", war=WAR):
    return Watch.start(content_from(LAND + CARDS + war + extra), 0, campaign="war")


@pytest.mark.parametrize(
    ("last", "told"),
    [(7, "wait until day 8 to try Paying again"), (8, "it is too late to try Paying again")],
)
def test_a_way_that_waits_on_a_passing_trait_has_its_day(last, told):
    snubbed = '[trait.snubbed]\nname = "Snubbed"\ndays = 6\n'
    step = '{ text = "Be known", if = ["fame >= 1"] }'
    watch = at_war(
        snubbed, WAR.replace(step, step + ', { text = "Wait", if = ["not trait snubbed"] }')
    )
    watch.state.war.clues += ("pay",)
    watch.game.hero.traits["snubbed"] = last
    assert waiting(watch.game) == ""
    watch.state.tally["fame"] = 1
    assert waiting(watch.game) == told


@pytest.mark.parametrize("reached", [False, True])
def test_a_nemesis_is_introduced_without_the_strength_that_it_has_lost(reached):
    renown = '[milestone.renown]\nname = "Be known"\nnemesis = "doom"\nif = ["fame >= 9"]\n'
    renown += 'text = "Do good."\n'
    rule = 'name = "Tyrant"\nrules = [{ if = ["pending renown"], do = ["hp 30"] }]'
    watch = at_war(renown, WAR.replace('name = "Tyrant"', rule))
    watch.state.war.reached += ("renown",) * reached
    watch.state.lurkers["1a"] = ("tyrant",)
    watch.game._legal = None
    told = watch.type("go 1a")
    assert "Tyrant" in told and ("+30 hit points" in told) != reached


def test_a_milestone_shows_how_far_its_count_has_come():
    hold = '[milestone.hold]\nname = "Break it"\nnemesis = "doom"\ntext = "Free the land."\n'
    hold += 'if = ["ousted camper or freed >= 4"]\n'
    watch = at_war(hold, WAR.replace("days = 8,", "days = 8, milestones = true,"))
    assert "regions won back: 0 of 4" in watch.type("journal goals").lower()


def test_the_start_of_a_name_gets_the_reason_that_the_whole_name_would():
    watch = Watch.story(extra='[item.goose-quill]\nname = "Old Pen"\nclass = "1B"\n')
    watch.game.hero.bag.append("goose-quill")
    watch.game._legal = None
    assert "There is no way to wear or wield Old Pen." in watch.type("equip goose")
