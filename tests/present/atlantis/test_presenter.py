"""Every event, refusal and position of Save Atlantis has words, and the words leak nothing."""

import re

import pytest

from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.atlantis.presenter import PRESENTER
from realm.prose.playing_cards import card_name
from realm.tavern.atlantis import events
from realm.tavern.atlantis.state import AtlantisOptions
from realm.tavern.atlantis.verbs import END, PASS
from realm.tavern.cards import PACK, lettered
from realm.terminal.drawing.cards import Detail
from realm.terminal.drawing.text import CUT
from tests.helpers import content_from
from tests.present.tavern.kit import (
    board_of,
    coded,
    drawn,
    heard,
    moves_shown,
    run,
    said,
    shared_screen,
)
from tests.tavern.atlantis.stories import dive, random_game
from tests.tavern.duels import event_kinds, play, refusal

HANDS = "7D KS KH KC / 9S 2C"
TABLE = {"down": "e4=QD a1=3C", "up": "e6=6C"}
# rule: moves so far, the refused line, part of the answer
REFUSED = {
    "must_place": (["play KH"], "end", "place SQUARE"),
    "must_act": ([], "pass", "`end` your turn"),
    "must_counter": (["play 7D"], "play 9S", "`counter` it"),
    "must_pay": (["move e4"], "pass", "First `pay`"),
    "must_bomb": (["play KS"], "end", "`bomb` a square"),
    "must_peek": (["play KC"], "end", "`peek` at"),
    "must_reveal": (["play KC", "peek a1"], "end", "First `reveal`"),
    "one_word": ([], "end it", "`end` by itself"),
    "needs_card": ([], "play e4", "takes a card"),
    "not_in_hand": ([], "play 9s", "not hold 9S"),
    "too_low": (["play 7D"], "counter 2C", "2C is not higher than 7D"),
    "needs_square": ([], "move j1", "a1 to i9"),
    "square_taken": (["play KH"], "place e6", "already a card on e6"),
    "not_beside_card": (["play KH"], "place b2", "b2 shares no side"),
    "no_card": ([], "move f5", "no card on f5"),
    "occupied": (["play KS"], "bomb e5", "standing on e5"),
    "face_up": (["play KC"], "peek e6", "already face up"),
    "not_adjacent": ([], "move a1", "your square, e5"),
}


def presenter(players=2, viewer=0):
    made = PRESENTER(content_from(""))
    made.names = ["You", *(f"Player {seat + 1}" for seat in range(1, players))]
    made.viewer = viewer
    return made


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    moves, line, answer = REFUSED[rule]
    refused = refusal(dive(HANDS, *moves, **TABLE), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, "players", "low_power"} == set(PRESENTER.refusals)


def test_every_event_is_told_and_every_position_fits_its_screen():
    told = set()
    for players, seed in ((2, 0), (2, 1), (3, 2), (4, 3), (4, 4), (2, 5)):
        house = "[settings.atlantis]\nfree_steps = 1\nplague = 1" * (seed == 5)
        for game, happened in random_game(players, seed, house):
            it = presenter(players, game.seat())
            told |= {type(event) for event in happened if said(it.tell(game, event, 0))}
            if not game.legal():
                continue
            options, blocks = it.first(game), it.blocks(game)
            details = [coded(it.detail(game, move)) for move in options]
            assert all(details) and it.status(game)
            assert players > 2 or max(map(len, details)) < 64
            assert {END, PASS} & set(game.legal()) <= set(options) <= set(game.legal())
            assert moves_shown(blocks) == {move for move in game.legal() if move.args}
            for width, height in (50, 16), (30, 8):
                assert max(map(len, drawn(blocks, width, height, Detail.NONE))) < width
            # The prompt and the bar take a row each.
            room = 24 - len(options) - 2
            rows = drawn(blocks, 80, room, Detail.NONE)
            assert max(map(len, rows)) < 80 and len(rows) <= room
    assert told == event_kinds(events)


def looked_at():
    return dive(HANDS, "play KC", "peek e4", "pass", down="e4=QD f5=3C g5=4C", up="e6=6C")


def test_the_table_shows_each_seat_what_it_knows():
    def laid(blocks):
        board = board_of(blocks)
        return {
            column + row.label: (
                square.face_down,
                coded(square.card.name if square.card else square.marks),
            )
            for row in board.rows
            for column, square in zip(board.columns, row.squares, strict=False)
            if square.face_down or square.card
        }

    ours, theirs = (presenter(viewer=seat).blocks(looked_at()) for seat in (0, 1))
    both = {"f5": (True, ""), "g5": (True, ""), "e6": (False, "6C")}
    assert laid(ours) == both | {"e4": (True, "QD"), "e5": (True, "@2")}
    assert laid(theirs) == both | {"e4": (True, "?"), "e5": (True, "1@")}
    assert (board_of(ours).columns, board_of(ours).focus) == (list("defgh"), (2, 1))
    assert [[shown[:3] for shown in card.figures] for card in ours[1].cards] == [
        [("power", 4, 6), ("cards", 3, None)],
        [("power", 4, 6), ("cards", 2, None)],
    ]
    assert "7D KH KS" in lettered("\n".join(drawn(ours)))
    seen = lettered("\n".join(drawn(theirs)))
    assert "2C 9S" in seen and "QD" not in seen and "7D" not in seen


def test_plain_prose_reads_out_the_far_cards_only_when_they_matter():
    game = looked_at()
    blocks = presenter().blocks(game)
    assert said(board_of(blocks).spoken).splitlines() == [
        "You on e5 and Player 2 on e5.",
        "Face down beside you: e4 (queen of diamonds) and f5.",
    ]
    for part in ("4/6 power", "has 41 cards", "last longest: you", "king of hearts"):
        assert part in heard(blocks)
    far = "Other face-down cards: e5 and g5.\nFace up: e6 (6 of clubs)."
    assert far in run(presenter(), game, "table")
    play(game, "play KS")
    assert far in heard(presenter().blocks(game))


def test_a_cropped_drawing_is_marked_and_the_table_command_gives_the_rest():
    it, game = presenter(), dive(HANDS, **TABLE)
    rows = drawn(it.blocks(game), 30, 12, Detail.NONE)
    assert "@2" in "".join(rows) and CUT in "".join(rows)
    assert "a1" in run(it, game, "table")


@pytest.mark.parametrize("players", [2, 4])
def test_nothing_shown_depends_on_a_hidden_card(players):
    def shown(game):
        it = presenter(players, game.seat())
        moves = [(move, it.detail(game, move), it.warning(game, move)) for move in it.first(game)]
        pages = [run(it, game, command.name) for command in it.commands()]
        return moves, it.obvious(game), it.blocks(game), it.status(game), pages

    for game, _ in random_game(players, 5):
        if game.legal():
            assert shown(game.imagine(game.seat(), Rng(1))) == shown(game)


@pytest.mark.parametrize(
    ("moves", "move", "description"),
    [
        ([], "play KS", "bomb a card; cannot be countered"),
        # Of the 47 unseen cards 26 are no higher, so 1 - (26 × 25) / (47 × 46).
        ([], "play 7D", "+2 power; 70% chance a rival can counter"),
        ([], "move e4", "power falls to 3; 26% chance of a diamond"),
        ([], "end", "your next turn begins at 3 power"),
        (["play KC", "peek e4", "pass"], "move e4", "power falls to 3; QD: pay a card, +2 power"),
        (["move e4"], "pay KS", "draw 2 cards, then +3 power"),
        (["play 7D"], "pass", "let 7D stand (+2 power)"),
        (["play 7D", "counter 9S"], "counter KH", "saves 7D; cannot be countered"),
        (["play KC"], "peek e5", "under you and Player 2; face down"),
        (["play KS"], "bomb e6", "beside you and Player 2; 6C, face up"),
    ],
)
def test_a_description_says_what_would_happen(moves, move, description):
    game = dive(HANDS, *moves, **TABLE)
    assert coded(presenter(viewer=game.seat()).detail(game, game.read(move))) == description


@pytest.mark.parametrize(
    ("hands", "power", "moves", "obvious"),
    [
        ("2S / 3S", (4, 4), [], "end"),
        ("2D / 3S", (4, 4), [], None),
        ("5H 2S / KS", (4, 4), ["play 5H"], "pass"),
        ("5D 2S / KD", (4, 4), ["play 5D"], None),
        ("5D 2S / AS", (4, 4), ["play 5D"], "pass"),
        ("KD / 3S", (1, 1), [], "end"),
    ],
)
def test_enter_takes_only_what_needs_no_thought(hands, power, moves, obvious):
    game = dive(hands, *moves, power=power)
    assert presenter(viewer=game.seat()).obvious(game) == (obvious and Move(obvious))


def test_a_won_game_says_so():
    game = dive("KD / 3S / 4S", power=(3, 1, 1))
    assert presenter(3).first(game) == [END]
    assert presenter(3).detail(game, END).startswith("you win")


def test_a_warning_comes_only_before_going_out_with_a_diamond_in_hand():
    warning = presenter().warning
    assert "2 of diamonds" in warning(dive("2D / 3S", power=(1, 2)), END)
    assert warning(dive("2S / 3S", power=(1, 2)), END) is None
    assert warning(dive("2D / 3S", power=(1, 1)), END) is None
    assert warning(dive("2D / 3S", power=(2, 2)), END) is None


def test_help_covers_every_card_and_rule_and_credits_the_designer():
    topics = presenter().topics()
    assert {card.lower() for card in PACK} < set(topics)
    assert all(heard(topic()) and "{" not in heard(topic()) for topic in topics.values())
    assert "josefnpat" in heard(topics["credits"]())


@pytest.mark.parametrize("players", [2, 4])
def test_at_one_keyboard_no_page_shows_two_players_secrets(players):
    screen = shared_screen("atlantis", content_from(""), AtlantisOptions(players), players)
    rng, readers, handed_over, text = Rng(2), set(), 0, ""
    for _ in range(40):
        game, handing_over = screen.session.game, screen.handing_over
        news = heard(screen.news())
        # The screen is wiped before it is handed over.
        text = ("" if handing_over else f"{text}\n{news}\n") + heard(screen.page().blocks)
        for seat, diver in enumerate(game.state.divers):
            held = [card_name(card) for card in diver.hand]
            shown = [name for name in held if re.search(rf"\b{name}", text)]
            assert shown == (held if seat == game.seat() and not handing_over else [])
        readers.add(game.seat())
        handed_over += handing_over
        assert not screen.answer("" if handing_over else str(rng.choice(game.legal()))).error
    assert readers == set(range(players)) and handed_over > 10
