"""An upgrade keeps whatever is in progress possible, or names the card at fault."""

import pytest

from realm.adventure.campaigns import quests
from realm.adventure.journeys.places import place_site
from realm.adventure.options import AdventureOptions
from realm.session.session import Session
from realm.session.upgrade import WouldBreak
from tests.helpers import content_from

PACK = """
[terrain.moor]
name = "Moor"
[region.heath]
name = "Heath"
terrain = "moor"
clearings = { a = 1, b = 1 }
paths = [["a", "b"]]
exits = { n = "a", s = "a" }
secrets = [{ at = "a", clue = "Loose turf.", do = ["gold 7"] }]
[hero.monk]
name = "Monk"
hp = 30
wits = 2
equipped = ["cowl"]
spells = ["spark"]
[item.cowl]
name = "Cowl"
class = "1B"
slot = "head"
[item.grail]
name = "Grail"
class = "1A"
great = true
[spell.spark]
name = "Spark"
charges = 3
fight = ["wound 1"]
[boon.chill]
name = "Chill"
rules = [{ do = ["agility -1"] }]
[ally.mule]
name = "Mule"
cost = 1
damage = 1
hp = 9
[monster.rat]
name = "Rat"
danger = 9
hp = 20
damage = 1
tags = ["pest"]
[monster.wyrm]
name = "Wyrm"
danger = 8
hp = 21
damage = 1
[quest.job]
name = "Job"
board = true
task = "cull"
tag = "pest"
count = 5
reward = ["mark proven"]
[quest.walk]
name = "Walk"
board = true
task = "escort"
escort = "mule"
days = 3
reward = ["treasure"]
[nemesis.dread]
name = "Dread"
monster = "wyrm"
weaknesses.dark = { text = "Night.", rules = [{ do = ["hp -1"] }] }
omens = [{ day = 1, text = "Crows." }]
[campaign.tale]
name = "Tale"
chapters = [
    { name = "Out", days = 9, nemeses = ["dread"] },
    { name = "Back", days = 9, goals = ["marked proven", "treasures >= 1"] },
]
"""


def under_way(pack=PACK):
    session = Session.start("adventure", content_from(pack), 1, AdventureOptions(campaign="tale"))
    for move in ("accept job", "accept walk", "rumour"):
        if move != "rumour" or session.game.state.nemesis:
            session.play(move)
    return session


def upgrade(session, old, new):
    assert old in PACK
    session.upgrade(content_from(PACK.replace(old, new)))
    session.game.verify()
    return session.game.state


def blamed(session, old, new):
    before = session.game
    with pytest.raises(WouldBreak) as refusal:
        upgrade(session, old, new)
    assert session.game is before
    return [line.split()[0] for line in refusal.value.breaks]


@pytest.mark.parametrize(
    ("card", "old", "new"),
    [
        ("quest.job", 'task = "cull"\ntag = "pest"\ncount = 5', 'task = "deliver"'),
        ("quest.job", "mark proven", "gold 1"),
        ("quest.walk", 'reward = ["treasure"]', ""),
        ("quest.walk", "quest.walk", "quest.stroll"),
        ("monster.rat", "hp = 20", "hp = 20\ncopies = 0"),
        ("item.grail", "great = true", ""),
        ("nemesis.dread", "weaknesses.dark", "weaknesses.light"),
        ("nemesis.dread", 'omens = [{ day = 1, text = "Crows." }]', ""),
        ("nemesis.dread", 'monster = "wyrm"', 'monster = "rat"'),
        ("campaign.tale", "treasures >= 1", "treasures >= 2"),
        ("campaign.tale", "chapters = [", 'chapters = [{ name = "A", goals = ["night"] },'),
        ("settings.adventure", "[ally.mule]", "[settings.adventure]\nturns_per_day=2\n[ally.mule]"),
    ],
)
def test_what_would_strand_something_is_refused_by_name(card, old, new):
    assert blamed(under_way(), old, new) == [card]


def test_a_harmless_change_beside_it_is_not_blamed():
    old = 'name = "Dread"\nmonster = "wyrm"'
    new = 'name = "Dread"\nmonster = "rat"\n'
    session = under_way()
    content = content_from(PACK.replace(old, new).replace('"Cowl"', '"Hood"'))
    with pytest.raises(WouldBreak, match=r"nemesis\.dread") as refusal:
        session.upgrade(content)
    assert "cowl" not in str(refusal.value)


def test_worn_gear_follows_its_slot_or_goes_to_the_bag():
    assert upgrade(under_way(), '"head"', '"body"').heroes[0].equipped == {"body": "cowl"}
    session = under_way()
    loose = PACK.replace('slot = "head"', "").replace('equipped = ["cowl"]', "")
    session.upgrade(content_from(loose))
    assert (session.game.hero.equipped, session.game.hero.bag) == ({}, ["cowl"])


def test_fewer_hit_points_kill_nobody_and_their_return_heals_nobody():
    session = under_way()
    session.game.hero.wounds = 20
    assert upgrade(session, "hp = 30", "hp = 5").heroes[0].wounds == 4
    assert upgrade(session, "hp = 30", "hp = 30").heroes[0].wounds == 20


def test_a_cull_that_asks_for_fewer_is_one_kill_from_done():
    session = under_way()
    quests.count_kills(session.game, session.game.hero, [session.game.content.monster["rat"]] * 4)
    assert upgrade(session, "count = 5", "count = 2").journal["job"].progress == 1


def test_a_lasting_boon_that_gains_a_term_runs_it_from_now():
    session = under_way()
    session.game.hero.boons["chill"] = None
    assert upgrade(session, '"Chill"', '"Chill"\nturns = 4').heroes[0].boons == {"chill": 5}


def test_a_boon_that_lasts_for_days_keeps_its_end():
    pack = PACK.replace('"Chill"', '"Chill"\ndays = 2')
    session = under_way(pack)
    session.game.hero.boons["chill"] = 3
    session.upgrade(content_from(pack.replace("Loose turf", "Soft turf")))
    assert session.game.hero.boons == {"chill": 3}


def test_a_found_secret_stays_found_when_another_is_put_before_it():
    session = under_way()
    session.play("go 1a")
    session.play("search")
    new = 'secrets = [{ at = "a", clue = "A glint.", do = ["gold 1"] }, '
    assert upgrade(session, "secrets = [", new).secrets == ("1a/1",)


def test_a_chapter_that_gains_a_nemesis_draws_it():
    session = under_way(PACK.replace('nemeses = ["dread"]', 'goals = ["fame >= 9"]'))
    session.upgrade(content_from(PACK))
    session.play("rest")
    assert (session.game.state.chapter, session.game.state.nemesis.card) == (0, "dread")


def test_a_fight_goes_on_by_its_old_cards_and_holds_charges_and_companions():
    session = under_way()
    session.game.state.lurkers["1a"] = ("rat",)
    session.play("go 1a")
    assert session.game.state.battle
    assert blamed(session, "charges = 3", "charges = 1") == ["spell.spark"]
    assert blamed(session, "hp = 9", "hp = 2") == ["ally.mule"]
    assert upgrade(session, "hp = 20", "hp = 2").battle.fight.members()[-1].hp == 20


def test_a_wager_names_the_setting_that_it_cannot_go_on_under():
    session = under_way()
    session.play("wager gambit")
    assert blamed(session, "[ally.mule]", "[settings.gambit]\nhand = 1\n[ally.mule]") == [
        "settings.gambit"
    ]


def test_undo_stops_at_an_upgrade_and_reaches_it_after_a_load():
    with under_way() as session:
        session.autosave("tale")
        upgrade(session, '"head"', '"body"')
        session.play("unequip cowl")
    with Session.load("tale") as session:
        assert session.undo() == "unequip cowl"
        assert session.game.hero.equipped == {"body": "cowl"} and not session.can_undo()


def test_a_goal_may_come_to_be_met_by_a_person():
    elder = """[person.elder]
name = "Elder"
home = "town"
answers.job = { text = "Done.", do = ["mark proven"] }
"""
    assert "job" in upgrade(under_way(), 'reward = ["mark proven"]\n', elder).journal


def test_a_scene_may_name_a_quest_by_its_role():
    nag = '[scene.nag]\nname = "Nag"\ntext = "Well?"\ncast.task = "quest"\ndo = ["quest {task}"]\n'
    assert "job" in upgrade(under_way(), "[quest.job]", nag + "[quest.job]").journal


def test_a_settlement_can_be_put_in_a_region_that_is_laid():
    session = under_way()
    upgrade(session, "[quest.job]", '[settlement.ley]\nname = "Ley"\nregion = "heath"\n[quest.job]')
    session.play("rest")
    assert session.view()["settlements"]["ley"]["clearing"] == "1a"


def test_a_hireling_outlasts_their_card_in_the_tavern():
    session = under_way()
    session.play("hire mule")
    state = upgrade(session, "cost = 1\n", "cost = 1\ncopies = 0\n")
    assert [(ally.card, ally.hired) for ally in state.heroes[0].allies] == [("mule", False)] * 2


@pytest.mark.parametrize("edit", ["copies = 0", "copies = 1"])
def test_a_site_on_the_map_outlasts_its_cards_in_the_deck(edit):
    well = '[site.well]\nname = "Well"\ndanger = 1\ncopies = 2\n'
    session = Session.start(
        "adventure", content_from(PACK + well), 1, AdventureOptions(campaign="endless")
    )
    game = session.game
    for place in game.neighbours("town")[:2]:
        game.state.encounters.pile.remove("well")
        place_site(game, game.content.site["well"], place)
    for pack in (well.replace("copies = 2", edit), well):
        session.upgrade(content_from(PACK + pack))
        session.game.verify()
        assert session.game.state.sites == game.state.sites
