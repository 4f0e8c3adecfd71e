"""What a player is told of a hearing, and of a fight that cannot be won."""

from fractions import Fraction

import pytest
from attrs import evolve

from realm.present.adventure.threads import threads
from realm.present.fight import odds
from tests.adventure.sieges.test_sieges import WAR
from tests.adventure.vale import CARDS, LAND
from tests.helpers import content_from
from tests.present.adventure.watch import Watch

KNOCK = """
chance = 30
per = { level = 3 }
edges = [
    { if = ["fame >= 1"], add = 15 },
    { if = ["gold >= 500"], add = 20 },
    { if = ["marked whispered"], add = 7 },
    { if = ["notoriety >= 3"], add = -10 },
]
failure = "Go away."
else = ["wound 3", "mark whispered"]
"""


def at_the_door(keywords=""):
    """The nemesis has come to the hero, for whom all is ready."""
    war = WAR.replace("damage = 1\nhp = 2\n", f"damage = 90\nhp = 90\n{keywords}\n", 1)
    war = war.replace('success = "Come in."', 'success = "Come in."' + KNOCK)
    omen = 'day = 1, text = "Thunder.", do = ["fame 1", "clue pay"]'
    pack = LAND + CARDS + war.replace('day = 6, text = "Thunder."', omen)
    watch = Watch.start(content_from(pack), 0, heroes=("mason",), campaign="war")
    while watch.game.day < 8:
        watch.type("rest")
    return watch


def test_a_hearing_that_can_be_fled_is_told_with_its_terms_and_no_warning():
    watch = at_the_door()
    assert watch.warning("raid doom") is None
    assert watch.detail("raid doom").startswith(
        'Doom: you can first try "Knock" (Paying, 48%); if it fails: take 3 wounds; '
        "you can then flee with no more harm; in a fight, Tyrant: lose, you die"
    )


def test_a_hearing_warns_if_the_flight_from_it_would_kill():
    warning = at_the_door('keywords = ["swift"]').warning("raid doom")
    assert warning.startswith("That is forecast to kill you if it comes to blows with Tyrant.")
    assert (
        'You can first try "Knock" (Paying, 48%), but if it fails' in warning
        and "you die" in warning
    )


def test_the_journal_takes_the_odds_apart_and_keeps_secrets():
    watch = at_the_door()
    reckoning = "Knock: 48% (30 to start, +3 for level, +15 with at least 1 fame)."
    [thread] = threads(watch.presenter.position(watch.game))[:1]
    assert thread.step.endswith("(48% to be heard; journal nemesis says why)")
    assert (
        f"{reckoning} To raise it: +3 a point of level, +1 a point of luck and +20 with at least "
        "500 gold. Beware: -10 with at least 3 notoriety."
    ) in watch.type("journal nemesis")
    assert reckoning in watch.type("raid doom")


def test_a_lost_forecast_says_what_the_foes_would_have_left():
    watch = at_the_door()
    short = "you die, foes left with about 85 of 90 hp"
    assert short in watch.detail("raid doom") and short in watch.type("raid doom")
    # The hero lives to strike one blow.
    assert watch.presenter.fighting(watch.game).volleys["tyrant"][1].endswith("leaving 85/90 hp")


@pytest.mark.parametrize("won", [Fraction(0), Fraction(1, 14)])
def test_an_estimate_of_a_loss_is_never_certain_and_hides_the_noise_of_its_sample(won):
    watch = at_the_door()
    watch.type("raid doom")
    fighting, lost = watch.presenter.fighting(watch.game), 1 - won
    guess = evolve(fighting.best, exact=False, won=won, lost=lost, deaths={"mason": lost})
    told = odds.outcome(fighting.names, guess, brief=True)
    assert told == "likely lose, probably you die (an estimate)"
    assert odds.peril(fighting.names, lost, exact=False) == "that is likely to kill you"


@pytest.mark.parametrize(("exact", "word"), [(True, "win"), (False, "likely win")])
def test_among_options_only_an_exact_win_is_told_as_certain(exact, word):
    watch = Watch.story("statue")
    watch.type("go 1a")
    fighting, none = watch.presenter.fighting(watch.game), Fraction(0)
    won = evolve(
        fighting.best, exact=exact, won=Fraction(1), lost=none, standoff=none, any_death=none
    )
    won = evolve(won, deaths={}, hero_wounds=none)
    assert odds.outcome(fighting.names, won, brief=True) == f"{word}, unhurt"
