"""The whole world as an SVG picture."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from pathlib import Path

from realm.adventure.base import BaseAdventure
from realm.present.adventure.map.marks import UNEXPLORED, Marks, Sign, colour_of, marks_of, signs_in
from realm.prose.words import series
from realm.storage.disk import Kind, write_file
from realm.world.hexes import Hex
from realm.world.layout import place, plan_of, ways_out

Point = tuple[int, int]

# By these first bytes we know a file that may be replaced.
SIGNATURE = '<svg xmlns="http://www.w3.org/2000/svg" class="realm-map"'
_MAP = Kind("a map", re.escape(SIGNATURE.encode()))

_CORNERS = ((-70, -121), (70, -121), (140, 0), (70, 121), (-70, 121), (-140, 0))
_GATES = ((0, -121), (105, -60), (105, 61), (0, 121), (-105, 60), (-105, -61))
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
    "line{stroke:#6b543c;stroke-width:3;stroke-linecap:round}"
    "circle{fill:#fffdf6;stroke:#6b543c;stroke-width:2}"
    ".open{stroke-dasharray:2 7}.id{font-size:12px}.danger{font-size:16px;font-weight:bold}"
    ".land{font-style:italic;paint-order:stroke;stroke-width:5;stroke-linejoin:round}"
    ".sign{fill:#fff;font:bold 13px sans-serif}"
    ".key{text-anchor:start;font-size:16px}.head{text-anchor:start;font-size:26px}"
)
_KEY_WIDTH, _KEY_ROW = 400, 26


def write_picture(game: BaseAdventure, name: str) -> Path:
    """Whole or not at all, and over nothing but an earlier map."""
    path = Path(name)
    with suppress(RuntimeError, ValueError):
        path = path.expanduser()
    write_file(path, picture(game).encode("utf-8", "replace"), _MAP)
    return path


def picture(game: BaseAdventure) -> str:
    world, marks = game.state.world, marks_of(game)
    xs, ys = zip(*(_middle(tile.cell) for tile in world.tiles), strict=True)
    left, top, right = min(xs) - 170, min(ys) - 160, max(xs) + 180
    key = list(_key(game, marks, right, top + 60))
    width = right + _KEY_WIDTH - left
    height = max(max(ys) + 160 - top, len(key) * _KEY_ROW + 80)
    points = {
        clearing: _point(tile.cell, slot)
        for region, tile in enumerate(world.tiles)
        for clearing, slot in zip(
            world.atlas.of_region[region], place(plan_of(world, region)), strict=True
        )
    }
    regions = range(len(world.tiles))
    parts = [
        f'{SIGNATURE} viewBox="{left} {top} {width} {height}" width="{width}" height="{height}">',
        f"<title>{_safe(_heading(game))}</title><style>{_STYLE}</style>",
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#f6f0e0"/>',
        *(_land(game, region) for region in regions),
        *(part for region in regions for part in _paths(game, region, points)),
        *(_name(game, region) for region in regions[1:]),
        *(part for clearing in points for part in _clearing(game, clearing, points, marks)),
        *key,
        "</svg>\n",
    ]
    return "\n".join(parts)


def _safe(text: str) -> str:
    return escape("".join(char if char.isprintable() else " " for char in text))


def _text(x: int, y: int, kind: str, text: str, more: str = "") -> str:
    return f'<text x="{x}" y="{y}" class="{kind}"{more}>{_safe(text)}</text>'


def _line(a: Point, b: Point, kind: str = "path") -> str:
    return f'<line x1="{a[0]}" y1="{a[1]}" x2="{b[0]}" y2="{b[1]}" class="{kind}"/>'


def _badge(x: int, y: int, sign: Sign) -> str:
    ink = _INKS[sign.style.split()[0]]
    disc = f'<circle cx="{x}" cy="{y}" r="10" style="fill:{ink};stroke:#fff;stroke-width:1"/>'
    return disc + _text(x, y + 4, "sign", sign.drawn)


def _middle(cell: Hex) -> Point:
    return 210 * cell[0], 121 * (2 * cell[1] + cell[0])


def _point(cell: Hex, slot: Point) -> Point:
    (x, y), (column, row) = _middle(cell), slot
    return x + column * (46 if row else 76), y + row * 62


def _land(game: BaseAdventure, region: int) -> str:
    x, y = _middle(game.state.world.tiles[region].cell)
    corners = " ".join(f"{x + dx},{y + dy}" for dx, dy in _CORNERS)
    return f'<polygon points="{corners}" fill="{_FILLS[colour_of(game, region)]}"/>'


def _name(game: BaseAdventure, region: int) -> str:
    tile = game.state.world.tiles[region]
    x, y = _middle(tile.cell)
    name = game.content.region[tile.card].name
    halo = f' stroke="{_FILLS[colour_of(game, region)]}"'
    return _text(x, y + 104, "land", name if len(name) <= 24 else f"{name[:23]}…", halo)


def _paths(game: BaseAdventure, region: int, points: dict[str, Point]) -> Iterator[str]:
    world = game.state.world
    tile, places = world.tiles[region], world.atlas.of_region[region]
    for one, other in plan_of(world, region).paths:
        yield _line(points[places[one]], points[places[other]])
    x, y = _middle(tile.cell)
    for side, explored in ways_out(world, region).items():
        gate = x + _GATES[side][0], y + _GATES[side][1]
        yield _line(points[tile.exits[side]], gate, "path" if explored else "open")
        if not explored:
            yield _badge(*gate, UNEXPLORED)


def _clearing(
    game: BaseAdventure, clearing: str, points: dict[str, Point], marks: Marks
) -> Iterator[str]:
    x, y = points[clearing]
    wild = game.state.world.atlas.clearings[clearing].region
    radius = 21 if wild else 42
    yield f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
    if wild:
        yield _text(x, y - 4, "id", clearing)
        yield _text(x, y + 13, "danger", str(game.danger(clearing)))
    else:
        yield _text(x, y + 5, "danger", game.settings.town.name)
    for n, sign in enumerate(signs_in(marks, [clearing])):
        yield _badge(x + radius + 2 + 14 * (n // 3), y - 16 + 18 * (n % 3), sign)


def _heading(game: BaseAdventure) -> str:
    heroes = series(game.content.hero[hero.card].name for hero in game.state.heroes)
    return f"{heroes}, day {game.day}"


def _key(game: BaseAdventure, marks: Marks, x: int, y: int) -> Iterator[str]:
    """A row of the key at a time."""
    rows: list[tuple[Sign | str | None, str]] = [(None, "Each clearing shows its name and danger.")]
    for key in dict.fromkeys(tile.terrain for tile in game.state.world.tiles[1:]):
        rows.append((_FILLS[game.content.terrain[key].colour], game.content.terrain[key].name))
    rows.append((UNEXPLORED, "Unexplored exit"))
    for clearing, marked in marks.items():
        rows += [(mark.sign, f"{clearing}: {mark.name} ({mark.sign.meaning})") for mark in marked]
    yield _text(x, y, "head", f"Day {game.day}")
    for row, (sample, text) in enumerate(rows, 1):
        at = y + 8 + row * _KEY_ROW
        if isinstance(sample, str):
            drawn = f'<rect x="{x}" y="{at - 15}" width="20" height="20" fill="{sample}"/>'
        else:
            drawn = _badge(x + 10, at - 5, sample) if sample else ""
        text = text if len(text) <= 44 else f"{text[:43]}…"
        yield drawn + _text(x + 28 * bool(sample), at, "key", text)
