"""The commands of the shell itself, which every game has."""

from collections.abc import Callable
from functools import partial

from realm.core.errors import RealmError
from realm.core.game import AnyGame
from realm.prose.words import series
from realm.shell import help as manual
from realm.shell.choices import described, shown, slots
from realm.shell.panel import listing
from realm.shell.pasting import load_command
from realm.shell.presenter import Command, Reply
from realm.shell.stage import GAME_OVER, Stage

# Each command with the game that it is to be handed.
Commands = dict[str, tuple[Command, AnyGame]]


def commands_of(stage: Stage) -> Commands:
    """The commands open now, by name: the shell's and those of each presenter."""

    def own(name: str, arguments: str, text: str, show: Callable[[Stage, str], Reply]) -> Command:
        syntax = f"{name} {arguments}".strip()
        return Command(name, syntax, text, lambda _, rest: show(stage, rest))

    shell = (
        own("help", "[WORD]", "Explain a move, a command, a rule or a card.", _help)._replace(
            aliases=("?",), complete=partial(_help_words, stage)
        ),
        own("look", "", "Show the position again.", _look)._replace(aliases=("l",)),
        own("moves", "", "List every legal move.", _moves),
        own("options", "", "List the numbered options in full.", _options),
        own("hint", "", "Ask what the expert would play.", _hint),
        own("undo", "", "Take back a move, but never past a revealed card or a roll.", _undo),
        own("save", "[NAME]", "Save now; with a name, go on saving under that name.", _save),
        own("checkpoint", "LABEL", "Keep a copy of this position to load later.", _checkpoint),
        own("export", "FILE", "Save in a file in any folder, and go on saving there.", _export),
        own("quit", "", "Leave the game.", lambda *_: Reply(()))._replace(aliases=("q", "exit")),
    )
    # A game without a map of its own has a board, which `look` shows.
    found: Commands = {"map": (own("map", "", "The same as look.", _look), stage.session.game)}
    for presenter, game in reversed(stage.layers()):
        found.update({command.name: (command, game) for command in presenter.commands()})
    found.update({command.name: (command, stage.session.game) for command in shell})
    return found


def _declared(stage: Stage) -> list[Command]:
    return [command for command, _ in commands_of(stage).values()]


def _help(stage: Stage, word: str) -> Reply:
    if word:
        return Reply(manual.explain(stage, _declared(stage), word))
    return Reply(manual.overview(stage, _declared(stage)))


def _help_words(stage: Stage, _: AnyGame) -> dict[str, str]:
    return manual.words(stage, _declared(stage))


def _look(stage: Stage, _: str) -> Reply:
    presenter, game = stage.front()
    lines = list(presenter.scene(game, stage.session.viewer))
    if not game.legal():
        lines.append(f"The game is over: {_result(stage)}.")
    return Reply(lines)


def _result(stage: Stage) -> str:
    game = stage.session.game
    if len(stage.humans) > 1:
        winners = [name for seat, name in enumerate(stage.names) if game.outcome(seat) == "won"]
        return f"{series(winners)} won" if winners else "a draw"
    outcome = stage.session.outcome()
    return "a draw" if outcome == "draw" else f"you {outcome}"


def _moves(stage: Stage, _: str) -> Reply:
    moves = [described(stage, commands_of(stage), move) for move in stage.session.legal()]
    return Reply(listing(moves, stage.screen, numbers=False) or [GAME_OVER])


def _options(stage: Stage, _: str) -> Reply:
    return Reply(listing(shown(stage, commands_of(stage), slots(stage)), stage.screen))


def _hint(stage: Stage, _: str) -> Reply:
    if not stage.session.game.legal():
        raise RealmError(GAME_OVER)
    move = stage.session.hint()
    detail = described(stage, {}, move).detail
    line = [("", "The expert would play "), ("move", move), ("", f": {detail}" if detail else ".")]
    return Reply([line], [{"type": "hint", "command": move}])


def _undo(stage: Stage, _: str) -> Reply:
    viewer = stage.session.viewer
    try:
        move = stage.session.undo()
    except RealmError as error:
        onward = "Play on from here" if stage.session.game.legal() else "Type quit to leave"
        raise RealmError(f"{error} {onward}.") from None
    # Another player's move may name a hidden card.
    if stage.session.viewer != viewer:
        return Reply(["Took back the last move."])
    return Reply([[("", "Took back "), ("move", move), ("", ".")]])


def _save(stage: Stage, name: str) -> Reply:
    stage.session.save(name or None)
    return Reply([f"Saved as {stage.session.address}."])


def _checkpoint(stage: Stage, label: str) -> Reply:
    if not label:
        raise RealmError("Give the checkpoint a label, as in: checkpoint before the lair")
    name = stage.session.checkpoint(label).stem
    return Reply([f"Checkpoint kept. To return to it: {load_command(name)}"])


def _export(stage: Stage, file: str) -> Reply:
    if not file:
        raise RealmError("Name the file, as in: export ~/realm.json")
    path = stage.session.save_to(file.strip('"'))
    return Reply([f"Saved in {path}."])
