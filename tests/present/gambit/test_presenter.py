"""Every event, refusal and position of Goblin Gambit has words, and the words leak nothing."""

import pytest

from realm.bots import choose
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.present.gambit.presenter import PRESENTER
from realm.tavern.cards import JOKER, PACK
from realm.tavern.gambit import events
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.options import GambitOptions
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Screen
from tests.helpers import content_from
from tests.tavern.duels import event_kinds, refusal, words
from tests.tavern.gambit.stories import dealt, stacked

GRID = "5D 9C 7S KH 6D JK QS 4H 8S"
# rule: the refused line, part of the answer
REFUSED = {
    "syntax": ("cast 2H", "then a line"),
    "penalty_syntax": ("cast 2H row1 9C", "Only `penalty`"),
    "not_in_hand": ("cast 3D", "not hold 3D. Your spells: 2H and AS."),
    "no_line": ("cast 2H row4", "no line row4"),
    "not_in_line": ("cast 2H row1 penalty KH", "KH is not in that line"),
    "joker_fits": ("cast AS row2 penalty JK", "never a penalty"),
    "named_twice": ("cast 2H row1 penalty 9C 9C", "9C is named twice"),
    "has_place": ("cast 2H row1 penalty 5D", "5D has a place"),
    "penalty_count": ("cast 2H row1 penalty 9C 7S", "Exactly 1 of 9C and 7S"),
}


def presenter(**screen):
    return PRESENTER(content_from(""), Screen(**screen))


def table(**details):
    return stacked("2H AS 3D", GRID, **details)


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    line, answer = REFUSED[rule]
    refused = refusal(table(), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, "game_over", "bad_limit"} == set(PRESENTER.refusals)
    with pytest.raises(Refused) as caught:
        dealt(limit=25)
    assert presenter().refusal(caught.value).endswith("Choose from 20, 30, 40.")


def test_every_event_is_told_and_every_position_fits_its_screen():
    plain, told, outcomes = presenter(), set(), set()
    sizes = [(80, 24), (60, 24), (80, 12), (30, 8)]
    screens = [presenter(plain=False, width=width, height=height) for width, height in sizes]
    for seed, bot in enumerate(["greedy", "greedy", "random"]):
        game, happened = Gambit.start(content_from(""), seed, GambitOptions(40))
        while game.legal():
            assert all(plain.describe(game, move) for move in game.legal())
            assert set(plain.options(game)) <= set(game.legal())
            assert not any(isinstance(line, Drawn) for line in plain.scene(game, 0))
            for shown in screens:
                scene = shown.scene(game, 0)
                assert words(scene).isascii()
                assert max(cells(flat(line)) for line in scene) < shown.screen.width
                assert all(card in words(scene) for card in game.state.grid + game.state.hand)
            # The last cast, the prompt and the bar take a row each.
            assert len(screens[0].scene(game, 0)) + len(plain.options(game)) + 3 <= 24
            happened += game.apply(choose(game, bot, Rng(seed)))
        told |= {type(event) for event in happened if words(plain.tell(game, event, 0))}
        outcomes.add((game.outcome(0), "stands" in words(plain.tell(game, happened[-1], 0))))
    assert told == event_kinds(events)
    assert outcomes == {("won", True), ("lost", False)}


def test_the_table_gives_the_cost_of_each_spell_on_each_line():
    scene = presenter(plain=False, unicode=True).scene(table(casts=5, penalty=12), 0)
    assert words(scene).splitlines() == [
        "       col1   col2   col3             Numbers: each spell's cost on that line",
        "     ┌──────┬──────┬──────┐  2♥  A♠   Penalty 12 of 30  ████████░░░░░░░░░░░░",
        "row1 │  5♦  │  9♣  │  7♠  │   7   7",
        "     ├──────┼──────┼──────┤           Hand 2♥  takes 2 red and 1 black",
        "row2 │  K♥* │  6♦  │  JK  │   0  13        A♠  takes 1 black and 2 red",
        "     ├──────┼──────┼──────┤           Next 3♦  takes 3 red",
        "row3 │  Q♠* │  4♥  │  8♠  │  12   8   Later, in some order:",
        "     └──────┴──────┴──────┘                A♣ 2♣",
        " 2♥     12      0      7              12 cards to come, with 3 figures (*)",
        " A♠     13      0      7",
    ]


def test_the_plain_table_is_prose():
    assert words(presenter().scene(table(), 0)).splitlines() == [
        "Row 1: 5 of diamonds, 9 of clubs and 7 of spades.",
        "Row 2: king of hearts, 6 of diamonds and joker.",
        "Row 3: queen of spades, 4 of hearts and 8 of spades.",
        "You hold the 2 of hearts (takes 2 red and 1 black) and the ace of spades "
        "(takes 1 black and 2 red). Next comes the 3 of diamonds.",
        "Penalty 0 of 30, with 12 spells to cast.",
    ]


def test_nothing_shown_depends_on_the_order_of_the_decks():
    def shown(game):
        it = presenter(plain=False)
        moves = [(it.describe(game, move), it.warning(game, move)) for move in game.legal()]
        piles = words(it.commands()[0].show(game, "").lines)
        return it.options(game), moves, words(it.scene(game, 0)), piles

    assert all(shown(table().imagine(0, Rng(n))) == shown(table()) for n in range(5))


@pytest.mark.parametrize(
    ("details", "move", "description"),
    [
        ({}, "cast 2H row1", "costs 7 (7S)"),
        ({}, "cast 2H row2", "free; places KH"),
        ({"casts": 5, "penalty": 24}, "cast 2H row1", "costs 7 (7S); you lose"),
        ({"casts": 1, "penalty": 23}, "cast 2H row1", "costs 7 (7S); you win"),
    ],
)
def test_a_description_gives_the_cost_and_what_comes_of_it(details, move, description):
    assert presenter(plain=False).describe(table(**details), move) == description


def test_a_warning_comes_only_while_a_loss_can_still_be_avoided():
    warning, game = presenter().warning, table(casts=5, penalty=24)
    assert "`cast 2H row2` costs 0" in warning(game, "cast 2H row1")
    assert "loses the game" in warning(game, "cast 2H row1 penalty 9C")
    assert warning(game, "cast 2H row2") is None
    hopeless = stacked("3H", "4C 5C 6C 7C 8C 9C 4S 5S 6S", casts=1, penalty=30)
    assert warning(hopeless, "cast 3H row3") is None


def test_a_losing_cast_is_numbered_only_when_every_cast_loses():
    options = presenter().options
    assert options(table(casts=5, penalty=30)) == ["cast 2H row2", "cast 2H col2", "cast AS col2"]
    assert options(stacked("3H", "4C 5C 6C 7C 8C 9C 4S 5S 6S", casts=1, penalty=30))


def test_enter_casts_only_the_last_spell():
    assert presenter().obvious(table()) is None
    assert presenter().obvious(table(casts=1)) == "cast 2H row2"


def test_help_covers_every_card_and_rule():
    topics = presenter().topics()
    assert {card.lower() for card in (*PACK, JOKER)} < set(topics)
    assert all(words(topic()) and "{" not in words(topic()) for topic in topics.values())
    assert "20, 30 or 40" in words(topics["rules"]())
    assert "costs 13 unless a heart spell" in words(topics["kh"]())
