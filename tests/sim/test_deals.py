"""`realm odds deal`."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import factorial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realm.adventure.encounters.dealer import deal, encounter_cards
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.core.deck import Deck
from realm.core.errors import RealmError
from realm.sim.deals import Stack, deal_odds
from realm.sim.odds import Clearing, fitting_cards
from tests.authoring.kit import data, flat, realm
from tests.helpers import content_from, write_pack
from tests.sim.common import COMMON

WOOD = "odds deal --pack common --terrain wood --danger 2"


def tallied(deals, dangers):
    """The odds that these equally likely lists of kept cards add up to."""

    def shares(values):
        return {value: Fraction(n, len(deals)) for value, n in Counter(values).items()}

    return (
        shares(sum(dangers[card] for card in kept) for kept in deals),
        shares(map(len, deals)),
        shares(card for kept in deals for card in set(kept)),
    )


def worked_out(fitting, danger):
    odds = deal_odds(fitting, danger)
    return odds.total, odds.count, {card: p for card, p in odds.cards.items() if p}


def test_the_odds_of_a_small_deck():
    odds = data(WOOD)
    assert odds["total"] == {"0": "1/6", "1": "3/10", "2": "8/15"}
    assert odds["count"] == {"0": "1/6", "1": "19/30", "2": "1/5"}
    assert odds["cards"] == {"stoat": "1/2", "sniper": "1/3", "ghoul": "0"}


def test_they_are_drawn_as_a_histogram_or_told_as_prose():
    rows = [flat(line) for line in realm(WOOD).stdout.splitlines()]
    assert {"0 16.7% 1/6 " + "#" * 8, "2 53.3% 8/15 " + "#" * 24, "Stoat 1 3 50.0% 1/2"} < {*rows}
    assert "Too dangerous ever to be kept here: Ghoul." in rows
    prose = realm(f"{WOOD} --plain").stdout
    assert "#" not in prose and "2: chance 53.3%, exactly 8/15." in prose


@given(
    st.lists(st.builds(Stack, st.integers(1, 6), st.integers(1, 2)), max_size=3),
    st.integers(0, 14),
)
def test_the_odds_are_those_of_every_order_of_the_deck(stacks, danger):
    fitting = {str(number): stack for number, stack in enumerate(stacks)}
    dangers = {card: stack.danger for card, stack in fitting.items()}

    def kept(order):
        sizes = range(len(order) + 1)
        return order[: max(n for n in sizes if sum(dangers[c] for c in order[:n]) <= danger)]

    deck = [card for card, stack in fitting.items() for _ in range(stack.copies)]
    deals = [kept(order) for order in permutations(deck)]
    assert worked_out(fitting, danger) == tallied(deals, dangers)


def test_the_odds_are_those_of_the_real_dealer():
    content = content_from(COMMON)
    game, _ = Adventure.start(content, 1, AdventureOptions())
    orders = set(permutations(encounter_cards(content)))
    assert len(orders) == factorial(7) // (factorial(3) * factorial(2))
    dangers = {key: card.danger for key, card in content.monster.items()}
    places = {place: game.state.world.clearing(place) for place in game.state.world}
    kinds = {Clearing(game.terrain(p), game.danger(p)): p for p in places if not game.safe(p)}
    assert {clearing.terrain for clearing in kinds} == {"wood", "mine"}
    for clearing, game.hero.place in kinds.items():
        deals = []
        for order in orders:
            game.state.encounters = Deck(list(order))
            deals.append(deal(game, game.hero))
        fitting = fitting_cards(content, clearing)
        assert worked_out(fitting, clearing.danger) == tallied(deals, dangers)


def test_a_large_decks_odds_add_up_and_agree_with_each_other():
    singles = {f"{danger}{copy}": Stack(danger, 1) for danger in range(1, 11) for copy in "abcdef"}
    odds = deal_odds(singles, 30)
    assert sum(odds.total.values()) == sum(odds.count.values()) == 1
    assert sum(n * p for n, p in odds.count.items()) == sum(odds.cards.values())
    mean = sum(singles[card].danger * p for card, p in odds.cards.items())
    assert sum(total * p for total, p in odds.total.items()) == mean


def test_a_sum_that_would_take_too_long_is_refused():
    with pytest.raises(RealmError, match="Try a lower danger"):
        deal_odds({"rat": Stack(1, 1000), "ox": Stack(9, 1000)}, 5000)


@pytest.mark.parametrize(
    ("line", "without", "flags"),
    [
        ('if = ["night"]', "", "--night"),
        ('if = ["ring >= 2"]', "", "--ring 2"),
        ('if = ["strength >= 2"]', "", "--hero mason"),
        ("min_danger = 3", "", "--danger 3"),
        ("max_danger = 2", "--danger 3", ""),
        ('terrains = ["mine"]', "", "--terrain MINE"),
    ],
)
def test_a_card_counts_only_where_it_fits(desk, line, without, flags):
    write_pack(desk / "picky", f"[monster.sniper]\nchange = true\n{line}", ["common"], "picky")
    assert "sniper" not in data(f"{WOOD} --pack picky {without}")["cards"]
    assert "sniper" in data(f"{WOOD} --pack picky {flags}")["cards"]


def test_a_deck_can_be_studied_before_there_is_a_hero_or_a_map(desk):
    write_pack(desk / "early", '[terrain.moor]\nname = "Moor"', pack_id="early")
    command = "odds deal --pack early --terrain moor --danger 3"
    assert data(command)["total"] == {"0": "1"}
    assert "always empty" in realm(command).stdout


@pytest.mark.parametrize(
    ("command", "words"),
    [(f"{WOOD} --terrain wod", "wood"), (f"{WOOD} --danger -1", "range"), ("odds", "odds deal")],
)
def test_wrong_usage_is_explained(command, words):
    assert words in realm(command, 2).stderr
