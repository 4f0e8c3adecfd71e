"""Options and news say what matters to this hero, in plain words."""

import pytest

from realm.model.encounters import Choice
from realm.model.rules import Effect
from realm.prose.effects import effect_text
from realm.prose.encounters import choice_gist
from realm.prose.rules import explained
from realm.storage.packs import load_packs
from tests.present.adventure.watch import Watch

TOLL = """
[traveller.reeve]
name = "Reeve"
text = "He has a ledger."
danger = 1
choices.fine = { text = "Be fined", do = ["gold -80", "xp 1"] }
choices.both = { text = "Argue", do = ["pay 3"], chance = 50, then = ["xp 1"], else = ["gold -80"] }

[item.veil]
name = "Veil"
class = "1B"
keywords = ["ethereal 15"]
"""


@pytest.fixture(scope="module")
def base():
    return load_packs(["base"])


def test_a_loss_of_gold_stops_at_the_purse_and_the_page_names_the_traveller():
    watch = Watch.story("reeve", extra=TOLL)
    watch.state.tally["gold"] = 8
    said = watch.type("go 1a")
    assert said.count("Reeve") == 1 and "meet Reeve" not in said
    assert "lose 8 gold, gain 1 experience" in watch.detail("choose fine")
    assert "50%: lose 5 gold" in watch.detail("choose both")


def test_a_keyword_on_offer_is_explained():
    content = Watch.story(extra=TOLL).game.content
    assert explained(content, content.item["veil"], "armor 1, ethereal 15") == (
        "armor 1, ethereal 15 (when attacked, the attack misses 15% of the time)"
    )


def test_a_fortune_says_what_it_does_to_its_settlement(base):
    told = [
        effect_text(base, Effect("fortune", ref=key), "world")
        for key in ("seven-levels", "ninth-relieved")
    ]
    assert told == [
        "Underdeed changes (no card games or library)",
        "Underdeed changes (prices 15% lower, Candle Cap for sale)",
    ]


def test_a_surprise_hides_the_way_but_not_that_the_game_may_end(base):
    choice = Choice(text="Knock", do=(Effect("settle", ref="last-egg"),), surprise=True)
    assert choice_gist(base, choice) == "this may end the game, as a win"


def test_the_journal_has_a_person_who_is_about_only_with_another():
    people = """
[person.ann]
name = "Ann"
home = "town"

[person.bo]
name = "Bo"
home = "town"
if = ["with ann"]
"""
    watch = Watch.story(extra=people)
    watch.type("talk bo")
    assert "Bo" in watch.type("journal")
