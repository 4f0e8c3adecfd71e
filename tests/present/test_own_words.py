"""A pack's own words, and the silence about what it lacks."""

import re
from pathlib import Path

import pytest

import realm
from realm.authoring.check import check_packs
from realm.authoring.printing.wording import worded_face
from realm.model.wording import FORMS
from realm.present import spoken
from realm.present.adventure.chronicle import chronicle
from realm.present.page import as_data
from realm.present.playing import Playing
from realm.prose.kinds import words_of
from realm.prose.wording import Wording
from tests.docs.pages import example
from tests.helpers import content_from, write_pack
from tests.present.kit import VALE

PAGE = (Path(__file__).parents[2] / "docs/world/words.md").read_text(encoding="utf-8")
EXAMPLE = example("docs/world/words.md")
OWN = """
[item.gold-watch]
name = "Gold Watch"
text = "It was a day's work,\\nand is not gold."
class = "1B"
"""


@pytest.fixture(scope="module")
def orbit():
    return content_from(VALE + OWN + EXAMPLE)


def said(playing, line):
    answer = playing.answer(line)
    return answer.error or " ".join(spoken.lines([*answer.remark, *playing.page().blocks]))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Pay 1 gold, or 21 gold.", "Pay 1 credit, or 21 credits."),
        ("Gold: a point for each gold.", "Credits: a point for each credit."),
        ("A hireling, two hirelings", "An android, two androids"),
        ("Learn a spell. Spells: 2", "Learn a utility. Utilities: 2"),
        ("Day 3, with 2 days left today", "Shift 3, with 2 shifts left today"),
        ("Strength 2", "Muscle 2"),
        ("She casts, and is casting", "She runs, and is running"),
        ("In Town: go town", "In the Hub: go town"),
        (
            "A Gold Watch costs 5 gold: buy gold-watch",
            "A Gold Watch costs 5 credits: buy gold-watch",
        ),
        (
            "It was a day's work, and is not gold. 2 gold",
            "It was a day's work, and is not gold. 2 credits",
        ),
        ("Doris Day waits a day", "Doris Day waits a shift"),
    ],
)
def test_only_the_engines_words_change(orbit, ours, theirs):
    assert Wording(orbit, ["Doris Day"])(ours) == theirs


def test_a_command_is_shown_by_its_new_word_and_typed_by_either(orbit):
    playing = Playing(realm.start(content=orbit, seed=1), typed=True)
    assert "mess-hall" in map(str, playing.completions("mes"))
    for line in ("tavern", "mess-hall", "Mess Hall", "mess"):
        answer = playing.answer(line)
        assert (answer.error, str(answer.meant)) == (None, "mess-hall")
    assert said(playing, "help androids") == said(playing, "help hirelings")
    assert "All androids: Groom" in said(playing, "help androids")


def test_a_program_gets_the_engines_commands(orbit):
    page = as_data(Playing(realm.start(content=orbit, seed=1)).page(whole=True))
    labels = {action["command"]: action["label"] for action in page["actions"]}
    assert labels["tavern"] == "Mess hall"


def test_no_word_is_renamed_twice():
    content = content_from(VALE + '[settings.adventure.words]\ngold = "fame"\nfame = "gold"')
    playing = Playing(realm.start(content=content, seed=1))
    assert "fame 10, gold 0" in said(playing, "sheet")
    assert re.search(r"hire groom: [^:]*2 fame", said(playing, "moves"))


def test_a_new_word_does_not_take_a_command_that_exists():
    content = content_from(VALE + '[settings.adventure.words]\nhunt = "rest"')
    playing = Playing(realm.start(content=content, seed=1), typed=True)
    playing.answer("rest")
    assert [str(move) for move in playing.session.moves] == ["rest"]


def test_the_chronicle_keeps_a_players_name(orbit):
    told = chronicle(realm.start(content=orbit, seed=1, heroes=["scout"], names=["Day"]).game)
    assert "Day had reached shift 1" in told
    assert "Muscle 1" in told


def test_a_printed_card_takes_the_words(orbit):
    face = worded_face(orbit, next(words_of("ally")(orbit).faces(orbit.ally["groom"])))
    assert face.kind == "Android"


def test_a_pack_with_no_words_is_not_retold():
    assert Playing(realm.start(content=content_from(VALE), seed=1)).retelling is None


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('hirling = "android"', "did you mean `hireling`"),
        ('gold = "a/b/c"', "only 2 forms"),
        ('gold = ""', "1 to 30 letters"),
        ('gold = "<b>"', "1 to 30 letters"),
    ],
)
def test_check_reports_a_bad_word(tmp_path, line, problem):
    write_pack(tmp_path, f"{VALE}[settings.adventure.words]\n{line}")
    assert problem in str(check_packs([tmp_path]).problems)


def test_the_manual_lists_every_word():
    rows = re.findall(r"^\| (?:counted|uncounted|verbs) \|.*\| (.*) \|$", PAGE, re.MULTILINE)
    assert sorted(", ".join(rows).split(", ")) == sorted(FORMS)
