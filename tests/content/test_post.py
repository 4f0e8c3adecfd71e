"""The pack that is not fantasy."""

import re

import pytest

import realm
from realm.authoring.check import check_packs
from realm.present import help as manual
from realm.present import spoken
from realm.present.adventure.chronicle import chronicle
from realm.present.playing import Playing

FANTASY = re.compile(
    r"""\b(gold|fame|notoriety|strength|agility|wits|hp|hit\ point|wound|heal(er|ed)?|hero(es)?
    |quest|clearing|region|danger|tavern|market|hireling|hire|spell|cast|monster|foe|fight
    |slain|slay|kill|attack|armor|weapon|heft|loot|gear|nemesis|lair|omen|goblin|treasure|potion
    |curse|wager|rumour|sneak|ambush|prowl|hunt|trap|magic(al)?|artifact|campaign|(?-i:Town))s?\b""",
    re.IGNORECASE | re.VERBOSE,
)
PAPERS = "help", "moves", "sheet", "satchel", "daybook", "map list all", "why", "why remoteness"
MISTAKES = "go 99z", "pedal n", "linger", "finish", "attack", "buy", "cast", "hire", "help monsters"


@pytest.fixture(scope="module")
def post():
    return realm.load_packs(["post"])


def shown(playing, line):
    answer, page = playing.answer(line), playing.page(whole=True)
    presenter, game = playing.presenters.front()
    panels = playing.retold(dict(presenter.panels(game))).values()
    blocks = [*answer.remark, *playing.news(), *page.blocks, *(b for p in panels for b in p)]
    options = [f"{each.label} {spoken.option(1, each)}" for each in page.actions]
    # A refusal may repeat what was typed.
    error = (answer.error or "").replace(line.split()[-1], "")
    return [error, page.title, spoken.status(page.status), *spoken.lines(blocks), *options]


def leaks(lines):
    return sorted({line for line in lines if FANTASY.search(line)})


def test_check_finds_nothing():
    assert not check_packs(["post"]).problems


def test_a_word_with_one_form_for_one_and_many_can_be_asked_about(post):
    playing = Playing(realm.start(content=post, seed=1), typed=True)
    assert not playing.answer("why remoteness 1a").error
    assert not leaks([playing.answer("why not").error])


def test_no_help_speaks_of_fantasy(post):
    playing = Playing(realm.start(content=post, seed=1), typed=True)
    commands = [bound.command for bound in playing.commands().values()]
    topics = manual.words(playing.presenters, commands)
    pages = [manual.explain(playing.presenters, commands, topic) for topic in topics]
    lines = [line for page in playing.retold(pages) for line in spoken.lines(page)]
    assert any("Each ache takes a point of energy" in line for line in lines)
    assert not leaks(lines)


@pytest.mark.parametrize(("seed", "heroes"), [(1, ["relief"]), (2, ["nephew", "driver"])])
def test_the_expert_wins_and_is_told_no_fantasy(post, seed, heroes):
    session = realm.start(content=post, seed=seed, heroes=heroes)
    playing, lines = Playing(session, typed=True), []
    while not session.outcome():
        if len(session.moves) % 20 == 0:
            lines += [line for typed in PAPERS for line in shown(playing, typed)]
        lines += shown(playing, str(session.advice()))
    assert session.outcome() == "won"
    assert not leaks([*lines, *chronicle(session.game).splitlines()])


def test_mistakes_and_a_lost_game_tell_no_fantasy(post):
    playing = Playing(realm.start(content=post, seed=3), typed=True)
    lines = [line for typed in MISTAKES for line in shown(playing, typed)]
    while not playing.session.outcome():
        lines += shown(playing, "rest")
    assert playing.session.outcome() == "lost"
    assert not leaks(lines)
