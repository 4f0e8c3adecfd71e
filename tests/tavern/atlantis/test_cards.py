"""Save Atlantis: the four suits, counters, and face cards on the table."""

import pytest

from realm.core.rng import Rng
from tests.helpers import legal
from tests.tavern.atlantis.stories import dive, hand, powers
from tests.tavern.duels import play, refusal


def card_on(game, square, seat):
    return game.view(seat)["table"][square]["card"]


@pytest.mark.parametrize(("before", "after"), [(1, 3), (4, 6), (5, 6), (6, 6)])
def test_a_diamond_gives_up_to_2_power(before, after):
    assert powers(dive("KD 2S / 3S", "play KD", power=(before, 4))) == [after, 4]


def test_a_spade_may_remove_any_card_that_nobody_stands_on():
    game = dive("KS 2S / 3S", "move e4", "play KS", down="e4=2D a1=5C", up="i9=6C")
    assert legal(game) == ["bomb a1", "bomb i9", "pass"]
    play(game, "pass")
    assert (len(game.view(0)["table"]), game.state.phase) == (4, "act")


def test_a_bombed_card_stays_as_secret_as_it_was():
    game = dive("KS QS 2S / 3S", down="a1=5C", up="i9=6C")
    events = play(game, "play KS", "bomb a1", "play QS", "bomb i9")
    assert [event.card for event in events if event.type == "bombed"] == [None, "6C"]
    view = game.view(0)
    assert (list(view["table"]), view["sunk"]) == (["e5"], [None])
    assert view["discards"] == ["KS", "QS", "6C"]


def test_a_bombed_square_can_be_built_on_again():
    game = dive("KS KH 2S / 3S", "play KS", "bomb e4", "play KH", up="e4=6C")
    assert "place e4" in legal(game)


def test_a_heart_must_lay_the_next_card_unseen():
    game = dive("KH 2S / 3S", "play KH", deck="9D 4C")
    assert refusal(game, "pass").rule == "must_place"
    play(game, "place f5")
    assert (game.state.down["f5"], card_on(game, "f5", 0), game.seat()) == ("9D", None, 0)


def test_a_club_looks_at_any_face_down_card_alone():
    game = dive("KC 2S / 3S", "play KC", down="a1=9D", up="e4=6C")
    assert legal(game) == ["peek a1", "peek e5", "pass"]
    (looked,) = play(game, "peek a1", "pass")
    assert (looked.seen_by(0).card, looked.seen_by(1).card) == ("9D", None)
    assert (card_on(game, "a1", 0), card_on(game, "a1", 1)) == ("9D", None)
    assert game.view(1)["table"]["a1"]["looked"] == [0]


def test_a_card_turned_up_by_a_club_does_not_activate_and_cannot_be_entered():
    game = dive("KC 2S / 3S", "play KC", "peek e4", "reveal", down="e4=9D")
    assert (card_on(game, "e4", 1), powers(game)) == ("9D", [4, 4])
    assert refusal(game, "move e4").rule == "face_up"


def test_a_redeal_keeps_what_the_seat_has_looked_at_and_no_more():
    game = dive("KC 2S / 3S", "play KC", "peek e4", "pass", down="e4=9D")

    def guesses(seat):
        return {game.imagine(seat, Rng(n)).state.down["e4"] for n in range(8)}

    assert guesses(0) == {"9D"} and len(guesses(1)) > 3


@pytest.mark.parametrize(
    ("moves", "suit"),
    [
        (["play KS"], "S"),
        (["play KH"], "H"),
        (["play QC", "peek e5", "reveal", "play KC"], "C"),
    ],
)
def test_a_suit_with_nothing_to_act_on_does_nothing(moves, suit):
    game = dive("KS KH KC QC / 3S", deck="")
    last = play(game, *moves)[-1]
    assert (last.type, last.suit, game.state.phase) == ("fizzled", suit, "act")


def test_only_a_higher_card_counters_and_aces_are_low():
    game = dive("7D 2S / AS 6H 7C 8H KC", "play 7D")
    assert (game.seat(), legal(game)) == (1, ["counter 8H", "counter KC", "pass"])


def test_a_counter_cancels_the_card_and_does_not_activate():
    game = dive("7D 2S / 9D", "play 7D", "counter 9D", "pass")
    assert (powers(game), game.view(0)["discards"]) == ([4, 4], ["7D", "9D"])
    assert (game.seat(), legal(game)) == (0, ["play 2S", "end"])


@pytest.mark.parametrize("rank", "JQK")
def test_a_face_card_cannot_be_countered(rank):
    assert powers(dive(f"{rank}D 2S / KS", f"play {rank}D")) == [6, 4]
    game = dive("7D KH / " + rank + "S", "play 7D", f"counter {rank}S")
    assert (powers(game), game.state.phase) == ([4, 4], "act")


@pytest.mark.parametrize(("counters", "power"), [(0, 6), (1, 4), (2, 6), (3, 4), (4, 6)])
def test_each_counter_lets_the_card_beneath_its_target_stand(counters, power):
    chain = [f"counter {card}" for card in ("3S", "4S", "5S", "6S")[:counters]]
    game = dive("2D 4S 6S AC / 3S 5S AS", "play 2D", *chain, "pass")
    assert (powers(game), game.seat(), game.state.phase) == ([power, 4], 0, "act")
    assert len(game.state.discards) == 1 + counters


def test_the_others_are_asked_in_turn_order_from_whoever_played_last():
    game, asked = dive("2D AC / 9S AS / 5S 2C / 3C"), []
    for move in ("play 2D", "pass", "counter 5S", "pass", "pass", "counter 9S", *["pass"] * 3):
        play(game, move)
        asked.append(game.seat())
    assert asked == [1, 2, 3, 0, 1, 2, 3, 0, 0]
    # Seat 1 saved a card that was not its own.
    assert powers(game) == [6, 4, 4, 4]


def test_nobody_learns_who_was_able_to_counter():
    def seen(hands):
        game = dive(hands, "play 7D", deck="")
        asked = game.seat(), game.view(0)["phase"]
        return asked, [event.to_json() for event in play(game, "pass")], powers(game)

    assert seen("7D 2S / KS") == seen("7D 2S / AS")


def test_a_player_with_no_cards_is_not_asked():
    assert dive("7D 2S / / 3S", "play 7D").seat() == 2


def test_stepping_onto_a_face_card_costs_a_card_which_does_not_activate():
    game = dive("5D 2S / KS", "move e4", down="e4=QD")
    assert (legal(game), powers(game)) == (["pay 5D", "pay 2S"], [3, 4])
    play(game, "pay 5D")
    assert (hand(game), powers(game), game.seat()) == ("2S", [5, 4], 0)


def test_an_empty_hand_pays_nothing_and_the_square_activates_once():
    assert powers(dive(" / KS", "move e4", down="e4=QD e3=2C", power=(2, 4))) == [3, 4]


@pytest.mark.parametrize(("deck", "drawn"), [("2C 3C 4C", "2S 2C 3C"), ("2C", "2S 2C"), ("", "2S")])
def test_paying_with_a_face_card_draws_two_and_activates_twice(deck, drawn):
    game = dive("JS 2S / KS", "move e4", "pay JS", down="e4=QD", power=(2, 4), deck=deck)
    assert (hand(game), powers(game)) == (drawn, [5, 4])


@pytest.mark.parametrize(
    ("card", "moves", "hidden"),
    [
        ("QS", ["bomb a1", "bomb a2"], ["e5"]),
        ("QS", ["pass", "bomb a2"], ["a1", "e5"]),
        ("QH", ["place e3", "place e2"], ["a1", "a2", "e2", "e3", "e5"]),
        ("QC", ["peek a1", "reveal", "peek a2", "pass"], ["a2", "e5"]),
    ],
)
def test_a_doubled_square_offers_each_choice_twice(card, moves, hidden):
    game = dive("JD / KS", "move e4", "pay JD", *moves, down=f"e4={card} a1=2C a2=3C")
    assert (sorted(game.state.down), game.state.phase, game.seat()) == (hidden, "act", 0)
