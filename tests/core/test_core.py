from collections import Counter

from realm.core.deck import Deck, redealt, spread
from realm.core.rng import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.next() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_named_streams_differ_and_repeat():
    firsts = [Rng.stream(seed, name).next() for seed in (0, 1) for name in ("map", "gear", "map")]
    assert firsts[0] == firsts[2] and len(set(firsts)) == 4


def test_every_order_is_about_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(12_000):
        cards = list("abcd")
        rng.shuffle(cards)
        orders["".join(cards)] += 1
    assert len(orders) == 24 and min(orders.values()) > 420 and max(orders.values()) < 580


def test_a_long_shuffle_puts_any_card_anywhere():
    rng, tops, bottoms = Rng(2), Counter(), Counter()
    for _ in range(2000):
        cards = list(range(100))
        rng.shuffle(cards)
        assert sorted(cards) == list(range(100))
        tops[cards[-1] // 25] += 1
        bottoms[cards[0] // 25] += 1
    assert all(430 < count < 570 for count in (*tops.values(), *bottoms.values()))


def test_an_empty_deck_shuffles_its_discards_and_then_runs_dry():
    deck, rng = Deck(["a"], ["b", "c"]), Rng(0)
    drawn = [deck.draw(rng) for _ in range(4)]
    assert drawn[0] == "a" and set(drawn[1:3]) == {"b", "c"} and drawn[3] is None


def test_a_redeal_forgets_the_order():
    assert redealt(list("abcdef"), Rng(3)) == redealt(list("fedcba"), Rng(3))


def test_a_redeal_keeps_the_cards_and_may_put_any_on_top():
    piles = [redealt(list("aabcde"), Rng(seed)) for seed in range(60)]
    assert all(sorted(pile) == list("aabcde") for pile in piles)
    assert {pile[-1] for pile in piles} == set("abcde")


def test_the_order_of_files_never_reaches_a_deck():
    assert spread({"b": 1, "a": 2, "c": 0}) == ["a", "a", "b"]
