"""What a newcomer is told is short, is today's number, and says when the game will end."""

import pytest

from realm.adventure.heroes.hero import Hireling
from realm.present.spoken import lines
from realm.prose.cards import ware_gist
from realm.terminal.conversation import page_blocks
from tests.present.adventure.watch import Watch

CARDS = """
[traveller.usurer]
name = "Usurer"
danger = 1
choices.fee = { text = "Pay the fee", do = ["pay level*3+1"] }
choices.tithe = { text = "Tithe", do = ["gold -gold/4"] }
choices.both = { text = "Both", do = ["pay 4", "gold -gold/4"] }
choices.bleed = { text = "Bleed", do = ["wound 50%"] }
choices.wait = { text = "Wait", do = ["delay 9"] }

[monster.boar]
name = "Boar"
danger = 3
damage = 1
hp = 18

[spell.spark]
name = "Spark"
wits = 1
price = 90
market = 1
fight = ["wound wits+6", "wound level", "stun 1"]
"""


def meeting(card):
    watch = Watch.story(card, extra=CARDS)
    watch.state.tally["gold"] = 20
    watch.type("go 1a")
    return watch


def test_passing_is_told():
    assert meeting("usurer").type("pass").startswith("You walk on past Usurer.")
    watch = Watch.story("stoat")
    watch.game.hero.hand = ["bodkin"]
    for line in ("go 1a", "auto"):
        watch.type(line)
    assert watch.type("pass").startswith("You leave the drops where they lie.")


@pytest.mark.parametrize(
    ("choice", "detail"),
    [
        ("fee", "Pay the fee: pay 4 gold"),
        ("tithe", "Tithe: lose 5 gold"),
        ("bleed", "Bleed: take 4 wounds"),
        # Today's purse is not what the second effect will measure.
        ("both", "Both: pay 4 gold, lose ([gold]/4) gold"),
    ],
)
def test_a_measured_price_is_given_as_a_number_where_it_is_known(choice, detail):
    assert meeting("usurer").detail(f"choose {choice}") == detail


def test_lost_turns_are_said_to_risk_an_encounter():
    detail = meeting("usurer").detail("choose wait")
    assert detail == "Wait: lose 9 turns; lingering here risks an encounter"


def test_a_spell_has_one_sum_and_is_offered_at_this_heros_number():
    watch = Watch.story(extra=CARDS)
    rest = "wounds to a foe, whatever the armor, stun it out of 1 attack"
    assert ware_gist(watch.game.content, "spark") == f"deal (Wits+level+6) {rest}; needs Wits 1"
    watch.state.tally["gold"] = 90
    watch.game._legal = None
    assert watch.detail("buy spark") == f"90 gold: deal 8 {rest}"


def test_wares_beyond_the_purse_share_a_line():
    watch = Watch.story(extra=CARDS + CARDS[CARDS.index("[spell") :].replace("park", "pike"))
    watch.type("market")
    told = lines(page_blocks(watch.page()))
    assert not any(line.startswith("Not open") for line in told)
    assert told[-1] == "Too dear: Vest (15 gold), Spike (90 gold), Spark (90 gold)."


def test_auto_tells_the_gist_and_why_tells_the_blows():
    watch = meeting("boar")
    assert watch.type("auto").split("\n")[:2] == [
        "You slay Boar. You take 2 wounds, leaving 6/8 hp.",
        "Victory, in 3 rounds. To see every blow, ask why.",
    ]
    blows = watch.type("why fight")
    assert "R1 You hit Boar 3 times: 2 damage = 2 wounds each, leaving 12/18 hp." in blows
    assert watch.type("why") == blows


def test_a_gist_keeps_a_death_and_a_fight_that_was_stopped_has_one_too():
    watch = Watch.story("boar", extra=CARDS.replace("damage = 1", "damage = 4"))
    watch.game.hero.allies.append(Hireling("mule"))
    watch.type("go 1a")
    watch.type("auto")
    assert watch.type("auto").startswith("You slay Boar. Mule falls. You take 4 wounds,")


FEAST = """
[campaign.feast]
name = "Feast"
{finale}
chapters = [{{ name = "Out", days = 9, goals = ["fame >= 1"] }}]

[traveller.bard]
name = "Bard"
danger = 1
choices.sing = {{ text = "Sing", do = ["fame 1"] }}
choices.hum = {{ text = "Hum", do = ["xp 1"] }}

[scene.toast]
name = "Toast"
text = "Glasses are raised."
choices.bow = {{ text = "Bow" }}
choices.speak = {{ text = "Speak", do = ["scene speech"] }}

[scene.speech]
name = "Speech"
text = "They wait."
choices.stop = {{ text = "Stop" }}
"""


def feast(finale):
    story = Watch.story("bard", extra=FEAST.format(finale=finale))
    watch = Watch.start(story.game.content, 0, campaign="feast")
    watch.state.encounters = story.state.encounters
    watch.type("go 1a")
    return watch


def test_a_choice_that_meets_the_last_goal_says_that_it_ends_the_game():
    watch = feast("")
    assert watch.detail("choose sing") == "Sing: +1 fame; this ends the game"
    assert "ends" not in watch.detail("choose hum")


def test_the_last_choice_of_a_finale_says_that_it_ends_the_game():
    watch = feast('finale = "toast"')
    assert "ends" not in watch.detail("choose sing")
    for line in ("choose sing", "finish"):
        watch.type(line)
    assert watch.detail("choose bow") == "Bow: this ends the game"
    assert watch.detail("choose speak") == "Speak"


def test_only_a_story_is_something_to_say():
    people = """
[person.ann]
name = "Ann"
home = "town"
greetings = [{ if = ["day >= 2"], text = "Still here?" }, { text = "Hello." }]

[scene.secret]
name = "Secret"
when = "talk"
about = "ann"
if = ["day >= 3"]
text = "She looks round."
"""
    watch, told = Watch.story(extra=people), []
    watch.type("talk ann")
    for day in (2, 3):
        while watch.game.day < day:
            watch.type("rest")
        told.append((watch.detail("talk ann"), "something to say" in watch.scene()))
    assert told == [
        ("small talk; takes no time", False),
        ("has something to say; takes no time", True),
    ]


def test_a_welcome_waits_for_the_move_after_a_quest_has_ended():
    land = """
[region.vale]
name = "Vale"
terrain = "wood"
copies = 0
clearings = { green = 1, pond = 1 }
paths = [["green", "pond"]]
exits = { n = "green", s = "green" }

[settlement.ashby]
name = "Ashby"
text = "Smoke, and geese."
region = "vale"
clearing = "green"

[quest.letter]
name = "Letter"
board = true
task = "deliver"
at = "vale"
ending = "It was only a bill."
"""
    watch = Watch.story(extra=land)
    watch.type("accept letter")
    assert "Travel: Letter" in [action.label for action in watch.page().numbered()]
    told = ""
    while "It was only a bill." not in told:
        told = watch.type("travel letter")
        assert not watch.answer.error
    assert "geese" not in told
    assert "Ashby: Smoke, and geese." in watch.type("rest")
    assert "geese" not in watch.type("rest")


def test_a_bath_is_urged_only_on_the_hurt():
    spring = """
[site.spring]
name = "Spring"
danger = 1
choices.soak = { text = "Soak", do = ["heal 12"] }
"""
    watch = Watch.story("spring", extra=spring)
    watch.type("go 1a")
    assert "choose soak" in watch.session.legal() and "choose soak" not in watch.numbered()
    watch = Watch.story("spring", extra=spring)
    watch.game.hero.wounds = 1
    watch.type("go 1a")
    assert watch.numbered()[0] == "choose soak"
