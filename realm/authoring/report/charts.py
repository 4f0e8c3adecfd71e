"""Charts as inline SVG. The page's style sheet gives their classes colours."""

from html import escape
from math import ceil

from realm.authoring.report.parts import Bar, ReportTable, Survival, percent

# The plot of the survival chart, in the units of its view box.
LEFT, TOP, WIDE, HIGH = 46, 10, 690, 240


def bar_chart(bar: Bar, table: ReportTable) -> str:
    """One row's bar, as wide as its cell. The row's text says the same for a screen reader."""

    def at(value: float) -> float:
        return round(100 * (value - table.least) / (table.most - table.least), 2)

    start, end = sorted((at(0), at(bar.value)))
    kind = "bar below" if bar.value < 0 else "bar"
    shapes = [
        '<rect class="track" y="2" width="100%" height="14"/>',
        f'<rect class="{kind}" x="{start}%" y="2" width="{end - start:.2f}%" height="14"/>',
    ]
    if table.least:
        shapes.append(_line("zero", f"{at(0)}%", 0, f"{at(0)}%", 18))
    if bar.span:
        low, high = (f"{at(end)}%" for end in bar.span)
        shapes += [_line("whisker", x, 5, x, 13) for x in (low, high)]
        shapes.append(_line("whisker", low, 9, high, 9))
    return f'<svg width="100%" height="18" aria-hidden="true">{"".join(shapes)}</svg>'


def survival_chart(survival: Survival) -> str:
    """Bands for the games still in play, at the bottom, and for each way of ending."""
    ended = [sum(day) for day in zip(*survival.fates.values(), strict=True)]
    days = len(ended)
    bands = {"Still playing": [survival.games - gone for gone in ended], **survival.fates}
    shapes, legend = [], []
    floor = [0] * days
    for number, (label, games) in enumerate(bands.items()):
        if any(games):
            roof = [below + more for below, more in zip(floor, games, strict=True)]
            outline = _steps(roof, survival.games) + _steps(floor, survival.games)[::-1]
            shapes.append(f'<polygon class="band{number}" points="{" ".join(outline)}"/>')
            share = f" {percent(games[-1] / survival.games)}" if number else ""
            legend.append(f'<li><i class="band{number}"></i>{escape(label + share)}</li>')
            floor = roof
    for quarter in range(5):
        y = TOP + HIGH - HIGH * quarter // 4
        shapes.append(_line("grid", LEFT, y, LEFT + WIDE, y))
        shapes.append(_label(f"{25 * quarter}%", LEFT - 6, y + 4, "end"))
    for day in range(1, days + 1, ceil(days / (30 if days < 100 else 15))):
        shapes.append(_label(str(day), LEFT + WIDE * (day - 0.5) / days, TOP + HIGH + 16, "middle"))
    shapes.append(_label("at the end of day", LEFT + WIDE / 2, TOP + HIGH + 34, "middle"))
    return (
        f'<svg viewBox="0 0 {LEFT + WIDE + 4} {TOP + HIGH + 40}" role="img" '
        'aria-label="The share of games still in play, and ended in each way, by day">'
        f'{"".join(shapes)}</svg><ul class="legend">{"".join(legend)}</ul>'
    )


def _steps(heights: list[int], most: int) -> list[str]:
    return [
        f"{LEFT + WIDE * edge / len(heights):.1f},{TOP + HIGH - HIGH * height / most:.1f}"
        for day, height in enumerate(heights)
        for edge in (day, day + 1)
    ]


def _line(kind: str, x1: float | str, y1: float, x2: float | str, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def _label(text: str, x: float, y: float, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
