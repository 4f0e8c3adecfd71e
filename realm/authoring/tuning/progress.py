"""What a tuning is doing. The clock is read only to tell the author, and decides nothing."""

from collections.abc import Callable, Sequence
from time import monotonic

from realm.authoring.tuning.knobs import Changes
from realm.authoring.tuning.samples import Sample
from realm.authoring.tuning.search import BUDGET, LOOKS, USUAL_GAMES
from realm.authoring.tuning.words import changes_text
from realm.prose.words import count


def duration_text(seconds: float) -> str:
    if seconds < 55:
        return count(max(5, 5 * round(seconds / 5)), "second")
    if seconds < 5400:
        return count(round(seconds / 60), "minute")
    return count(round(seconds / 3600), "hour")


class Progress:
    """`say` is for a line that stays, and `status` for one that the next replaces."""

    def __init__(
        self, say: Callable[[str], None], status: Callable[[str], None], pause: float, jobs: int
    ) -> None:
        self.say, self.status, self.pause, self.jobs = say, status, pause, jobs
        self.games = 0
        self.began = self.shown = monotonic()

    def __call__(self, changes: Changes, fresh: bool, samples: Sequence[Sample]) -> None:
        self.games += 1
        now = monotonic()
        if self.games == LOOKS[0]:
            each = (now - self.began) / max(self.games, self.jobs)
            usual, most = (duration_text(each * n) for n in (USUAL_GAMES, BUDGET))
            hard = f", or {most} if the search is hard" * (most != usual)
            self.say(
                f"At this pace on {count(self.jobs, 'core')}, expect about {usual}{hard}. "
                "Ctrl-C stops it and writes nothing."
            )
        if now - self.shown >= self.pause:
            self.shown = now
            won = f"won {sum(sample.won for sample in samples)} of {len(samples)}"
            doing = "Confirming" if fresh else "Trying"
            self.status(f"Game {self.games}, {won}. {doing} {changes_text(changes)}.")
