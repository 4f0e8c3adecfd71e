"""Bots follow a story."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import realm
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.places.promises import lay_out_to
from realm.bots import choose
from realm.bots.adventure.story.ends import _ends, _pursued, plot_of, winnable
from realm.core.rng import Rng
from tests.bots.stories import LAND, STORIES, TOWER, TRUCE, chain
from tests.helpers import content_from, play

MARKS = "three marks in a row"


def run(story, games=4, **options):
    content = content_from(LAND + STORIES[story])
    return realm.simulate("adventure", content, games=games, campaign="tale", **options).figures()


def begin(toml):
    return Adventure.start(content_from(LAND + toml), 0, AdventureOptions(campaign="tale"))[0]


@pytest.mark.parametrize("story", STORIES)
def test_the_expert_wins_a_story_that_greed_does_not(story):
    assert run(story)["won"] == 4
    assert run(story, 1, bot="greedy")["won"] == 0


@pytest.mark.parametrize("story", STORIES)
def test_a_kept_plot_is_the_plot_that_would_be_worked_out_afresh(story):
    game = begin(STORIES[story])
    for _ in range(40):
        if not game.legal():
            break
        kept = plot_of(game.clone(), True, {})
        fresh = _pursued(game, [*_ends(game, fights=True, seeks=False)], {})
        for part in ("errands", "wishes", "stakes", "too_soon"):
            assert getattr(kept, part) == getattr(fresh, part)
        game.apply(choose(game, "expert", Rng(0)))


def test_a_party_follows_a_story_too():
    second = '[hero.carter]\nname = "Carter"\nstrength = 1\nagility = 1\nhp = 9\ndeck.crook = 20\n'
    content = content_from(LAND + STORIES[MARKS] + second)
    options = {"campaign": "tale", "heroes": ["drover", "carter"]}
    assert realm.simulate("adventure", content, games=2, **options).figures()["won"] == 2


def test_it_works_back_through_a_long_story():
    game = begin(chain(150))
    for line in ["rest", "choose help"] * 5:
        assert str(choose(game, "expert", Rng(0))) == line
        play(game, line)


@pytest.mark.parametrize(("word", "left"), [("help", True), ("coin", False)])
def test_a_scene_that_is_used_up_closes_its_way(word, left):
    game = begin(STORIES[MARKS])
    play(game, "rest")
    assert winnable(game, fights=True)
    play(game, f"choose {word}")
    assert winnable(game, fights=True) == left


@pytest.mark.parametrize("story", [MARKS, "a bribe that closes the only way"])
def test_the_seeker_sees_what_the_expert_passes_by(story):
    assert run(story, 2)["never_seen"]["choices"]
    never = run(story, 14, bot="seeker", move_limit=60)["never_seen"]
    assert never["scenes"] == never["choices"] == []


def test_the_seeker_reaches_a_losing_ending():
    story = "a person, a sight and a service"
    assert run(story, 2)["never_seen"]["endings"] == ["ruin"]
    assert run(story, 6, bot="seeker")["never_seen"]["endings"] == []


OUTING = """
[settings.adventure]
campaign = "tale"

[campaign.outing]
name = "Outing"
finale = "picnic"
chapters = [{ name = "Out", days = 3, goals = ["discoveries >= 1"] }]

[scene.picnic]
name = "Picnic"
text = "It rains."
"""


@pytest.mark.parametrize(("named", "unseen"), [(None, []), ("tale", ["picnic"])])
def test_the_seeker_plays_every_campaign_unless_one_is_named(named, unseen):
    content = content_from(LAND + STORIES[MARKS] + OUTING)
    results = realm.simulate(content=content, games=9, bot="seeker", move_limit=40, campaign=named)
    figures = results.figures()
    assert figures["never_seen"]["scenes"] == unseen
    assert figures["other_campaigns"] == ["outing"] * (not named)


def test_the_seeker_plays_the_same_games_on_any_number_of_workers():
    options = {"bot": "seeker", "move_limit": 30}
    with ThreadPoolExecutor(3) as pool:
        shared = run(MARKS, 7, executor=pool, jobs=3, **options)
    assert shared | {"seconds": 0} == run(MARKS, 7, **options) | {"seconds": 0}


def test_the_expert_takes_a_service_that_is_worth_a_turn():
    game = begin(STORIES[MARKS] + TOWER + 'choices.drill = { text = "Drill", do = ["hp 50"] }')
    game.hero.place = lay_out_to(game, "hill", "top")
    game.state.marks += ("second",)
    assert str(choose(game.clone(), "expert", Rng(0))) == "choose drill"


def test_the_peaceful_bot_ends_a_nemesis_without_a_blow():
    game, rng, verbs = begin(TRUCE), Rng(0), set()
    while game.legal():
        move = choose(game, "peaceful", rng)
        verbs.add(move.verb)
        game.apply(move)
    assert game.outcome(0) == "won" and "try" in verbs and "attack" not in verbs


@pytest.mark.parametrize(("day", "taken"), [(1, False), (11, True)])
def test_an_ending_that_cuts_a_campaign_short_is_a_last_resort(day, taken):
    way_out = 'choices.emigrate = { text = "Emigrate", do = ["ending home"] }\n[approach.shoo]'
    game = begin(TRUCE.replace("[approach.shoo]", way_out))
    game.state.turn = day * 4 - 3
    play(game, "rest")
    assert (str(choose(game, "expert", Rng(0))) == "choose emigrate") == taken


def test_the_shape_of_a_story_is_counted():
    figures = run(MARKS, 3)
    assert figures["seen"]["scenes"] == {"one": 3, "two": 3, "three": 3}
    assert figures["never_seen"]["choices"] == ["one.coin", "three.coin", "two.coin"]
    shape = figures["shape"]
    assert (shape["scenes"], shape["shared_scenes"], shape["dry_decks"]) == (3, 1, 0)
    assert figures["heroes"]["drover"]["from_mean"] == 0
