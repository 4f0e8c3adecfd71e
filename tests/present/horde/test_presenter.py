"""Every event, refusal and position has words, and the words leak nothing."""

import pytest

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.horde import ACTIONS
from realm.present.horde.presenter import PRESENTER
from realm.present.horde.preview import shortlist
from realm.prose.horde import DECK_FAULTS, card_text
from realm.storage.packs import load_packs
from realm.tavern.horde import events
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import HordeOptions
from realm.terminal.drawing.cards import Detail
from tests.helpers import content_from
from tests.present.tavern.kit import (
    board_of,
    drawn,
    heard,
    moves_shown,
    questions,
    run,
    said,
    shared_screen,
    strings,
)
from tests.tavern.duels import event_kinds, play, refusal
from tests.tavern.horde.stories import CARDS, duel, rolling

ATTACKED = ("use 1 hit a",)
# rule: own side, enemy side, moves so far, the refused line, part of the answer
REFUSED = {
    "unknown_move": ("dummy", "dummy", (), "dance", "no move"),
    "target_first": ("brawler", "dummy dummy", ("use 1 go a",), "end", "target a, target b"),
    "nothing_to_target": ("dummy", "dummy", (), "target a", "No move is waiting"),
    "no_attack": ("dodge", "dummy", (), "interrupt 1 go", "not being attacked"),
    "answer_first": ("dummy", "dodge", ATTACKED, "end", "enemy's turn"),
    "pass_alone": ("dummy", "dummy", (), "pass 1", "by itself"),
    "which_column": ("dummy", "dummy", (), "use 4 hit a", "1, 2, 3"),
    "empty_slot": ("dummy", "dummy", (), "use 2 hit a", "column 2 is empty"),
    "column_acted": ("dummy dummy", "dummy", ATTACKED, "use 1 hit a", "Column 1 has moved"),
    "trapped": ("trap", "dummy giant", ("use 1 go b",), "use 2 hit a", "Giant is trapped"),
    "which_move": ("trap", "dummy", (), "use 1 bite", "Trap's moves: hit, go"),
    "not_an_interrupt": ("dummy", "dodge", ATTACKED, "interrupt 1 hit a", "Hit is no interrupt"),
    "only_an_interrupt": ("dodge", "dummy", (), "use 1 go", "Go is an interrupt"),
    "too_few_pp": ("trap::2", "dummy", (), "use 1 go a", "costs 3 PP, and Trap has 2"),
    "no_target": ("group_attack", "dummy", (), "use 1 go a", "no target"),
    "which_target": ("dummy", "dummy - dummy", (), "use 1 hit b", "a, c"),
    "cannot_single_heal": ("nurse", "dummy", (), "use 1 go", "another monster"),
    "cannot_meat_shield": ("dummy", "meat_shield bramble", ATTACKED, "interrupt 1 go", "already"),
    "cannot_dodge": ("dummy", "bramble dodge", ATTACKED, "interrupt 2 go", "nothing to dodge"),
    "cannot_revival_sacrifice": ("revival_sacrifice", "dummy", (), "use 1 go", "discards"),
    "cannot_evolution": ("evolution", "dummy", (), "use 1 go", "Giant in your deck or"),
    "cannot_shield_token": ("shield_token", "dummy", ("use 1 go 1", "end"), "use 1 go", "already"),
    "cannot_redraw": ("thief", "dummy", (), "use 1 go a", "a card in your deck"),
    "cannot_monster_trade": ("monster_trade", "- dummy", (), "use 1 go 1", "both sides"),
    "no_more_trades": (
        "dummy monster_trade monster_trade",
        "dummy",
        ("use 2 go 1",),
        "use 3 go",
        "is 1",
    ),
    "cannot_summon": ("summon dummy / / giant", "dummy", (), "use 1 go 2", "Giant in your deck"),
    "cannot_necromancy": ("necromancy dummy / giant", "dummy", (), "use 1 go 2", "discards"),
    "cannot_copy_cat": ("copy_cat", "mime", (), "use 1 go", "could copy"),
}


presenter, describe, options, obvious = questions(PRESENTER, CARDS)


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    own, enemy, moves, line, answer = REFUSED[rule]
    refused = refusal(duel(own, enemy, *moves, dice=rolling(6), settings="trades = 1"), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, *DECK_FAULTS} == set(PRESENTER.refusals)


def test_every_event_is_told_and_every_position_fits_its_screen():
    content = load_packs(["tavern"])
    pool, told = sorted(content.horde_monster), set()
    for seed in range(6):
        rng = Rng(seed)
        decks = tuple(tuple(rng.sample(pool, 10)) for _ in range(2))
        game, happened = Horde.start(content, seed, HordeOptions(decks if seed else ()))
        while game.legal():
            it, move = presenter(content, game.seat()), rng.choice(game.legal())
            assert it.detail(game, move) and it.label(game, move) and it.status(game)
            blocks, width = it.blocks(game), rng.choice((52, 80))
            assert set(it.first(game)) <= set(game.legal())
            begun = {move for move in game.legal() if move.verb in ("use", "interrupt")}
            assert begun <= moves_shown(blocks) <= set(game.legal())
            assert max(map(len, drawn(blocks, width))) < width
            # The options, the prompt and the bar take 8 rows.
            assert len(drawn(blocks)) <= 16
            happened += game.apply(move)
        told |= {type(event) for event in happened if said(it.tell(game, event, 0))}
    fizzled = play(duel("armourer", "dummy"), "use 1 go 1")[2]
    assert "nothing left" in said(presenter().tell(game, fizzled, 0))
    assert told | {events.Fizzled} == event_kinds(events)


def test_each_square_has_its_monster_with_its_numbers_and_states():
    game = duel("shield_token giant:7", "dodge - blaze", "use 1 go 2")
    far, _, near = board_of(presenter().blocks(game)).rows
    cards = {square.label: square.card for square in (*far.squares, *near.squares) if square.card}
    assert {
        label: (
            card.entry[1],
            *(figure.value for figure in card.figures),
            *(t for _, t in card.tags),
        )
        for label, card in cards.items()
    } == {
        "a": ("dodge", 10, 3, 6, "Beast"),
        "c": ("blaze", 10, 3, 6, "Fire"),
        "1": ("shield_token", 10, 3, 3, "Beast", "has moved"),
        "2": ("giant", 7, 5, 6, "Beast", "shielded"),
    }
    assert [said(cards[label].rules) for label in "ac12"] == ["dodge!", "hit x2", "", "hit: hit"]
    assert strings(cards["c"].moves) == ["use 2 hit c"]
    small = "\n".join(drawn(presenter().blocks(game), 30, 8, Detail.NONE))
    assert all(part in small for part in ("a Dodge", "c Blaze", "2 Giant", "7/20 HP", "shielded"))


def test_a_move_that_cannot_be_paid_for_is_closed_with_its_reason():
    it, game = presenter(), duel("trap::2", "dummy")
    [move] = it.closed(game)
    assert (it.label(game, move), it.detail(game, move)) == ("Trap (1): Go", "3 PP")
    assert it.refusal(refusal(game, move)) == "Go costs 3 PP, and Trap has 2."


def test_nothing_shown_depends_on_a_hidden_monster():
    content, rng = load_packs(["tavern"]), Rng(2)
    game, _ = Horde.start(content, 2, HordeOptions())

    def shown(game):
        it = presenter(content, game.seat())
        moves = [(move, it.detail(game, move)) for move in it.first(game)]
        return moves, it.obvious(game), it.blocks(game), it.status(game), run(it, game, "deck")

    while game.legal():
        assert shown(game.imagine(game.seat(), rng)) == shown(game)
        game.apply(rng.choice(game.legal()))


def test_a_hit_shows_its_working():
    game = duel("blaze", "plant")
    hit = play(game, "use 1 go a")[1]
    told = said(presenter().tell(game, hit, 0))
    assert told == "Your Blaze hits Plant for 8 (3 x 2 + 2 strong): 2 HP left."


@pytest.mark.parametrize(
    ("own", "enemy", "move", "description"),
    [
        ("blaze", "plant dummy", "use 1 go a", "8 to Plant (2 left); 3 PP"),
        ("dummy", "dummy:3", "use 1 hit a", "3 to Dummy (kills), you win"),
        (
            "zealot",
            "giant dummy:5",
            "use 1 go 1",
            "Zealot to 5 ATK, then e.g. 5 to Dummy (kills); 3 PP",
        ),
        ("evolution / giant", "dummy", "use 1 go", "Giant replaces Evolution; 3 PP"),
        ("group_attack", "dummy plant giant", "use 1 go", "3/5/3 to all (7/5/17 left); 3 PP"),
        ("group_attack", "dummy:3 dummy giant", "use 1 go", "3 to all (kills Dummy); 3 PP"),
        ("trap", "giant", "use 1 go a", "2 in 6 to trap Giant; 3 PP"),
        ("redraw / giant", "dummy", "use 1 go", "shuffle away Redraw; 3 PP"),
        ("brawler", "dummy:3 / giant", "use 1 go a", "3 to Dummy (kills); 3 PP"),
    ],
)
def test_a_description_gives_the_damage_but_no_roll_or_draw(own, enemy, move, description):
    assert describe(duel(own, enemy), move) == description


def test_the_options_lead_with_the_best_move_and_cover_every_column():
    listed = options(duel("blaze dummy dummy", "dummy plant:8 dummy"))
    assert listed[0] == "use 1 go b" and len(listed) == 5
    assert {option.split()[1] for option in listed} == {"1", "2", "3"}


def test_an_attack_that_can_be_answered_says_so_and_is_not_the_first_option():
    game = duel("blaze", "dodge:6 giant")
    assert describe(game, "use 1 go a") == "6 to Dodge (kills); 3 PP; may be dodged"
    assert describe(game, "use 1 go b") == "6 to Giant (14 left); 3 PP"
    assert options(game)[0] == "use 1 go b"


def test_round_plays_the_rest_of_the_turn_but_nobodys_interrupt():
    def played(game):
        step, moves = presenter().commands()[-1].steps(game, Move("round")), []
        while move := step(()):
            moves.append(str(move))
            game.apply(move)
        return moves

    assert sorted(played(duel("dummy dummy", "giant"))) == ["use 1 hit a", "use 2 hit a"]
    game = duel("dummy dummy", "dodge")
    assert len(played(game)) == 1
    with pytest.raises(RealmError, match="enemy's turn"):
        played(game)


def test_one_keyboard_changes_hands_without_a_pause():
    screen, asked = shared_screen("horde", load_packs(["tavern"])), set()
    for _ in range(10):
        asked.add(screen.page().asking)
        assert screen.answer("1").moved
    assert asked == {"Player 1", "Player 2"}


def test_the_options_leave_out_healing_the_unhurt():
    assert options(duel("group_heal", "dummy")) == ["use 1 hit a", "end"]
    assert "use 1 go" in options(duel("group_heal:1", "dummy"))


def test_enter_allows_only_an_attack_that_kills_nothing():
    assert obvious(duel("dummy", "dodge", *ATTACKED)) == "allow"
    assert obvious(duel("dummy", "dodge:3", *ATTACKED)) is None


def test_help_covers_every_action_element_deck_and_monster():
    content = load_packs(["tavern"])
    topics = presenter(content).topics()
    for table in (content.element, content.horde_deck, content.horde_monster):
        assert all(entry.name in heard(topics[key]()) for key, entry in table.items())
    assert all(f"{key}: level" in heard(topics["cards"]()) for key in content.horde_monster)
    assert {action.replace("_", "-") for action in ACTIONS} < set(topics)
    assert all("{" not in heard(topic()) for topic in topics.values())


def test_a_card_is_worded_from_its_fields():
    content = content_from(CARDS)
    assert card_text(content, content.horde_monster["evolution"]) == [
        "Level 1 Beast: 10 HP, 3 ATK, 6 PP",
        "Hit (free): 3 damage to one enemy.",
        "Go (3 PP, move or interrupt): evolve into Giant.",
    ]


def test_the_deck_and_card_commands_show_only_what_the_seat_knows():
    game = duel("dummy / gnat gnat", "blaze / giant / trap")
    piles = run(presenter(), game, "deck")
    assert "Gnat x2" in piles and "Trap" in piles and "Giant" not in piles
    assert "6 damage to one enemy" in run(presenter(), game, "card", "a")
    with pytest.raises(RealmError, match="1, a"):
        run(presenter(), game, "card", "b")


def test_of_equal_blows_the_one_at_the_weakest_enemy_is_offered_first():
    assert str(shortlist(duel("dummy", "dummy dummy:5 dummy"))[0]) == "use 1 hit b"
