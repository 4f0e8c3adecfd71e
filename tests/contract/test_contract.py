"""What every game promises."""

import json
import os
import subprocess
import sys

import pytest
from attrs import fields, has

from realm.bots import bot_names, choose
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.session.session import HUMAN, Session
from realm.storage.codec import to_json
from realm.storage.strict import strict_converter
from realm.world.land import Land
from tests.contract.tables import (
    TABLES,
    content,
    options_for,
    positions,
    rules_for,
    spaced,
    told,
)
from tests.helpers import ROOT, play

# REALM_CONTRACT_GAMES=50 makes a longer hunt.
SEEDS = range(int(os.environ.get("REALM_CONTRACT_GAMES", "2")))
CONVERTER = strict_converter()

each_table = pytest.mark.parametrize("table", TABLES)
each_seed = pytest.mark.parametrize("seed", SEEDS)


def mutable_parts(value):
    """The identity of everything in a state that play could change."""
    if isinstance(value, Land):
        # Play replaces it and never changes it, as the comparisons of saved states show.
        return set()
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        own = not isinstance(value, tuple)
    elif has(type(value)) and type(value).__setattr__ is object.__setattr__:
        parts = [getattr(value, field.name) for field in fields(type(value)) if field.init]
        own = True
    else:
        return set()
    return set().union([id(value)] if own else [], *map(mutable_parts, parts))


@each_table
@each_seed
def test_a_game_ends_and_has_moves_until_it_does(table, seed):
    *playing, (last, _) = positions(table, seed)
    seats = range(last.seats())
    for game, _ in playing:
        assert len(set(game.legal())) == len(game.legal()) > 0
        assert game.seat() in seats
        assert all(game.outcome(seat) is None for seat in seats)
    assert last.legal() == []
    assert all(last.outcome(seat) in ("won", "lost", "draw") for seat in seats)
    with pytest.raises(Refused, match="game_over"):
        last.apply(playing[-1][1])


@each_table
@each_seed
def test_no_card_is_lost_or_doubled(table, seed):
    for game, _ in positions(table, seed):
        game.verify()


@each_table
@each_seed
def test_every_listed_move_can_be_played(table, seed):
    for game, _ in spaced(table, seed, 8):
        for move in Rng(seed).sample(game.legal(), 12):
            trial = game.clone()
            trial.apply(move)
            trial.verify()


@each_table
@each_seed
def test_a_refused_move_changes_nothing(table, seed):
    elsewhere = sorted({str(move) for _, move in positions(table, seed) if move})
    for game, move in spaced(table, seed, 15):
        verb = move.verb
        nonsense = ["", "xyzzy", f"{verb} {{0}} ²", f"{move} by no-one", f"{verb} {'9' * 5000}"]
        state, legal = to_json(game.state), list(game.legal())
        for line in [*nonsense, verb, *Rng(seed).sample(elsewhere, 10)]:
            trial = game.clone()
            try:
                play(trial, line)
            except Refused:
                assert (to_json(trial.state), trial.legal()) == (state, legal), line
            else:
                assert line not in nonsense
                trial.verify()


@each_table
@each_seed
def test_a_clone_is_equal_and_independent(table, seed):
    for game, move in spaced(table, seed, 15):
        clone, before = game.clone(), to_json(game.state)
        assert to_json(clone.state) == before
        assert not mutable_parts(clone.state) & mutable_parts(game.state)
        events = clone.apply(move)
        assert to_json(game.state) == before
        assert told(game.apply(move)) == told(events)


@each_table
@each_seed
def test_a_state_stored_at_any_move_plays_on_identically(table, seed):
    """Played beside a game that is never stored or cloned, so that a stale cache would show."""
    rules = rules_for(table)
    live, _ = rules.start(content(), seed, options_for(table))
    for _, move in positions(table, seed)[:-1]:
        state = CONVERTER.structure(json.loads(to_json(live.state)), rules.state_class)
        stored = rules(content(), state)
        assert stored.legal() == live.legal()
        assert stored.view(live.seat()) == live.view(live.seat())
        assert told(stored.apply(move)) == told(live.apply(move))
        assert to_json(stored.state) == to_json(live.state)


@each_table
def test_a_save_resumes_identically_with_its_bots(table):
    rules = rules_for(table)
    seats = [HUMAN] + ["random"] * (positions(table, 0)[0][0].seats() - 1)
    live = Session.start(rules.name, content(), 5, options_for(table), seats)
    rng = Rng(5)
    live.play(rng.choice(live.legal()))
    live.save("midway")
    live.close()
    with Session.load("midway") as loaded, loaded.batch():
        while live.legal() and len(live.moves) < 100:
            move = rng.choice(live.legal())
            assert told(loaded.play(move)) == told(live.play(move))
        assert (loaded.view(), loaded.history) == (live.view(), live.history)


@each_table
@each_seed
def test_views_and_events_are_json(table, seed):
    for game, move in spaced(table, seed, 40):
        events = game.apply(move)
        for seat in range(game.seats()):
            seen = told(filter(None, (event.seen_by(seat) for event in events)))
            assert all(isinstance(event["type"], str) for event in seen)
            assert json.loads(json.dumps(seen)) == seen
            assert json.loads(json.dumps(game.view(seat))) == game.view(seat)


@each_table
@each_seed
def test_an_imagined_game_looks_the_same_to_the_seat(table, seed):
    for game, _ in spaced(table, seed, 25):
        seat, before = game.seat(), to_json(game.state)
        imagined = game.imagine(seat, Rng(1))
        imagined.verify()
        assert (imagined.view(seat), imagined.legal()) == (game.view(seat), game.legal())
        assert to_json(game.state) == before
        # No trace of the true order is left for a bot to find.
        again = imagined.imagine(seat, Rng(2))
        assert to_json(again.state) == to_json(game.imagine(seat, Rng(2)).state)


@each_table
def test_swapping_hidden_cards_leaves_a_seeded_bots_move_unchanged(table):
    for game, _ in spaced(table, 0, 3):
        swapped, before = game.imagine(game.seat(), Rng(1)), to_json(game.state)
        for bot in bot_names(game.name):
            move = choose(game, bot, Rng(2))
            assert move in game.legal()
            assert choose(swapped, bot, Rng(2)) == move, bot
        assert to_json(game.state) == before


def test_nothing_depends_on_the_hash_seed():
    def fingerprints(hash_seed):
        return subprocess.check_output(
            [sys.executable, "-m", "tests.contract.tables"],
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        )

    first = json.loads(fingerprints("1"))
    assert list(first) == TABLES
    assert json.loads(fingerprints("2")) == first


@each_table
def test_no_bot_adds_floats_with_sum(table, monkeypatch):
    """It rounds differently from Python 3.12 on, so a seed would not give one game."""
    built_in, totals = sum, []

    def watched(*terms):
        total = built_in(*terms)
        totals.append(type(total))
        return total

    positions = spaced(table, 0, 4)
    with monkeypatch.context() as patch:
        patch.setattr("builtins.sum", watched)
        for game, _ in positions:
            choose(game, "expert", Rng(0))
    assert float not in totals


@each_table
def test_a_move_reads_back_from_its_text_and_has_a_declared_verb(table):
    for game, _ in spaced(table, 0, 25):
        verbs = {verb.word for layer in (game, game.inner()) if layer for verb in layer.verbs}
        for move in game.legal():
            assert game.read(str(move).upper()) == move
            assert move.verb in verbs
            assert all(word and " " not in word for word in move.words())
