"""`python -m soak`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from soak import running
from soak.running import PARTS, Batch, Result
from soak.trials import Series


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("parts", metavar="[PART]...", nargs=-1)
@click.option("--jobs", type=click.IntRange(1), default=1, metavar="N", help="Processes.")
@click.option(
    "--seed", type=click.IntRange(0, 2**62), default=0, metavar="N", help="The first seed."
)
@click.option(
    "--scale",
    type=click.FloatRange(0, 1000),
    default=1.0,
    metavar="F",
    help="The share of a full run. With 0, one trial of each series.",
)
@click.option(
    "--log",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add the counts to this file as they come, and skip the seeds that it has.",
)
def main(parts: tuple[str, ...], jobs: int, seed: int, scale: float, log: Path | None) -> None:
    """Run the long tests, print their counts, and exit 1 if any failed.

    A PART is games, kills, fuzz or samples, or one of their series, such as games.lanes.
    """
    with TemporaryDirectory(prefix="realm-cache-") as cache, patch.dict(os.environ):
        os.environ["REALM_CACHE"] = cache
        chosen = {each.name: each for name in parts or PARTS for each in _series(name)}
        results = [each for each in _logged(log) if each.series in chosen] if log else []
        for failure in (failure for each in results for failure in each.failures):
            click.echo(failure)
        todo = [
            batch
            for each in chosen.values()
            for batch in running.batches(each, running.seeds_of(each, seed, scale), results)
        ]

        def progress(batch: Batch) -> float:
            return (batch.seeds.start - seed) / chosen[batch.series].size

        # The series advance together, so that a run which is stopped has the mix of a full one.
        try:
            for result in running.run_batches(sorted(todo, key=progress), jobs):
                results.append(result)
                if log:
                    running.append(log, result)
                for failure in result.failures:
                    click.echo(failure)
        finally:
            for name in chosen:
                click.echo(running.summary(name, [each for each in results if each.series == name]))
    if any(each.failures for each in results):
        raise SystemExit(1)


def _logged(log: Path) -> list[Result]:
    try:
        return running.read_log(log)
    except (ValueError, TypeError):
        raise click.UsageError(f"{log} is not a log of the soak.") from None


def _series(name: str) -> list[Series]:
    if found := running.series_of(name):
        return found
    known = [each.name for each in running.series_of(name.partition(".")[0])] or PARTS
    raise click.UsageError(f"There is no part {name!r}. Choose from {', '.join(known)}.")


if __name__ == "__main__":
    main(prog_name="python -m soak")
