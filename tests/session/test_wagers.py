"""Nothing is gained at cards by undoing or reloading."""

import pytest

from realm.core.errors import RealmError
from realm.present.playing import Playing
from realm.present.text import spoken
from realm.session.session import Session
from tests.adventure.taverns.inn import inn


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("REALM_SAVES", str(tmp_path))


def played(*moves, seed=4):
    session = Session.start("adventure", inn(), seed)
    for move in moves:
        session.play(move)
    return session


def reloaded(session):
    path = session.save()
    session.close()
    return Session.load(path)


DETOURS = [(), ("talk ada",), ("rest",) * 5, ("wager gambit", "concede", *["rest"] * 4)]


@pytest.mark.parametrize("asking", [["challenge ada at lanes", "sit"], ["wager atlantis"]])
def test_reloading_and_doing_something_else_first_brings_the_same_deal(asking):
    with played() as session:
        session.autosave("inn")
        before = session.checkpoint("before")
    deals = []
    for detour in DETOURS:
        with Session.load(before) as session:
            for move in (*detour, *asking):
                session.play(move)
            deals.append(session.game.inner().state)
    assert all(deal == deals[0] for deal in deals)
    assert played(*asking, seed=5).game.inner().state != deals[0]


def test_a_game_that_is_played_out_goes_the_same_way_whatever_came_first():
    games = []
    for detour in DETOURS:
        moves = played(*detour, "challenge ada at lanes", "autoplay").moves
        games.append(moves[moves.index("autoplay") :])
    assert len(games[0]) > 20 and all(game == games[0] for game in games)


def test_a_cheap_game_with_the_same_opponent_does_not_change_the_deal_of_a_match():
    deals = []
    for detour in ((), ("challenge ada", "sit", "concede", *["rest"] * 4)):
        session = played(*detour)
        session.game.hero.bag.append("vest")
        session.game._legal = None
        session.play("challenge ada for bow")
        session.play("sit")
        deals.append(session.game.inner().state)
    assert deals[0] == deals[1]


def test_the_next_game_is_another_deal():
    first = played("challenge ada", "sit")
    second = played("challenge ada", "sit", "concede", *["rest"] * 4, "challenge ada", "sit")
    assert first.game.inner().state.deck != second.game.inner().state.deck


@pytest.mark.parametrize("moves", [["sit"], ["autoplay"], ["sit", "autoplay"]])
def test_undo_stops_at_the_deal_and_at_the_result(moves):
    with pytest.raises(RealmError, match="Undo never goes past"):
        played("challenge ada", *moves).undo()


@pytest.mark.parametrize("moves", [[], ["sit"], ["sit", "end"]])
def test_a_game_that_is_saved_in_mid_hand_goes_on_the_same(moves):
    straight = played("challenge ada at lanes", *moves, "autoplay")
    session = played("challenge ada at lanes", *moves)
    session.autosave("inn")
    with reloaded(session) as session:
        session.play("autoplay")
        assert session.game.state == straight.game.state


def test_the_table_shows_the_opponent_the_stakes_and_a_way_out():
    screen = Playing(played("challenge ada at lanes", "sit"))
    page = screen.page()
    assert spoken(page.blocks[0].text).startswith("Win: +4 gold")
    assert "Opponent" not in repr(page) and repr(page.blocks[1:]).count("Ada")
    assert "autoplay" in [str(action.command) for action in page.actions if action.first]
    outer, game = screen.presenters.layers()[-1]
    assert not outer.panels(game)
    assert not screen.answer("autoplay").error and "Ada at Lanes." in repr(screen.news())
