"""Conditions joined by `or`, from the pack's text to the player's."""

import pytest

from realm.model.rules import AnyOf, Condition
from realm.prose.cards import card_text
from realm.prose.conditions import goal_text
from realm.storage.codec import as_written
from realm.storage.packs import load_packs
from realm.storage.phrases import MOST_OPTIONS, parse_condition
from tests.authoring.test_schema import complaints
from tests.storage.packs.kit import FEN, RAT, assert_pointed, loaded, problems

WADER = "[hero.wader]\nchange = true\n"
GOAL = '[campaign.c]\nname = "C"\nchapters = [{{ name = "One", goals = [{}] }}]\n'


def rule(trigger, condition, card=WADER):
    return f'{card}rules = [{{ when = "{trigger}", if = [{condition}], do = ["heal 1"] }}]\n'


def test_it_is_read_written_and_worded(tmp_path):
    text = RAT + 'if = ["night", "Wits>=2  OR not terrain bog"]\n'
    content = loaded(tmp_path, text)
    rat = content.monster["rat"]
    choice = AnyOf((Condition("wits", "", ">=", 2), Condition("terrain", "bog", negated=True)))
    assert rat.if_ == (Condition("night"), choice)
    assert as_written(rat)["if"] == ["night", "wits >= 2 or not terrain bog"]
    assert not complaints(RAT + 'if = ["wits >= 2 or not terrain bog"]')
    place = content.terrain["bog"].name
    said = f"at night and either with Wits 2 or more or outside the {place}."
    assert card_text(content, "monster", rat)[-1].endswith(said)


def test_a_goal_can_be_a_choice():
    goal = parse_condition("gold >= 5 or in_town")
    said = goal_text(content := load_packs([FEN]), goal)
    assert said == f"either have at least 5 gold or be in {content.settings.town.name}"


def test_a_mark_may_be_called_or():
    mark = Condition("marked", "or")
    assert parse_condition("marked or") == mark
    assert parse_condition("marked or or night") == AnyOf((mark, Condition("night")))


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("night or", "a whole condition on each side"),
        ("or night", "a whole condition on each side"),
        ("night or or cursed", "a whole condition on each side"),
        ("terrain bog or swamp", "a whole condition on each side"),
        ("wits >= 2 or more", "a whole condition on each side"),
        ("night or cursd", "did you mean `cursed`"),
        ("night or terrain bgo", "did you mean `bog`"),
        ("night or bloodied", "`bloodied` means nothing here"),
        ("night or wits", "write it as `wits >= N`"),
        ("night || cursed", "join the conditions with `or`"),
        ("not (night or cursed)", "leave out the brackets"),
        ("night or cursed and in_town", "each condition in quotes of its own"),
        (" or ".join(["night"] * (MOST_OPTIONS + 1)), f"the limit is {MOST_OPTIONS}"),
    ],
)
def test_a_fault_on_either_side_is_an_error(tmp_path, condition, words):
    assert_pointed(tmp_path, RAT + f'if = [^"{condition}"]\n', "error", words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (rule("dawn", '^"gold >= 1 or night"'), "`night` never holds: `dawn` comes by day"),
        (rule("rest", '^"night or not night"'), "always holds"),
        (rule("rest", '^"gold > 2 or gold < 5"'), "always holds"),
        (rule("rest", '^"night or marked nothing"'), "no effect sets the mark `nothing`"),
        (rule("hit", '^"night or tagged wet"'), "`tagged wet` never holds"),
    ],
)
def test_an_idle_side_is_warned_of(tmp_path, text, words):
    assert_pointed(tmp_path, text, "warning", words)


def test_a_goal_is_unreachable_only_if_every_side_is(tmp_path):
    assert problems(tmp_path, GOAL.format('"level >= 90 or gold >= 5"')) == []
    both = GOAL.format('^"level >= 90 or treasures >= 90"')
    assert_pointed(tmp_path, both, "warning", "is unreachable")


@pytest.mark.parametrize(
    "text",
    [
        rule("rest", '"night or gold >= 1", "not night or gold >= 5"'),
        rule("rest", '"gold < 2 or gold > 5"'),
        rule("hit", '"shot or bloodied"', '[keyword.keen]\nname = "Keen"\n')
        + RAT
        + 'keywords = ["keen"]\n',
    ],
)
def test_a_choice_that_can_matter_is_not_warned_of(tmp_path, text):
    assert problems(tmp_path, text) == []
