"""Foresight, leaps and damaged gear, as the player is told of them."""

from tests.present.adventure.watch import Watch

CARDS = """
[item.glass]
name = "Glass"
class = "1B"
charges = 9
field = ["scry 1"]

[item.boots]
name = "Boots"
class = "1B"
field = ["leap level+1", "dent 1", "boon lame"]

[boon.lame]
name = "Lame"
curse = true
rules = [{ do = ["cannot sneak"] }]

[hero.seer]
name = "Seer"
hp = 9
equipped = ["bodkin", "vest"]
bag = ["glass", "boots"]
"""


def test_a_path_shows_the_fight_that_was_foreseen():
    watch = Watch.story("stoat", "ogre", extra=CARDS, heroes=("seer",))
    assert "Stoat" in watch.type("use glass")
    place = next(p for p, cards in watch.state.geography.foreseen.items() if "stoat" in cards)
    assert "Stoat: " in watch.detail(f"go {place}") and "empty" not in watch.detail(f"go {place}")


def test_a_leap_asks_where_and_then_the_rest_follows():
    watch = Watch.story(extra=CARDS, heroes=("seer",))
    assert "leap to a clearing within 2 steps" in watch.detail("use boots")
    assert "Leap where?" in watch.type("use boots")
    assert "Vest is the worse by 1 armor" in watch.type("leap 1b")
    assert "1 armor less, until it is mended" in watch.type("sheet")
    assert "You cannot sneak as you are" in watch.type("sneak 1a")
