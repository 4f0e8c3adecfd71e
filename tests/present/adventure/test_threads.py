"""The journal's threads, the options that lead to them, and journeys."""

import pytest

from realm.present.spoken import lines
from realm.terminal.conversation import page_blocks
from realm.terminal.drawing.blocks import draw
from realm.terminal.drawing.options import compact, fitted
from realm.terminal.drawing.text import Pen
from tests.adventure.vale import begin
from tests.present.adventure.test_meetings import DOOMED, approach, meet
from tests.present.adventure.watch import Watch

ERRAND = '[quest.errand]\nname = "A Long Errand"\ntask = "deliver"\nboard = true\nring = 1\n'
SEQUEL = """
[scene.promise]
name = "A Promise"
when = "camp"
text = "Call on me."
do = ["later kept 0"]

[scene.kept]
name = "The Twist"
if = ["in_town"]
text = "You came."
"""


def test_the_way_to_a_quest_is_an_option_that_names_it():
    watch = Watch.story(extra=ERRAND)
    watch.type("accept errand")
    assert watch.options()["travel errand"].startswith("A Long Errand: reach ")
    watch.type("travel a long errand")
    assert watch.game.hero.place != "town" and not watch.answer.error


def test_a_sequel_that_waits_somewhere_is_a_thread_under_the_name_of_what_began_it():
    watch = Watch.story(extra=SEQUEL)
    for line in ("go 1a", "go 1b", "rest"):
        watch.type(line)
    journal = watch.type("journal")
    assert "A Promise: it goes on at Town. 2 steps off." in journal and "Twist" not in journal
    assert "You came." in watch.type("travel a promise")


def test_a_quiet_journey_is_one_line():
    watch = Watch.story()
    for line in ("go 2a", "go town", "go 1a", "go 1b"):
        watch.type(line)
    told = watch.type("travel 2b")
    [walk] = [line for line in told.splitlines() if line.startswith("You ")]
    assert walk.startswith("You travel by the Edge (1a), Town and the Edge (2a) to ")
    assert "quiet" not in told and "Nobody" not in told


def test_enter_goes_on_with_a_journey_after_a_fight_but_not_into_known_foes():
    watch = Watch.story("stoat")
    watch.type("travel 1b")
    for line in ("auto", "pass"):
        watch.type(line)
    assert watch.numbered()[0] == str(watch.presenter.obvious(watch.game)) == "travel 1b"
    watch.state.lurkers["1b"] = ("statue",)
    assert watch.presenter.obvious(watch.game) is None


def test_a_journey_is_forgotten_by_one_who_turns_aside():
    watch = Watch.story("stoat")
    for line in ("travel 1b", "auto", "pass", "go town"):
        watch.type(line)
    assert "travel 1b" not in watch.numbered()


def test_a_deadly_quest_is_in_the_journal_with_a_caution_and_is_not_urged():
    watch = Watch.story(extra=ERRAND.replace('"deliver"', '"slay"\nfoes = ["ogre"]'))
    watch.type("accept errand")
    watch.type("paths")
    assert "too strong to fight" in watch.options()["travel errand"]
    watch.type("leave")
    assert "travel errand" not in watch.numbered()


def test_a_long_journal_leads_with_its_threads_and_folds_the_rest(base):
    watch = Watch.start(base, 3)
    for line in [move for move in watch.session.legal() if move.startswith("accept")]:
        watch.type(line)
    watch.type("journal")
    assert len(draw(page_blocks(watch.page()), Pen(80), 99)) <= 16
    brief = "\n".join(lines(watch.page().blocks))
    assert all(base.quest[key].name in brief for key in watch.state.journal)
    assert "Standing" not in brief and "Standing" in watch.type("journal people")
    assert "Standing" in watch.type("journal all")
    assert "or with goals" in watch.type("journal zzz")


@pytest.mark.parametrize("seed", range(12))
def test_the_opening_fits_one_screen_and_the_weather_follows(base, seed):
    hero = list(base.hero)[seed % len(base.hero)]
    screen = Watch.start(base, seed, heroes=(hero,)).screen
    screen = type(screen)(screen.session, attended=True)
    blocks = [*screen.greeting(), *screen.news(), *page_blocks(screen.page())]
    rows = len(draw(blocks, Pen(80), 99)) + len(compact(screen.page().numbered(), Pen(80)))
    assert rows <= 22, "\n".join(lines(blocks))
    while "rest" not in screen.session.legal():
        screen.answer("1")
    screen.answer("rest")
    assert base.season[screen.session.game.state.weather.season].name in lines(screen.news())[0]


def test_long_options_are_packed_before_any_is_cut():
    long = 'else = ["wound 1", "gold -2", "fame -1", "delay 1"]\nthen = ["gold 3", "fame 2"]'
    watch = meet("".join(approach(f"a-long-way-round-{n}", DOOMED + long) for n in "xyz"), "stoat")
    options, pen = watch.page().numbered(), Pen(80)
    rows = fitted(options, pen, len(compact(options, pen)))
    assert " ".join(row.plain.strip() for row in rows).count("a fight") == 3


def test_an_offer_shows_the_experience_that_it_pays():
    extra = """
[hero.swot]
name = "Swot"
hp = 9
rules = [{ do = ["learning 50"] }]
[scene.quiz]
name = "Quiz"
when = "rest"
text = "Well?"
choices.why = { text = "Why not?", do = ["xp 2"] }
"""
    watch = Watch.story(extra=extra, heroes=("swot",))
    watch.type("rest")
    assert watch.detail("choose why") == "Why not? gain 3 experience"
    assert "+3 experience" in watch.type("choose why")


def test_the_lair_is_led_to_first_once_it_can_be_raided():
    doom = """
[nemesis.doom]
name = "Doom"
monster = "stoat"
ring = 2
omens = [{ day = 2, text = "Crows." }]
[campaign.war]
name = "War"
chapters = [{ name = "One", days = 9, nemeses = ["doom"] }]
"""
    watch = Watch.start(begin(ERRAND + doom).content, 0, campaign="war")
    for line in ("accept errand", "rumour"):
        watch.type(line)
    assert next(each for each in watch.numbered() if "travel" in each) == "travel lair"


def test_lost_turns_are_told_once():
    nap = '[scene.nap]\nname = "Nap"\nwhen = "rest"\ntext = "Z."\ndo = ["delay 3"]\n'
    told = Watch.story(extra=nap).type("rest")
    assert "3 turns lost" in told and "lose a turn" not in told


def test_a_companion_goes_by_their_own_name():
    page = '[ally.page]\nname = "Page"\ncost = 1\ndamage = 1\nhp = 1\n'
    page += '[scene.hi]\nname = "Hi"\nwhen = "rest"\ntext = "Hi."\ndo = ["ally page"]\n'
    watch = Watch.story(extra=page + '[person.ned]\nname = "Ned"\nally = "page"\n')
    assert "joined by Ned" in watch.type("rest")
