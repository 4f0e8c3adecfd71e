"""An offer is priced as a whole, and is open only if all that is paid for can be delivered."""

import json

import pytest

from tests.adventure.vale import begin, told
from tests.helpers import legal

WARES = """
[item.bead]
name = "Bead"
class = "1B"

[item.orb]
name = "Orb"
class = "9A"
great = true

[spell.glow]
name = "Glow"
field = ["heal 1"]

[boon.luck]
name = "Luck"
rules = [{ do = ["notice 1"] }]

[boon.frail]
name = "Frail"
curse = true
rules = [{ do = ["hp -4"] }]

[faction.guild]
name = "Guild"
standing = 5

[quest.pests]
name = "Pests"
task = "cull"
tag = "beast"
"""


def offered(do, more="", bag=(), kind="traveller", extra=""):
    """The Dancer, with 10 gold and 8 hit points, before an offer called `deal`."""
    card = f"""
[{kind}.pedlar]
name = "Pedlar"
danger = 1
choices.chat = {{ text = "Chat", do = ["xp 1"] }}
choices.deal = {{ text = "Deal", do = {json.dumps(do.split(", "))}{more} }}
"""
    game = begin(WARES + card + extra, campaign="endless").carrying(*bag).deal("pedlar")
    game.do("go 1a")
    return game


@pytest.mark.parametrize(
    ("do", "rule"),
    [
        ("give bead, give bead, gold 5", "too_few"),
        ("pay 6, pay 6", "too_dear"),
        ("gold -5, pay 6", "too_dear"),
        ("wager gambit, pay 8", "too_dear"),
        ("wager gambit, gold -9", "too_dear"),
        ("wager gambit, wager atlantis", "one_wager"),
        ("wound 4, wound 4", "would_kill"),
        ("hp -4, wound 4", "would_kill"),
        ("boon frail, wound 4", "would_kill"),
        ("xp 9, pay level+9", "too_dear"),
        ("pay 1, ally mule, ally mule, ally mule", "no_room"),
        ("pay 1, spell glow, spell glow", "spell_known"),
        ("pay 1, quest pests, quest pests", "quest_taken"),
        ("pay 1, item orb, item orb", "one_of_a_kind"),
        ("pay 1, treasure, item orb", "one_of_a_kind"),
        ("give bead, item orb, treasure", "no_treasure"),
        ("wound 1, treasure, treasure, gold 1", "no_treasure"),
        ("pay 1, rumour, xp 1", "no_rumours"),
        ("delay 1, agility 2", "stat_limit"),
        ("pay 1, agility 1, agility 1", "stat_limit"),
        ("pay 1, days 1", "no_day_limit"),
        ("pay 1, boon luck, boon luck", "boon_held"),
        ("pay 1, heal 3, cure", "no_wounds"),
        ("pay 1, cure", "no_curse"),
        ("pay 1, recharge", "no_spell_spent"),
        ("pay 1, standing guild 1", "best_standing"),
    ],
)
def test_an_offer_is_closed(do, rule):
    assert offered(do, bag=["bead"]).refusal("choose deal").rule == rule


@pytest.mark.parametrize(
    ("do", "gold"),
    [
        ("give bead, give bodkin, gold 5", 15),
        ("item bead, give bead, give bead, gold 1", 11),
        ("gold 5, pay 15", 0),
        ("gold -50, xp 1", 0),
        ("pay 1, ally mule, ally mule", 9),
        ("pay 1, treasure", 9),
        ("pay 1, heal 3, xp 1, standing guild 1", 9),
        ("pay 1, wound 2, heal 3", 9),
        ("treasure, treasure, gold 1", 11),
        ("pay 2", 8),
    ],
)
def test_an_offer_is_open(do, gold):
    game = offered(do, bag=["bead"])
    before = game.state.clone()
    assert "choose deal" in legal(game.changed()) and game.state == before
    game.do("choose deal")
    assert game.gold == gold


@pytest.mark.parametrize(
    ("more", "rule"),
    [
        (', then = ["pay 5"]', "too_dear"),
        (', chance = 50, then = ["xp 1"], else = ["pay 5"]', "too_dear"),
        (', chance = 50, then = ["give bead"], else = ["xp 1"]', "too_few"),
        (', chance = 50, then = ["rumour"]', "no_rumours"),
    ],
)
def test_a_gamble_must_hold_whichever_way_it_falls(more, rule):
    assert offered("pay 6, give bead", more, ["bead"]).refusal("choose deal").rule == rule


def test_the_two_sides_of_a_gamble_are_not_added_up():
    game = offered("pay 1", ', chance = 50, then = ["pay 9"], else = ["pay 9"]')
    assert "choose deal" in legal(game)


def test_a_refusal_gives_the_whole_price():
    refused = offered("pay 6, pay 6, pay 6").refusal("choose deal")
    assert refused.facts == {"price": 18, "gold": 10}


def test_what_a_rule_takes_on_the_way_cannot_pay_too():
    tithe = '[item.tithe]\nname = "Tithe"\nclass = "1B"\n'
    tithe += 'rules = [{ when = "discover", do = ["give bead"] }]'
    game = offered("discovery 1, give bead, gold 5", bag=["bead", "tithe"], extra=tithe)
    assert game.refusal("choose deal").rule == "too_few"


def test_a_turn_at_a_site_is_not_spent_on_goods_that_are_gone():
    game = offered("treasure", kind="site")
    game.do("choose deal")
    assert game.hero.bag == ["orb"] and game.refusal("choose deal").rule == "no_treasure"


def test_an_item_that_is_used_up_cannot_also_be_given():
    pair = '[item.glove]\nname = "Glove"\nclass = "1B"\nfield = ["give glove", "gold 5"]'
    game = begin(pair).carrying("glove")
    assert game.refusal("use glove").facts == {"item": "glove", "needed": 2, "carried": 1}
    game.carrying("glove").do("use glove")
    assert (game.hero.bag, game.gold) == ([], 15)


def test_neither_an_item_nor_a_charge_is_spent_for_nothing():
    game = begin(WARES + '[item.stone]\nname = "Stone"\nclass = "1B"\nfield = ["home"]')
    game.carrying("stone").hero.spells["glow"] = 0
    assert game.refusal("use stone").rule == "in_town"
    assert game.refusal("cast glow").rule == "no_wounds"


def test_a_hero_who_is_losing_turns_still_pays_in_turns():
    game = offered("delay 2, gold 5")
    game.hero.step = "wait"
    assert len(told(game.do("choose deal"), "stay")) == 2


def test_no_rule_lets_a_hero_wager_without_the_stake():
    dice = '[item.dice]\nname = "Dice"\nclass = "1B"\n'
    game = begin(dice + 'rules = [{ when = "rest", do = ["wager gambit"] }]').carrying("dice")
    game.state.tally["gold"] = 0
    assert not told(game.do("rest"), "wager") and game.asked == "move"


@pytest.mark.parametrize("move", ["sell bodkin", "use bodkin", "give bodkin to mason"])
def test_what_is_worn_must_be_taken_off_first(move):
    assert begin("", "dancer", "mason").refusal(move).rule == "worn"


def test_a_bonus_that_turns_on_gold_is_judged_after_the_price():
    purse = '[item.purse]\nname = "Purse"\nclass = "1B"\n'
    purse += 'rules = [{ if = ["gold < 10"], do = ["party -2"] }]'
    assert "choose deal" in legal(offered("ally mule, pay 1", bag=["purse"], extra=purse))
    game = offered("pay 1, ally mule", bag=["purse"], extra=purse)
    assert game.refusal("choose deal").rule == "no_room"
