"""Actions, charges, ground and curses on the map, from the example in the authors' page."""

import pytest

from realm.adventure.fights.muster import muster
from realm.core.errors import RealmError
from realm.prose.rules import powers_text
from tests.adventure.vale import begin, told
from tests.docs.pages import example
from tests.helpers import legal

EXAMPLE = example("docs/world/fights.md")
KNACK = """
[counter.grit]
name = "Grit"
each = true
start = 3

[action.shove]
name = "Shove"
cost = { grit = 2 }
fight = ["wound 50%"]

[action.roar]
name = "Roar"
charges = 1
per = "rest"
target = "foes"
fight = ["rout"]

[item.horn]
name = "Horn"
class = "1B"
actions = ["shove", "roar"]

[item.lamp]
name = "Lamp"
class = "1B"
if = ["not in_town"]
recharge = "day"
field = ["gold 1"]

[action.bolt]
name = "Bolt"
if = ["round = 2"]
target = "self"
fight = ["escape"]

[monster.thief]
name = "Thief"
danger = 1
damage = 2
hp = 12
loot = "9A"
actions = ["bolt"]
rules = [{ when = "hit", to = "other", do = ["gold -2"] }]
"""


def meeting(extra, foes, *items):
    game = begin(extra, "mason").carrying(*items).deal(*foes)
    game.do("go 1a")
    assert game.state.battle
    return game


def test_the_example_winds_up_webs_survives_once_and_leaves_a_curse():
    game = meeting(EXAMPLE, ["weaver"], "fire-rod")
    game.do("use fire-rod on weaver by mason")
    assert game.state.battle.fight.members()[1].intent == {"spin": 1}
    game.do("attack weaver by mason")
    assert game.state.battle.fight.hp_left(1) == 2
    events = game.do("take weaver on mason") + game.fight()
    assert [one.change for one in told(events, "status_changed")] == ["gained", "lost"]
    assert list(game.hero.boons) == ["itch"]
    assert (game.hero.bag, game.state.charges.items) == (["fire-rod"], {"fire-rod": 1})


def test_the_last_charge_uses_an_item_up():
    game = meeting(EXAMPLE, ["weaver"], "fire-rod")
    game.do(*["use fire-rod on weaver by mason"] * 2)
    game.fight()
    assert (game.hero.bag, game.state.charges.items) == ([], {})


def test_ground_serves_once():
    game = meeting(EXAMPLE, ["stoat"])
    game.do("use bee-skep by mason")
    game.fight()
    assert not muster(game, [game.hero], ["stoat"])[0].party[0].tricks
    assert game.state.charges.ground == (game.hero.place,)


def test_a_cost_is_paid_a_share_is_the_targets_and_the_routed_give_experience():
    game = meeting(KNACK, ["thief"], "horn")
    game.do("use shove on thief by mason")
    assert game.state.battle.fight.hp_left(1) == 6
    assert game.refusal("use shove on thief by mason").rule == "cannot_pay"
    gold = game.gold
    game.do("use roar by mason")
    assert game.state.story.count(game.content.counter["grit"], "mason") == 1
    assert (game.gold, game.hero.xp > 0, game.state.tally["kills"]) == (gold, True, 0)


def test_charges_by_the_rest_stay_spent_until_one():
    game = meeting(KNACK, ["stoat"], "horn").holding()
    game.do("use roar by mason")
    assert game.state.charges.actions == {"mason/roar": 1}
    game.do("rest")
    assert game.state.charges.actions == {}


def test_a_thief_who_escapes_keeps_the_gold_and_the_drop():
    game = meeting(KNACK, ["thief"])
    gold = game.gold
    events = game.do("attack thief by mason", "attack thief by mason")
    assert [one.fate for one in told(events, "changed_side")] == ["escaped"]
    assert (game.gold, game.hero.xp, game.asked) == (gold - 2, 0, "move")


def test_an_item_has_a_filter_and_recharges_at_dawn():
    game = begin(KNACK).carrying("lamp")
    assert game.refusal("use lamp").rule == "not_here_or_now"
    game.do("go 1a", "use lamp")
    assert game.refusal("use lamp").rule == "item_spent"
    game.wait_until(2)
    assert "use lamp" in legal(game)


def test_a_card_tells_its_actions():
    content = begin(EXAMPLE).content
    assert powers_text(content, content.monster["weaver"])[-1] == (
        "Spin (after 1 round of winding up, then not for 2 rounds, only at half hit points or "
        "fewer): make a foe Webbed."
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rounds = 2", 'then = ["wound 1"]', "`then` never happens"),
        ("cooldown = 2", 'per = "day"', "`per` is for `charges`"),
        ("charges = 2", 'actions = ["spin"]', "only a monster heeds"),
        ("[ground.bee-skep]", "[ground.spin]", "could also mean the action"),
    ],
)
def test_a_field_that_would_be_ignored_is_refused(old, new, cause):
    with pytest.raises(RealmError, match=cause):
        begin(EXAMPLE.replace(old, new))
