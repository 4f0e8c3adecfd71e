"""Long and odd text."""

import json
from pathlib import Path

import pytest
import reportlab
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfbase.ttfonts import TTFontFile

from realm.authoring.printing import fonts
from realm.authoring.printing.flow import Paragraph, rule, wrap
from tests.authoring.printing.reading import assert_clean, pieces, printed, read, squeezed
from tests.helpers import write_pack

# It has Ł and ∞, which the standard fonts lack.
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
WORDS = [f"w{n}" for n in range(800)]
ESSAY = " ".join(WORDS)


@pytest.fixture(autouse=True, scope="module")
def no_installed_fonts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fonts, "installed", list)
        yield


def monster(name, text, more="danger = 1\ndamage = 1\nhp = 1"):
    name, text = (json.dumps(each, ensure_ascii=False) for each in (name, text))
    return f"[monster.m]\nname = {name}\ntext = {text}\n{more}\n"


def test_a_long_text_goes_on_over_further_cards_and_loses_no_word(tmp_path):
    pack = write_pack(tmp_path / "p", monster("Bore", ESSAY) + "copies = 3")
    result = printed(pack, ["monster"])
    pages = read(result.pdf)
    assert_clean(pages)
    cards = pieces(pages, "cards")
    said = [word for card in cards for text in card for word in text.text.split()]
    assert [word for word in said if word in WORDS] == WORDS
    for n, card in enumerate(cards, 1):
        assert card[0].text == "Bore"
        assert card[-1].text.endswith(f"({n} of {len(cards)})")
    assert result.continued == ["monster.m"]
    assert printed(pack, ["monster"], copies=True).cards == len(cards) + 2


def test_text_shrinks_before_it_takes_a_second_card(tmp_path):
    def size(words):
        pack = write_pack(tmp_path / "p", monster("Bore", " ".join(WORDS[:words])))
        (card,) = pieces(read(printed(pack, ["monster"]).pdf), "cards")
        return next(text.size for text in card if text.text.startswith("w0"))

    assert 6.5 <= size(110) < size(5)


@pytest.mark.parametrize("name", ["W" * 80, "Wide WWW " * 8 + "Wide"])
def test_every_field_at_its_limit(tmp_path, name):
    word = "w" * 60
    numbers = "danger = 9999\nattacks = 20\ndamage = 9999\narmor = 9999\nhp = 9999\ncopies = 1000"
    toml = f"""
        {monster(name, "M" * 900, numbers)}
        loot = "10A"
        terrains = {[f"t{n}" for n in range(6)]}
        {"".join(f'[terrain.t{n}]{chr(10)}name = "{name}"{chr(10)}' for n in range(6))}
        [settings.town]
        name = "{ESSAY}"
        [settings.gear]
        slots = ["weapon", "{word}"]
        [item.i]
        name = "{name}"
        class = "10A"
        slot = "{word}"
        [region.r]
        name = "{name}"
        text = "{ESSAY}"
        terrain = "t0"
        copies = 1000
        clearings = {{ {word} = [998, 999], b = 999 }}
        paths = [["{word}", "b"]]
        exits = {{ n = "b", nw = "b", s = "b", se = "b" }}
        [hero.h]
        name = "{name}"
        text = "{ESSAY}"
        hp = 9999
        equipped = ["i"]
    """
    pages = read(printed(write_pack(tmp_path / "p", toml), paper="letter").pdf)
    assert_clean(pages)
    cards = squeezed(text for card in pieces(pages, "cards") for text in card)
    assert cards.count(squeezed([name])) >= 2
    assert word in cards
    assert cards.count("9999") == 4
    assert "Region1Seegazetteer" in squeezed(pieces(pages, "tiles")[1])
    whole = squeezed(text for page in pieces(pages, "whole") for text in page)
    assert f"1.{squeezed([name])}" in whole
    assert whole.count("w799") == 3


def test_markup_and_western_accents_stay_text(tmp_path):
    text = "<b>Crème</b> &amp; “Straße” ) Tj ( \\n %s {0} — 5 €"
    result = printed(write_pack(tmp_path / "p", monster("Æsa (<i>)", text)), ["monster"])
    card = squeezed(read(result.pdf)[0].texts)
    assert squeezed([text]) in card
    assert "Æsa(<i>)" in card
    assert not result.missing


def test_other_letters_come_from_a_font_or_are_boxed_and_reported(tmp_path, monkeypatch):
    pack = write_pack(tmp_path / "p", monster("Łukasz", "to ∞ and 龍"))
    bare = printed(pack, ["monster"])
    assert bare.missing == {"monster.m": "Ł∞龍"}
    assert "❑ukasz" in squeezed(read(bare.pdf)[0].texts)
    named = printed(pack, ["monster"], font_files=[VERA])
    assert named.missing == {"monster.m": "龍"}
    pages = read(named.pdf)
    assert_clean(pages)
    assert pages[0].texts[0].text == "Łukasz"
    assert "to∞and❑" in squeezed(pages[0].texts)
    broken = tmp_path / "Arial.ttf"
    broken.write_bytes(VERA.read_bytes()[:500])
    monkeypatch.setattr(fonts, "installed", lambda: [broken, VERA])
    assert printed(pack, ["monster"]).pdf == named.pdf


class EveryLetter(fonts.Fonts):
    """As if one font had every letter, half an em wide."""

    def runs(self, word, style):
        return (fonts.Run("any", word, len(word) / 2),)

    def _font(self, text, style):
        return "any"


def test_a_phrase_in_hebrew_reads_from_the_right():
    (line,) = wrap(EveryLetter(), [Paragraph("say אב (גד) twice")], 100, 8)
    assert line.runs[0].text == "say (דג) בא twice"


@pytest.mark.parametrize(
    ("paragraph", "shown"),
    [
        (Paragraph("אב 12 גד, (הו).", "prose"), ".(וה) ,דג 12 בא"),
        (Paragraph("אב Old Tom (x) גד!", "prose"), "!דג Old Tom (x) בא"),
        (Paragraph("«אב» [(גד)]", "title"), "[(דג)] «בא»"),
        (Paragraph("אב25 heals 3 (once)."), "25בא heals 3 (once)."),
        (rule("אב גד: gain 12 gold."), "דג בא: gain 12 gold."),
    ],
)
def test_numbers_brackets_and_stops_keep_their_place_in_hebrew(paragraph, shown):
    (line,) = wrap(EveryLetter(), [paragraph], 100, 8)
    assert line.runs[0].text == shown


def test_every_line_of_a_paragraph_runs_the_same_way():
    lines = wrap(EveryLetter(), [Paragraph("אבגדהוזח Tom טי.", "prose")], 13, 8)
    assert [line.runs[0].text for line in lines] == ["חזוהדגבא", ".יט Tom"]


def test_an_authors_paragraphs_stay_paragraphs(tmp_path):
    pack = write_pack(tmp_path / "p", monster("Bore", "One\ntwo.\n\nThree."))
    (card,) = pieces(read(printed(pack, ["monster"]).pdf), "cards")
    first, second = (text for text in card if text.text in ("One two.", "Three."))
    assert second.top - first.bottom > 1.5
    lines = wrap(EveryLetter(), [rule("When done: One.\n\nTwo: three.")], 100, 8)
    assert [(line.first, line.paragraph.lead) for line in lines] == [(True, 10), (True, 0)]


def test_two_fonts_of_one_name_keep_their_own_letters(tmp_path):
    # The same font, but with the entry for ∫ in its character map moved to ∬.
    twin, data = tmp_path / "Twin.ttf", VERA.read_bytes()
    face = TTFontFile(str(VERA))
    start, size = face.get_table_pos("cmap")
    table = data[start : start + size].replace(b"\x22\x2b", b"\x22\x2c")
    twin.write_bytes(data[:start] + table + data[start + size :])
    both = fonts.Fonts([VERA, twin])
    for letter in "∫∬":
        (run,) = both.runs(letter, "plain")
        assert ord(letter) in getFont(run.font).face.charToGlyph


def test_a_script_that_should_join_is_reported():
    every = EveryLetter()
    every.vet("אב بت", "monster.m")
    assert every.unjoined == {"monster.m": set("بت")}


def test_a_modifier_stays_with_its_noun():
    lines = wrap(EveryLetter(), [Paragraph("gain -1 armor")], 13, 8)
    assert [line.runs[0].text for line in lines] == ["gain", "-1 armor"]


LETTERS = st.sampled_from([*"Wil.: é(\\Ł∞龍\u0301\u200d", "-1 ", "W" * 30, "word "])


@settings(max_examples=25)
@given(st.lists(LETTERS, max_size=20), st.lists(LETTERS, max_size=120))
def test_any_text_stays_inside_its_card(tmp_path_factory, name, text):
    toml = monster("A" + "".join(name)[:79], "".join(text))
    pack = write_pack(tmp_path_factory.mktemp("p"), toml)
    assert_clean(read(printed(pack, ["monster"], font_files=[VERA]).pdf))
