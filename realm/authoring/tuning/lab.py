"""Plays versions of the packs for the search, on any number of cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from functools import lru_cache

from attrs import evolve

from realm.authoring.tuning.addon import AddOn
from realm.authoring.tuning.knobs import Changes, Knob, edits_of
from realm.authoring.tuning.samples import Sample, play_sample
from realm.authoring.tuning.suspects import suspects
from realm.core.rng import Rng
from realm.model.content import Content
from realm.sim.plan import Plan
from realm.sim.playout import packed

# Called after each game with the version, whether its seeds are fresh, and its games so far.
Watcher = Callable[[Changes, bool, Sequence[Sample]], None]


def campaign_of(content: Content, plan: Plan) -> str:
    campaign: str = plan.options.campaign or content.settings.adventure.campaign
    return campaign


def can_be_won(content: Content, campaign: str) -> bool:
    return bool(content.campaign[campaign].chapters) or any(e.won for e in content.ending.values())


class PackLab:
    def __init__(
        self, addon: AddOn, plan: Plan, executor: Executor | None, jobs: int, watcher: Watcher
    ) -> None:
        self.addon, self.plan, self.watcher = addon, plan, watcher
        self.executor, self.jobs = executor, jobs
        self._samples: dict[object, list[Sample]] = {}
        self._allowed: dict[Changes, bool] = {}
        # A big pack's versions are too large to keep them all.
        self._version = lru_cache(8)(addon.version)

    def allows(self, changes: Changes) -> bool:
        if changes not in self._allowed:
            self._allowed[changes] = self._version(changes) is not None
        return self._allowed[changes]

    def _content(self, changes: Changes) -> Content:
        content = self._version(changes)
        if content is None:
            self.addon.check_unchanged()
        assert content
        return content

    def knobs(self, changes: Changes, samples: Sequence[Sample], easier: bool) -> list[Knob]:
        content = self._content(changes)
        return suspects(content, campaign_of(content, self.plan), samples, easier)

    def play(self, changes: Changes, seeds: int, games: int) -> Sequence[Sample]:
        samples = self._samples.setdefault((frozenset(edits_of(changes).items()), seeds), [])
        if len(samples) >= games:
            return samples[:games]
        # Not the seeds of `simulate`, which is thus a check on the result whatever its `--seed`.
        plan = evolve(self.plan, seed=Rng.stream(self.plan.seed, f"tune {seeds}").next())
        parcel, first = packed(self._content(changes)), len(samples)
        if self.executor is None:
            for number in range(first, games):
                samples.append(play_sample(parcel, plan, number))
                self.watcher(changes, seeds > 0, samples)
            return samples[:games]
        # Cores that would stand idle play ahead. The search sees only the games that it asked for.
        numbers = range(first, games + (first - games) % self.jobs)
        for future in [self.executor.submit(play_sample, parcel, plan, n) for n in numbers]:
            # On Windows, only a wait with a timeout notices Ctrl-C.
            while not wait([future], 0.2).done:
                pass
            samples.append(future.result())
            self.watcher(changes, seeds > 0, samples)
        return samples[:games]
