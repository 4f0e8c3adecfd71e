"""Every command, all through seeded games and after their end, in all three kinds of output."""

import json
import re

import pytest

from realm.core.games import TAVERN_GAMES
from realm.core.rng import Rng
from realm.present.actions import arguments
from realm.present.playing import Playing
from realm.present.presenters import GAME_OVER
from realm.present.spoken import lines as said
from realm.present.text import spoken
from realm.session.session import Session
from realm.storage.codec import to_json
from realm.terminal import streams
from realm.terminal.machine import play_json
from tests.contract.tables import TABLES, content, options_for
from tests.present.kit import replies
from tests.terminal.consoles import Drawing, Scripted, converse

# These write or leave, and have tests of their own.
UNASKED = ("save", "checkpoint", "export", "quit")
# Between one round of questions and the next; a short game needs them closer.
STRIDES = {"fight": 4, "gambit": 4}
ADVICE = re.compile(
    r"\b(Try|[Tt]ype|Choose|Name|Say|Play on|Focus on|first|Answer|help|Did you mean)\b"
)


def start(table, seed):
    name = table.split()[0]
    bots = {"lanes": 1, "horde": 1, "atlantis": 3 if "four" in table else 1}.get(name, 0)
    seats = "human", *["random"] * bots
    return Session.start(name, content(), seed, options_for(table), seats)


def script(table, seed, wager=None):
    """A random game, with every command typed now and then, and after the end.

    With a `wager`, the game begins with it, and the lines stop when it is settled or given up.
    """
    session, rng, lines = start(table, seed), Rng(seed), []
    shell, asked = Playing(session), set()

    def type_(line):
        lines.append(line)
        shell.answer(line)

    def ask_everything():
        for name in shell.commands():
            if name in UNASKED or name not in shell.commands():
                continue
            offered = [word for word in arguments(shell.commands()[name]) if word]
            for rest in ("", *([rng.choice(offered)] if offered else [])):
                type_(f"{name} {rest}".strip())

    stride, due = STRIDES.get(table, 60), 0
    if wager:
        type_(f"wager {wager}")
        assert session.game.inner().name == wager
    while (legal := session.legal()) and (session.game.inner() or not wager):
        moment = (
            shell.presenters.front().game.name,
            legal[0].split()[0] in ("attack", "take", "loot"),
        )
        if len(session.moves) >= due or moment not in asked:
            asked.add(moment)
            due, stride = len(session.moves) + stride, 2 * stride
            ask_everything()
        if legal := session.legal():
            inner = session.game.inner()
            enough = inner and len(session.moves) > 15
            type_(
                "concede" if enough else rng.choice([*map(str, inner.legal())] if inner else legal)
            )
    ask_everything()
    return lines


def answers(table, seed, lines, kind, patch):
    """What the front end made of each line; with no kind of console, the JSON one."""
    session, found, answer = start(table, seed), [], Playing.answer

    def recorded(self, line):
        before, played = to_json(session.game.state), len(session.moves)
        over = session.outcome() is not None
        result = answer(self, line)
        text = said([*result.remark, *(self.page().blocks if result.opened else ())])
        moved = len(session.moves) != played
        shown = text or result.data or result.opened
        assert result.error or shown or moved or line == "quit", f"{line} has no answer"
        assert moved or to_json(session.game.state) == before, f"{line} changed the game"
        assert not (result.error and moved)
        assert not result.error or ADVICE.search(result.error), (line, result.error)
        assert not (over and result.error and "to settle" in result.error), line
        found.append((line, result.error, len(session.moves), text))
        return result

    with patch.context() as within:
        within.setattr(Playing, "answer", recorded)
        if kind:
            converse(session, console=kind(*lines, interactive=False))
        else:
            typed, written = iter([*lines, "quit"]), []
            within.setattr(streams, "read_line", lambda: next(typed))
            within.setattr(streams, "write", lambda text, **_: written.append(json.loads(text)))
            play_json(session)
            for (_, error, _, text), reply in zip(found, written[1:], strict=True):
                assert reply["error"] == error
                assert reply["events"] or not text
    return found[: len(lines)]


@pytest.mark.parametrize("seed", [2])
@pytest.mark.parametrize(
    ("table", "wager"),
    [
        *((table, None) for table in TABLES if "wagers" not in table),
        *(("adventure", game) for game in TAVERN_GAMES),
    ],
)
def test_every_command_answers_alike_in_every_output(table, wager, seed, monkeypatch):
    lines = script(table, seed, wager)
    plain, drawn, machine = (
        answers(table, seed, lines, kind, monkeypatch) for kind in (Scripted, Drawing, None)
    )
    assert len(plain) == len(lines)
    assert plain == drawn == machine


def test_why_knows_of_the_last_deal_with_json(pack):
    first = replies("play", *pack, "--seed", 1)[0]["legal"][0]
    _, walked, why = replies("play", *pack, "--seed", 1, lines=[first, "why deal"])
    [deal] = [event for event in walked["events"] if event["type"] == "deal"]
    assert why["events"][0]["text"].startswith(f"The deal at {deal['clearing']}")


def finished(table, seed=1):
    session, rng = start(table, seed), Rng(seed)
    while legal := session.legal():
        session.play(legal[-1] if table == "lanes" else rng.choice(legal))
    return session


def test_after_the_opponents_winning_move_the_hand_is_still_the_players():
    session = finished("lanes")
    assert session.game.seat() == 1
    screen = Playing(session)
    screen.answer("hand")
    held = {content().lanes_card[card].name for card in session.game.state.sides[0].hand}
    (hand,) = screen.page().blocks
    assert {re.sub(r" x\d+$", "", spoken(card.name)) for card in hand.cards} == held


@pytest.mark.parametrize("table", ["fight", *TAVERN_GAMES])
def test_a_finished_game_says_how_it_ended_and_how_to_leave(table):
    session = finished(table)
    screen, ending = Playing(session), {"won": "you won", "lost": "you lost", "draw": "a draw"}
    assert screen.answer("look").opened
    assert ending[session.outcome()] in said(screen.page().blocks)[-1]
    shorthands = [name for name, (command, _) in screen.commands().items() if command.steps]
    for line in ("hint", *screen.presenters.front().presenter.verbs, *shorthands):
        assert screen.answer(line).error == GAME_OVER
