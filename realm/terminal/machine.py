"""The `--json` front end: one line at the start, then one for each line read."""

import json
from collections.abc import Sequence
from typing import Any

from realm.present.playing import Playing
from realm.present.screen import Answer
from realm.present.spoken import lines
from realm.session.session import Session
from realm.terminal import streams
from realm.terminal.commands import TerminalPlaying
from realm.terminal.conversation import page_blocks


def play_json(session: Session) -> None:
    playing = TerminalPlaying(session, telling=False)
    answer = Answer(events=session.opening)
    _reply(playing, answer, seed=session.seed)
    while not answer.leaving:
        try:
            line = streams.read_line()
        except EOFError:
            return
        answer = playing.answer(line)
        if answer.moved and session.outcome():
            from realm.terminal.ending import commemorate

            for trouble in commemorate(session).troubles:
                streams.write(trouble, err=True)
        _reply(playing, answer)


def _reply(playing: Playing, answer: Answer, **extra: Any) -> None:
    session = playing.session
    events = [event.to_json() for event in session.seen(answer.events)]
    if len(playing.presenters.humans) > 1:
        extra["seat"] = session.viewer
    if session.save_error:
        extra["save_error"] = session.save_error
    reply = {
        "ok": answer.error is None,
        "error": answer.error and streams.harmless(answer.error),
        "events": [*events, *(answer.data or _text(playing, answer))],
        "view": session.view(),
        "legal": session.legal(),
        "outcome": session.outcome(),
        **extra,
    }
    streams.write(json.dumps(reply))


def _text(playing: Playing, answer: Answer) -> Sequence[dict[str, Any]]:
    said = lines([*answer.remark, *(page_blocks(playing.page()) if answer.opened else ())])
    return [{"type": "text", "text": "\n".join(said)}] if said else ()
