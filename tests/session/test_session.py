"""Seats, hints, undo, checkpoints and ironman."""

import pytest

from realm.core.errors import RealmError, Refused
from realm.session.session import HUMAN, Session
from realm.storage.saves.folders import previous_copy
from tests.storage.saves.kit import advance, duel, edit, files_in, moves_in, saved_duel, tavern

AGAINST_A_BOT = (HUMAN, "random")


def with_moves_to_undo(name=None, **more):
    session = duel(name, **more)
    while session.history.undoable < 2:
        advance(session)
    return session


def test_every_move_is_saved_before_it_is_answered():
    with duel("duel", seats=AGAINST_A_BOT) as session:
        for _ in range(5):
            assert moves_in(session.path) == session.moves
            advance(session)
            assert session.game.seat() == 0
        assert len(session.moves) > 5


def test_a_move_is_matched_in_any_case_and_spacing():
    session = duel()
    move = session.legal()[0]
    typed = f"  {move.upper().replace(' ', '   ')}\t"
    assert str(session.resolve(typed)) == move
    session.play(typed)
    assert session.moves == [move]


def test_a_refused_line_changes_nothing():
    with with_moves_to_undo("duel") as session:
        before = session.view(), session.path.read_bytes(), session.history.undoable
        with pytest.raises(Refused):
            session.play("xyzzy")
        assert (session.view(), session.path.read_bytes(), session.history.undoable) == before


def test_a_hint_is_legal_is_always_the_same_and_changes_nothing():
    asking, silent = duel(seats=AGAINST_A_BOT), duel(seats=AGAINST_A_BOT)
    assert asking.hint() == asking.hint()
    assert asking.hint() in asking.legal()
    advance(asking, 4)
    advance(silent, 4)
    assert asking.history == silent.history


def test_a_batch_is_saved_once_at_its_end_even_if_it_stops_early():
    with duel("duel") as session:
        with pytest.raises(Refused), session.batch():
            advance(session, 3)
            assert moves_in(session.path) == []
            session.play("xyzzy")
        assert len(moves_in(session.path)) == 3
        assert moves_in(previous_copy(session.path)) == []


def test_a_batch_of_no_moves_keeps_the_previous_copy():
    with duel("duel", 2) as session:
        with session.batch():
            pass
        assert len(moves_in(previous_copy(session.path))) == 1


def test_an_interrupt_while_a_bot_thinks_takes_back_the_whole_turn(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    session = duel(seats=AGAINST_A_BOT)
    monkeypatch.setattr("realm.session.session.choose", interrupted)
    with pytest.raises(KeyboardInterrupt):
        while True:
            before = session.view(), list(session.moves)
            advance(session)
    assert (session.view(), session.moves) == before
    session.history.verify(session.game)


def test_the_listener_hears_each_move_by_itself():
    session, heard = duel(seats=AGAINST_A_BOT), []
    session.listener = heard.append
    events = [event for _ in range(5) for event in session.play(session.legal()[0])]
    assert [event for some in heard for event in some] == events
    assert len(heard) == len(session.moves) - len(duel(seats=AGAINST_A_BOT).moves)


def test_the_viewer_follows_the_turn_between_two_people():
    session, viewers = duel(), set()
    for _ in range(12):
        assert session.view() == session.game.view(session.game.seat())
        viewers.add(session.viewer)
        advance(session)
    assert viewers == {0, 1}


@pytest.mark.parametrize(
    ("game", "seed", "seats", "cause"),
    [
        ("chess", 1, (), "no game 'chess'"),
        ("horde", -1, (), "A seed is"),
        ("horde", 2**64, (), "A seed is"),
        ("horde", 1, (HUMAN, "genius"), "no bot 'genius'"),
        ("horde", 1, (HUMAN,) * 3, "not 3"),
        ("horde", 1, ("random", "random"), "no seat is human"),
    ],
)
def test_a_game_that_cannot_start_says_why(game, seed, seats, cause):
    with pytest.raises(RealmError, match=cause):
        Session.start(game, tavern(), seed, seats=seats)


def test_undo_goes_back_one_move_and_is_saved():
    with with_moves_to_undo("duel") as session:
        played = list(session.moves)
        assert session.undo() == played[-1]
        assert session.game.state == duel(moves=len(played) - 1).game.state
        assert moves_in(session.path) == played[:-1]


@pytest.mark.parametrize("seats", [(HUMAN, HUMAN), AGAINST_A_BOT])
def test_undo_never_passes_a_revealed_card_a_roll_or_a_bots_move(seats):
    session, barred = duel(seats=seats), []
    while session.legal():
        played = len(session.moves)
        events = session.play(session.legal()[0])
        barred.append(any(e.reveals() for e in events) or len(session.moves) > played + 1)
        if barred[-1]:
            with pytest.raises(RealmError, match="never goes past"):
                session.undo()
        else:
            session.play(session.undo())
    assert set(barred) == {True, False}


def test_undo_reaches_as_far_after_loading_as_before():
    with with_moves_to_undo("duel") as live:
        pass
    with Session.load("duel") as loaded:
        advance(live)
        advance(loaded)
        while live.can_undo():
            assert loaded.undo() == live.undo()
            assert loaded.game.state == live.game.state
        assert not loaded.can_undo()


def test_undo_stops_at_the_load_if_the_game_no_longer_replays():
    with with_moves_to_undo("duel") as session:
        pass
    edit(session.path, lambda save: save["history"].update(seed=2))
    with Session.load("duel") as loaded, pytest.raises(RealmError, match="no longer replays"):
        loaded.undo()
    assert loaded.game.state == session.game.state


def test_a_checkpoint_is_played_from_and_never_in():
    with duel("duel", 2) as session:
        kept = session.checkpoint("brink")
        advance(session)
        with pytest.raises(RealmError, match="already exists"):
            session.checkpoint("brink")
    before = kept.read_bytes()
    for name in ("duel-brink", "duel-brink-2"):
        with Session.load("duel@brink") as again:
            assert (again.name, len(again.moves)) == (name, 2)
            advance(again)
    assert kept.read_bytes() == before


def test_ironman_has_no_way_back(saves_folder):
    saved_duel(ironman=True)
    with pytest.raises(RealmError, match="only if it is damaged"):
        Session.load("duel", previous=True)
    with Session.load("duel") as session:
        with pytest.raises(RealmError, match="no undo"):
            session.undo()
        with pytest.raises(RealmError, match="no checkpoints"):
            session.checkpoint("brink")
        session.save("moved")
    assert files_in(saves_folder) == ["moved.json"]


def test_a_damaged_ironman_game_is_still_recovered():
    saved_duel(ironman=True).write_bytes(b"")
    with Session.load("duel", previous=True) as session:
        assert (session.ironman, len(session.moves)) == (True, 2)
