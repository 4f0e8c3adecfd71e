"""Realm grows, and a save from before opens whole, with its undo and its replay."""

import json

import pytest
from attrs import asdict, define, evolve, fields

from realm.adventure import game as rules
from realm.adventure import setup, verify
from realm.adventure.game import Adventure
from realm.adventure.state import AdventureState
from realm.core.rng import Rng
from realm.session.replay import Differs, replay
from realm.session.session import Session
from realm.storage.codec import stored
from realm.storage.faults import Invalid
from realm.storage.packs import content_from_data, content_to_data
from realm.storage.saves.errors import Damaged
from realm.storage.saves.reading import read_saved
from tests.storage.saves.kit import edit


def shuffle_gear(session):
    """Two moves that reveal nothing."""
    for verb in ("unequip", "equip"):
        session.play(next(move for move in session.game.legal() if move.verb == verb))


@pytest.fixture
def old_save(base):
    with Session.start("adventure", base, 1) as session:
        session.autosave()
        session.play("rest")
        shuffle_gear(session)
    return session.path


def after_each_move(monkeypatch, act):
    apply = Adventure.apply

    def grown(game, move):
        return act(game, apply(game, move))

    monkeypatch.setattr(Adventure, "apply", grown)


def add_word(monkeypatch, name, word):
    words = (*getattr(rules, name), word)
    for module in (rules, setup, verify):
        if hasattr(module, name):
            monkeypatch.setattr(module, name, words)


def opens_whole(path):
    """It holds all that it held, and replays and undoes after this load and after the next."""
    written = json.loads(path.read_bytes())
    with Session.load(path) as session:
        state = stored(session.game.state)
        for key, old in written["state"].items():
            assert old.items() <= state[key].items() if type(old) is dict else old == state[key]
        assert len(list(replay(session.saved()))) == 4
        shuffle_gear(session)
    with Session.load(path) as session:
        assert len(list(replay(session.saved()))) == 6
        undone = [session.undo() for _ in range(4)]
        assert undone[:1:-1] == written["history"]["moves"][1:]
        return session.game.state


@define
class Seasoned(AdventureState):
    season: int = 0


def test_a_new_field_of_the_state(old_save, monkeypatch):
    first = rules.first_state

    def turn_the_season(game, events):
        game.state.season += 1
        return events

    monkeypatch.setattr(Adventure, "state_class", Seasoned)
    monkeypatch.setattr(
        rules, "first_state", lambda *given: Seasoned(**asdict(first(*given), recurse=False))
    )
    after_each_move(monkeypatch, turn_the_season)
    assert read_saved(old_save).game.state.season == 0
    assert opens_whole(old_save).season == 1


def test_a_new_random_stream(old_save, monkeypatch):
    add_word(monkeypatch, "STREAMS", "omens")
    assert read_saved(old_save).game.state.streams["omens"] == Rng.stream(1, "omens")
    assert "omens" in opens_whole(old_save).streams


def test_a_new_tally(old_save, monkeypatch):
    def count(game, events):
        game.state.tally["deeds"] += 1
        return events

    add_word(monkeypatch, "TALLIES", "deeds")
    after_each_move(monkeypatch, count)
    assert read_saved(old_save).game.state.tally["deeds"] == 0
    assert opens_whole(old_save).tally["deeds"] == 1


def test_a_new_field_of_an_event(old_save, monkeypatch):
    told = []

    def witnessed(event):
        @define(kw_only=True)
        class Witnessed(type(event)):
            witness: str

        old = {field.name: getattr(event, field.name) for field in fields(type(event))}
        told.append(Witnessed(**old, witness="owl"))
        return told[-1]

    after_each_move(monkeypatch, lambda _, events: [witnessed(event) for event in events])
    opens_whole(old_save)
    assert told and all(event.to_json()["witness"] == "owl" for event in told)


def test_a_replay_still_sees_a_change_to_an_old_field_or_an_old_tally(old_save, monkeypatch):
    def blame_another(_, events):
        for event in events:
            if hasattr(event, "hero"):
                event.hero = "another"
        return events

    add_word(monkeypatch, "TALLIES", "deeds")
    edit(old_save, lambda save: save["state"]["tally"].update(fame=3))
    with pytest.raises(Differs, match="a position other than the saved one"):
        list(replay(read_saved(old_save)))
    saved = read_saved(old_save)
    after_each_move(monkeypatch, blame_another)
    with pytest.raises(Differs, match="turns out differently"):
        list(replay(saved))


@pytest.mark.parametrize("reindented", [False, True])
@pytest.mark.parametrize(
    "beyond",
    [{"name": "Rat " * 30 + "king"}, {"hp": 10**12}, {"copies": -1}],
    ids=["name", "hp", "copies"],
)
def test_content_opens_that_check_would_refuse(base, beyond, reindented):
    monster = next(iter(base.monster.values()))
    odd = evolve(monster, id="odd", **beyond)
    content = evolve(base, monster=base.monster | {"odd": odd})
    with pytest.raises(Invalid, match=r"monster\.odd"):
        content_from_data(content_to_data(content))
    with Session.start("adventure", content, 1) as session:
        path = session.save()
    if reindented:
        path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2))
    with Session.load(path) as session:
        shuffle_gear(session)
    assert read_saved(path).game.content.monster["odd"] == odd
    # Only what Realm wrote is trusted so far.
    edit(path, lambda save: save["content"]["monster"]["odd"].update(text="Edited."))
    with pytest.raises(Damaged, match=r"content\.monster\.odd"):
        read_saved(path)
