"""The backs of cards and tiles, as they lie behind their fronts on a sheet."""

import re
from io import BytesIO

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from realm.authoring.new import new_pack
from realm.cli import main
from tests.authoring.printing.reading import PAPERS, assert_clean, printed, read, squeezed

MORE = f"""
[scene.dealt]
name = "A Dealt Scene"
danger = 1
text = "It is shuffled in with the monsters."

[trap.rake]
name = "Rake"
danger = 1
wits = 1
do = ["wound 1"]
text = "{"It goes on and on. " * 90}"
"""
ENCOUNTERS = {"Jam Wasp", "Bored Ram", "The Goose", "Goose's Nest", "The Winding Key", "Rake"}


@pytest.fixture
def pack(tmp_path):
    new_pack(tmp_path / "pack", on_base=False)
    (tmp_path / "pack" / "more.toml").write_text(MORE, "utf-8")
    return tmp_path / "pack"


def middle(text):
    return (text.left + text.right) / 2, (text.top + text.bottom) / 2


def sides(pages, kind):
    """The texts of each piece, with those that a pin through its middle finds behind it."""
    for front, back in zip(pages[::2], pages[1::2], strict=False):
        if front.kind != kind:
            continue
        assert back.kind == "backs" and (back.width, back.height) == (front.width, front.height)
        assert len(back.pieces()) == len(front.pieces())
        xs, ys = front.cuts()
        centres = [(x + 31.5, y + 44) for y in ys[:3] for x in xs[:3]]
        for piece, (x, y) in zip(
            front.pieces(), centres if kind == "cards" else front.centres(), strict=False
        ):
            # The sheet turns about its long edge.
            x, y = (front.width - x, y) if kind == "cards" else (x, front.height - y)
            behind = [t for t in back.texts if abs(middle(t)[0] - x) < 0.05]
            yield piece, [t for t in behind if abs(middle(t)[1] - y) < 40]


@pytest.mark.parametrize("paper", PAPERS)
def test_each_piece_has_its_decks_back_behind_it(pack, paper):
    pages = read(printed(pack, paper=paper, back_art={}).pdf)
    assert_clean(pages)
    piles = {}
    for front, [back] in sides(pages, "cards"):
        piles.setdefault(back.text, []).append(front)
    names = {title: {card[0].text for card in pile} for title, pile in piles.items()}
    assert names["Encounters"] == ENCOUNTERS | {"A Dealt Scene"}
    assert names["Continued"] == {"Rake"} and names["People"] == {"Mrs Tuck"}
    assert {"Pan Lid", "Seed Cake"} < names["Gear"]
    assert set(piles) == {"Encounters", "Continued", "Gear", "Scenes", "Endings", "People"}
    town, *regions = (squeezed(back) for _, back in sides(pages, "tiles"))
    assert "Dawdle" in town and regions == ["Regions", "Regions"]


def test_a_back_gives_nothing_away(pack):
    """Whichever kind lies in front, the page behind is drawn alike."""

    def first_back(kind):
        pdf = printed(pack, [kind], back_art={}).pdf
        drawn = PdfReader(BytesIO(pdf)).pages[1].get_contents().get_data()
        return re.match(rb".*?\(Encounters\)", drawn, re.DOTALL)[0]

    assert first_back("monster") == first_back("trap") == first_back("site") == first_back("quest")


def test_a_character_sheet_has_a_leaf_to_itself(pack):
    captions = [
        page.caption.text.partition(",")[0] for page in read(printed(pack, back_art={}).pdf)
    ]
    at = captions.index("Character sheet")
    assert at % 2 == 0 and captions[at + 1] == "Blank"


def test_a_packs_own_picture_goes_on_its_deck_and_a_flag_leaves_backs_out(pack):
    with (pack / "pack.toml").open("a", encoding="utf-8") as file:
        file.write('backs = { gear = "art/goose.svg" }\n')

    def pictures(*flags):
        words = ["cards", "--pack", str(pack), "-o", str(pack / "out.pdf"), *flags]
        assert CliRunner().invoke(main, words).exit_code == 0
        pages = PdfReader(pack / "out.pdf").pages
        backs = (page for page in pages if "Backs, page" in page.extract_text())
        return [page.get_contents().get_data().count(b" Do") for page in backs]

    assert pictures("--kind", "item") == [6]
    assert pictures("--kind", "monster") == [0]
    assert pictures("--kind", "item", "--no-backs") == []
