import pytest

from realm.adventure.options import SkirmishOptions
from realm.session.session import Session
from tests.helpers import content_from
from tests.present.adventure.lands import PACK
from tests.present.adventure.watch import Watch
from tests.present.kit import Player


def start():
    return Watch.start(content_from(PACK), 1)


def at_the_gate():
    """A hero one move from a clearing of danger 1."""
    asker = start()
    return asker, next(p for p in asker.game.neighbours("town") if asker.game.danger(p) == 1)


def test_danger_is_the_number_and_the_clearings_between():
    asker, gate = at_the_gate()
    inner = gate.replace("a", "b")
    assert f"{gate} has danger 1: its own number, 1, + 0" in asker.type(f"why danger {gate}")
    assert f"danger 3: its own number, 2, + 1 clearing between it and Town ({gate})" in asker.type(
        f"why {inner}"
    )


def test_why_alone_explains_whatever_came_last():
    asker, gate = at_the_gate()
    asker.type(f"go {gate}")
    assert asker.type("why").splitlines() == [
        f"The deal at {gate}: Moor, danger 1.",
        "  Wolf, danger 1, makes 1: kept.",
        "  Wolf, danger 1, makes 2: over 1, so it is discarded and ends the deal.",
        "Skipped, since they did not fit:",
        "  Eel: not met in the Moor.",
    ]
    asker.type("attack wolf by scout")
    assert asker.type("why").splitlines() == [
        "Scout on Wolf, melee attack:",
        "  Damage is 3. Armor is 1, of which 1 is ignored (Pierce).",
        "  3 damage - 0 armor = 3: 3 wounds, which leaves 1/4 hp.",
        "Wolf on Scout, melee attack:",
        "  Damage is 2 + 1 (Charge) = 3. Armor is 0.",
        "  3 damage - 0 armor = 3: 3 wounds, which leaves 27/30 hp.",
    ]
    assert asker.type("why deal").startswith("The deal")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ('keywords = ["ethereal 100"]', "100% chance to miss (Ethereal), and it did"),
        ('keywords = ["ambush 2"]', "3 damage - 2 prevented by ambush - 0 armor = 1"),
        ('rules = [{ when = "defend", do = ["cap 1"] }]', "= 3, capped at 1 (Wolf): 1 wound"),
        ('rules = [{ when = "defend", do = ["damage -5"] }]', "3 - 5 (Wolf) = 0 (never below 0)"),
    ],
)
def test_a_blow_names_each_reason_in_a_lone_fight(rules, words):
    content = content_from(PACK.replace('keywords = ["charge 1"]', rules))
    asker = Player(Session.start("fight", content, 1, SkirmishOptions(foes=("wolf", "wolf"))))
    asker.type("attack wolf-2 by scout")
    assert "Scout on Wolf 2" in asker.type("why") and words in asker.type("why")
    asker.type("why danger")
    assert "only its blows" in asker.answer.error


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal", "Nothing has been dealt"),
        ("blow", "No blow"),
        ("danger 99z", "no clearing"),
        ("me", "Try why danger"),
        ("deal 1a", "Try why danger"),
    ],
)
def test_a_question_with_no_answer_is_refused(words, cause):
    asker = start()
    asker.type(f"why {words}")
    assert cause in asker.answer.error
