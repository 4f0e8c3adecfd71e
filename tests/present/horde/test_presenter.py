"""Every event, refusal and position has words, and the words leak nothing."""

import pytest

from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.model.horde import ACTIONS
from realm.present.horde.presenter import PRESENTER
from realm.prose.horde import DECK_FAULTS, card_text
from realm.session.session import HUMAN, Session
from realm.storage.packs import load_packs
from realm.tavern.horde import events
from realm.tavern.horde.game import Horde
from realm.tavern.horde.options import HordeOptions
from realm.terminal.conversation import Conversation
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Screen
from tests.helpers import content_from
from tests.present.kit import Scripted
from tests.tavern.duels import event_kinds, play, refusal, words
from tests.tavern.horde.stories import CARDS, duel, rolling

ATTACKED = ("use 1 hit a",)
# rule: own side, enemy side, moves so far, the refused line, part of the answer
REFUSED = {
    "game_over": ("dummy", "dummy:1", ATTACKED, "end", "over"),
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
    "cannot_summon": ("summon dummy / / giant", "dummy", (), "use 1 go 2", "Giant in your deck"),
    "cannot_necromancy": ("necromancy dummy / giant", "dummy", (), "use 1 go 2", "discards"),
    "cannot_copy_cat": ("copy_cat", "mime", (), "use 1 go", "could copy"),
}


def presenter(content=None, **screen):
    made = PRESENTER(content or content_from(CARDS), Screen(**screen))
    made.names = ("You", "Rival")
    return made


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    own, enemy, moves, line, answer = REFUSED[rule]
    refused = refusal(duel(own, enemy, *moves, dice=rolling(6)), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, *DECK_FAULTS} == set(PRESENTER.refusals)


def test_every_event_is_told_and_every_position_fits_its_screen():
    content = load_packs(["tavern"])
    pool, told = sorted(content.horde_monster), set()
    plain, drawn = presenter(content), presenter(content, plain=False, unicode=True)
    narrow = presenter(content, plain=False, width=52)
    for seed in range(6):
        rng = Rng(seed)
        decks = tuple(tuple(rng.sample(pool, 10)) for _ in range(2))
        game, happened = Horde.start(content, seed, HordeOptions(decks if seed else ()))
        while game.legal():
            seat, move = game.seat(), rng.choice(game.legal())
            assert drawn.describe(game, move) and drawn.status(game, seat)
            assert set(drawn.options(game)) <= set(game.legal())
            assert not any(isinstance(line, Drawn) for line in plain.scene(game, seat))
            for shown in (drawn, narrow):
                scene = shown.scene(game, seat)
                rows = [flat(line) for line in scene if isinstance(line, Drawn)]
                assert len(scene) <= 13 and max(map(cells, rows)) < shown.screen.width
            happened += game.apply(move)
        told |= {type(event) for event in happened if words(plain.tell(game, event, 0))}
    fizzled = play(duel("armourer", "dummy"), "use 1 go 1")[2]
    assert "nothing left" in words(presenter().tell(game, fizzled, 0))
    kinds = event_kinds(events)
    assert told | {events.Fizzled} == kinds


def test_a_small_screen_lists_the_monsters_a_row_each():
    game = duel("shield_token giant:7", "dummy - blaze", "use 1 go 2")
    assert words(presenter(plain=False, width=30, height=8).scene(game, 0)).splitlines() == [
        "a Dummy         10hp 3atk 6pp",
        "c Blaze         10hp 3atk 6pp",
        "1 Shield_Token  10hp 3atk 3pp",
        "2 S Giant        7hp 5atk 6pp",
    ]


def test_a_hit_shows_its_working():
    game = duel("blaze", "plant")
    hit = play(game, "use 1 go a")[1]
    told = words(presenter().tell(game, hit, 0))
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
    assert presenter().describe(duel(own, enemy), move) == description


def test_the_options_lead_with_the_best_move_and_cover_every_column():
    options = presenter().options(duel("blaze dummy dummy", "dummy plant:8 dummy"))
    assert options[0] == "use 1 go b" and len(options) == 5
    assert {option.split()[1] for option in options} == {"1", "2", "3"}


def test_an_attack_that_can_be_answered_says_so_and_is_not_the_first_option():
    game = duel("blaze", "dodge:6 giant")
    assert presenter().describe(game, "use 1 go a") == "6 to Dodge (kills); 3 PP; may be dodged"
    assert presenter().describe(game, "use 1 go b") == "6 to Giant (14 left); 3 PP"
    assert presenter().options(game)[0] == "use 1 go b"


def test_round_plays_the_rest_of_the_turn_but_nobodys_interrupt():
    def played(game):
        step, moves = presenter().commands()[-1].steps(game, ""), []
        while move := step(()):
            moves.append(move)
            game.apply(move)
        return moves

    assert sorted(played(duel("dummy dummy", "giant"))) == ["use 1 hit a", "use 2 hit a"]
    game = duel("dummy dummy", "dodge")
    assert len(played(game)) == 1
    with pytest.raises(RealmError, match="enemy's turn"):
        played(game)


def test_one_keyboard_changes_hands_without_a_pause():
    session = Session.start("horde", load_packs(["tavern"]), 1, seats=(HUMAN, HUMAN))
    console = Scripted(*["1"] * 10)
    console.interactive = True
    Conversation(session, console).play()
    assert {prompt.label for prompt in console.prompts} == {"Player 1> ", "Player 2> "}


def test_the_options_leave_out_healing_the_unhurt():
    assert presenter().options(duel("group_heal", "dummy")) == ["use 1 hit a", "end"]
    assert "use 1 go" in presenter().options(duel("group_heal:1", "dummy"))


def test_enter_allows_only_an_attack_that_kills_nothing():
    assert presenter().obvious(duel("dummy", "dodge", *ATTACKED)) == "allow"
    assert presenter().obvious(duel("dummy", "dodge:3", *ATTACKED)) is None


def test_help_covers_every_action_element_deck_and_monster():
    content = load_packs(["tavern"])
    topics = presenter(content).topics()
    for table in (content.element, content.horde_deck, content.horde_monster):
        assert all(entry.name in words(topics[key]()) for key, entry in table.items())
    assert all(f"{key}: level" in words(topics["cards"]()) for key in content.horde_monster)
    assert {action.replace("_", "-") for action in ACTIONS} < set(topics)
    assert all("{" not in words(topic()) for topic in topics.values())


def test_a_card_is_worded_from_its_fields():
    content = content_from(CARDS)
    assert card_text(content, content.horde_monster["evolution"]) == [
        "Level 1 Beast: 10 HP, 3 ATK, 6 PP",
        "Hit (free): 3 damage to one enemy.",
        "Go (3 PP, move or interrupt): evolve into Giant.",
    ]


def test_the_deck_and_card_commands_show_only_what_the_seat_knows():
    game = duel("dummy / gnat gnat", "blaze / giant / trap")
    deck, card, _ = (command.show for command in presenter().commands())
    piles = words(deck(game, "").lines)
    assert "Gnat x2" in piles and "Trap" in piles and "Giant" not in piles
    assert "6 damage to one enemy" in words(card(game, "A").lines)
    with pytest.raises(RealmError, match="1, a"):
        card(game, "b")
