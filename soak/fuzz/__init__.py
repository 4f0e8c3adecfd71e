"""Odd input for the parsers. Each input is read, or refused with its cause, within limits."""

from soak.fuzz import commands, packs, saves
from soak.fuzz.limits import Limits, within
from soak.trials import Counts, Series, Trial

# Each with the number of its trials in a full run.
TRIALS: dict[str, tuple[Trial, int]] = {
    "commands": (commands.at_a_game, 2000),
    "menus": (commands.at_the_menus, 200),
    "sentences": (packs.sentences, 600),
    "saves": (saves.saves, 1500),
    "sheets": (packs.sheets, 1000),
    "bundles": (packs.bundles, 1500),
}


def _limited(trial: Trial) -> Trial:
    def limited(seed: int, counts: Counts) -> None:
        with within(Limits()):
            trial(seed, counts)

    return limited


SERIES = tuple(
    Series(f"fuzz.{name}", _limited(trial), size, size // 10)
    for name, (trial, size) in TRIALS.items()
)
