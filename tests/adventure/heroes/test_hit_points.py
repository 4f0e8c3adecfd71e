"""Hit points that come and go never heal, and never leave the living without one."""

import pytest

from realm.adventure.heroes.sheet import hit_points
from realm.adventure.rules.context import Context
from realm.core.rng import Rng
from realm.model.rules import Effect
from tests.adventure.test_properties import playing
from tests.adventure.vale import begin, told
from tests.helpers import legal

SHIFTS = """
[item.band]
name = "Band"
class = "1M"
slot = "charm"
rules = [{ do = ["hp 5"] }]

[item.leech]
name = "Leech"
class = "1M"
slot = "charm"
rules = [{ do = ["hp -6"] }]

[item.moon-mail]
name = "Moon Mail"
class = "1M"
slot = "body"
rules = [{ if = ["night"], do = ["hp 4"] }]

[item.thorn]
name = "Thorn"
class = "1M"
slot = "body"
rules = [{ if = ["wounds >= 5"], do = ["hp -6"] }]

[item.banner]
name = "Banner"
class = "1M"
rules = [{ who = "allies", do = ["hp 3"] }]

[item.salve]
name = "Salve"
class = "1B"
field = ["heal 2"]

[boon.bulk]
name = "Bulk"
turns = 1
rules = [{ do = ["hp 3"] }]

[boon.wasting]
name = "Wasting"
curse = true
turns = 2
rules = [{ do = ["hp -7"] }]

[spell.swell]
name = "Swell"
charges = 99
field = ["boon bulk"]

[spell.wither]
name = "Wither"
charges = 99
field = ["boon wasting"]

[spell.cleanse]
name = "Cleanse"
charges = 99
field = ["cure"]

[spell.cut]
name = "Cut"
charges = 99
field = ["wound 3"]

[monster.wisp]
name = "Wisp"
danger = 1
damage = 0
hp = 1
rules = [{ who = "foes", do = ["hp -5"] }]

[monster.gnat]
name = "Gnat"
danger = 1
damage = 5
hp = 1
keywords = ["swift"]
"""


def left(game):
    return hit_points(game, game.hero) - game.hero.wounds


def banded():
    game = begin(SHIFTS).carrying("band", "salve", "salve")
    game.do("equip band")
    game.hero.wounds = 12
    return game.changed()


def test_gear_taken_off_and_put_on_again_heals_nothing():
    game = banded()
    game.do("unequip band")
    assert left(game) == 1
    game.do("equip band")
    assert (left(game), game.hero.spared) == (1, 0)


def test_healing_meanwhile_shows_at_once_and_counts_once():
    game = banded()
    game.do("unequip band", "use salve")
    assert left(game) == 3
    game.do("equip band")
    assert left(game) == 3


@pytest.mark.parametrize("move", ["rest", "heal"])
def test_town_heals_the_wounds_set_aside_too(move):
    game = banded()
    game.do("unequip band", move, "equip band")
    assert left(game) == 13


def test_hit_points_that_depend_on_wounds_come_to_rest():
    game = begin(SHIFTS).carrying("thorn")
    game.hero.wounds = 6
    for move in ("equip thorn", "go 1a", "go town"):
        game.do(move)
        assert (game.hero.wounds, game.hero.spared) == (4, 2)


def test_a_foe_that_lowers_hit_points_heals_nobody():
    game = begin(SHIFTS).deal("wisp")
    game.hero.wounds = 7
    game.do("go 1a")
    game.fight()
    assert game.hero.wounds == 7


def test_hit_points_lent_to_a_hireling_are_not_fresh_in_each_fight():
    game = begin(SHIFTS).carrying("banner").holding()
    game.do("hire mule")
    game.deal("gnat").do("go 1a", "take gnat on mule")
    game.fight()
    (mule,) = game.hero.allies
    assert (mule.wounds, mule.spared) == (2, 3)
    game.deal("stoat").do("go 1b")
    member = game.state.battle.fight.members()[1]
    assert (member.hp, member.wounds) == (6, 5)


@pytest.mark.parametrize("seed", range(12))
def test_only_wounding_and_healing_change_the_count_of_wounds(seed):
    game, rng = begin(SHIFTS, campaign="endless"), Rng(seed)
    hero = game.carrying("band", "leech", "moon-mail", "salve", "salve").hero
    hero.spells = dict.fromkeys(game.content.spell, 0)
    wounds = 0
    for _ in range(120):
        moves = [
            m for m in legal(game) if m.split()[0] in ("equip", "unequip", "cast", "use", "go")
        ]
        before = left(game), hit_points(game, hero)
        changes = [event.wounds for event in told(game.do(rng.choice(moves)), "health")]
        wounds += sum(changes)
        assert hero.wounds + hero.spared == wounds and left(game) > 0
        assert changes or left(game) - before[0] <= max(0, hit_points(game, hero) - before[1])


@pytest.mark.parametrize("seed", range(8))
def test_in_any_pack_the_living_have_a_hit_point_at_every_question(seed):
    for game, move in playing(seed, most=120):
        game.apply(move)
        for hero in game.living():
            assert 0 <= hero.wounds < hit_points(game, hero)
            assert all(ally.wounds < game.content.ally[ally.card].hp for ally in hero.allies)


def test_lost_hit_points_come_out_of_what_levels_gave():
    game = begin()
    game.hero.level = 4
    left = []
    for _ in range(4):
        game.enact(Context(game.hero), (Effect("hp", amount=-4),))
        left.append(hit_points(game, game.hero))
    assert left == [10, 6, 2, 1]
    game.enact(Context(game.hero), (Effect("hp", amount=2),))
    assert hit_points(game, game.hero) == 3
