"""The short campaign keeps to one story, and leads a newcomer through it."""

from statistics import median

import pytest

from benchmarks.reading import short_games
from realm.adventure.options import AdventureOptions
from realm.adventure.scenes.opening import is_fresh
from realm.session.session import Session
from realm.storage.saves.reading import read_saved
from tests.present.kit import Player
from tests.storage.saves.kit import realm_cli


def begun(base, campaign, seed=1):
    options = AdventureOptions(heroes=("soldier",), campaign=campaign)
    return Session.start("adventure", base, seed, options)


def test_a_newcomer_mostly_wins_in_about_a_quarter_of_an_hour(base):
    games = short_games(base, 7)
    assert sum(game.won for game in games) >= 5
    assert median(game.minutes() for game in games) <= 17


@pytest.mark.parametrize("campaign", ["short", "standard"])
def test_only_a_focused_campaign_leaves_out_other_stories(base, campaign):
    game = begun(base, campaign).game
    state, others = game.state, campaign == "standard"
    asides = state.town.notices, state.people.walks, state.story.opened
    assert [bool(each) for each in asides] == [others] * 3
    assert is_fresh(game, base.scene["the-first-name"]) == others
    assert is_fresh(game, base.scene["the-unpaid-cook"])


def test_the_journal_and_the_first_option_lead_to_the_story(base):
    player = Player(begun(base, "short"))
    assert "meet the cook, on any road out in the wild" in player.type("journal")
    player.type("look")
    assert "Two Hundred Covers" in player.type(next(iter(player.options())))


def test_a_save_stays_focused(saves_folder):
    assert realm_cli("play", "--campaign", "short", "--save", "week", "--json").exit_code == 0
    assert read_saved(saves_folder / "week.json").game.focused
