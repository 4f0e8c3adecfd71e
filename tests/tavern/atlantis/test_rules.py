"""Save Atlantis: the setup, the turn, moving and the end."""

import pytest

from realm.core.errors import ImpossibleState, Refused
from tests.helpers import legal
from tests.tavern.atlantis.stories import dealt, dive, hand, powers, random_game
from tests.tavern.duels import play, refusal, resolved

each_count = pytest.mark.parametrize("players", [2, 3, 4])


@each_count
def test_everyone_starts_on_one_hidden_card_with_five_cards_and_six_power(players):
    game, _ = dealt(players)
    view = game.view(0)
    first = view["first"]
    assert view["table"] == {"e5": {"up": False, "card": None, "looked": []}}
    # The first turn has begun.
    assert view["players"] == [
        {"power": 6 - (seat == first), "square": "e5", "cards": 5 + (seat == first)}
        for seat in range(players)
    ]
    assert (game.seat(), view["deck"], view["size"]) == (first, 52 - 5 * players - 2, 9)
    assert legal(game) == ["place d5", "place e4", "place e6", "place f5"]


@each_count
def test_anyone_may_go_first(players):
    assert {dealt(players, seed)[0].seat() for seed in range(30)} == set(range(players))


@pytest.mark.parametrize("players", [1, 5])
def test_it_takes_two_to_four(players):
    with pytest.raises(Refused, match="players"):
        dealt(players)


def test_a_turn_drains_draws_and_lays_a_card_that_nobody_sees():
    game = dive("2S / 3S", "end", deck="9C KD 4H")
    assert (powers(game), hand(game, 1), game.seat()) == ([4, 3], "3S 9C", 1)
    (placed,) = play(game, "place e4")
    assert game.state.down["e4"] == "KD"
    assert "KD" not in str([placed.to_json(), game.view(0), game.view(1)])


def test_a_card_is_laid_beside_any_card_but_never_off_the_table():
    game = dive("2S / 3S", "end", up="a1=5C")
    squares = {move.split()[1] for move in legal(game)}
    assert squares == {"a2", "b1", "d5", "e4", "e6", "f5"}


@pytest.mark.parametrize(("deck", "held"), [("9C", "3S 9C"), ("", "3S")])
def test_an_empty_deck_skips_the_draw_or_the_placement(deck, held):
    game = dive("2S / 3S", "end", deck=deck)
    assert (hand(game, 1), game.state.phase, game.state.deck) == (held, "act", [])


def test_a_full_table_skips_the_placement():
    small = {"settings": "[settings.atlantis]\nsize = 2\n", "start": "b2"}
    game = dive("2S / 3S", "end", up="a1=5C a2=6C b1=7C", deck="9C KD", **small)
    assert (game.state.phase, game.state.deck) == ("act", ["KD"])


def test_a_move_costs_1_and_turns_up_and_activates_the_card():
    game = dive("2S / KS", "move e4", down="e4=3D")
    assert game.view(1)["table"]["e4"] == {"up": True, "card": "3D", "looked": []}
    # Nobody was asked for a counter.
    assert (powers(game), game.seat(), game.view(1)["players"][0]["square"]) == ([5, 4], 0, "e4")


def test_a_move_goes_only_to_a_face_down_card_that_shares_a_side():
    game = dive("2S / 3S", down="e4=3D d4=4D e3=5D", up="e6=6D")
    assert legal(game) == ["move e4", "play 2S", "end"]


def test_a_move_needs_2_power():
    assert "move e4" in legal(dive("2S / 3S", down="e4=3D", power=(2, 4)))
    assert refusal(dive("2S / 3S", down="e4=3D", power=(1, 4)), "move e4").rule == "low_power"


def test_the_starting_card_can_be_stepped_onto_though_a_rival_stands_there():
    game = dive("2S / 3S", "move e4", "move e5", down="e4=3D")
    assert (game.state.up["e5"], game.state.phase, powers(game)) == ("AH", "place", [4, 4])


def test_plays_and_moves_mix_in_any_order():
    moves = ("play KD", "move e4", "play QD", "move e3")
    game = dive("KD QD 2S / 3S", *moves, down="e4=2D e3=3D", power=(1, 4))
    assert (powers(game), game.seat()) == ([6, 4], 0)


def test_a_turn_with_nothing_left_to_do_ends_by_itself():
    assert dive("KD / 3S", "play KD").seat() == 1
    assert legal(dive("KD / 3S", "play KD", down="e4=2C")) == ["move e4", "end"]


def test_a_player_at_0_is_out_before_drawing_whatever_they_hold():
    game = dive("2S / KD QD", "end", power=(1, 1), deck="JD")
    assert (game.outcome(0), game.outcome(1), legal(game)) == ("won", "lost", [])
    assert game.state.deck == ["JD"]


def test_the_others_play_on_without_the_token_and_the_hand():
    game = dive("2S / KD / 3S / 4S", "end", power=(4, 1, 4, 4), deck="")
    assert game.view(0)["players"][1] == {"power": 0, "square": None, "cards": 0}
    assert (game.view(0)["sunk"], game.view(1)["sunk"]) == ([None], ["KD"])
    assert (game.seat(), game.outcome(1)) == (2, None)
    seats = [game.seat() for _ in range(3) if play(game, "end")]
    assert seats == [3, 0, 2]


def test_several_players_can_go_out_in_a_row():
    game = dive("2S / 3S / 4S / 5S", power=(1, 1, 1, 1))
    assert [event.seat for event in play(game, "end") if event.type == "out"] == [1, 2, 3]
    assert [game.outcome(seat) for seat in range(4)] == ["won", "lost", "lost", "lost"]


def test_a_pack_sets_the_numbers():
    settings = "[settings.atlantis]\nsize = 5\nhand = 2\npower = 9\nrecharge = 3\nbonus = 1\n"
    view = dealt(settings=settings)[0].view(0)
    assert {"power": 9, "square": "c3", "cards": 2} in view["players"]
    game = dive("KS / 3S", "move c2", "pay KS", down="c2=JD", settings=settings, start="c3")
    assert (powers(game)[0], len(game.view(0)["hand"])) == (9, 1)


@each_count
@pytest.mark.parametrize("numbers", ["", "size = 2\nhand = 12", "size = 15\nhand = 0\npower = 2"])
def test_a_game_ends_with_one_winner_and_every_card(players, numbers):
    for seed in range(8):
        for game, _ in random_game(players, seed, f"[settings.atlantis]\n{numbers}\n"):
            game.verify()
        outcomes = sorted(game.outcome(seat) for seat in range(players))
        assert outcomes == ["lost"] * (players - 1) + ["won"]


@pytest.mark.parametrize("typed", ["PLAY 10d", "play  10♦"])
def test_a_card_may_be_typed_loosely(typed):
    assert resolved(dive("10D / 3S"), typed) == "play 10D"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.deck.pop(), "exactly one place"),
        (lambda state: state.up.update(z9=state.deck.pop()), "lies on the table"),
        (lambda state: state.divers[0].seen.append(state.deck[0]), "looked into the deck"),
        (lambda state: setattr(state.divers[0], "power", 7), "its maximum"),
        (lambda state: setattr(state.divers[0], "square", "a1"), "stands on a card"),
        (lambda state: setattr(state, "asked", 1), "out of turn"),
        (lambda state: setattr(state, "phase", "pay"), "on a face card"),
        (lambda state: setattr(state, "phase", "counter"), "higher than the last"),
    ],
)
def test_an_impossible_state_is_named(damage, cause):
    game = dive("2S / 3S")
    damage(game.state)
    with pytest.raises(ImpossibleState, match=cause):
        game.verify()
