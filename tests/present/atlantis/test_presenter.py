"""Every event, refusal and position of Save Atlantis has words, and the words leak nothing."""

import re

import pytest

from realm.core.rng import Rng
from realm.present.atlantis.presenter import PRESENTER
from realm.present.tavern import suits
from realm.session.session import HUMAN, Session
from realm.tavern.atlantis import events
from realm.tavern.atlantis.options import AtlantisOptions
from realm.tavern.cards import PACK
from realm.terminal.conversation import Conversation
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Screen
from tests.helpers import content_from
from tests.present.kit import Scripted
from tests.tavern.atlantis.stories import dive, random_game
from tests.tavern.duels import event_kinds, refusal, words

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


def presenter(players=2, **screen):
    made = PRESENTER(content_from(""), Screen(**screen))
    made.names = ["You", *(f"Player {seat + 1}" for seat in range(1, players))]
    return made


def page(it, name, game):
    return words(next(found for found in it.commands() if found.name == name).show(game, "").lines)


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    moves, line, answer = REFUSED[rule]
    refused = refusal(dive(HANDS, *moves, **TABLE), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, "game_over", "players", "low_power"} == set(PRESENTER.refusals)


def test_every_event_is_told_and_every_position_fits_its_screen():
    told = set()
    for players, seed in ((2, 0), (2, 1), (3, 2), (4, 3), (4, 4)):
        plain = presenter(players)
        sizes = [(80, 24), (50, 16), (30, 8)]
        screens = [presenter(players, plain=False, width=w, height=h) for w, h in sizes]
        for game, happened in random_game(players, seed):
            told |= {type(event) for event in happened if words(plain.tell(game, event, 0))}
            if not game.legal():
                continue
            seat, options = game.seat(), plain.options(game)
            assert all(plain.describe(game, move) for move in options) and plain.status(game, seat)
            details = [screens[0].describe(game, move) for move in options]
            assert players > 2 or max(map(len, details)) < 64
            assert set(options) <= set(game.legal())
            assert {"end", "pass"} & set(game.legal()) <= set(options)
            assert not any(isinstance(line, Drawn) for line in plain.scene(game, seat))
            for shown in screens:
                scene = shown.scene(game, seat)
                rows = [cells(flat(line)) for line in scene if isinstance(line, Drawn)]
                assert words(scene).isascii() and max(rows, default=0) < shown.screen.width
            # The prompt and the bar take a row each.
            assert len(screens[0].scene(game, seat)) + len(options) + 2 <= 24
    assert told == event_kinds(events)


def looked_at():
    return dive(HANDS, "play KC", "peek e4", "pass", down="e4=QD f5=3C g5=4C", up="e6=6C")


def test_the_table_shows_each_seat_what_it_knows():
    it = presenter(plain=False, unicode=True)
    assert words(it.scene(looked_at(), 0)).splitlines() == [
        "@ You      ████░░ 4 3 cards         d    e    f    g    h",
        "2 Player 2 ████░░ 4 2 cards     3   ·    ·    ·    ·    ·",
        "Set to last longest: you        4   ·  [Q♦ ]  ·    ·    ·",
        "Deck 41. [ ] is face down.      5   ·  [@2 ][   ][   ]  ·",
        "♦ power ♠ bomb ♥ lay ♣ look     6   ·   6♣    ·    ·    ·",
        "                                7   ·    ·    ·    ·    ·",
        "Your hand: 7♦ K♥ K♠",
    ]
    theirs = words(it.scene(looked_at(), 1))
    assert "[ ? ]" in theirs and "2♣ 9♠" in theirs and "Q♦" not in theirs and "7♦" not in theirs


def test_plain_prose_reads_out_the_far_cards_only_when_they_matter():
    assert words(presenter().scene(looked_at(), 0)).splitlines() == [
        "You have 4 power and 3 cards, on e5. Player 2 has 4 power and 2 cards, on e5. "
        "The deck has 41 cards. Set to last longest: you.",
        "Face down beside you: e4 (queen of diamonds) and f5.",
        "Your hand: 7 of diamonds, king of hearts and king of spades.",
    ]
    game = looked_at()
    far = "Other face-down cards: e5 and g5.\nFace up: e6 (6 of clubs)."
    assert far in page(presenter(), "table", game)
    game.apply("play KS")
    assert far in words(presenter().scene(game, 0))


def test_a_cropped_drawing_is_marked_and_the_table_command_gives_the_rest():
    it, game = presenter(plain=False, width=30, height=12), dive(HANDS, **TABLE)
    assert "\n+ " in "\n" + words(it.scene(game, 0))
    assert "a1" in page(it, "table", game)


@pytest.mark.parametrize("players", [2, 4])
def test_nothing_shown_depends_on_a_hidden_card(players):
    it = presenter(players, plain=False)

    def shown(game):
        options = it.options(game)
        moves = [(move, it.describe(game, move), it.warning(game, move)) for move in options]
        pages = [page(it, command.name, game) for command in it.commands()]
        return moves, it.obvious(game), words(it.scene(game, game.seat())), pages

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
    assert presenter(plain=False).describe(dive(HANDS, *moves, **TABLE), move) == description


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
    assert presenter().obvious(dive(hands, *moves, power=power)) == obvious


def test_a_won_game_says_so():
    game = dive("KD / 3S / 4S", power=(3, 1, 1))
    assert presenter(3).options(game) == ["end"]
    assert presenter(3).describe(game, "end").startswith("you win")


def test_a_warning_comes_only_before_going_out_with_a_diamond_in_hand():
    warning = presenter().warning
    assert "2 of diamonds" in warning(dive("2D / 3S", power=(1, 2)), "end")
    assert warning(dive("2S / 3S", power=(1, 2)), "end") is None
    assert warning(dive("2D / 3S", power=(1, 1)), "end") is None
    assert warning(dive("2D / 3S", power=(2, 2)), "end") is None


def test_help_covers_every_card_and_rule_and_credits_the_designer():
    topics = presenter().topics()
    assert {card.lower() for card in PACK} < set(topics)
    assert all(words(topic()) and "{" not in words(topic()) for topic in topics.values())
    assert "josefnpat" in words(topics["credits"]())


@pytest.mark.parametrize("players", [2, 4])
def test_at_one_keyboard_no_page_shows_two_players_secrets(players):
    session = Session.start(
        "atlantis", content_from(""), 1, AtlantisOptions(players), [HUMAN] * players
    )
    rng, readers = Rng(2), set()

    def person():
        game, (*_, prompt), text = session.game, console.prompts, console.pages[-1]
        handing_over = prompt.label.startswith("Pass the keyboard")
        for seat, diver in enumerate(game.state.divers):
            held = [suits.name(card, Screen()) for card in diver.hand]
            shown = [name for name in held if re.search(rf"\b{name}", text)]
            assert shown == (held if seat == game.seat() and not handing_over else [])
        readers.add(game.seat())
        return "" if handing_over else rng.choice(game.legal())

    console = Scripted(*[person] * 40)
    console.interactive = True
    Conversation(session, console).play()
    assert readers == set(range(players)) and len(console.pages) > 10
