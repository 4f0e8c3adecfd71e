import re
import shutil
import sys
import textwrap
from pathlib import Path

import pytest

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.authoring.check import check_packs
from realm.combat.forecast import forecast
from realm.core.rng import Rng
from realm.model.content import KINDS
from realm.present.adventure import coach
from realm.present.adventure.presenter import PRESENTER
from realm.session.session import Session
from realm.session.starts import TUTORIAL_SEED, tutorial_pack
from realm.storage.packs import load_packs
from realm.storage.saves.reading import read_saved
from tests.helpers import play, run_realm
from tests.present.adventure.lands import PACK, said, start
from tests.present.adventure.test_help import SHELL_COMMANDS

# Written by the release, in the middle of a fight with two goblins.
RELEASED = Path(__file__).with_name("tutorial-format-1.json")
ESSENTIALS = [
    "Start with the miller", "This is a scene", "Each turn you walk", "A clearing deals",
    "Getting past a monster", "There are no dice", "Loot comes from", "A new level",
    "Putting it on", "The map ends here", "end with a nemesis", "This ends the story",
    "That is the game",
]  # fmt: skip


@pytest.fixture(scope="module")
def content():
    return load_packs([tutorial_pack()])


def begin(content, seed=TUTORIAL_SEED):
    return Adventure.start(content, seed, AdventureOptions())[0]


def obey(game, words=()):
    """Take the coach's advice or, where it has none, a choice among these words or the first."""
    move, legal = coach.lesson(game).move, game.legal()
    if move and move.verb in ("round", "auto"):
        move = forecast(game.state.battle.fight).move
    game.apply(move or next((m for m in legal if m.verb == "choose" and m.arg in words), legal[0]))


def follow(game, words=()):
    """Obey to the end, and return what the coach said."""
    heard = []
    for _ in range(200):
        heard.append(said([coach.lesson(game).block()]))
        assert 0 < len(textwrap.wrap(heard[-1], 80)) <= 3
        if not game.legal():
            return "\n".join(heard)
        obey(game, words)
    raise AssertionError(f"The coach goes in circles: {heard[-6:]}")


def test_the_pack_has_no_warning():
    assert check_packs([tutorial_pack()]).problems == []


def test_the_pack_keeps_its_released_ids_and_has_an_icon_for_each_entry(content):
    released, core = read_saved(RELEASED).game.content, load_packs(["core"])
    for kind in KINDS:
        assert released.table(kind).keys() <= content.table(kind).keys()
        own = [entry for key, entry in content.table(kind).items() if key not in core.table(kind)]
        assert all(entry.icon for entry in own), kind


def test_the_coach_names_real_commands_and_no_keyboard(content):
    presenter = PRESENTER(content)
    known = {*presenter.verbs, *(command.name for command in presenter.commands())}
    text = " ".join(lesson.text for lesson in content.campaign["tutorial"].lessons)
    assert set(re.findall(r"`([a-z]+)", text)) <= known | SHELL_COMMANDS
    assert not re.search(r"\b(type|press|click|enter)\b", text, re.IGNORECASE)


@pytest.mark.parametrize("seed", [TUTORIAL_SEED, *range(100, 105)])
def test_following_the_coach_wins_with_one_fight_and_teaches_the_essentials(content, seed):
    game = begin(content, seed)
    heard = follow(game)
    assert game.outcome(0) == "won" and game.state.tally["kills"] == 1
    assert [lesson for lesson in ESSENTIALS if lesson not in heard] == []
    assert heard.count("A clearing deals") == 1


@pytest.mark.parametrize(
    ("words", "remembered"),
    [
        (("carter", "send", "round"), ("The carter tells", "works the hoist")),
        (("purse", "bun", "teach"), ("her mother's clock", "shows it to visitors")),
        (("word", "rob", "partner"), ("stands by your bargain", "bought a knife")),
    ],
)
def test_the_ending_remembers_what_was_chosen(content, words, remembered):
    game = begin(content)
    follow(game, words)
    told = said(PRESENTER(content).blocks(game))
    assert all(each in told for each in remembered), told


def test_the_coach_leads_any_player_who_has_strayed_to_a_win(content):
    chapters = set()
    for seed in range(40):
        game, rng = begin(content), Rng(seed)
        for _ in range(seed):
            if game.legal() and rng.chance(50):
                obey(game)
            elif game.legal():
                game.apply(rng.choice(game.legal()))
            if game.state.wager:
                assert coach.lesson(game) is None
                play(game, "concede")
        chapters.add(game.state.chapter)
        follow(game)
        assert game.outcome(0) == "won"
    assert chapters >= set(range(5))


def test_a_campaign_has_a_coach_only_if_it_has_lessons():
    game = start(PACK.replace("campaign.walk", "campaign.tutorial"), campaign="tutorial")
    presenter = PRESENTER(game.content)
    assert "Coach" not in said(presenter.blocks(game))
    assert presenter.first(game)[0].verb == "market"
    lesson = '\n[[campaign.walk.lessons]]\nmove = "{}"\ntext = "Try `{{move}}`."\n'
    game = start(PACK + lesson.format("flee") + lesson.format("rest"), campaign="walk")
    presenter = PRESENTER(game.content)
    assert "Coach: Try 'rest'." in said(presenter.blocks(game))
    assert presenter.first(game)[0].verb == "rest"


def test_a_tutorial_saved_by_the_release_can_be_won_as_it_is(tmp_path):
    with Session.load(shutil.copy(RELEASED, tmp_path)) as session, session.batch():
        for _ in range(400):
            if session.legal():
                session.play(session.hint())
        assert session.game.outcome(0) == "won"


def test_a_tutorial_saved_by_the_release_has_the_coach_once_upgraded(tmp_path):
    save = shutil.copy(RELEASED, tmp_path)
    result = run_realm("load", save, "--upgrade", "--plain", lines=["1"] * 60)
    assert "Coach:" in result.stdout and "Game over: you won." in result.stdout, result.stderr


def carry_on(terminal, until):
    """Type 1 until the text appears. Every prompt has its lesson, and six options at most."""
    for _ in range(30):
        assert "Coach:" in terminal.text, terminal.text
        assert not re.search(r"(?m)^ *7\b", terminal.text), terminal.text
        if until in " ".join(terminal.text.split()):
            return
        terminal.enter("1")
    raise AssertionError(terminal.transcript)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_tutorial_from_start_to_end_at_a_terminal_with_a_break(saves_folder):
    from tests.terminal.kit import Terminal

    with Terminal("tutorial", "--save", "first") as terminal:
        carry_on(terminal, "A clearing deals")
        terminal.enter("why")
        assert "Goblin, danger 2, makes 2: kept." in terminal.text
        terminal.enter("look")
        carry_on(terminal, "Next, the Barn")
        terminal.enter("map", page=False)
        assert "@ you" in terminal.text and not terminal.paused
        terminal.enter("help heft")
        assert "You need Strength" in terminal.text
        terminal.enter("look")
        carry_on(terminal, "There are no dice")
        assert "Danger 3 deals Yard Dog" not in terminal.transcript
        assert terminal.leave() == 0
    with Terminal("load", "first") as terminal:
        assert "There are no dice" in " ".join(terminal.text.split())
        carry_on(terminal, "Game over: you won.")
        assert terminal.leave() == 0
    assert "Ogre Baker" in (saves_folder / "first.chronicle.md").read_text("utf-8")
