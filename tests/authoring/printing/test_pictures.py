"""A card shows its art, or else its icon, or else the emblem of its kind."""

import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from realm.authoring.printing import pictures
from realm.core.errors import RealmError
from tests.authoring.printing.reading import assert_clean, printed, read
from tests.helpers import write_pack

RAT = '[monster.rat]\nname = "Rat"\ndanger = 1\ndamage = 1\nhp = 1\ncopies = 3\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Prints a pack that has three images, with one icon built."""
    (tmp_path / "0.json").write_text(json.dumps({"rat": "M0 0m11 22h300a9 9 0 0 1 9 9v99z"}))
    monkeypatch.setattr(pictures, "ICONS", tmp_path)

    def pdf(text, **options):
        folder = tmp_path / "pack"
        write_pack(folder, text)
        Image.new("RGB", (40, 20), "red").save(folder / "rat.png")
        (folder / "rat.svg").write_text(SVG.format('<path d="M3 4H17V9z"/>'))
        link = f'<image href="{folder / "rat.png"}" width="9" height="9"/>'
        (folder / "link.svg").write_text(SVG.format(link))
        for name in ("torn.png", "torn.svg"):
            (folder / name).write_text("not a picture")
        return printed(folder, ["monster", "hero"], **options).pdf

    return pdf


def stored(pdf):
    """The first page's pictures, and whether the icons are credited."""
    pages = PdfReader(BytesIO(pdf)).pages
    found = [each.get_object() for each in pages[0]["/Resources"].get("/XObject", {}).values()]
    return found, "game-icons.net" in pages[-1].extract_text()


def test_an_icon_is_stored_once_and_credited(pack):
    pdf = pack(RAT + 'icon = "rat"', copies=True)
    [icon], credited = stored(pdf)
    assert b"11 22 m" in icon.get_data() and credited
    assert PdfReader(BytesIO(pdf)).pages[0].get_contents().get_data().count(b" Do") == 3
    assert_clean(read(pdf))
    assert pdf == pack(RAT + 'icon = "rat"', copies=True)


def test_a_character_sheet_has_its_heros_icon(pack):
    [icon], credited = stored(pack('[hero.ann]\nname = "Ann"\nhp = 5\nicon = "rat"'))
    assert b"11 22 m" in icon.get_data() and credited


def test_art_takes_the_place_of_the_icon(pack):
    [image], credited = stored(pack(RAT + 'icon = "rat"\nart = "rat.png"'))
    assert (image["/Width"], image["/Height"], credited) == (40, 20, False)
    [drawing], credited = stored(pack(RAT + 'icon = "rat"\nart = "rat.svg"'))
    assert b"3 4 m" in drawing.get_data() and not credited


def test_an_unknown_icon_leaves_the_emblem(pack):
    assert stored(pack(RAT)) == ([], False)
    assert pack(RAT + 'icon = "no-such-icon"') == pack(RAT)


def test_an_svg_brings_in_no_other_file(pack):
    assert b"/Subtype /Image" not in pack(RAT + 'art = "link.svg"')


@pytest.mark.parametrize("art", ["torn.png", "torn.svg", "absent.png", "../0.json"])
def test_bad_art_is_an_error_that_names_the_entry(pack, art):
    with pytest.raises(RealmError, match=f"monster.rat, '{art}'"):
        pack(RAT + f'art = "{art}"')
