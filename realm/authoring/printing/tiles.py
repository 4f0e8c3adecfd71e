"""Hex tiles: the regions and Town. The pen's origin is the tile's centre."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.authoring.printing.colours import (
    BLACK,
    PARCHMENT,
    ROAD,
    UMBER,
    WHITE,
    Ground,
    Ink,
    Point,
    grounds,
    tint,
)
from realm.authoring.printing.pen import Box, Pen, hexagon
from realm.authoring.printing.pictures import Picture
from realm.model.content import Content
from realm.model.land import EDGES, Region
from realm.model.settings import TownSettings
from realm.world import layout
from realm.world.layout import APOTHEM, CLEARING, CORNERS, GATES, PLATE_X, PLATE_Y, ROAD_WIDTH

_NAME = Box(-PLATE_X, -PLATE_Y - 8, 2 * PLATE_X, 8)
_TERRAIN = Box(-PLATE_X + 1.5, PLATE_Y + 0.5, 2 * PLATE_X - 3, 5.5)
_PICTURE = Box.square((0, _NAME.y - 3.6), 6)
_DASH = (1.4, 1.0)


class Clearing(NamedTuple):
    name: str
    # For a name that is too long for the tile.
    letter: str
    number: str
    hidden: bool
    searchable: bool


class Tile(NamedTuple):
    region: Region
    terrain: str
    ground: Ground
    clearings: dict[str, Clearing]
    places: list[Point]
    # Each road, and whether it is hidden.
    roads: list[tuple[list[Point], bool]]
    tangled: bool
    picture: Picture | None = None


def _clearings(region: Region) -> dict[str, Clearing]:
    hidden = {s.path: s.number for s in region.secrets if s.path and s.number is not None}
    return {
        key: Clearing(
            key.replace("-", " "),
            f"({chr(ord('A') + n)})",
            str(number) if isinstance(number, int) else f"{number[0]}–{number[1]}",
            key in hidden,
            any(secret.at == key for secret in region.secrets),
        )
        for n, (key, number) in enumerate({**region.clearings, **hidden}.items())
    }


def lay_out(content: Content, region: Region) -> Tile:
    clearings = _clearings(region)
    ends = {key: len(GATES) + n for n, key in enumerate(clearings)}
    links = {(ends[s.at], ends[s.path]): True for s in region.secrets if s.path}
    links |= {
        (ends[one], ends[other]): False for one, other in (*region.paths, *region.short_cuts())
    }
    links |= {(EDGES.index(edge), ends[key]): False for edge, key in region.exits.items()}
    hidden = {(min(link), max(link)): secret for link, secret in links.items()}
    laid = layout.lay_out(len(clearings), frozenset(hidden))
    roads = [(laid.roads[link], secret) for link, secret in hidden.items()]
    terrain, ground = content.terrain[region.terrain].name, grounds(content)[region.terrain]
    return Tile(region, terrain, ground, clearings, laid.places, roads, laid.tangled)


def draw(pen: Pen, tile: Tile, number: int, copies: int) -> None:
    ground = tile.ground
    _land(pen, ground.light, ground.dark)
    grid = [((x + y % 2 / 2) * 6.4, y * 5.5) for y in range(-8, 9) for x in range(-7, 7)]
    inside = [
        (x, y)
        for x, y in grid
        if abs(y) < PLATE_Y and all(x * gx + y * gy < (APOTHEM - 3.6) * APOTHEM for gx, gy in GATES)
    ]
    pen.motifs(ground, inside, 1.2, tint(ground.dark, 85))
    for road, hidden in tile.roads:
        _road(pen, road, ground.dark, hidden)
    _gates(pen, [EDGES.index(edge) for edge in tile.region.exits], ground.dark)
    for clearing, place in zip(tile.clearings.values(), tile.places, strict=True):
        _clearing(pen.moved(*place), clearing, ground.dark)
    if tile.picture:
        pen.picture(tile.picture, _PICTURE)
    pen.box(_NAME, ground.dark, rounding=1.5)
    pen.label(
        tile.region.name, _NAME.inset(1, 0.2), 11, "title", WHITE, otherwise=f"Region {number}"
    )
    pen.box(_TERRAIN, PARCHMENT, ground.dark, rounding=1.2)
    pen.label(tile.terrain, _TERRAIN.inset(1, 0.2), 8.5, ink=ground.dark, otherwise="See gazetteer")
    note = f"{number}  ×{copies}" if copies > 1 else str(number)
    pen.label(note, Box(-8, PLATE_Y + 7, 16, 4), 7)


def draw_town(pen: Pen, town: TownSettings) -> None:
    _land(pen, tint(UMBER, 22), UMBER)
    wall = hexagon((0, 0), 28)
    pen.polygon(wall, tint(UMBER, 45), UMBER, 1.6)
    for tower in wall:
        pen.disc(tower, 2.6, PARCHMENT, UMBER, 0.8)
    for gate in GATES:
        _road(pen, [gate, (0, 0)], UMBER, hidden=False)
    _gates(pen, range(len(GATES)), UMBER)
    pen.disc((0, 0), 18, PARCHMENT, UMBER, 0.7)
    pen.emblem("tower", (0, -5.5), 17, UMBER, PARCHMENT)
    pen.label(town.name, Box(-13, 3.6, 26, 8.4), 18, "title", otherwise="Town")


def _land(pen: Pen, light: Ink, dark: Ink) -> None:
    pen.polygon(CORNERS, light, BLACK, 0.15)
    pen.polygon(hexagon((0, 0), layout.RADIUS - 1.8), None, dark, 0.4)


def _road(pen: Pen, road: list[Point], ink: Ink, hidden: bool) -> None:
    if hidden:
        pen.strokes([road], WHITE, 1.8)
        pen.strokes([road], BLACK, 0.9, _DASH)
    else:
        # Each road has its own verges, so one that crosses another reads as a bridge.
        pen.strokes([road], ink, ROAD_WIDTH)
        pen.strokes([road], ROAD, ROAD_WIDTH - 0.9)


def _gates(pen: Pen, sides: Sequence[int], ink: Ink) -> None:
    """Half a hexagon at each exit, which the next tile's half makes whole."""
    for side in sides:
        x, y = GATES[side]
        ux, uy = x / APOTHEM, y / APOTHEM
        shape = ((-4.6, 0), (-2.6, 4.6), (2.6, 4.6), (4.6, 0))
        pen.polygon([(x - uy * a - ux * b, y + ux * a - uy * b) for a, b in shape], ink)
        label = Box(x - ux * 2.4 - 2.5, y - uy * 2.4 - 1.5, 5, 3)
        pen.label(EDGES[side], label, 6, ink=WHITE)


def _clearing(pen: Pen, clearing: Clearing, ink: Ink) -> None:
    pen.disc((0, 0), CLEARING, PARCHMENT, ink, 0.6, _DASH if clearing.hidden else ())
    pen.label(clearing.number, Box(-6, -6, 12, 6.8), 16)
    pen.label(clearing.name, Box(-6.8, 0.7, 13.6, 3.2), 7, "plain", otherwise=clearing.letter)
    if clearing.searchable:
        pen.disc((0, 6.6), 2.2, ink)
        pen.label("?", Box(-2, 4.7, 4, 3.8), 8.5, ink=WHITE)
