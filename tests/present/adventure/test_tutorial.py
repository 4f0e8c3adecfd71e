import sys
import textwrap

import pytest

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.authoring.check import check_packs
from realm.combat.forecast import forecast
from realm.core.rng import Rng
from realm.present.adventure import coach
from realm.present.adventure.presenter import PRESENTER
from realm.prose.lessons import LESSONS
from realm.session.starts import TUTORIAL_SEED, tutorial_pack
from realm.storage.packs import load_packs
from tests.helpers import play
from tests.present.adventure.lands import PACK, said, start

ESSENTIALS = [
    "welcome", "deal", "blow", "forecast", "loot", "equip", "home", "town", "hire", "map",
    "danger", "order", "aim", "round", "level", "weapon", "rest", "explore", "traveller", "raid",
    "won",
]  # fmt: skip


@pytest.fixture(scope="module")
def content():
    return load_packs([tutorial_pack()])


def follow(game):
    """Take the coach's advice to the end, and return what it said."""
    heard = []
    for _ in range(400):
        lesson = coach.lesson(game)
        heard.append(said([lesson.block()]))
        assert 0 < len(textwrap.wrap(heard[-1], 80)) <= 3
        if not game.legal():
            return heard
        shorthand = lesson.move.verb in ("round", "auto")
        game.apply(forecast(game.state.battle.fight).move if shorthand else lesson.move)
    raise AssertionError(f"The coach goes in circles: {heard[-6:]}")


def opening(lesson):
    return LESSONS[lesson].replace("`", "'")[:30]


def test_the_pack_has_no_warning():
    assert check_packs([tutorial_pack()]).problems == []


@pytest.mark.parametrize("seed", [TUTORIAL_SEED, *range(100, 110)])
def test_following_the_coach_wins_and_teaches_the_essentials(content, seed):
    game, _ = Adventure.start(content, seed, AdventureOptions())
    heard = "\n".join(follow(game))
    assert game.outcome(0) == "won"
    assert [lesson for lesson in ESSENTIALS if opening(lesson) not in heard] == []


def test_the_coach_leads_any_living_player_who_has_strayed_to_a_win(content):
    chapters = set()
    for seed in range(30):
        game, rng = Adventure.start(content, TUTORIAL_SEED, AdventureOptions())[0], Rng(seed)
        for _ in range(seed * 3):
            if game.legal():
                move = coach.lesson(game).move
                obeys = move in game.legal() and rng.chance(70)
                game.apply(move if obeys else rng.choice(game.legal()))
            if game.state.wager:
                assert coach.lesson(game) is None
                play(game, "concede")
        if game.legal() and not game.state.battle:
            chapters.add(game.state.chapter)
            follow(game)
            assert game.outcome(0) == "won"
    assert len(chapters) >= 4


def test_there_is_no_coach_elsewhere():
    for game in (
        start(),
        start(PACK.replace("campaign.walk", "campaign.tutorial"), campaign="tutorial"),
    ):
        presenter = PRESENTER(game.content)
        assert "Coach" not in said(presenter.blocks(game))
        assert presenter.first(game)[0].verb == "market"


def carry_on(terminal, until):
    """Type 1 until the text appears. The lesson must be on the screen at every prompt."""
    for _ in range(60):
        assert "Coach:" in terminal.text, terminal.text
        if until in " ".join(terminal.text.split()):
            return
        terminal.enter("1")
    raise AssertionError(terminal.transcript)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_tutorial_from_start_to_end_at_a_terminal_with_a_break(saves_folder):
    from tests.terminal.kit import Terminal

    with Terminal("tutorial", "--save", "first") as terminal:
        carry_on(terminal, opening("deal"))
        terminal.enter("why")
        assert "Rat, danger 1, makes 1: kept." in terminal.text
        terminal.enter("look")
        carry_on(terminal, opening("map"))
        terminal.enter("map", page=False)
        assert "You are in Town." in terminal.text and "@ you" in terminal.text
        assert not terminal.paused
        terminal.enter("help heft")
        assert "You need Strength" in terminal.text
        terminal.enter("look")
        carry_on(terminal, opening("aim"))
        assert terminal.leave() == 0
    with Terminal("load", "first") as terminal:
        assert opening("aim") in terminal.text
        carry_on(terminal, "Game over: you won.")
        assert terminal.leave() == 0
    assert "Ogre Baker" in (saves_folder / "first.chronicle.md").read_text("utf-8")
