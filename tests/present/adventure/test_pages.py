"""The adventure's pages as data, which a front end can draw without knowing the game."""

import subprocess
import sys

from realm.adventure.campaigns.campaign import score
from realm.present.blocks import Card, Cards, Meter
from tests.adventure.vale import begin
from tests.helpers import ROOT
from tests.present.adventure.test_truth import sisters
from tests.present.adventure.watch import Watch

GOALS = """
[campaign.goals]
name = "Goals"
chapters = [{ name = "One", days = 1, goals = ["gold >= 50", "fame >= 3 or kills >= 2"] }]
"""
CAIRN = """
[site.cairn]
name = "Cairn"
text = "One wish each."
danger = 1
choices.wish = { text = "Wish", do = ["xp 1"], uses = 1 }
"""


def with_goals():
    return Watch.start(begin(GOALS).content, 0, campaign="goals")


def test_a_traveller_is_a_passage_with_its_open_choices_and_the_rest_are_closed():
    page = sisters("bore").page()
    [passage] = page.blocks
    assert (page.title, passage.entry) == ("Bore", ("traveller", "bore"))
    assert [str(a.command) for a in page.numbered()] == ["choose listen", "choose nod", "pass"]
    [quiz] = [action for action in page.actions if action.closed]
    assert (quiz.label, quiz.detail) == ("Quiz him", "Quiz him: gain 2 experience")
    assert quiz.closed == "That is not open to you as things stand."


def test_an_offer_that_is_used_up_leaves_the_page_but_is_refused_with_its_cause():
    watch = Watch.story("cairn", extra=CAIRN)
    watch.type("go 1a")
    watch.state.encounters.discards.clear()
    assert "choose wish" in watch.numbered()
    watch.type("choose wish")
    assert "choose wish" not in [str(action.command) for action in watch.page().actions]
    assert "as often as it can be" in watch.type("choose wish")


def test_a_site_is_a_card_with_its_offers():
    [card] = sisters("well").page().blocks
    assert isinstance(card, Card) and card.entry == ("site", "well")
    assert "choose drink" in map(str, card.moves)


def test_loot_shows_the_cards_that_the_drops_pay_for():
    watch = Watch.story("sniper")
    watch.game.hero.hand = ["bodkin", "sunblade"]
    watch.type("go 1a")
    watch.type("auto")
    cards = watch.page().blocks[-1].cards
    assert [(card.entry, [*map(str, card.moves)]) for card in cards] == [
        (("item", "bodkin"), ["loot bodkin"])
    ]


def test_the_hand_is_cards_that_can_be_cycled():
    watch = Watch.story()
    watch.type("hand")
    [hand] = [block for block in watch.page().blocks if isinstance(block, Cards)]
    assert [card.entry for card in hand.cards] == [("item", item) for item in watch.game.hero.hand]
    assert all([*map(str, card.moves)] == [f"cycle {card.entry[1]}"] for card in hand.cards)


def test_a_counted_goal_is_a_meter_and_any_other_a_sentence():
    watch = with_goals()
    told = watch.type("journal")
    assert Meter("gold", 10, 50, "gold") in watch.page().blocks
    assert "To do: either have 3 fame or have 2 monsters slain." in told
    watch.state.tally["kills"] = 2
    assert "Done: either have 3 fame or have 2 monsters slain." in watch.type("journal")
    assert watch.status() == "Day 1/1 morning | 8/8 hp | gold 10 | gold 10/50 | danger 0"


def test_the_ending_gives_what_was_left_undone_and_the_score():
    watch = with_goals()
    while watch.game.legal():
        told = watch.type("rest")
    assert watch.page().title == "The end" and "gold: 10 of 50." in told
    assert f"Score: {score(watch.game)}. Points: gold 10." in told


def test_what_the_first_page_does_not_need_is_not_imported():
    script = "import sys, realm.present.adventure.presenter; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    late = {"topics", "manual", "chronicle", "coach", "sheets", "journal"}
    ours = [name for name in loaded if name.startswith(("realm.present.", "realm.prose."))]
    assert ours and not late & {name.rpartition(".")[2] for name in ours}
