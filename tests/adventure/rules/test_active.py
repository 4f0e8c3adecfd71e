"""The rules in force follow every change to what they come from, with nothing to reset."""

import pytest

from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.sheet import bonus, pin
from realm.adventure.state import NemesisState
from tests.adventure.vale import LAND, begin

KEEN = 'rules = [{ do = ["notice 1"] }]'
CARDS = f"""
[item.lens]
name = "Lens"
class = "1B"
{KEEN}
[item.monocle]
name = "Monocle"
class = "1B"
slot = "body"
{KEEN}
[perk.keen]
name = "Keen"
{KEEN}
[boon.keen]
name = "Keen"
{KEEN}
[ally.owl]
name = "Owl"
cost = 1
damage = 0
hp = 1
{KEEN}
[difficulty.keen]
name = "Keen"
{KEEN}
[nemesis.dread]
name = "Dread"
monster = "ogre"
omens = [{{ day = 2, text = "Crows.", {KEEN} }}]
"""
CHANGES = {
    "bag": lambda game: game.hero.bag.append("lens"),
    "equipped": lambda game: game.hero.equipped.update(body="monocle"),
    "perks": lambda game: setattr(game.hero, "perks", ("keen",)),
    "boons": lambda game: game.hero.boons.update(keen=None),
    "allies": lambda game: game.hero.allies.append(Hireling("owl")),
    "place": lambda game: setattr(game.hero, "place", "1a"),
    "difficulty": lambda game: setattr(game.state, "difficulty", "keen"),
    "omen": lambda game: setattr(game.state, "nemesis", NemesisState("dread", 1, omens=1)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_bonus_follows_a_change_and_a_clone_does_not(change):
    game = begin(CARDS, land=LAND.replace('"Wood"', f'"Wood"\n{KEEN}'), campaign="endless")
    assert bonus(game, game.hero, "notice") == 0
    twin = game.clone()
    CHANGES[change](game)
    assert (bonus(game, game.hero, "notice"), bonus(twin, twin.hero, "notice")) == (1, 0)


def test_a_listing_leaves_no_hero_pinned_and_a_clone_is_never_pinned():
    listed, pinned = begin(CARDS, campaign="endless"), begin(CARDS, campaign="endless")
    assert listed.legal()
    pin(pinned, pinned.hero)
    for game in (listed, pinned.clone()):
        CHANGES["bag"](game)
        assert bonus(game, game.hero, "notice") == 1
