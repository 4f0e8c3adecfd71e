import pytest

from realm.adventure.fights.skirmish import Skirmish
from realm.adventure.options import SkirmishOptions
from realm.core.errors import RealmError
from realm.present.fight.why import Reasons
from tests.helpers import content_from
from tests.present.adventure.lands import PACK, said, start


class Asker:
    def __init__(self, game, events=()):
        self.game, self.reasons = game, Reasons()
        self.hear(events)

    def hear(self, events):
        for event in events:
            self.reasons.note(event)

    def play(self, move):
        self.hear(self.game.apply(move))

    def why(self, words=""):
        return said(self.reasons.command().show(self.game, words).lines)


def at_the_gate():
    """A hero one move from a clearing of danger 1."""
    game = start()
    return Asker(game), next(p for p in game.neighbours("town") if game.danger(p) == 1)


def test_danger_is_the_number_and_the_clearings_between():
    asker, gate = at_the_gate()
    inner = gate.replace("a", "b")
    assert f"{gate} has danger 1: its own number, 1, + 0" in asker.why(f"danger {gate}")
    assert f"danger 3: its own number, 2, + 1 clearing between it and Town ({gate})" in asker.why(
        inner
    )


def test_why_alone_explains_whatever_came_last():
    asker, gate = at_the_gate()
    asker.play(f"go {gate}")
    assert asker.why().splitlines() == [
        f"The deal at {gate}: Moor, danger 1.",
        "  Wolf, danger 1, makes 1: kept.",
        "  Wolf, danger 1, makes 2: over 1, so it is discarded and ends the deal.",
        "Skipped, since they did not fit:",
        "  Eel: not met in the Moor.",
    ]
    asker.play("attack wolf by scout")
    assert asker.why().splitlines() == [
        "Scout on Wolf, melee attack:",
        "  Damage is 3. Armor is 1, of which 1 is ignored (Pierce).",
        "  3 damage - 0 armor = 3: 3 wounds, which leaves 1/4 hp.",
        "Wolf on Scout, melee attack:",
        "  Damage is 2 + 1 (Charge) = 3. Armor is 0.",
        "  3 damage - 0 armor = 3: 3 wounds, which leaves 27/30 hp.",
    ]
    assert asker.why("deal").startswith("The deal")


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
    asker = Asker(*Skirmish.start(content, 1, SkirmishOptions(foes=("wolf", "wolf"))))
    asker.play("attack wolf-2 by scout")
    assert "Scout on Wolf 2" in asker.why() and words in asker.why()
    with pytest.raises(RealmError, match="no map"):
        asker.why("danger")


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
    with pytest.raises(RealmError, match=cause):
        Asker(start()).why(words)
