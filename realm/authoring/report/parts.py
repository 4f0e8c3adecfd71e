"""What a report is made of, before it becomes text or a page."""

from collections.abc import Sequence
from typing import NamedTuple


class Bar(NamedTuple):
    """A value, with the ends of its confidence interval if it has one."""

    value: float
    span: tuple[float, float] | None = None


class Row(NamedTuple):
    label: str
    cells: Sequence[str]
    bar: Bar | None = None


class ReportTable(NamedTuple):
    """The first heading is the labels'. Bars are drawn from 0 on a scale from `least` to `most`."""

    headings: Sequence[str]
    rows: Sequence[Row]
    most: float = 1
    least: float = 0


class Names(NamedTuple):
    """A list that may be long: text gives its start, and a page all of it."""

    caption: str
    names: Sequence[str]


class Survival(NamedTuple):
    """For each fate, how many of the games had met it by the end of each day."""

    games: int
    fates: dict[str, list[int]]


Part = str | ReportTable | Names | Survival


class Section(NamedTuple):
    title: str
    parts: Sequence[Part]
    # Detail that would crowd a terminal.
    page_only: bool = False


def percent(share: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{100 * share:.1f}%"
