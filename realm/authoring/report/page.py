"""A report as one HTML page that needs no other file and runs no script."""

from collections.abc import Sequence
from html import escape

from realm.authoring.report.charts import bar_chart, survival_chart
from realm.authoring.report.parts import Names, Part, ReportTable, Section, Survival

# The colours are Okabe and Ito's, which stay apart for the colour-blind.
STYLE = """
:root { color-scheme: light dark; --ink: #222; --dim: #666; --paper: #fff; --faint: #eee; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e6e6; --dim: #aaa; --paper: #181818; --faint: #2c2c2c; }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; line-height: 1.2; }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem; border-bottom: 2px solid var(--faint); }
h1 + p { font-size: 1.15rem; font-weight: 600; }
p { margin: .35rem 0; }
section { break-inside: avoid; }
.scroll { overflow-x: auto; margin: .5rem 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .5rem; text-align: right; }
td { white-space: nowrap; }
thead th { color: var(--dim); font-size: .85rem; font-weight: 400; }
th:first-child { text-align: left; font-weight: 400; padding-left: 0; }
.chart { width: 42%; min-width: 6rem; }
svg { display: block; overflow: visible; }
text { fill: var(--dim); font-size: 12px; }
.track { fill: var(--faint); }
.bar { fill: #56b4e9; }
.below { fill: #e69f00; }
.whisker { stroke: var(--ink); stroke-width: 1.5; }
.zero { stroke: var(--dim); }
.grid { stroke: var(--paper); opacity: .6; }
.band0 { fill: #56b4e9; background: #56b4e9; }
.band1 { fill: #009e73; background: #009e73; }
.band2 { fill: #d55e00; background: #d55e00; }
.band3 { fill: #f0e442; background: #f0e442; }
.band4 { fill: #999; background: #999; }
.band5 { fill: #cc79a7; background: #cc79a7; }
ul { list-style: none; padding: 0; margin: .25rem 0 .75rem; display: flex; flex-wrap: wrap;
  gap: .25rem; font-size: .85rem; }
.names li { background: var(--faint); padding: 0 .4rem; border-radius: .2rem; max-width: 100%; }
.legend { justify-content: center; gap: 0 1.25rem; }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .35em;
  print-color-adjust: exact; }
"""


def as_page(sections: Sequence[Section]) -> str:
    """The first section's title is the page's."""
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(sections[0].title)}</title>",
        f"<style>{STYLE}</style></head><body>",
    ]
    for number, section in enumerate(sections):
        heading = "h2" if number else "h1"
        lines.append(f"<section><{heading}>{escape(section.title)}</{heading}>")
        lines += [*map(_part, section.parts), "</section>"]
    return "\n".join([*lines, "</body></html>", ""])


def _part(part: Part) -> str:
    if isinstance(part, ReportTable):
        return _table(part)
    if isinstance(part, Survival):
        return survival_chart(part)
    if isinstance(part, Names):
        names = "".join(f"<li>{escape(name)}</li>" for name in part.names)
        rest = f'</p><ul class="names">{names}</ul>' if names else " none.</p>"
        return f"<p>{escape(part.caption)}:{rest}"
    return f"<p>{escape(part)}</p>"


def _table(table: ReportTable) -> str:
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in table.headings)
    rows = []
    for row in table.rows:
        cells = "".join(f"<td>{escape(cell)}</td>" for cell in row.cells)
        chart = f'<td class="chart">{bar_chart(row.bar, table)}</td>' if row.bar else ""
        rows.append(f'<tr><th scope="row">{escape(row.label)}</th>{cells}{chart}</tr>\n')
    return (
        f'<div class="scroll"><table><thead><tr>{head}</tr></thead>\n'
        f"<tbody>{''.join(rows)}</tbody></table></div>"
    )
