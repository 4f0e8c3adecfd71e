"""Every problem in a stack of packs, found in one run."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from realm.authoring import lint
from realm.authoring.pictures import inspect_pictures
from realm.authoring.sheets import inspect_sheets
from realm.authoring.show import filled
from realm.model.content import KINDS
from realm.storage.packs.art import art_faults
from realm.storage.packs.loading import Loaded, read_packs
from realm.storage.packs.problems import Problem

# The shipped packs that make one game. `post` stands alone, and is checked by name.
_TOGETHER = ("base", "core", "tavern")


class Verdict(NamedTuple):
    problems: list[Problem]
    counts: dict[str, int]
    packs: list[str]

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def to_data(self) -> dict[str, Any]:
        keys = ("severity", "file", "line", "column", "message")
        problems = [{key: getattr(problem, key) for key in keys} for problem in self.problems]
        return {"ok": self.ok, "problems": problems, "counts": self.counts}

    def lines(self) -> Iterator[str]:
        yield from map(str, self.problems)
        if self.ok and self.counts:
            packs = f"{', '.join(self.packs)}:".split()
            counts = [f"{kind} {count}," for kind, count in self.counts.items()]
            yield filled("Entries in", [*packs, *counts], 79).removesuffix(",")
        errors = sum(problem.severity == "error" for problem in self.problems)
        tally = ((errors, "error"), (len(self.problems) - errors, "warning"))
        yield ", ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in tally) + "."


def inspect(loaded: Loaded) -> None:
    """Report what is wrong with the packs, though it does not stop them from loading."""
    if loaded.content is not None:
        for fault in lint.warnings(loaded.content, loaded.stack.wrote):
            loaded.note(fault._replace(severity="warning"))
        for fault in art_faults(loaded):
            loaded.note(fault)
        inspect_pictures(loaded)
        inspect_sheets(loaded)


def play_tests(loaded: Loaded) -> Iterator[str]:
    """Report the story tests that fail. Each one's id is given once it has been played."""
    if (content := loaded.content) and content.test and not loaded.report.failed:
        from realm.authoring.story.testing import failures

        untested: dict[str, Any] = {"test": {}}
        played = evolve(content, **untested)
        for key, test in content.test.items():
            for fault in failures(played, test):
                loaded.note(fault.under("test", key))
            yield key


def checked(packs: Sequence[str | Path]) -> Loaded:
    """The packs, with every problem in their report."""
    loaded = read_packs(packs, with_tests=True)
    inspect(loaded)
    list(play_tests(loaded))
    return loaded


def check_packs(packs: Sequence[str | Path] = ()) -> Verdict:
    """Check these packs as one stack; with none named, those of the usual game."""
    loaded = checked(packs or _TOGETHER)
    drafts = loaded.stack.drafts
    counts = {kind: len(drafts[kind]) for kind in KINDS if drafts[kind]}
    return Verdict(loaded.report.problems, counts, [each.pack.id for each in loaded.folders])
