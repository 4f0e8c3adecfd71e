"""Goblin Gambit, rule by rule."""

from itertools import combinations, permutations

import pytest

from realm.core.errors import ImpossibleState, Refused
from realm.core.rng import Rng
from realm.tavern.cards import FACES, JOKER, PACK, REDS, VALUE
from realm.tavern.gambit.lines import SPELLS, WORLD, cost, left_over
from tests.helpers import legal
from tests.tavern.duels import play, refusal, resolved
from tests.tavern.gambit.stories import dealt, stacked

GRID = "4C 5C 6C 7C 8C 9C 4S 5S 6S"


def test_the_low_cards_are_spells_and_the_rest_with_two_jokers_are_the_world():
    state = dealt().state
    assert sorted(state.hand + state.spells) == sorted(r + s for r in "A23" for s in "CDHS")
    assert (len(state.hand), len(state.grid), len(state.world)) == (2, 9, 33)
    assert sorted(state.grid + state.world + state.hand + state.spells) == sorted(
        [*PACK, JOKER, JOKER]
    )
    assert state != dealt(1).state


def test_the_limit_is_20_30_or_40():
    assert [dealt(limit=limit).state.limit for limit in (None, 20, 30, 40)] == [30, 20, 30, 40]
    with pytest.raises(Refused, match="bad_limit"):
        dealt(limit=25)


@pytest.mark.parametrize(
    ("spell", "line", "penalty"),
    [
        ("2H", "5D 9H 7S", 0),
        ("2H", "5D 9C 7S", 7),
        ("AS", "4C 8D 10H", 0),
        ("3C", "4D 5H JK", 9),
        ("2D", "KH 6D 8S", 13),
        ("AH", "KH 6D 8S", 6),
        ("2S", "QS JC 4H", 11),
        # A barred figure leaves its place to a card of its colour.
        ("AD", "KH 6D 8S", 13),
        ("3H", "JK JK QH", 0),
        ("AS", "KS QS JS", 23),
        ("3D", "KS QH JC", 36),
    ],
)
def test_a_line_costs_the_cards_that_get_no_place(spell, line, penalty):
    game = stacked(spell, line, limit=40)
    assert game.price(game.resolve(game.read(f"cast {spell} row1"))) == penalty
    cast, _ = play(game, f"cast {spell} row1")
    assert cast.cost == cost(cast.left_over) == game.view(0)["penalty"] == penalty


def fullest_seatings(spell, cards):
    """What can be left over, found by trying each card in each place."""
    places = [(spell in REDS) == (n < VALUE[spell]) for n in range(3)]

    def fits(card, red):
        barred = card in FACES and card[-1] != spell[-1]
        return card == JOKER or ((card in REDS) == red and not barred)

    ways = [
        frozenset(card for card, red in zip(order, places, strict=True) if not fits(card, red))
        for order in permutations(cards)
    ]
    ways = [way for way in ways if JOKER not in way]
    return {way for way in ways if len(way) == min(map(len, ways))}


def test_any_line_resolves_as_trying_every_seating_would():
    rng = Rng(1)
    for _ in range(3000):
        spell, cards = rng.choice(SPELLS), rng.sample(WORLD, 3)
        ways = fullest_seatings(spell, cards)
        cheapest = left_over(spell, cards)
        assert frozenset(cheapest) in ways
        assert cost(cheapest) == min(map(cost, ways))
        allowed = set()
        for named in (named for size in (1, 2, 3) for named in combinations(cards, size)):
            try:
                allowed.add(frozenset(left_over(spell, cards, named)))
            except Refused:
                continue
        assert allowed == ways - {frozenset()}


def test_the_player_may_leave_a_dearer_card_over():
    game = stacked("2H", "5D 9C 7S")
    assert not any("penalty" in move for move in legal(game))
    cast, _ = play(game, "cast 2H row1 penalty 9C")
    assert (cast.left_over, game.state.penalty) == (["9C"], 9)


@pytest.mark.parametrize("named", ["9C", "9C KD", "KD 9C"])
def test_a_barred_figure_need_not_be_named(named):
    game = stacked("2H", "KD 9C 7S")
    assert game.price(game.resolve(game.read(f"cast 2H row1 penalty {named}"))) == 22


def test_each_spell_in_hand_can_go_on_each_row_and_column():
    lines = ["row1", "row2", "row3", "col1", "col2", "col3"]
    moves = [f"cast {spell} {line}" for spell in ("2H", "AS") for line in lines]
    assert legal(stacked("2H AS", "")) == moves


@pytest.mark.parametrize("typed", ["CAST 2h Col2", "cast 2h c2", "cast  2♥ col2"])
def test_a_cast_may_be_typed_loosely(typed):
    assert resolved(stacked("2H", ""), typed) == "cast 2H col2"


def test_a_cast_refills_its_line_and_takes_the_visible_spell():
    game = stacked("3C AS 2D 3H", f"{GRID} JK QD 10H")
    assert game.view(0)["next"] == "2D"
    play(game, "cast 3C col2")
    view = game.view(0)
    assert view["grid"] == [["4C", "JK", "6C"], ["7C", "QD", "9C"], ["4S", "10H", "6S"]]
    assert (view["hand"], view["next"]) == (["AS", "2D"], "3H")
    assert view["discards"] == ["3C", "5C", "8C", "5S"]


def test_the_world_deck_lasts_exactly_and_twelve_spells_win():
    game, hands = dealt(settings="[settings.gambit]\nlimit = 500\nlimits = [500]\n"), []
    while game.legal():
        assert game.outcome(0) is None and None not in game.state.grid
        hands.append(len(game.state.hand))
        *_, ended = game.apply(game.legal()[0])
    view = game.view(0)
    assert hands == [2] * 11 + [1]
    assert (view["grid"][0], view["next"], view["world_left"]) == ([None] * 3, None, 0)
    assert ended.won and game.outcome(0) == "won"


@pytest.mark.parametrize(
    ("casts", "penalty", "outcome"),
    [(5, 23, None), (5, 24, "lost"), (1, 23, "won"), (1, 24, "lost")],
)
def test_only_a_penalty_above_the_limit_loses_on_the_last_spell_too(casts, penalty, outcome):
    game = stacked("2H", "5D 9C 7S", penalty=penalty, casts=casts)
    play(game, "cast 2H row1")
    assert game.outcome(0) == outcome
    game.verify()


def test_a_losing_cast_shows_no_new_card():
    game = stacked("3H", "KS QS JS")
    assert not any(event.reveals() for event in play(game, "cast 3H row1"))
    assert refusal(game, "cast AC row2").rule == "game_over"
    assert any(event.reveals() for event in play(stacked("3S", "KS QS JS"), "cast 3S row1"))


@pytest.mark.parametrize("hand", [1, 4])
def test_a_pack_sets_the_size_of_the_hand(hand):
    game = dealt(settings=f"[settings.gambit]\nlimit = 500\nlimits = [500]\nhand = {hand}\n")
    assert len(legal(game)) == 6 * hand
    for _ in SPELLS:
        play(game, game.legal()[-1])
        game.verify()
    assert game.outcome(0) == "won"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.world.pop(), "exactly one place"),
        (lambda state: state.spells.append(state.world.pop()), "only spells"),
        (lambda state: state.spells.append(state.hand.pop()), "hand is refilled"),
        (lambda state: state.discards.append(state.world.pop()), "three cards"),
        (lambda state: setattr(state, "penalty", 1), "discarded cards"),
    ],
)
def test_an_impossible_state_is_named(damage, cause):
    game = dealt()
    damage(game.state)
    with pytest.raises(ImpossibleState, match=cause):
        game.verify()
