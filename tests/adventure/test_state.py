"""What a clone of the state keeps, and what it must not share."""

from attrs import fields, has

from realm.combat.fight import Fight
from tests.adventure.test_properties import playing
from tests.adventure.vale import begin


def changeable(value):
    """Every object within a value that play could change in place."""
    if isinstance(value, dict | list):
        yield value
        for part in value.values() if isinstance(value, dict) else value:
            yield from changeable(part)
    elif has(type(value)) and hasattr(value, "clone"):
        yield value
        # A fight shares what its muster settled, and has tests of its own.
        for field in () if isinstance(value, Fight) else fields(type(value)):
            if field.init:
                yield from changeable(getattr(value, field.name))


def assert_independent(state):
    twin = state.clone()
    assert twin == state
    assert not {id(part) for part in changeable(state)} & {id(part) for part in changeable(twin)}


def test_a_clone_is_equal_and_shares_nothing_that_changes():
    for seed in range(1, 5):
        for game, move in playing(seed, most=60):
            game.apply(move)
            assert_independent(game.state)


def test_so_is_a_clone_in_mid_wager():
    game = begin()
    game.do("wager gambit")
    assert game.state.wager.game == "gambit"
    assert_independent(game.state)
