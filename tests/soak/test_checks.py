"""Each check of the soak fails when the fault that it looks for is put in."""

import signal
import sys
from contextlib import suppress
from threading import Event

import pytest

import realm
from realm.adventure.events import Changed
from realm.adventure.game import Adventure
from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.model.rules import Effect
from realm.present.adventure.presenter import AdventurePresenter
from realm.present.blocks import Prose
from realm.present.playing import Playing
from realm.session.session import Session
from realm.storage import phrases
from realm.storage.packs.bundles import Archive
from realm.storage.packs.problems import Problem
from realm.storage.saves.reading import read_saved
from soak import fuzz, running, samples
from soak.fuzz import limits, packs
from soak.games.play import Habits, Player
from soak.kills.killing import Gone, kill_repeatedly
from soak.trials import Broken, Counts, Series, attempt
from tests.helpers import content_from
from tests.present.kit import STORY, VALE


def failure_of(trial, seeds=range(1)):
    series = Series("test", trial, 1, 1)
    found = (attempt(series, seed, Counts()) for seed in seeds)
    return next((failure.cause for failure in found if failure), None)


def a_game(seed, counts):
    content = content_from(VALE + STORY)
    session = realm.start(content=content, seed=seed, heroes=["scout"], campaign="endless")
    habits = Habits(8, pages=400, loads=400, undos=1000 * (seed % 2))
    Player(session, seed, habits, counts).play()


def then(owner, name, change):
    """A fault that follows each call of a method. `change` is given the object and the result."""
    real = getattr(owner, name)

    def faulty(self, *given, **named):
        changed = change(self, result := real(self, *given, **named))
        return result if changed is None else changed

    return owner, name, faulty


def after_a_move(change):
    return then(Adventure, "apply", lambda game, _: change(game.state) and None)


def gold(state, amount):
    state.tally["gold"] += amount


def shown(text):
    return then(AdventurePresenter, "blocks", lambda _, blocks: [*blocks, Prose(text)])


def secret(game):
    return str(game.clone().state.streams["gear"].next())


def reloaded(change):
    real = Session.load
    return Session, "load", lambda path: (change(session := real(path)), session)[1]


class Boastful(Adventure):
    def apply(self, move):
        return [*super().apply(move), Changed("scout", "fame", 1)]


GAME_FAULTS = {
    "ZeroDivisionError": after_a_move(lambda state: 1 / 0),
    "a legal move or an outcome": (Adventure, "outcome", lambda *_: "won"),
    "listed twice": then(Adventure, "_moves", lambda _, moves: moves + moves[:1]),
    "card is lost or doubled": after_a_move(lambda state: state.encounters.pile.append("rat")),
    "gold, and the events give": after_a_move(lambda state: gold(state, 1)),
    "the events give": then(
        Adventure, "apply", lambda _, told: [*told, Changed("scout", "gold", 1)]
    ),
    "cap was gained untold": after_a_move(lambda state: state.heroes[0].bag.append("cap")),
    "was lost untold": after_a_move(lambda state: state.heroes[0].bag.clear()),
    "hidden: ['next']": then(Adventure, "view", lambda game, view: view | {"next": secret(game)}),
    "`page` depends on what is hidden": (AdventurePresenter, "title", lambda _, game: secret(game)),
    "a hidden id is shown: toll-gate": shown("toll-gate"),
    "the page lacks a legal move": then(Playing, "actions", lambda _, listed: listed[:0]),
    "undo gave another position": then(Session, "undo", lambda s, _: gold(s.game.state, 1)),
    "a load gave another position": reloaded(lambda session: gold(session.game.state, 1)),
    "a load gave another history": reloaded(lambda session: session.moves.append("rest")),
    "went on otherwise": reloaded(lambda session: setattr(session.game, "__class__", Boastful)),
}


def test_the_game_passes_without_a_fault():
    assert failure_of(a_game, range(3)) is None


@pytest.mark.parametrize("cause", GAME_FAULTS)
def test_a_fault_in_a_game_is_found(cause, monkeypatch):
    monkeypatch.setattr(*GAME_FAULTS[cause])
    assert cause in failure_of(a_game, range(3))


class Forgetful:
    """A front end in this process, which is dead after two moves."""

    def __init__(self, save, fault):
        self.save, self.fault, self.moves = save, fault, 0

    def start(self):
        self.session, self.dead = Session.load(self.save), Event()

    def offered(self):
        if self.fault == "crashes" and self.moves:
            raise Gone("it crashed")
        if self.moves == 2:
            self.dead.wait()
            raise Gone
        return self.session.legal()

    def play(self, line):
        self.moves += 1
        if self.fault == "forgets" and self.moves == 2:
            self.session.close()
        self.session.play(line)

    def kill(self):
        self.dead.set()

    def left(self, counts):
        if self.fault == "invents":
            self.session.play(self.session.legal()[0])
        elif self.fault == "alters":
            gold(self.session.game.state, 1)
            self.session.save()
        elif self.fault == "tears":
            self.save.write_bytes(self.save.read_bytes()[:-50])
        return read_saved(self.save)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("none", None),
        ("forgets", "2 moves were made, and 1 are saved"),
        ("invents", "a move that was never sent"),
        ("alters", "another state"),
        ("tears", "cut short"),
        ("crashes", "before it was killed"),
    ],
)
def test_a_fault_of_a_killed_front_end_is_found(fault, cause):
    def trial(seed, counts):
        with realm.start(content=content_from(VALE), seed=seed, campaign="endless") as twin:
            front = Forgetful(twin.save(), fault)
        try:
            kill_repeatedly(front, twin, 1, Rng(seed), counts)
        finally:
            front.session.close()

    found = failure_of(trial)
    assert cause in found if cause else found is None


def refuse_after_moving(screen, line, answer):
    screen.session.play(screen.session.legal()[0])
    raise RealmError("No.")


def refuse_in_silence(*_):
    raise RealmError("")


def crash(*_, **__):
    raise IndexError


FUZZ_FAULTS = [
    ("commands", "a refused line changed the game", (Playing, "_answer", refuse_after_moving)),
    ("commands", "a refusal has no cause", (Playing, "_answer", refuse_in_silence)),
    ("commands", "IndexError", (Playing, "_answer", crash)),
    ("sentences", "IndexError", (phrases, "folded", crash)),
    ("saves", "IndexError", ("realm.storage.saves.reading.parse", crash)),
    (
        "saves",
        "does not name the file",
        ("realm.storage.saves.errors.Damaged.__str__", lambda _: "No."),
    ),
    ("sheets", "IndexError", ("realm.storage.packs.sheets.reading.read_sheets", crash)),
    ("bundles", "IndexError", (Archive, "__init__", crash)),
    ("bundles", "a control character", (Problem, "__str__", lambda _: "\x1b[2J")),
    ("bundles", "would change the pack", (packs, "content_from_data", lambda _: None)),
]


@pytest.mark.parametrize(("name", "cause", "fault"), FUZZ_FAULTS)
def test_a_fault_of_a_parser_is_found(name, cause, fault, monkeypatch):
    monkeypatch.setattr(*fault)
    assert cause in failure_of(fuzz.TRIALS[name][0], range(10, 20))


def test_a_sentence_that_is_written_as_another_is_found(monkeypatch):
    monkeypatch.setitem(packs._PHRASES, Effect, (phrases.parse_effect, lambda _: "gold 77"))
    assert "is written as 'gold 77'" in failure_of(packs.sentences)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_limits_stop_a_parser_that_swallows_errors_and_notice_a_greedy_one(monkeypatch):
    with (
        pytest.raises(Broken, match="CPU-seconds"),
        limits.within(limits.Limits()),
        suppress(Exception),
    ):
        signal.raise_signal(signal.SIGPROF)
    monkeypatch.setattr(limits, "_peak_megabytes", iter([100, 601]).__next__)
    with pytest.raises(Broken, match="501 MB"), limits.within(limits.Limits()):
        pass


def test_a_sample_that_has_changed_or_does_not_end_is_found(monkeypatch):
    [saves] = running.series_of("samples.saves")
    gambit = [[path.name for path in samples.frozen_saves()].index("gambit-format-1.json")]
    assert failure_of(saves.trial, gambit) is None
    monkeypatch.setattr(samples, "_TO_THE_END", Habits(0, 0, 0))
    assert "did not end" in failure_of(saves.trial, gambit)
    monkeypatch.setattr(samples, "checksum", lambda _: 0)
    assert "not as frozen" in failure_of(saves.trial, gambit)
