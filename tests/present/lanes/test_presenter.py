"""Every event, refusal and position has words, and the words leak nothing."""

import json

import pytest

from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.present.lanes.presenter import PRESENTER
from realm.prose.lanes import DECK_FAULTS, KEYWORDS
from realm.storage.packs import load_packs
from realm.tavern.lanes import events
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.options import LanesOptions
from realm.terminal.layout import cells, flat
from realm.terminal.text import Drawn, Screen
from tests.helpers import content_from, run_realm
from tests.tavern.duels import event_kinds, refusal, words
from tests.tavern.lanes.stories import CARDS, base, duel, row

LOW = {"life": 2, "barrier": 0}
# rule: own side, moves so far, the refused line, part of the answer
REFUSED = {
    "game_over": ("o1=giant", ("attack o1",), "end", "over"),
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


def presenter(content=None, **screen):
    made = PRESENTER(content or content_from(CARDS), Screen(**screen))
    made.names = ("You", "Rival")
    return made


def command(name):
    return next(found for found in presenter().commands() if found.name == name)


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
    pool, told, plain = sorted(content.lanes_card), set(), presenter(content)
    screens = [presenter(content, plain=False, width=width) for width in (30, 52, 80)]
    for seed in range(5):
        rng = Rng(seed)
        decks = tuple(tuple(rng.sample(pool * 2, 20)) for _ in range(2))
        game, happened = Lanes.start(content, seed, LanesOptions(decks))
        while game.legal():
            seat, move = game.seat(), rng.choice(game.legal())
            assert plain.describe(game, move) and plain.status(game, seat)
            options = set(plain.options(game))
            assert options == {"battle"} or {"end"} <= options <= {*game.legal(), "battle"}
            assert not any(isinstance(line, Drawn) for line in plain.scene(game, seat))
            for shown in screens:
                scene = shown.scene(game, seat)
                rows = [flat(line) for line in scene if isinstance(line, Drawn)]
                assert words(scene).isascii() and max(map(cells, rows)) < shown.screen.width
            happened += game.apply(move)
        told |= {type(event) for event in happened if words(plain.tell(game, event, 0))}
        assert "has fallen" in plain.status(game, 0) and screens[0].scene(game, 0)
    assert told == event_kinds(events)


def test_the_table_faces_whoever_reads_it():
    game = duel("o1=flying:2 / spark gnat", "d3=bomb / doom", lanes=("ruined-altar", None, None))
    assert words(presenter(plain=False).scene(game, 0)).splitlines() == [
        "Rival  life 20  barrier 4  energy 5  ritual 0  hand 1  deck 5 -----------------",
        "d1                       | d2                       | d3 3/1 Bomb*",
        "o1                       | o2                       | o3",
        "-- Ruined Altar: yours --+--------- lane 2 ---------+--------- lane 3 ---------",
        "o1 3/2 Flying flying     | o2                       | o3",
        "d1                       | d2                       | d3",
        "You  life 20  barrier 4  energy 5  ritual 0  deck 5 -------------------- turn 5",
        "(1) Gnat 1/1                           (1) Spark: 2 damage to a foe",
    ]
    theirs = words(presenter(plain=False).scene(game, 1))
    assert theirs.startswith("You") and "Doom" in theirs and "Spark" not in theirs


def test_the_smallest_screen_keeps_both_bases_and_every_creature():
    game = duel("o1=dummy:2 / spark", "d3=giant", lanes=("ruined-altar", None, None))
    assert words(presenter(plain=False, width=30, height=8).scene(game, 0)).splitlines() == [
        "Foe 20 life 4 bar 0 rit ----",
        "d         |        |8/8 Gia~",
        "-- Altar -+ lane 2 + lane 3",
        "o 3/2 Dum~|        |",
        "You 20 life 4 bar 0 rit ----",
    ]


def test_nothing_shown_depends_on_a_hidden_card():
    def shown(game):
        it = presenter()
        moves = [(it.describe(game, move), it.warning(game, move)) for move in game.legal()]
        piles = words(command("deck").show(game, "").lines)
        return it.options(game), moves, words(it.scene(game, 0)), piles

    one = duel(
        "o1=dummy / pact / gnat giant", "o2=gnat / arrows / doom haste", ours=LOW | {"life": 4}
    )
    assert all(shown(one.imagine(0, Rng(n))) == shown(one) for n in range(1, 8))


@pytest.mark.parametrize(
    ("own", "enemy", "move", "description"),
    [
        ("/ gnat", "", "summon gnat o1", "can raid next turn, takes Ruined Altar"),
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
    assert presenter().describe(game, move).removeprefix("end your turn; ") == description


def test_the_options_offer_every_playable_card_and_both_rows_before_the_battle():
    options = presenter().options(duel("o1=dummy / dummy arrows giant", "o2=giant"))
    assert "cast arrows" in options and options[-1] == "end"
    assert {move[-2] for move in options[: options.index("battle")] if "dummy" in move} == set("do")


def test_a_battle_that_wins_is_the_only_option_and_enter_takes_it():
    low = {"life": 6, "barrier": 0}
    won, short = (
        duel(f"{row} / giant gnat", theirs=low) for row in ("o1=dummy o2=dummy", "o1=dummy")
    )
    assert (presenter().options(won), presenter().obvious(won)) == (["battle"], "battle")
    assert presenter().options(short)[0].startswith("summon") and not presenter().obvious(short)


def test_the_first_option_is_never_a_harmful_card():
    assert presenter().options(duel("d1=gnat / quake")) == ["end", "cast quake"]


@pytest.mark.parametrize(
    ("own", "enemy", "obvious"),
    [
        ("", "", "end"),
        ("o1=dummy / giant", "", "battle"),
        ("o1=dummy / gnat", "", None),
        ("o1=dummy", "d1=riposte:1", None),
    ],
)
def test_enter_takes_only_what_needs_no_thought(own, enemy, obvious):
    assert presenter().obvious(duel(own, enemy)) == obvious


def test_battle_makes_the_attacks_worth_making_and_ends_the_turn():
    game = duel("o1=dummy o2=gnat o3=dummy", "d2=riposte")
    assert command("battle").complete(game) == {
        "": "strips 4 barrier, 2 to the base (18 left); then end"
    }
    step = command("battle").steps(game, "")
    while move := step(()):
        game.apply(move)
    assert (game.seat(), base(game, 1), len(row(game, 0))) == (1, (0, 18), 3)


def test_a_warning_comes_only_while_a_loss_can_still_be_avoided():
    warning = presenter().warning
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
            assert entry.name in words(topics[key]()) and entry.name in words(topics[spelt]())
    assert all(f"{key}: " in words(topics["cards"]()) for key in content.lanes_card)
    assert all(rule in words(topics[keyword]()) for keyword, rule in KEYWORDS.items())
    assert all("{" not in words(topic()) for topic in topics.values())


def test_the_hand_and_card_commands_read_cards_in_full():
    game = duel("o1=flank / priest", "o1=bomb")
    assert "if you control the lane" in words(command("hand").show(game, "").lines)
    both = words(command("card").show(game, "O1").lines)
    assert "neighbouring lane" in both and "On death: 2 damage" in both
    with pytest.raises(RealmError, match="creature in it: o1"):
        command("card").show(game, "d1")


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
