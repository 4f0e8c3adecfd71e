"""Saves that earlier versions wrote still load."""

import json
import shutil
from pathlib import Path

import pytest

import realm.adventure.game  # noqa: F401 - it declares every task
from realm.adventure.turn.task import KINDS
from realm.core.errors import RealmError
from realm.core.games import GAMES, TAVERN_GAMES
from realm.core.rng import Rng
from realm.session.replay import replay
from realm.session.session import Session
from realm.storage.codec import stored
from realm.storage.saves.document import FORMAT
from realm.storage.saves.reading import read_saved
from soak.frozen import checksum, frozen_packs, frozen_saves, listed_sums, name_of
from tests.storage.saves.kit import edit, moves_in, realm_cli
from tests.storage.saves.samples import ASKING, FOLDER, SAMPLES, fighting

UNFINISHED = [path for path in frozen_saves() if not path.name.startswith("ended-")]


@pytest.mark.parametrize("sample", UNFINISHED, ids=lambda path: path.stem)
def test_a_sample_loads_and_plays_on(sample, tmp_path):
    rng = Rng(1)
    with Session.load(shutil.copy(sample, tmp_path)) as session, session.batch():
        played = len(session.moves)
        assert fighting(session) or "mid-fight" not in sample.name
        session.play(session.hint())
        while session.legal() and len(session.moves) < played + 10:
            session.play(rng.choice(session.legal()))
    assert len(moves_in(session.path)) == len(session.moves) > played


def test_a_sample_of_a_finished_game_opens_at_its_end():
    assert read_saved(FOLDER / "ended-format-2.json").game.outcome(0)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_plays_on_to_an_end(name):
    game, rng = read_saved(SAMPLES[name]).game, Rng(1)
    for _ in range(20_000):
        if game.legal():
            game.apply(rng.choice(game.legal()))
    game.verify()
    assert game.outcome(0)


@pytest.mark.parametrize("name", ["gambit", "lanes", "atlantis", "horde"])
def test_a_sample_replays_where_no_rule_has_changed(name):
    saved = read_saved(SAMPLES[name])
    assert [step.move for step in replay(saved)][1:] == saved.history.moves


def test_the_sample_campaign_is_neither_changed_nor_taken_for_the_players_own(saves_folder):
    saves_folder.mkdir()
    sample = Path(shutil.copy(SAMPLES["campaign"], saves_folder))
    assert "continue" not in realm_cli().stdout
    assert realm_cli("load", sample.stem, lines=["rest"]).exit_code == 0
    assert sample.read_bytes() == SAMPLES["campaign"].read_bytes()
    assert moves_in(saves_folder / f"{sample.stem}-2.json") == [*moves_in(sample), "rest"]


def test_no_frozen_sample_has_changed_or_gone_and_each_is_listed():
    sums = {name_of(each): checksum(each) for each in (*frozen_saves(), *frozen_packs())}
    lines = [f'"{name}" = {sum_}' for name, sum_ in sums.items() if name not in listed_sums()]
    assert not lines, "Add to tests/frozen.toml:\n" + "\n".join(lines)
    assert sums == listed_sums()


def test_each_game_and_each_kind_of_question_has_a_sample_in_this_format():
    small = FOLDER.glob(f"*-format-{FORMAT}.json")
    saves = [json.loads(path.read_bytes()) for path in small]
    asked = {task["kind"] for save in saves for task in save["state"].get("agenda", [])[-1:]}
    assert {save["game"] for save in saves} == set(GAMES)
    assert asked == {kind for kind, task in KINDS.items() if task.answers}


def holds_all_of(new, old):
    """Whether JSON data is the same but for fields that have been added."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], part) for key, part in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def as_format_1(state):
    """An adventure's state with each part put back where format 1 kept it."""
    data = stored(state)
    data["world"] |= data["world"]["land"]
    data["threat"] = data["nemesis"]
    data["town"] = {**data["settlements"]["town"], "wager_day": state.wager_day}
    for written, task in zip(data["agenda"], state.agenda, strict=True):
        kind = "meet" if task.kind == "arrive" else task.kind
        blanks = {"party": [], "place": "", "drops": [], "prize": "gold"}
        written |= {**blanks, **written, "kind": kind, "cards": list(task.cards)}
    if wager := data["wager"]:
        data["wager"] = dict.fromkeys(TAVERN_GAMES) | {wager["game"]: wager["state"]}
    if battle := data["battle"]:
        battle["fight"] |= battle["fight"]["statuses"]
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_opens_at_its_position_with_its_chronicle(name):
    written, saved = json.loads(SAMPLES[name].read_bytes()), read_saved(SAMPLES[name])
    data = stored if name in TAVERN_GAMES else as_format_1
    assert holds_all_of(data(saved.game.state), written["state"])
    assert saved.history.moves == written["history"]["moves"]
    assert name not in ASKING or saved.game.state.agenda[-1].kind == ASKING[name]


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: Path(shutil.copy(SAMPLES[name], tmp_path))


def test_undo_stops_at_the_migration_and_reaches_it_after_a_load(copy_of):
    path = copy_of("co-op")
    # As if the rules had changed at the first move.
    edit(path, lambda save: save["history"]["marks"].__setitem__(1, 0))
    with Session.load(path) as session:
        with pytest.raises(RealmError, match="Undo"):
            session.undo()
        before = session.view()
        move = next(move for move in session.legal() if move.startswith("unequip "))
        session.play(move)
    assert json.loads(path.read_bytes())["format"] == FORMAT
    with Session.load(path) as session:
        assert session.undo() == move
        assert session.view() == before and not session.can_undo()


def test_a_replay_says_at_which_move_the_rules_have_changed(copy_of):
    path = copy_of("gambit")
    edit(path, lambda save: save["history"]["marks"].__setitem__(3, 0))
    told = realm_cli("replay", path, "--quiet").stderr
    assert "move 3" in told and "the rules have changed" in told and "damaged" not in told


def test_a_field_that_has_a_default_may_be_absent(copy_of):
    path = copy_of("loot")
    edit(path, lambda save: save["state"].pop("spare_cards"))
    assert read_saved(path).game.state.spare_cards == {}


def test_the_quests_of_an_old_save_are_given_to_its_heroes():
    state = read_saved(SAMPLES["co-op"]).game.state
    holders = {quest.hero for quest in state.journal.values() if quest.status == "open"}
    assert holders and holders <= {hero.card for hero in state.heroes}


def test_a_state_that_only_older_rules_allowed_opens_and_plays(copy_of):
    def spoil(save):
        great = next(key for key, item in save["content"]["item"].items() if item.get("great"))
        state = save["state"]
        state["unearthed"].append(great)
        for hero in state["heroes"]:
            hero["bag"].append(great)
            hero["wounds"] = 99

    path, rng = copy_of("co-op"), Rng(1)
    edit(path, spoil)
    with Session.load(path) as session, session.batch():
        assert all(hero["wounds"] < hero["hp"] for hero in session.view()["heroes"])
        for _ in range(10):
            session.play(rng.choice(session.legal()))
    assert read_saved(path).game.legal()


def test_an_old_save_that_has_lost_a_card_is_still_damaged(copy_of):
    path = copy_of("loot")
    edit(path, lambda save: save["state"]["encounters"]["pile"].pop())
    assert "lost or doubled" in realm_cli("load", path).stderr


@pytest.mark.parametrize("name", ["campaign", "mid-fight", "co-op", "horde"])
def test_a_sample_moves_to_the_shipped_packs_and_plays_on(name, copy_of, base):
    path, rng = copy_of(name), Rng(1)
    with Session.load(path) as session, session.batch():
        before = session.game.summary()
        session.upgrade(base)
        assert session.game.summary() == before
        for _ in range(40):
            if session.legal():
                session.play(rng.choice(session.legal()))
                session.game.verify()
    assert read_saved(session.path).game.state == session.game.state
