"""The `--json` front end: one line at the start, then one for each line read."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from realm.core.events import Event
from realm.present.presenter import Reply
from realm.present.presenters import Stage
from realm.session.session import Session
from realm.shell.choices import keep_numbers
from realm.shell.interpreter import Answer, Interpreter
from realm.terminal import streams
from realm.terminal.ending import commemorate
from realm.terminal.layout import flat
from realm.terminal.text import Screen


def play_json(session: Session) -> None:
    stage = Stage(session, Screen())
    interpreter = Interpreter(stage)
    answer = Answer(events=session.opening)
    session.listener = partial(_note, stage)
    _note(stage, session.opening)
    _reply(stage, answer, seed=session.seed)
    while answer.meant != "quit":
        try:
            line = streams.read_line()
        except EOFError:
            return
        keep_numbers(stage)
        was_over = session.outcome() is not None
        answer = interpreter.answer(line)
        if session.outcome() and not was_over:
            for trouble in commemorate(session).troubles:
                streams.write(trouble, err=True)
        _reply(stage, answer)


def _note(stage: Stage, events: Sequence[Event]) -> None:
    presenter = stage.show(stage.session.game).presenter
    for event in stage.session.seen(events):
        presenter.note(event)


def _reply(stage: Stage, answer: Answer, **extra: Any) -> None:
    session = stage.session
    events = [event.to_json() for event in session.seen(answer.events)]
    if len(stage.humans) > 1:
        extra["seat"] = session.viewer
    if session.save_error:
        extra["save_error"] = session.save_error
    reply = {
        "ok": answer.error is None,
        "error": answer.error and streams.harmless(answer.error),
        "events": [*events, *_remarks(answer.reply)],
        "view": session.view(),
        "legal": session.legal(),
        "outcome": session.outcome(),
        **extra,
    }
    streams.write(json.dumps(reply))


def _remarks(reply: Reply | None) -> Sequence[dict[str, Any]]:
    if reply is None:
        return ()
    if reply.events or not reply.lines:
        return reply.events
    return [{"type": "text", "text": "\n".join(map(flat, reply.lines))}]
