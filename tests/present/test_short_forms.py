"""Short forms, shown names and numbers each mean one thing."""

import re

import pytest

from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.bots import choose
from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.present.actions import Numbering
from realm.present.input.reading import Reader
from realm.present.input.short_forms import PRECEDENCE
from realm.present.playing import Playing
from realm.present.presenter import Command
from realm.prose.playing_cards import card_name
from realm.session.session import Session
from realm.tavern.cards import PACK
from tests.contract.tables import TABLES, content, options_for, spaced
from tests.helpers import content_from, legal, play
from tests.present.kit import VALE, Player, adventure, replies
from tests.storage.saves.kit import files_in, moves_in, realm_cli

TYPED_IN_FULL = {
    *("save", "checkpoint", "quit", "undo", "sell", "unload", "give", "cycle", "swap"),
    *("dismiss", "abandon", "pass", "flee", "concede", "end", "allow", "pay"),
}
EXPORT = Command("export", "export FILE", "", lambda *_: pytest.fail("guessed"), in_full=True)
RENAMED = (
    VALE.replace('name = "Rat"', 'name = "The Miller\'s Bane"')
    .replace('name = "Cap"', 'name = "Hat of Nine Winds"')
    .replace('name = "Groom"', 'name = "Éowin by Name"')
    .replace('name = "Scout"', 'name = "Far Walker"')
)


def players(table, count):
    """A player at each of several positions of a game."""
    session = Session.start(table.split()[0], content(), 1, options_for(table))
    for game, _ in spaced(table, 1, count):
        session.game, session.seats = game, ("human",) * game.seats()
        yield Player(session)


def meant(player, line):
    try:
        screen = player.screen
        return str(Reader(screen.presenters, screen.commands()).read(line, Numbering))
    except RealmError:
        return None


def vocabulary(player):
    return {
        *player.screen.commands(),
        *(verb for shown in player.screen.presenters.layers() for verb in shown.presenter.verbs),
    }


def test_explore_cut_short_is_refused_where_there_is_no_such_exit(pack, saves_folder, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        _, refused, _ = replies("play", *pack, "--save", "a", lines=["ex ne", "rest"])
    assert "explore ne" in refused["error"]
    assert not (tmp_path / "ne.json").exists()
    assert moves_in(saves_folder / "a.json") == ["rest"]


@pytest.mark.parametrize("table", TABLES)
def test_a_short_form_has_one_meaning_and_never_a_costly_one(table):
    meanings = {}
    for player in players(table, 4):
        moves, known = player.session.legal(), vocabulary(player)
        assert {move.split()[0] for move in moves} <= known
        aliases = {
            alias for command, _ in player.screen.commands().values() for alias in command.aliases
        }
        shorts = {word[:n] for word in known for n in (1, 2, len(word) - 1)} - known - aliases
        for short in shorts - {""}:
            begun = {m.split()[0]: m.partition(" ")[2] for m in moves if m.startswith(short)}
            for rest in {"", "x", *begun.values()}:
                if line := meant(player, f"{short} {rest}"):
                    word = line.split()[0]
                    assert word not in TYPED_IN_FULL
                    assert (
                        meanings.setdefault(
                            (player.screen.presenters.front().game.name, short), word
                        )
                        == word
                    )
    assert meanings


def test_the_tables_name_only_words_that_some_game_has():
    known = {word for table in TABLES for word in vocabulary(next(players(table, 1)))}
    assert {*TYPED_IN_FULL, *PRECEDENCE} <= known


@pytest.mark.parametrize(
    "typed", ["sa x", "expo x", "che x", "qu", "ex", "sel cap", "sell c", "sell", "unl", "un", "r"]
)
def test_nothing_is_written_or_given_up_on_a_guess(typed, saves_folder):
    session = adventure("scout")
    answer = Playing(session, [EXPORT]).answer(typed)
    assert re.search("in full|Type more", answer.error)
    assert (answer.meant, session.moves, session.path) == (None, [], None)
    assert not saves_folder.exists() or not files_in(saves_folder)


def test_an_unclear_word_offers_the_open_moves_that_it_begins():
    session = adventure("scout")
    person = Player(session, attended=True)
    person.type("r")
    candidates = person.options()
    assert "rest" in candidates
    assert "raid" not in candidates


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("A RAT-2 sc", "attack rat-2 by scout"),
        ("attack The Miller's Bane 2 by Far Walker", "attack rat-2 by scout"),
        ("a millers bane 1 EOWIN BY NAME", "attack rat-1 by groom"),
        ("take Miller\u2019s Bane 1 on Éowin by Name", "take rat-1 on groom"),
        ("take rat 2 on you", "take rat-2 on scout"),
        ("focus The Miller's Bane 2", "focus rat-2"),
    ],
)
def test_combatants_answer_to_their_names(typed, line):
    options = SkirmishOptions(("scout",), ("groom",), ("rat", "rat"))
    player = Player(Session.start("fight", content_from(RENAMED), 1, options))
    assert "Bane" in player.type("help the Miller's Bane 2").splitlines()[0]
    assert str(player.screen.answer(typed).meant) == line


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("equip Hat of Nine Winds", "equip cap"),
        ("sell HAT OF NINE WINDS", "sell cap"),
        ("sheet Far Walker", "sheet scout"),
    ],
)
def test_gear_and_heroes_answer_to_their_names(typed, line):
    session = Session.start("adventure", content_from(RENAMED), 1, AdventureOptions(("scout",)))
    answer = Player(session).screen.answer(typed)
    assert (str(answer.meant), answer.error) == (line, None)


def by_names(player, move):
    """The move as a player would copy it from the screen."""
    game = player.screen.presenters.front().game
    kinds = {"lanes": ["lanes_card"], "horde": ["horde_monster"]}.get(game.name)
    names = {
        key: entry.name
        for kind in kinds or ("quest", "monster", "item", "spell", "ally", "hero")
        for key, entry in game.content.table(kind).items()
    }
    names |= {card: f"the {card_name(card)}" for card in PACK}
    names |= {"row1": "row 1", "col2": "Column 2"}
    verb, *words = move.split()
    if verb == "use" and game.name == "horde":
        user = game.state.sides[game.seat()].slots[int(words[0]) - 1]
        words[1] = game.cards[user.card].by_word[words[1]].name
    if verb in ("choose", "learn", "raid"):
        return move
    for n, word in enumerate(words):
        card, _, number = word.rpartition("-")
        numbered = number.isdigit() and card in names
        words[n] = f"{names[card]} {number}" if numbered else names.get(word, word)
    return " ".join([verb, *words])


@pytest.mark.parametrize("table", TABLES)
def test_every_legal_move_may_be_typed_with_the_names_that_are_shown(table):
    for player in players(table, 12):
        for move in player.session.legal():
            assert meant(player, by_names(player, move)) == move


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        ("adventure", "monster item spell ally hero trap perk"),
        ("lanes", "lanes_card lanes_objective lanes_deck"),
        ("horde", "horde_monster horde_deck element"),
    ],
)
def test_help_knows_cards_by_name(table, kinds):
    player = next(players(table, 1))
    entries = [entry for kind in kinds.split() for entry in content().table(kind).values()]
    awkward = [entry for entry in entries if entry.name.lower().replace(" ", "-") != entry.id]
    for entry in [*awkward[::3], *entries[::40]]:
        assert entry.name in player.type(f"help {entry.name.upper()}")
        assert player.answer.error is None


@pytest.mark.parametrize("table", ["gambit", "atlantis"])
def test_help_knows_playing_cards_as_they_are_spoken_and_drawn(table):
    player = next(players(table, 1))
    for typed in ("Queen of Hearts", "the queen of hearts", "Q♥", "qh"):
        assert player.type(f"help {typed}").startswith("Queen of hearts")


def test_a_lanes_creature_is_named_in_place_of_its_slot():
    named = 0
    for player in players("lanes", 30):
        game = player.session.game
        own = game.state.sides[game.seat()].slots
        cards = [creature.card for creature in own if creature]
        for lane in (1, 2, 3):
            if f"attack o{lane}" in legal(game) and cards.count(own[2 * lane - 1].card) == 1:
                name = game.content.lanes_card[own[2 * lane - 1].card].name
                assert meant(player, f"attack {name}") == f"attack o{lane}"
                named += 1
    assert named


def test_a_horde_monster_is_named_in_place_of_its_column():
    player = next(players("horde", 1))
    game = player.session.game
    move = next(move for move in legal(game) if move.endswith(" b"))
    _, column, word, _ = move.split()
    user = game.state.sides[game.seat()].slots[int(column) - 1]
    target = game.state.sides[1 - game.seat()].slots[1]
    name = {key: entry.name for key, entry in game.content.horde_monster.items()}
    assert meant(player, f"use {name[user.card]} {word} {name[target.card]}") == move
    assert meant(player, f"card {name[target.card]}") == "card b"


def test_a_shop_keeps_its_numbers_from_one_pick_to_the_next():
    player = Player(adventure("scout"))
    player.type("market")
    listed = list(player.options())
    maul, cap = (str(listed.index(f"sell {item}") + 1) for item in ("maul", "cap"))
    said = [player.type(number) for number in (maul, maul, cap)]
    assert player.session.moves == ["sell maul", "sell cap"]
    assert f"Option {maul}, sell maul, is no longer open" in said[1]
    spent = player.page().numbered()[int(maul) - 1]
    assert (str(spent.command), spent.closed) == ("sell maul", "no longer open")


def test_numbers_mean_the_same_with_json(pack):
    start = ("play", *pack, "--seed", 1, "--hero", "scout")
    lines = ["1", "1", "2"]
    prose = realm_cli(*start, lines=lines).stdout
    _, equipped, spent, _ = replies(*start, lines=lines)
    assert equipped["ok"]
    assert "equip cap, is no longer open" in spent["error"]
    assert spent["error"] in prose


@pytest.mark.parametrize("table", TABLES)
def test_moves_that_have_no_number_are_counted(table):
    for player in players(table, 5):
        options = player.options()
        left_out = len(set(player.session.legal()) - set(options))
        if "more" in options:
            assert len(options) <= 6
            player.type("more")
            options = player.options()
            left_out = len(set(player.session.legal()) - set(options))
        assert options.get("moves", "0 more").startswith(f"{left_out} more")


def test_loot_keeps_its_numbers_while_there_are_drops_to_spend():
    def two_drops(seed):
        session = adventure("scout", seed=seed)
        for _ in range(60):
            loot = [move for move in session.legal() if move.startswith("loot")]
            after = session.game.clone()
            if len(loot) > 1 and play(after, loot[0]) and loot[1] in legal(after):
                return session, loot[:2]
            if session.legal():
                session.play(choose(session.game, "greedy", Rng(seed)))
        return None

    session, loot = next(filter(None, map(two_drops, range(40))))
    player = Player(session)
    listed = list(player.options())
    for move in loot:
        assert str(player.screen.answer(str(listed.index(move) + 1)).meant) == move
    assert session.moves[-2:] == loot


def test_an_adventure_move_in_a_wager_says_how_to_get_back():
    session = Session.start("adventure", content(), 1, AdventureOptions(("soldier",)))
    player = Player(session)
    player.screen.answer("wager Goblin Gambit")
    assert player.screen.answer("ex ne").error == (
        "You cannot explore during Goblin Gambit. Play it out, or type concede."
    )


def test_a_refused_sale_proposes_no_other_unless_it_was_mistyped():
    player = Player(adventure("scout"))
    assert "Try sell" not in player.screen.answer("sell short-sword").error
    assert player.screen.answer("sell mual").error.endswith("Try sell maul.")
