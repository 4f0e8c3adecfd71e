"""Playing a pack's story tests."""

from collections.abc import Iterator

from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds, measure
from realm.adventure.options import AdventureOptions, Staging
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import Choosing
from realm.core.errors import Refused
from realm.model.checks import listed
from realm.model.content import Content
from realm.model.rules import Condition, options
from realm.model.scenes import StoryTest
from realm.present.playing import Playing
from realm.present.presenters import Commands, worded
from realm.session.session import Session
from realm.storage.faults import Fault, quoted
from realm.storage.phrases import write_condition

_MEND = "mend the story, or the test"
# So many moves are listed in a message.
_FEW = 8


class _Script(Playing):
    def commands(self) -> Commands:
        """Only shorthands for moves, so that a pack's test can write no file."""
        return {name: each for name, each in super().commands().items() if each.command.steps}


def failures(content: Content, test: StoryTest) -> Iterator[Fault]:
    """Paths start within the test."""
    staging = Staging(
        test.scene, test.given, tuple(c for c in test.past if isinstance(c, Condition))
    )
    start = AdventureOptions(heroes=test.heroes, campaign=test.campaign, staging=staging)
    try:
        session = Session.start("adventure", content, test.seed, start)
    except Refused as refused:
        yield Fault((), f"the test cannot start: {worded('adventure', content, refused)}")
        return
    script = _Script(session, telling=False)
    for at, line in enumerate(test.moves):
        answer = script.answer(line)
        if not answer.moved:
            reason = (answer.error or "it plays no move").rstrip(".")
            legal = session.legal()
            fix = f"the moves here include {listed(legal[:_FEW])}" if legal else "take it out"
            yield Fault(("moves", at), f"{quoted(line)} cannot be played: {reason}", fix)
            return
    assert isinstance(session.game, Adventure)
    yield from _conditions(session.game, test)
    yield from _choices(session.game, test)
    if test.ending and (reached := session.game.state.story.ending) != test.ending:
        found = f"it ends in `{reached}`" if reached else "no ending is reached"
        yield Fault(("ending",), f"the test fails: {found}", _MEND)


def _conditions(game: Adventure, test: StoryTest) -> Iterator[Fault]:
    context = Context(game.state.heroes[0])
    for at, clause in enumerate(test.then):
        if not holds(game, context, (clause,)):
            values = "".join(
                f", as `{f'{each.word} {each.ref}'.strip()}` is {measure(game, context, each)}"
                for each in options(clause)
                if each.op
            )
            cause = f"the test fails: `{write_condition(clause)}` does not hold{values}"
            yield Fault(("then", at), cause, _MEND)


def _choices(game: Adventure, test: StoryTest) -> Iterator[Fault]:
    task = None if game.state.ending else game.task
    offered = game.content.scene[task.scene].choices if isinstance(task, Choosing) else {}
    legal = {str(move) for move in game.legal()}
    for key, words in (("open", test.open), ("closed", test.closed)):
        for at, word in enumerate(words):
            if not isinstance(task, Choosing):
                yield Fault((key, at), "the test fails: no scene is waiting for a choice", _MEND)
            elif word not in offered:
                cause = f"the test fails: the scene `{task.scene}` has no choice `{word}`"
                yield Fault((key, at), cause, _MEND, (word, offered))
            elif (f"choose {word}" in legal) != (key == "open"):
                yield Fault((key, at), f"the test fails: `{word}` is not {key}", _MEND)
