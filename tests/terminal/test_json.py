"""The `--json` front end."""

import json

import pytest

from realm.core.games import TAVERN_GAMES
from realm.core.rng import MAX_SEED, Rng
from realm.session.session import Session
from tests.present.kit import adventure, replies
from tests.storage.saves.kit import files_in, moves_in, realm_cli

FIELDS = {"ok", "error", "events", "view", "legal", "outcome"}


def events(told, kind):
    return [event for reply in told for event in reply["events"] if event["type"] == kind]


def test_one_line_at_the_start_and_one_for_each_line_up_to_quit(pack):
    told = replies("play", *pack, lines=["", "help", "xyzzy", "rest", "quit", "rest"])
    assert [reply["ok"] for reply in told] == [True, True, True, False, True, True]
    assert all(reply.keys() >= FIELDS and reply["ok"] == (not reply["error"]) for reply in told)
    assert (told[3]["view"], told[3]["events"]) == (told[0]["view"], [])
    assert not {"help", "map", "hint", "undo", "save", "quit"} & set(told[0]["legal"])


def test_a_fresh_seed_is_shown_and_gives_the_same_game_again(pack):
    first, second = (replies("play", *pack, lines=["map"]) for _ in range(2))
    assert first[0]["seed"] != second[0]["seed"]
    assert replies("play", *pack, "--seed", first[0]["seed"], lines=["map"]) == first


@pytest.mark.parametrize("seed", [0, MAX_SEED])
def test_the_seed_may_be_at_either_end_of_its_range(pack, seed):
    assert replies("play", *pack, "--seed", seed)[0]["seed"] == seed


def test_map_and_hint_reply_with_events(pack):
    told = replies("play", *pack, "--seed", 1, lines=["map", "hint"])
    (drawn,), (hint,) = events(told, "map"), events(told, "hint")
    places = {drawn["town"], *(clearing["id"] for clearing in drawn["clearings"])}
    assert len(places) == 13 == len(drawn["clearings"]) + 1
    assert all(
        c.keys() >= {"id", "region", "terrain", "number", "danger"} for c in drawn["clearings"]
    )
    assert {place for path in drawn["paths"] for place in path} == places
    assert hint["command"] in told[-1]["legal"]


def test_a_walk_tells_of_deals_blows_and_loot(pack):
    session, rng = adventure("scout"), Rng(1)
    while "loot" not in " ".join(session.moves):
        wanted = [move for move in session.legal() if move.startswith(("loot", "attack", "go"))]
        session.play(rng.choice(wanted or session.legal()))
    told = replies("play", *pack, "--seed", 1, lines=session.moves)
    promised = {
        "deal": {"clearing", "terrain", "danger", "revealed"},
        "attack": {"round", "attacker", "target", "ranged", "missed", "wounds"},
        "killed": {"who"},
        "fight_end": {"result"},
        "loot": {"item", "class", "drop"},
    }
    assert {
        kind: events(told, kind)[0].keys() & keys for kind, keys in promised.items()
    } == promised
    assert told[-1]["view"] == session.view()


@pytest.mark.parametrize(
    ("foe", "line", "outcome"),
    [("rat", "auto", "won"), ("rat", "flee", "draw"), ("ogre", "take ogre on scout", "lost")],
)
def test_a_fight_ends_unasked_and_then_refuses_moves(pack, foe, line, outcome):
    *_, last, after = replies("fight", *pack, "--hero", "scout", "--foe", foe, lines=[line, "flee"])
    assert (last["outcome"], last["legal"]) == (outcome, [])
    assert (after["ok"], after["outcome"]) == (False, outcome)


def test_auto_stops_before_a_death(pack):
    last = replies("fight", *pack, "--hero", "scout", "--foe", "ogre", lines=["auto"])[-1]
    assert last["outcome"] != "lost"


@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_a_tavern_game_plays_to_its_end_and_resumes_there(game, saves_folder):
    flags = ("--seed", 3, "--opponent", "random", "--save", game)
    replies("tavern", game, *flags)
    with Session.load(game) as session, session.batch():
        rng = Rng(1)
        while session.legal():
            session.play(rng.choice(session.legal()))
    (resumed,) = replies("load", game)
    assert (resumed["outcome"], resumed["legal"]) == (session.outcome(), [])


def test_each_reply_at_a_shared_keyboard_is_for_the_seat_to_move():
    flags = ("tavern", "atlantis", "--seed", 1, "--opponent", "human", "--players", 3)
    told = replies(*flags, lines=["1"] * 12)
    assert {reply["seat"] for reply in told} == {0, 1, 2}


def test_a_piped_game_saves_only_when_it_is_named_or_loaded(pack, saves_folder):
    replies("play", *pack, lines=["rest"])
    assert not saves_folder.exists()
    before = replies("play", *pack, "--save", "walk", lines=["rest"])[-1]
    resumed, _ = replies("load", "walk", lines=["equip cap"])
    assert (resumed["view"], resumed["legal"]) == (before["view"], before["legal"])
    assert moves_in(saves_folder / "walk.json") == ["rest", "equip cap"]


@pytest.mark.parametrize("game", ["gambit", "atlantis"])
def test_a_campaign_resumes_in_the_middle_of_a_wager(pack, game):
    lines = [f"wager {game}", "1", "1", "1"]
    whole = replies("play", *pack, "--seed", 2, lines=lines)
    replies("play", *pack, "--seed", 2, "--save", "bet", lines=lines[:2])
    resumed = replies("load", "bet", lines=lines[2:])
    assert resumed[0]["view"]["wager"]["game"] == game
    assert resumed[1:] == whole[3:]


def test_a_finished_campaign_leaves_a_chronicle_and_one_entry_in_the_hall(pack, saves_folder):
    flags = ("--campaign", "errand", "--seed", 7, "--save", "short")
    last = replies("play", *pack, *flags, lines=["rest"] * 4)[-1]
    assert last["outcome"] == "lost"
    assert "short.chronicle.md" in files_in(saves_folder)
    realm_cli("load", "short")
    (entry,) = json.loads(realm_cli("fame", "--json").stdout)["results"]
    assert (entry["heroes"], entry["seed"], entry["score"]) == (["scout"], 7, last["view"]["score"])
