"""The commands that touch files, which a game has only at a terminal."""

from realm.core.errors import RealmError
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.present.blocks import Prose
from realm.present.playing import Playing
from realm.present.presenter import Command, Reply
from realm.present.presenters import Commands
from realm.present.screen import Answer
from realm.session.session import Session
from realm.terminal import garbage
from realm.terminal.pasting import load_command


class TerminalPlaying(Playing):
    def __init__(self, session: Session, *, attended: bool = False, telling: bool = True) -> None:
        export = Command(
            "export",
            "export FILE",
            "Save in a file in any folder, and go on saving there.",
            self._export,
            in_full=True,
            verbatim=True,
        )
        super().__init__(
            session,
            [export],
            attended=attended,
            telling=telling,
            typed=telling,
            how_to_load=load_command,
        )

    def answer(self, line: str) -> Answer:
        garbage.little_and_often()
        return super().answer(line)

    def commands(self) -> Commands:
        found = super().commands()
        # Only a real map takes arguments; elsewhere the word stands for `look`.
        if (bound := found["map"]).command.complete:
            from realm.terminal.map.export import map_command

            found["map"] = bound._replace(command=map_command(bound.command))
        return found

    def _export(self, _: AnyGame, move: Move) -> Reply:
        if not move.args:
            raise RealmError("Name the file, as in: export ~/realm.json")
        path = self.session.save_to(move.arg.strip('"'))
        return Reply([Prose(f"Saved in {path}.")])
