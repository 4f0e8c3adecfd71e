"""A fight by itself, at a level and with items."""

import pytest

import realm
from realm.core.errors import Refused
from tests.helpers import content_from

PACK = """
[hero.lad]
name = "Lad"
strength = 1
agility = 2
wits = 0
hp = 10

[monster.post]
name = "Post"
danger = 1
attacks = 1
damage = 1
hp = 90
loot = "1B"

[item.maul]
name = "Maul"
class = "3B"
slot = "weapon"
damage = 9
heft = 2

[item.dram]
name = "Dram"
class = "1B"
fight = ["damage 1"]
"""


@pytest.fixture(scope="module")
def content():
    return content_from(PACK)


def lad(content, **options):
    session = realm.start("fight", content, seed=1, heroes=["lad"], foes=["post"], **options)
    return session, session.game.state.fight.party[0]


def test_levels_bring_hit_points_and_raise_the_best_stat(content):
    (_, young), (_, old) = lad(content), lad(content, level=5)
    assert old.hp - young.hp == 4 * content.settings.levels.hp
    assert old.attacks > young.attacks


def test_items_are_worn_or_carried_and_levels_go_to_the_strength_that_they_need(content):
    session, hero = lad(content, level=2, items=["maul", "dram"])
    assert hero.damage == 9
    assert any("dram" in move for move in session.legal())


def test_an_item_too_heavy_for_the_level_is_refused(content):
    with pytest.raises(Refused, match="too_heavy"):
        lad(content, items=["maul"])
