"""Cards with plural, wide and long names, in both duels."""

import re

import pytest
from attrs import evolve
from rich.cells import cell_len

from realm.core.rng import Rng
from realm.present.playing import Playing
from realm.present.text import spoken
from realm.session.session import Session
from realm.terminal.drawing.text import CUT
from tests.present.tavern.kit import board_of, drawn, heard
from tests.storage.saves.kit import tavern

KINDS = {"lanes": "lanes_card", "horde": "horde_monster"}


def renamed(game, **changes):
    """A game in which every card has these fields."""
    cards = {key: evolve(card, **changes) for key, card in tavern().table(KINDS[game]).items()}
    content = evolve(tavern(), **{KINDS[game]: cards})
    return Session.start(game, content, 1, seats=("human", "random"))


def all_that_is_said(session):
    screen, rng = Playing(session), Rng(1)
    while (legal := session.game.legal()) and len(session.moves) < 150:
        move = rng.choice(legal)
        yield spoken(screen.action(move).detail)
        yield heard(screen.page().blocks)
        session.play(move)
        yield heard(screen.news())
        if move not in session.game.legal() and move.args:
            yield screen.answer(f"{move} zz").error


@pytest.mark.parametrize("game", KINDS)
def test_verbs_agree_with_a_plural_name(game):
    verbs = r" (?:now )?(is|has|does|[a-z]+[^s\W]s)\b"
    singular, plural = (
        set(re.findall(name + verbs, "\n".join(all_that_is_said(renamed(game, name=name)))))
        for name in ("Wolf", "Wolves")
    )
    assert "hits" in singular
    assert plural == set()


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("width", [53, 80, 120])
def test_a_wide_name_keeps_the_columns_straight_and_is_marked_where_it_is_cut(game, width):
    session = renamed(game, name="猫" * 30)
    while len(session.moves) < 12:
        session.play(session.legal()[0])
    rows = drawn([board_of(Playing(session).page().blocks)], width)
    assert max(map(cell_len, rows)) < width
    assert len({cell_len(row.partition("│")[0]) for row in rows if "│" in row}) == 1
    assert set(re.findall(f"猫+ ?(.{{{len(CUT)}}})", "".join(rows))) == {CUT}


@pytest.mark.parametrize("game", KINDS)
def test_a_cards_paragraphs_stay_paragraphs(game):
    session = renamed(game, text="One\nline.\n\nAnother.")
    card = next(iter(tavern().table(KINDS[game])))
    screen = Playing(session)
    screen.answer(f"help {card}")
    assert screen.page().blocks[0].flavour == "One line.\n\nAnother."
