"""What is printed, and where."""

import re
from functools import cache

import pytest

from realm.authoring.printing import selection
from realm.model.content import KINDS
from realm.prose.cards import card_text
from realm.prose.kinds import words_of
from realm.storage.packs import load_packs
from realm.storage.packs.loading import read_packs
from tests.authoring.printing.reading import (
    PAPERS,
    assert_clean,
    near,
    pieces,
    printed,
    read,
    squeezed,
)
from tests.helpers import ROOT

DERELICT = ROOT / "docs" / "examples" / "derelict"


@cache
def pages_of(pack, paper):
    return read(printed(pack, paper=paper).pdf)


def test_every_kind_has_a_place():
    assert set(selection.KINDS) == {*KINDS, selection.TOWN} - {"test"}


def test_the_shipped_packs_print_whole_and_clean(base):
    pages = pages_of("base", "letter")
    assert_clean(pages)
    cards = {}
    for card in pieces(pages, "cards"):
        foot = re.fullmatch(r"(\w+) (\d+)( ×\d+)?( \(\d+ of \d+\))?", card[-1].text)
        texts = cards.setdefault((foot[1], int(foot[2])), [])
        # A further card repeats the name and the kind, which would break up a sentence.
        texts += [text for text in card[:-1] if not texts or text.bottom > card[0].top + 15.5]
    labels = {"lanes_card": "Lanes", "lanes_objective": "Objective", "horde_monster": "Horde"}
    for kind in selection.CARDS:
        assert base.table(kind)
        for number, entry in enumerate(base.table(kind).values(), 1):
            if kind == "counter" and not entry.shown:
                assert ("Counter", number) not in cards
                continue
            card = cards[labels.get(kind, kind.title()), number]
            numbers, *rules = card_text(base, kind, entry)
            # A scene's card has its roles filled, and no line that depends on the story.
            told = next(words_of(kind)(base).faces(entry)).text if kind == "scene" else entry.text
            for words in (entry.name, *rules, told):
                assert squeezed([words]) in squeezed(card)
            # The first line is set in boxes, which must not lose any of its numbers.
            shown = re.findall(r"\d+[BMA]?", " ".join(text.text for text in card))
            for value in re.findall(r"\d+[BMA]?", numbers):
                assert value in shown, (entry.id, numbers)
                shown.remove(value)
    whole = squeezed(text for page in pieces(pages, "whole") for text in page)
    for kind in ("region", "hero", *selection.REFERENCE):
        assert all(squeezed([entry.name]) in whole for entry in base.table(kind).values())
    tiles = pieces(pages, "tiles")
    for region, tile in zip(base.region.values(), tiles[1:], strict=True):
        assert squeezed([region.name, base.terrain[region.terrain].name]) in squeezed(tile)
    assert sum(page.caption.text.startswith("Character") for page in pages) == len(base.hero)


@pytest.mark.parametrize("paper", PAPERS)
def test_pages_have_the_size_of_the_paper(paper):
    pages = pages_of(DERELICT, paper)
    assert_clean(pages)
    assert {page.kind for page in pages} == {"cards", "tiles", "whole"}
    for page in pages:
        assert sorted((page.width, page.height)) == pytest.approx(PAPERS[paper], abs=0.01)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_cut_has_a_mark_at_both_ends(paper):
    page = pages_of(DERELICT, paper)[0]
    xs, ys = page.cuts()
    wanted = [(x, y) for x in xs for y in (ys[0] - 5, ys[-1] + 5)]
    wanted += [(x, y) for y in ys for x in (xs[0] - 5, xs[-1] + 5)]
    assert all(any(near(stroke[-1], end) for stroke in page.strokes) for end in wanted)


def test_the_table_gets_what_the_program_keeps_secret():
    content, pages = load_packs([DERELICT]), pages_of(DERELICT, "a4")
    text = squeezed(text for page in pages for text in page.texts)
    (nemesis,) = content.nemesis.values()
    secrets = [secret.clue for region in content.region.values() for secret in region.secrets]
    secrets += [each.text for each in (*nemesis.omens, *nemesis.weaknesses.values())]
    assert len(secrets) > 3
    assert all(squeezed([secret]) in text for secret in secrets)


def test_a_sheet_follows_the_packs_settings():
    pages = pages_of(DERELICT, "a4")
    sheet = squeezed(next(page for page in pages if "Character" in page.caption.text).texts)
    assert all(words in sheet for words in ("Weapon:PryBar", "Implant:", "TheStowaways:"))
    assert "Ring:" not in sheet


def test_a_pack_of_tavern_cards_brings_no_map_and_no_adventure_rules():
    kinds = set(selection.select(read_packs(["tavern"])))
    assert kinds == {*selection.GROUPS["lanes"], *selection.GROUPS["horde"]}
