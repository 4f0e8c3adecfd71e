"""Cards with plural, wide and long names, in both duels."""

import re

import pytest
from attrs import evolve
from realm.shell.choices import described
from realm.shell.interpreter import Interpreter
from realm.shell.narrator import Narrator

from realm.core.rng import Rng
from realm.present.presenters import Stage
from realm.session.session import Session
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Screen
from tests.storage.saves.kit import tavern

KINDS = {"lanes": "lanes_card", "horde": "horde_monster"}


def renamed(game, **changes):
    """A game in which every card has these fields."""
    cards = {key: evolve(card, **changes) for key, card in tavern().table(KINDS[game]).items()}
    content = evolve(tavern(), **{KINDS[game]: cards})
    return Session.start(game, content, 1, seats=("human", "random"))


def all_that_is_said(session):
    stage, rng = Stage(session, Screen()), Rng(1)
    narrator, shell = Narrator(stage), Interpreter(stage)
    session.listener = narrator.hear
    while (legal := session.legal()) and len(session.moves) < 150:
        move = rng.choice(legal)
        yield described(stage, {}, move).detail
        yield from map(flat, shell.answer("look").reply.lines)
        session.play(move)
        yield from map(flat, narrator.take(0))
        if move not in session.legal() and " " in move:
            yield shell.answer(f"{move} zz").error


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
@pytest.mark.parametrize("width", [50, 80, 120])
def test_a_wide_name_keeps_the_columns_straight_and_is_marked_where_it_is_cut(game, width):
    session = renamed(game, name="猫" * 30)
    while len(session.moves) < 12:
        session.play(session.legal()[0])
    lines = Interpreter(Stage(session, Screen(width, 30, False, True))).answer("look").reply.lines
    table = [flat(line) for line in lines if isinstance(line, Drawn) and "│" in flat(line)]
    assert len({cells(row.partition("│")[0]) for row in table}) == 1
    assert max(map(cells, table)) < width
    assert set(re.findall("猫+(.)", "".join(table))) == {"…"}


@pytest.mark.parametrize("game", KINDS)
def test_a_cards_paragraphs_stay_paragraphs(game):
    session = renamed(game, text="One\nline.\n\nAnother.")
    card = next(iter(tavern().table(KINDS[game])))
    page = Interpreter(Stage(session, Screen())).answer(f"help {card}").reply.lines
    assert flat(page[0]).endswith("One line.\n\nAnother.")
