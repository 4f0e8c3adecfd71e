"""`python -m benchmarks`: measure the rows, and print them as a Markdown table."""

import platform
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from benchmarks import browser, growth, playouts, preview, prompt, published, release, solving
from benchmarks.exploits.search import exploits
from benchmarks.measure import Finding, Unavailable
from realm.sim.pool import cores

ROWS: dict[str, Callable[[], Iterator[Finding]]] = {
    "menu": prompt.menu,
    "start": prompt.first_prompt,
    "move": prompt.move,
    "click": browser.click,
    "reload": preview.reload,
    "published": published.published,
    "random": playouts.random_play,
    "cores": playouts.two_cores,
    "deal": solving.deal,
    "map": growth.large_map,
    "check": growth.large_pack,
    "memory": prompt.memory,
    "forecast": solving.large_fight,
    "experts": playouts.experts,
    "release": lambda: release.side_by_side(click.get_current_context().params["release_folder"]),
}
# These measure no speed, so they run only when named, and stay out of the page.
SEARCHES: dict[str, Callable[[], Iterator[Finding]]] = {"exploits": exploits}
HEADINGS = ("row", "what", "Realm", "baseline", "ratio", "target", "met")
PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
SECTION = "\n## Figures\n"


def machine() -> str:
    listing = Path("/proc/cpuinfo")
    lines = listing.read_text().splitlines() if listing.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"{next(names, platform.machine())}, {cores()} cores, {platform.system()}, "
        f"{platform.python_implementation()} {platform.python_version()}."
    )


def table_line(row: str, finding: Finding) -> str:
    ratio = "" if finding.ratio is None else f"{finding.ratio:.{2 * (finding.ratio < 100)}f}"
    met = {True: "yes", False: "**no**", None: ""}[finding.met]
    cells = [f"`{row}`", finding.what, finding.realm, finding.baseline, ratio, finding.target, met]
    return f"| {' | '.join(cells)} |"


def findings(row: str) -> Iterator[Finding]:
    try:
        yield from (ROWS | SEARCHES)[row]()
    except Unavailable as reason:
        yield Finding("not measured", "", str(reason))


def with_figures(page: str, lines: Sequence[str]) -> str:
    before, _, rest = page.partition(SECTION)
    return "\n".join([before + SECTION, *lines, rest[rest.index("\n## ") :]])


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice([*ROWS, *SEARCHES]))
@click.option("--write", is_flag=True, help="Put the table in docs/performance.md.")
@click.option(
    "--release",
    "release_folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="The source of a release, for the row `release`.",
)
def main(rows: Sequence[str], write: bool, **_: object) -> None:
    """Measure these rows, or all of them. The exit status is 1 if a target is missed."""
    if write and rows:
        raise click.UsageError("--write replaces the whole table, so name no rows.")
    lines = [machine(), "", f"| {' | '.join(HEADINGS)} |", "|---" * len(HEADINGS) + "|"]
    click.echo("\n".join(lines))
    missed = False
    for row in rows or ROWS:
        for finding in findings(row):
            lines.append(table_line(row, finding))
            click.echo(lines[-1])
            missed |= finding.met is False
    if write:
        PAGE.write_text(with_figures(PAGE.read_text("utf-8"), lines), "utf-8", newline="\n")
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
