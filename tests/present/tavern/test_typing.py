"""Each form of a move that the docs show works at the prompt and in a program."""

import pytest

from realm.present.playing import Playing
from realm.session.session import HUMAN, Session
from realm.storage.packs import load_packs
from tests.tavern.atlantis.stories import dive
from tests.tavern.duels import refusal
from tests.tavern.gambit.stories import stacked
from tests.tavern.horde import stories as horde
from tests.tavern.lanes import stories as lanes

FORMS = [
    (lambda: stacked("2H", "5D 9C 7S"), "cast 2h r1", "cast 2H row1"),
    (lambda: stacked("2H", "5D 9C 7S"), "cast 2♥ r1 penalty 9♣", "cast 2H row1 penalty 9C"),
    (lambda: stacked("2H", "5D 9C 7S"), "cast 2H row1 penalty 9C", "cast 2H row1 penalty 9C"),
    (lambda: dive("10D 2S / 3S"), "play 10♦", "play 10D"),
    (lambda: lanes.duel("/ tall-tale gnat"), "summon tale d2", "summon tall-tale d2"),
    (lambda: lanes.duel("/ spark", "o1=gnat"), "cast spa o1", "cast spark o1"),
    (lambda: lanes.duel("/ arrows"), "cast arr", "cast arrows"),
    (lambda: lanes.duel("o1=flank"), "attack o1 d1", "attack o1"),
    (lambda: horde.duel("dummy", "dummy dummy"), "use 1 h b", "use 1 hit b"),
    (lambda: horde.duel("dummy", "dodge", "use 1 hit a"), "interrupt 1 g", "interrupt 1 go"),
]


@pytest.mark.parametrize(("position", "typed", "meant"), FORMS)
@pytest.mark.parametrize("at_prompt", [False, True])
def test_a_short_form_is_played_in_full(position, typed, meant, at_prompt):
    game = position()
    session = Session.start(game.name, load_packs(["tavern"]), 1, seats=[HUMAN] * game.seats())
    session.game, session.opening = game, []
    if at_prompt:
        assert Playing(session).answer(typed).error is None
    else:
        session.play(typed)
    assert [str(move) for move in session.moves] == [meant]


@pytest.mark.parametrize("position", [form[0] for form in FORMS])
def test_a_move_with_a_clause_too_many_is_refused(position):
    game = position()
    for move in game.legal():
        assert refusal(game, move._replace(clauses=(("by", "no-one"),)))
