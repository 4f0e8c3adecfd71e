"""Heft, the hand, loot, levels, decks and magic."""

import pytest

from realm.adventure.heroes.levels import gain_xp
from realm.adventure.heroes.sheet import sheet
from realm.adventure.options import DeckChoice
from realm.core.errors import Refused
from realm.model.rules import LootClass
from realm.storage.phrases import parse_class
from tests.adventure.vale import begin, only, told
from tests.helpers import legal

MAGIC = """
[spell.zap]
name = "Zap"
charges = 2
fight = ["wound wits+2"]

[spell.mend]
name = "Mend"
field = ["heal 2"]

[spell.storm]
name = "Storm"
wits = 4
field = ["heal 2"]

[item.salve]
name = "Salve"
class = "1B"
field = ["heal 4"]
fight = ["heal 4"]

[item.girdle]
name = "Girdle"
class = "2M"
slot = "charm"
rules = [{ do = ["strength 1"] }]

[item.spur]
name = "Spur"
class = "2M"
slot = "feet"
keywords = ["charge 1"]

[item.horn]
name = "Horn"
class = "2M"
slot = "head"
keywords = ["charge 3"]

[hero.witch]
name = "Witch"
wits = 1
hp = 9
spells = ["zap", "mend", "storm"]
bag = ["salve"]

[perk.tough]
name = "Tough"
rules = [{ do = ["hp 3"] }]

[perk.sage]
name = "Sage"
if = ["wits >= 5"]
rules = [{ do = ["hp 1"] }]

[campaign.year]
name = "Year"
chapters = [{ name = "All", goals = ["fame >= 99"] }]
"""
FAIR = {"bodkin": 4, "sledge": 4, "star-bow": 4, "vest": 5, "sunblade": 3}


def slay(game, *foes):
    game.do("go 1a")
    game.deal(*foes).do("go 1b")
    return game.fight()


def test_a_weapon_takes_strength_of_its_heft():
    game = begin().carrying("sledge")
    assert game.refusal("equip sledge").facts == {"item": "sledge", "heft": 2, "strength": 1}


def test_each_point_of_agility_above_the_heft_is_an_attack():
    game = begin().carrying("star-bow")
    assert sheet(game, game.hero)[5:7] == (3, 2)
    game.do("equip star-bow")
    assert sheet(game, game.hero)[5:7] == (2, 3) and game.hero.bag == ["bodkin"]
    game.do("unequip star-bow")
    assert sheet(game, game.hero)[5:7] == (3, 1) and game.state.turn == 1
    game.deal("stoat").do("equip star-bow", "go 1a")
    assert [attack.ranged for attack in told(game.fight(), "attack")] == [True]


def test_losing_strength_puts_a_heavy_weapon_away():
    game = begin(MAGIC).carrying("girdle", "sledge")
    game.do("equip girdle", "equip sledge")
    assert told(game.do("unequip girdle"), "gear")[-1].how == "outgrown"
    assert game.hero.equipped == {}


def test_of_two_keywords_alike_the_highest_counts():
    game = begin(MAGIC).carrying("spur", "horn").deal("ogre")
    game.do("equip spur", "equip horn", "go 1a")
    assert only(game.do("attack ogre by dancer"), "attack").wounds == 5


@pytest.mark.parametrize(
    ("item", "allowed"),
    [("6M", True), ("4M", True), ("6B", True), ("7M", False), ("7B", False), ("3A", False)],
)
def test_a_drop_allows_no_higher_class_and_no_higher_rarity(item, allowed):
    assert LootClass(6, 1).allows(parse_class(item)) == allowed


def test_a_kill_lets_the_hero_play_one_card_that_its_drop_allows():
    game = begin(MAGIC, campaign="year").holding("star-bow", "sunblade", "star-bow", "vest", "vest")
    slay(game, "ghoul")
    assert legal(game) == ["loot star-bow", "loot vest", "pass"]
    assert game.refusal("loot sunblade").rule == "loot_class"
    events = game.do("loot star-bow")
    assert only(events, "loot").to_json() == {
        "type": "loot", "hero": "dancer", "item": "star-bow", "class": "4M", "drop": "6M",
    }  # fmt: skip
    assert game.hero.bag == ["star-bow"] and game.asked == "move" and len(game.hero.hand) == 5


@pytest.mark.parametrize(("line", "spent"), [("loot bodkin", "2B"), ("loot bodkin with 6M", "6M")])
def test_the_lowest_drop_that_suffices_is_spent_unless_one_is_named(line, spent):
    game = begin().holding(*["bodkin"] * 5)
    slay(game, "ghoul", "stoat")
    assert only(game.do(line), "loot").drop == spent


def test_nobody_is_asked_about_drops_that_nothing_in_hand_can_use():
    game = begin().holding(*["sunblade"] * 5)
    slay(game, "stoat")
    assert game.asked == "move"


def test_one_card_may_be_cycled_each_turn():
    game = begin()
    card = game.hero.hand[0]
    assert only(game.do(f"cycle {card}"), "draw").reveals()
    assert game.hero.deck.discards == [card] and len(game.hero.hand) == 5
    assert game.refusal(f"cycle {game.hero.hand[0]}").rule == "no_cycles"
    game.do("rest")
    assert f"cycle {game.hero.hand[0]}" in legal(game)


def test_in_endless_a_played_card_is_replaced_by_a_pick_of_three():
    game = begin().holding(*["bodkin"] * 5)
    slay(game, "stoat")
    game.do("loot bodkin")
    assert game.asked == "draft" and len(legal(game)) == 3
    size = len(game.hero.deck.cards()) + len(game.hero.hand)
    game.do(legal(game)[0])
    assert len(game.hero.deck.cards()) + len(game.hero.hand) == size + 1


def test_levels_offer_a_stat_and_then_a_perk():
    game = begin(MAGIC).holding(*["sunblade"] * 5)
    game.hero.xp = game.settings.levels.xp[1] - 1
    slay(game, "stoat")
    offers = []
    while game.asked == "level":
        offers.append(legal(game))
        game.do(legal(game)[0])
    assert sorted(offers) == [["learn strength", "learn agility", "learn wits"], ["learn tough"]]
    assert sheet(game, game.hero)[:4] == (2, 2, 1, 8 + 2 * game.settings.levels.hp + 3)


def test_foes_far_beneath_the_hero_teach_little():
    game = begin().holding(*["sunblade"] * 5)
    game.hero.level = 9
    slay(game, "stoat", "ghoul")
    assert game.hero.xp == 1


def test_a_drafted_deck_starts_at_ten_and_grows_with_each_level():
    many = "".join(f'[item.i{n}]\nname = "I"\nclass = "{n % 5 + 1}B"\n' for n in range(20))
    game = begin(many, decks=(DeckChoice(draft=True),))
    assert game.hero.gear_cards == 10
    gain_xp(game, game.hero, game.settings.levels.xp[0])
    assert [task.kind for task in game.state.agenda[-3:]] == ["draft", "draft", "level"]


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"vest": 0}, "deck_size"),
        ({"vest": 9}, "deck_copies"),
        ({"sunblade": 4}, "deck_artifacts"),
        ({"star-bow": 8}, "deck_points"),
        ({"spoon": 1}, "unknown_entry"),
    ],
)
def test_a_built_deck_keeps_to_the_limits(change, rule):
    limits = "[settings.gear]\ncopies = 8\npoints = 80\n"
    assert begin(limits, decks=(DeckChoice(cards=FAIR),)).hero.gear_cards == 20
    with pytest.raises(Refused) as caught:
        begin(limits, decks=(DeckChoice(cards=FAIR | change),))
    assert caught.value.rule == rule


def test_charges_spent_in_a_fight_stay_spent_until_a_rest():
    game = begin(MAGIC, "witch").deal("stoat")
    game.do("go 1a", "cast zap on stoat by witch")
    assert game.asked == "move" and game.view(0)["heroes"][0]["spells"]["zap"] == 1
    game.do("rest")
    assert game.view(0)["heroes"][0]["spells"]["zap"] == 2


def test_a_spell_outside_a_fight_needs_wits_and_a_charge():
    game = begin(MAGIC, "witch")
    game.hero.wounds = 5
    game.do("cast mend")
    assert game.hero.wounds == 3 and game.state.turn == 1
    rules = [game.refusal(f"cast {spell}").rule for spell in ("mend", "storm", "zap")]
    assert rules == ["spell_spent", "spell_wits", "only_in_fights"]


def test_a_potion_drunk_in_a_fight_is_gone():
    game = begin(MAGIC, "witch").deal("stoat")
    game.hero.wounds = 5
    game.do("go 1a", "use salve by witch", "flee town")
    assert game.hero.bag == [] and game.hero.wounds == 5
