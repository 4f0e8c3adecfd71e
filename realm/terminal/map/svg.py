"""A `Map` block as an SVG picture."""

from collections.abc import Iterable, Iterator
from html import escape
from textwrap import wrap

from realm.present.map_block import Clearing, Map, Point, Region
from realm.present.text import Span, spoken
from realm.terminal.map.signs import HELD, UNEXPLORED, signs

# By these first bytes we know a file that may be replaced.
SIGNATURE = '<svg xmlns="http://www.w3.org/2000/svg" class="realm-map"'

_SCALE = 140
_CORNERS = ((-0.5, -0.866), (0.5, -0.866), (1, 0), (0.5, 0.866), (-0.5, 0.866), (-1, 0))
_FILLS = {
    "green": "#b5d3a0", "yellow": "#efe3a1", "red": "#e8ad94", "blue": "#b3c7e6",
    "magenta": "#d3b5dc", "cyan": "#a5d2c9", "brown": "#d2b48c", "grey": "#cfcfc8",
    "dim": "#fffaf0",
}  # fmt: skip
_INKS = {
    "hero": "#1256b0",
    "bad": "#b01818",
    "gold": "#946c00",
    "warn": "#c25400",
    "good": "#0a7040",
}
_STYLE = (
    "text{font-family:Georgia,serif;fill:#2b2118;text-anchor:middle;font-size:13px}"
    "polygon{stroke:#f6f0e0;stroke-width:4}"
    "polyline{fill:none;stroke-linejoin:round;stroke:#6b543c;stroke-width:3;stroke-linecap:round}"
    "circle{fill:#fffdf6;stroke:#6b543c;stroke-width:2}"
    ".open{stroke-dasharray:2 7}.id{font-size:12px}.danger{font-size:16px;font-weight:bold}"
    ".land{font-size:12px;font-style:italic;paint-order:stroke;stroke-width:5;stroke-linejoin:round}"
    ".sign{fill:#fff;font:bold 13px sans-serif}"
    ".key{text-anchor:start;font-size:16px}"
)
_KEY_WIDTH, _KEY_ROW = 450, 26


def picture(block: Map) -> str:
    xs, ys = zip(*(_scaled(region.centre) for region in block.regions), strict=True)
    left, top, right = min(xs) - 170, min(ys) - 160, max(xs) + 180
    key = list(_key(block, right, top + 60))
    width = right + _KEY_WIDTH - left
    height = max(max(ys) + 160 - top, len(key) * _KEY_ROW + 80)
    parts = [
        f'{SIGNATURE} viewBox="{left} {top} {width} {height}" width="{width}" height="{height}">',
        f"<title>{_safe(spoken(block.caption))}</title><style>{_STYLE}</style>",
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#f6f0e0"/>',
        *map(_land, block.regions),
        *(_line(path.run, path.passable) for path in block.paths),
        *(_line(e.run, False) + _badge(*_scaled(e.run[-1]), UNEXPLORED) for e in block.exits),
        *(part for region in block.regions[1:] for part in _name(region)),
        *(part for clearing in block.clearings for part in _clearing(clearing)),
        *key,
        "</svg>\n",
    ]
    return "\n".join(parts)


def _scaled(point: Point) -> tuple[int, int]:
    return round(point[0] * _SCALE), round(point[1] * _SCALE)


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in map(_scaled, points))


def _safe(text: str) -> str:
    return escape("".join(char if char.isprintable() else " " for char in text))


def _text(x: int, y: int, kind: str, text: str, more: str = "") -> str:
    return f'<text x="{x}" y="{y}" class="{kind}"{more}>{_safe(text)}</text>'


def _line(run: Iterable[Point], solid: bool) -> str:
    return f'<polyline points="{_points(run)}" class="{"path" if solid else "open"}"/>'


def _badge(x: int, y: int, sign: Span) -> str:
    style = f"fill:{_INKS[sign[0]]};stroke:#fff;stroke-width:1"
    return f'<circle cx="{x}" cy="{y}" r="10" style="{style}"/>{_text(x, y + 4, "sign", sign[1])}'


def _land(region: Region) -> str:
    x, y = region.centre
    corners = _points((x + dx, y + dy) for dx, dy in _CORNERS)
    return f'<polygon points="{corners}" fill="{_FILLS[region.colour]}"/>'


def _name(region: Region) -> Iterator[str]:
    (x, y), lines = _scaled(region.label), wrap(region.name, 11, max_lines=3, placeholder="…")
    for row, line in enumerate(lines):
        halo = f' stroke="{_FILLS[region.colour]}"'
        yield _text(x, y + 10 + 13 * row - 6 * len(lines), "land", line, halo)


def _clearing(clearing: Clearing) -> Iterator[str]:
    (x, y), radius = _scaled(clearing.position), 21 if clearing.region else 42
    yield f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
    if clearing.region:
        yield _text(x, y - 4, "id", clearing.name)
        yield _text(x, y + 13, "danger", str(clearing.danger))
    else:
        yield _text(x, y + 5, "danger", clearing.name)
    for n, sign in enumerate(signs(clearing.marks, True).values()):
        yield _badge(x + radius + 2 + 14 * (n // 3), y - 16 + 18 * (n % 3), sign)


def _key(block: Map, x: int, y: int) -> Iterator[str]:
    """A row of the key at a time."""
    rows: list[tuple[Span | str, str]] = [("none", "Each clearing shows its name and danger.")]
    rows += dict.fromkeys((_FILLS[region.colour], region.terrain) for region in block.regions[1:])
    rows.append((UNEXPLORED, "Unexplored exit"))
    for region in block.regions:
        if region.hold:
            rows.append((HELD[region.hold.hostile], f"{region.name}: held by {region.hold.name}"))
    for path in block.paths:
        if path.kind:
            closed = ", closed today" * (not path.passable)
            rows.append(("none", f"{' to '.join(path.ends)}: {path.kind}{closed}"))
    for place in block.clearings:
        for mark in place.marks:
            rows.append(
                (signs([mark], True)[mark.kind], f"{place.name}: {mark.name} ({mark.kind})")
            )
    for row, (sample, text) in enumerate(rows):
        at = y + row * _KEY_ROW
        if isinstance(sample, str):
            drawn = f'<rect x="{x}" y="{at - 15}" width="20" height="20" fill="{sample}"/>'
        else:
            drawn = _badge(x + 10, at - 5, sample)
        yield drawn + _text(x + 28, at, "key", text if len(text) <= 44 else f"{text[:43]}…")
