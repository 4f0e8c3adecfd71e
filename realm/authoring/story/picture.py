"""The story's graph as an SVG: each thread of it runs from left to right, one under another."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape

from rich.cells import cell_len, set_cell_size

from realm.authoring.story.graph import Graph, Key, Link
from realm.storage.faults import printable

_WIDTH, _HEIGHT, _COLUMN, _ROW, _MARGIN = 190, 52, 290, 72, 40
_LETTERS = 27
_KEY = "A solid arrow leads to, or sets. A dashed one is tested by. A red box is never reached."
_STYLE = """
text { font: 11px system-ui, sans-serif; fill: #444; }
.name { font-size: 12px; font-weight: 600; fill: #111; }
.label { text-anchor: end; paint-order: stroke; stroke: #fff; stroke-width: 3px; }
rect { fill: #eee; stroke: #666; }
.scene { fill: #dcecf8; } .ending { fill: #d5efe3; } .mark, .counter { fill: #fdf3cf; }
.lost { stroke: #d55e00; stroke-width: 3px; }
path { fill: none; stroke: #555; marker-end: url(#tip); }
.tests { stroke: #999; stroke-dasharray: 5 3; } .clears { stroke: #d55e00; }
"""


def _text(text: str, letters: int = _LETTERS) -> str:
    text = printable(text)
    return escape(text if cell_len(text) <= letters else f"{set_cell_size(text, letters - 1)}…")


def laid_out(graph: Graph) -> dict[Key, tuple[int, int]]:
    """Each node stands a column past the first that leads to it, on the next free row."""
    after: dict[Key, list[Key]] = defaultdict(list)
    for link in sorted(graph.links, key=lambda link: link.how != "leads"):
        if link.source != link.target and link.source[0] != "counter":
            after[link.source].append(link.target)
    led_to = {key for keys in after.values() for key in keys}
    spots: dict[Key, tuple[int, int]] = {}
    claimed: set[Key] = set()
    row = 0
    for root in sorted(graph.nodes, key=lambda key: (key in led_to, not after[key])):
        waiting = [] if root in claimed else [(root, 0)]
        claimed.add(root)
        while waiting:
            key, column = waiting.pop()
            spots[key] = _MARGIN + column * _COLUMN, _MARGIN + row * _ROW
            new = [each for each in dict.fromkeys(after[key]) if each not in claimed]
            claimed.update(new)
            waiting += [(each, column + 1) for each in reversed(new)]
            row += not new
    return spots


def _arrows(graph: Graph, spots: dict[Key, tuple[int, int]]) -> Iterator[str]:
    alike: dict[tuple[Key, Key, str], list[Link]] = defaultdict(list)
    for link in graph.links:
        alike[link.source, link.target, link.how].append(link)
    arrivals: dict[Key, int] = defaultdict(int)
    for (source, target, how), links in alike.items():
        (x, y), (to_x, to_y) = spots[source], spots[target]
        x, y, to_y = x + _WIDTH, y + _HEIGHT // 2, to_y + 12 + 12 * (arrivals[target] % 4)
        arrivals[target] += 1
        # An arrow that goes back passes under its row.
        dip = _ROW * 2 // 3 if to_x < x else 0
        bend = f"C{x + 60} {y + dip} {to_x - 60} {to_y + dip} {to_x} {to_y}"
        tip = escape(printable("; ".join(link.phrase for link in links)))
        yield f'<path class="{how}" d="M{x} {y} {bend}"><title>{tip}</title></path>'
        choices = dict.fromkeys(link.choice for link in links if link.choice)
        if choices and how != "tests" and not dip:
            label = _text(", ".join(choices), 14)
            yield f'<text class="label" x="{to_x - 10}" y="{to_y - 2}">{label}</text>'


def picture(graph: Graph) -> str:
    spots = laid_out(graph)
    width = max([560, *(x + _WIDTH + 2 * _MARGIN for x, _ in spots.values())])
    height = max([_ROW, *(y + _ROW + _MARGIN for _, y in spots.values())])
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="realm-story" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" style="background: #fff">',
        f"<title>The story's graph</title><style>{_STYLE}</style>",
        '<marker id="tip" refX="8" refY="4" markerWidth="8" markerHeight="8" orient="auto">'
        '<polygon points="0,0 8,4 0,8" fill="#555"/></marker>',
        f'<text x="{_MARGIN}" y="22">{_KEY}</text>',
        *_arrows(graph, spots),
    ]
    for key, (x, y) in spots.items():
        node, round_ = graph.nodes[key], 20 if key[0] in ("mark", "counter") else 4
        lines += [
            f"<g><title>{escape(printable(' '.join((*key, node.name))))}</title>",
            f'<rect class="{key[0]}{"" if node.reached else " lost"}" x="{x}" y="{y}" '
            f'width="{_WIDTH}" height="{_HEIGHT}" rx="{round_}"/>',
            f'<text class="name" x="{x + 10}" y="{y + 17}">{_text(node.name or key[1], 22)}</text>',
            f'<text x="{x + 10}" y="{y + 31}">{_text(" ".join(key))}</text>',
            f'<text x="{x + 10}" y="{y + 45}">{_text(node.opens)}</text></g>',
        ]
    return "\n".join([*lines, "</svg>", ""])
