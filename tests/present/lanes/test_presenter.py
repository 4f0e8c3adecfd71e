"""Every event, refusal and position has words, and the words leak nothing."""

import json

import pytest

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.lanes.presenter import PRESENTER
from realm.prose.lanes import DECK_FAULTS, KEYWORDS
from realm.storage.packs import load_packs
from realm.tavern.lanes import events
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LanesOptions
from realm.terminal.drawing.cards import Detail
from tests.helpers import content_from, run_realm
from tests.present.tavern.kit import (
    coded,
    command,
    drawn,
    heard,
    moves_shown,
    questions,
    run,
    said,
    strings,
)
from tests.tavern.duels import event_kinds, refusal
from tests.tavern.lanes.stories import CARDS, base, duel, row

LOW = {"life": 2, "barrier": 0}
# rule: own side, moves so far, the refused line, part of the answer
REFUSED = {
    "unknown_move": ("", (), "dance", "no move"),
    "summon_syntax": ("/ dummy", (), "summon dummy", "summon CARD SLOT"),
    "cast_syntax": ("", (), "cast", "cast CARD SLOT"),
    "shift_syntax": ("", (), "shift d1", "shift SLOT SLOT"),
    "attack_syntax": ("", (), "attack", "attacker's slot"),
    "end_syntax": ("", (), "end it", "by itself"),
    "no_slot": ("/ dummy", (), "summon dummy o4", "no slot o4"),
    "battle_begun": ("o1=gnat / sap", ("attack o1",), "cast sap", "You have attacked"),
    "not_in_hand": ("", (), "cast sap", "no card called sap"),
    "is_creature": ("/ dummy", (), "cast dummy", "Dummy is a creature"),
    "is_spell": ("/ sap", (), "summon sap d1", "Sap is a spell"),
    "has_summoned": ("/ gnat gnat", ("summon gnat d1",), "summon gnat d2", "limit is 1"),
    "low_energy": ("/ giant", (), "summon giant d1", "costs 9 energy, and you have 5"),
    "low_ritual": ("/ idol", (), "summon idol d1", "costs 2 ritual, and you have 0"),
    "slot_taken": ("d1=gnat / gnat", (), "summon gnat d1", "d1 is taken"),
    "takes_no_target": ("/ sap", (), "cast sap d1", "no target"),
    "needs_target": ("/ spark", (), "cast spark", "name the slot"),
    "no_friend": ("/ wings", (), "cast wings d1", "You have no creature in d1"),
    "no_enemy": ("o1=stalk", (), "attack o1 o1", "enemy has no creature in o1"),
    "cannot_shift": ("d1=gnat", (), "shift d1 d2", "Gnat has no shift"),
    "has_shifted": ("d1=shift", ("shift d1 d2",), "shift d2 d3", "already shifted"),
    "defender": ("d1=gnat", (), "attack d1", "defensive slot"),
    "has_attacked": ("o1=gnat", ("attack o1",), "attack o1", "already attacked"),
    "just_entered": ("/ gnat", ("summon gnat o1",), "attack o1", "without haste"),
    "out_of_reach": ("o1=flank", (), "attack o1 d3", "cannot reach d3"),
}


presenter, describe, options, obvious = questions(PRESENTER, CARDS)


@pytest.mark.parametrize("rule", REFUSED)
def test_a_refusal_names_its_rule_in_words(rule):
    own, moves, line, answer = REFUSED[rule]
    refused = refusal(duel(own, "", *moves, theirs=LOW), line)
    assert refused.rule == rule
    assert answer in presenter().refusal(refused)


def test_every_refusal_has_a_story():
    assert {*REFUSED, *DECK_FAULTS} == set(PRESENTER.refusals)


def test_every_event_is_told_and_every_position_fits_its_screen():
    content = content_from(CARDS + "[settings.lanes]\nlife = 40\n")
    pool, told = sorted(content.lanes_card), set()
    for seed in range(5):
        rng = Rng(seed)
        decks = tuple(tuple(rng.sample(pool * 2, 20)) for _ in range(2))
        game, happened = Lanes.start(content, seed, LanesOptions(decks))
        while game.legal():
            it, move = presenter(content, game.seat()), rng.choice(game.legal())
            assert it.detail(game, move) and it.label(game, move) and it.status(game)
            listed, blocks = set(strings(it.first(game))), it.blocks(game)
            assert listed == {"battle"} or {"end"} <= listed <= {*strings(game.legal()), "battle"}
            assert moves_shown(blocks) == set(game.legal()[:-1])
            width = rng.choice((30, 52, 80))
            assert max(map(len, drawn(blocks, width))) < width
            happened += game.apply(move)
        told |= {type(event) for event in happened if said(it.tell(game, event, 0))}
        assert "has fallen" in said(it.status(game)) and drawn(it.blocks(game))
    assert told == event_kinds(events)


def test_the_table_faces_whoever_reads_it():
    game = duel("o1=flying:2 / spark gnat", "d3=bomb / doom", lanes=("ruined-altar", None, None))
    enemy, board, own, hand, _lesson = presenter().blocks(game)

    def cell(square):
        if card := square.card:
            numbers = "/".join(str(figure.value) for figure in card.figures)
            return " ".join([square.label, coded(card.name), numbers, *dict(card.tags).values()])
        return square.label or coded(square.marks)

    assert [[*map(cell, row.squares)] for row in board.rows] == [
        ["d1", "d2", "d3 Bomb* 3/1"],
        ["o1", "o2", "o3"],
        ["Altar: yours", "lane 2", "lane 3"],
        ["o1 Flying 3/2 flying", "o2", "o3"],
        ["d1", "d2", "d3"],
    ]
    counters = "20 life, 4 barrier, 5 energy, 0 ritual"
    assert f"Rival: {counters}, 1 in hand, 5 in deck" in heard([enemy])
    assert f"You: {counters}, 5 in deck, turn 5" in heard([own])
    assert [(card.entry[1], card.rules) for card in hand.cards] == [
        ("gnat", []),
        ("spark", ["2 damage to a foe"]),
    ]
    assert strings(board.rows[0].squares[2].moves) == ["cast spark d3"]
    assert strings(board.rows[0].squares[0].moves) == ["attack o1"]
    theirs = heard(presenter(viewer=1).blocks(game))
    assert theirs.startswith("You") and "Doom" in theirs and "Spark" not in theirs


def test_a_card_that_cannot_be_played_is_closed_with_its_reason():
    it, game = presenter(), duel("/ giant gnat spark")
    reasons = {str(move): it.refusal(refusal(game, move)) for move in it.closed(game)}
    assert list(reasons) == ["summon giant d1", "cast spark"]
    assert reasons["summon giant d1"] == "Giant costs 9 energy, and you have 5."
    assert it.label(game, game.read("summon gnat o2")) == "Summon Gnat to o2"


def test_the_smallest_screen_keeps_both_bases_and_every_creature():
    game = duel("o1=dummy:2 / spark", "d3=giant", lanes=("ruined-altar", None, None))
    text = "\n".join(drawn(presenter().blocks(game), 30, 8, Detail.NONE))
    assert text.count("20 life") == text.count("4 barrier") == 2
    assert all(part in text for part in ("d3 Giant 8/8", "o1 Dummy 3/2", "Altar"))


def test_nothing_shown_depends_on_a_hidden_card():
    def shown(game):
        it = presenter()
        moves = [(it.detail(game, move), it.warning(game, move)) for move in game.legal()]
        return it.first(game), moves, it.blocks(game), it.closed(game), run(it, game, "deck")

    one = duel(
        "o1=dummy / pact / gnat giant", "o2=gnat / arrows / doom haste", ours=LOW | {"life": 4}
    )
    assert all(shown(one.imagine(0, Rng(n))) == shown(one) for n in range(1, 8))


@pytest.mark.parametrize(
    ("own", "enemy", "move", "description"),
    [
        ("/ gnat", "", "summon gnat o1", "can hit their base next turn, takes Ruined Altar"),
        ("/ gnat", "o1=giant", "summon gnat d1", "blocks Giant, contests Ruined Altar"),
        ("/ gnat", "o2=raptor", "summon gnat d2", "cannot block flying Raptor"),
        ("/ haste", "d2=gnat", "summon haste o2", "can hit Gnat now"),
        ("d1=shift", "", "shift d1 d2", "guards lane 2, gives up Ruined Altar"),
        ("o2=giant", "", "attack o2", "strips 4 barrier, 4 to the base (16 left)"),
        ("o2=dummy:1", "d2=riposte", "attack o2", "3 to Riposte (2 left), your Dummy dies"),
        ("o2=gnat / sap", "", "attack o2", "strips 1 barrier; no more cards this turn"),
        ("/ fork", "d2=dummy o2=gnat", "cast fork d2", "2 to Dummy (3 left), kills Gnat"),
        ("/ pact / giant", "", "cast pact", "you lose 2 life, draw 1"),
        ("/ salve", "", "cast salve", "no effect"),
        ("o1=gnat", "", "end", "skips 1 attack; +1 ritual"),
        ("d2=gnat", "o2=dummy o3=giant", "end", "they threaten 4 barrier, 4 life and Gnat"),
    ],
)
def test_a_description_gives_the_outcome_but_no_draw(own, enemy, move, description):
    game = duel(own, enemy, lanes=("ruined-altar", None, None))
    assert describe(game, move).removeprefix("end your turn; ") == description


def test_the_options_offer_every_playable_card_and_both_rows_before_the_battle():
    listed = options(duel("o1=dummy / dummy arrows giant", "o2=giant"))
    assert "cast arrows" in listed and listed[-1] == "end"
    assert {move[-2] for move in listed[: listed.index("battle")] if "dummy" in move} == set("do")


def test_a_battle_that_wins_is_the_only_option_and_enter_takes_it():
    low = {"life": 6, "barrier": 0}
    won, short = (
        duel(f"{row} / giant gnat", theirs=low) for row in ("o1=dummy o2=dummy", "o1=dummy")
    )
    assert (options(won), obvious(won)) == (["battle"], "battle")
    assert options(short)[0].startswith("summon") and not obvious(short)


def test_the_first_option_is_never_a_harmful_card():
    assert options(duel("d1=gnat / quake")) == ["end", "cast quake"]


@pytest.mark.parametrize(
    ("own", "enemy", "taken"),
    [
        ("", "", "end"),
        ("o1=dummy / giant", "", "battle"),
        ("o1=dummy / gnat", "", None),
        ("o1=dummy", "d1=riposte:1", None),
    ],
)
def test_enter_takes_only_what_needs_no_thought(own, enemy, taken):
    assert obvious(duel(own, enemy)) == taken


def test_battle_makes_the_attacks_worth_making_and_ends_the_turn():
    game = duel("o1=dummy o2=gnat o3=dummy", "d2=riposte")
    assert command(presenter(), "battle").complete(game) == {
        "": "strips 4 barrier, 2 to the base (18 left); then end"
    }
    step = command(presenter(), "battle").steps(game, Move("battle"))
    while move := step(()):
        game.apply(move)
    assert (game.seat(), base(game, 1), len(row(game, 0))) == (1, (0, 18), 3)


def test_a_warning_comes_only_while_a_loss_can_still_be_avoided():
    def warning(game, line):
        return presenter().warning(game, game.read(line))

    assert "last life" in warning(duel("/ pact", ours=LOW), "cast pact")
    game = duel("o2=gnat / dummy", "o1=dummy", ours=LOW)
    assert "destroy your base" in warning(game, "end") == warning(game, "attack o2")
    assert warning(game, "summon dummy d1") is None
    assert warning(duel("", "o1=dummy", ours=LOW), "end") is None
    assert warning(duel("o2=giant / dummy", "o1=dummy", ours=LOW, theirs=LOW), "attack o2") is None


def test_help_covers_every_keyword_objective_deck_and_card():
    content = load_packs(["tavern"])
    topics = presenter(content).topics()
    for table in (content.lanes_objective, content.lanes_deck, content.lanes_card):
        for key, entry in table.items():
            spelt = entry.name.lower().replace(" ", "-")
            assert entry.name in heard(topics[key]()) and entry.name in heard(topics[spelt]())
    assert all(f"\n{key}: " in "\n" + heard(topics["cards"]()) for key in content.lanes_card)
    assert all(rule in heard(topics[keyword]()) for keyword, rule in KEYWORDS.items())
    assert all("{" not in heard(topic()) for topic in topics.values())


def test_the_hand_and_card_commands_read_cards_in_full():
    game = duel("o1=flank / priest", "o1=bomb")
    assert "if you control the lane" in run(presenter(), game, "hand")
    both = run(presenter(), game, "card", "o1")
    assert "neighbouring lane" in both and "On death: 2 damage" in both
    with pytest.raises(RealmError, match="creature in it: o1"):
        run(presenter(), game, "card", "d1")


@pytest.mark.parametrize(("game", "kind"), [("lanes", "lanes_deck"), ("horde", "horde_deck")])
def test_a_deck_file_is_played_or_refused_with_the_rule_that_it_breaks(game, kind, tmp_path):
    cards = next(iter(load_packs(["tavern"]).table(kind).values())).cards
    file = tmp_path / "mine.toml"
    file.write_text("[cards]\n" + "".join(f"{card} = {n}\n" for card, n in cards.items()))
    played = run_realm("tavern", game, "--deck", file, "--json", "--opponent", "random")
    assert json.loads(played.stdout)["legal"]
    file.write_text(f"[cards]\n{next(iter(cards))} = 9\n")
    refused = run_realm("tavern", game, "--deck", file)
    assert refused.returncode == 1
    assert "deck has exactly" in refused.stderr and "this one has 9 of" in refused.stderr
