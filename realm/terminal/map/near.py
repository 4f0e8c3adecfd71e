"""The country around a clearing, drawn with every clearing and path."""

from realm.adventure.base import BaseAdventure
from realm.model.land import EDGES
from realm.present.adventure.map.marks import (
    HERO,
    UNEXPLORED,
    Marks,
    colour_of,
    distances,
    marks_of,
    signs_in,
)
from realm.terminal.map import canvas, routing
from realm.terminal.map.canvas import KEY_WIDTH, Canvas, Cell, Shape
from realm.terminal.text import Line, Screen, Span
from realm.world.hexes import around
from realm.world.layout import plan_of, ways_out
from realm.world.pieces import TOWN

_SLOPE = 3
_LEAST_REACH = 8
_MOST_SIGNS = 2
# The paths that the hero can take now.
_OPEN = "hero"


def draw(game: BaseAdventure, place: str, screen: Screen) -> list[Line]:
    world, marks = game.state.world, marks_of(game)
    longest = max(len(f"{c.id}:{game.danger(c.id)}") for c in world.clearings[1:])
    shape = Shape(max(_LEAST_REACH, longest + _MOST_SIGNS), _SLOPE)
    # The key goes beside the drawing if that leaves room for three hexes.
    aside = screen.width - KEY_WIDTH - 1 > 2 * (shape.origin((1, 0))[0] + shape.half_width)
    width = screen.width - (KEY_WIDTH + 1) * aside
    height = max(canvas.rows_free(screen) - (0 if aside else 2), shape.height + 1)
    focus = world.atlas.clearings[place].region
    x, y = shape.origin(world.tiles[focus].cell)
    origins = [shape.origin(tile.cell) for tile in world.tiles]
    across = [left for left, _ in origins]
    xs = range(min(across) - shape.half_width, max(across) + shape.half_width + 1)
    xs = canvas.window(xs, x, width)
    down = [top for left, top in origins if left in xs]
    ys = range(min(down), max(down) + shape.height + 1)
    ys = canvas.window(ys, y + shape.slope + 1 - height % 2, height)

    sheet = Canvas(shape, screen.unicode)
    regions = [n for n, tile in enumerate(world.tiles) if _shows(shape, tile.cell, xs, ys)]
    # Town's walls give way to its neighbours' colours, and theirs to the region in the middle.
    for region in sorted(regions, key=lambda n: (n > 0, n == focus)):
        sheet.outline(world.tiles[region].cell, colour_of(game, region))
    undrawn = [note for region in regions for note in _fill(sheet, game, region, marks, xs)]

    places = [place for region in regions for place in world.atlas.of_region[region]]
    key = _key(game, marks, places + list(marks) * aside, screen.unicode)
    if aside:
        key = _with_notes(game, marks, key, height, screen)
        lines = canvas.beside(sheet.rows(xs, ys), key, screen)
    else:
        lines = canvas.beneath(sheet.rows(xs, ys), key, screen)
    return [*lines, f"Too tangled to draw: {', '.join(undrawn)}."] if undrawn else lines


def _shows(shape: Shape, cell: Cell, xs: range, ys: range) -> bool:
    x, y = shape.origin(cell)
    across = xs.start - shape.reach < x < xs.stop - 1 + shape.reach
    return across and ys.start - shape.height < y < ys.stop - 1


def _label(game: BaseAdventure, place: str, marks: Marks, unicode: bool) -> list[Span]:
    signs = [sign.span(unicode) for sign in signs_in(marks, [place])[:_MOST_SIGNS]]
    here = " chosen" if place == game.hero.place else ""
    if place == TOWN:
        name = canvas.narrow(game.settings.town.name, 2 * _LEAST_REACH - 5)
        return [(f"title{here}", name), *signs]
    colour = colour_of(game, game.state.world.atlas.clearings[place].region)
    calm = game.safe(place) or (game.quiet(place) and place not in game.state.lurkers)
    danger = ("good", f"~{game.danger(place)}") if calm else ("", f":{game.danger(place)}")
    return [(f"{colour} title{here}", place), danger, *signs]


def _fill(sheet: Canvas, game: BaseAdventure, region: int, marks: Marks, xs: range) -> list[str]:
    """Draw a region's clearings, paths and name. Returns the paths for which there was no room."""
    world, shape = game.state.world, sheet.shape
    tile, places = world.tiles[region], world.atlas.of_region[region]
    ways = ways_out(world, region)
    labels = [_label(game, place, marks, sheet.unicode) for place in places]
    widths = tuple(sum(len(text) for _, text in label) for label in labels)
    drawing = routing.route(plan_of(world, region), shape, widths, tuple(ways))

    def beyond(end: int) -> str:
        if end >= 0:
            return places[end]
        side = -1 - end
        other = world.atlas.tiles.get(around(tile.cell)[side])
        return other.exits[side - 3] if other else EDGES[side]

    glyphs = routing.DRAWN if sheet.unicode else routing.ASCII
    arms: routing.Route = {}
    for (one, other), cells in drawing.routes.items():
        style = _OPEN if game.hero.place in (places[one], beyond(other)) else ""
        for cell, own in cells.items():
            arms[cell] = arms.get(cell, 0) | own
            sheet.write(tile.cell, cell, [(style, glyphs[arms[cell]])])
    for start, label, width in zip(drawing.labels, labels, widths, strict=True):
        left = shape.origin(tile.cell)[0] + start[0]
        # Half a label would be read as another clearing, or a lesser danger.
        whole = left in xs and left + width - 1 in xs
        sheet.write(tile.cell, start, label if whole else [("dim", "." * width)])
    if region:
        name = canvas.narrow(game.content.terrain[tile.terrain].name, shape.reach)
        sheet.write(tile.cell, (-shape.reach, shape.height), [(colour_of(game, region), name)])
    for side, explored in ways.items():
        style = _OPEN if game.hero.place in (tile.exits[side], beyond(-1 - side)) else ""
        sheet.gate(tile.cell, side, explored, style if explored else UNEXPLORED.style)
    return [f"{places[one]} to {beyond(other)}" for one, other in drawing.undrawn]


def _key(game: BaseAdventure, marks: Marks, places: list[str], unicode: bool) -> list[list[Span]]:
    key: list[list[Span]] = [
        [("title", "1a"), ("dim", " clearing")],
        [("", ":3"), ("dim", " danger")],
    ]
    if any(place != TOWN and (game.quiet(place) or game.safe(place)) for place in places):
        key.append([("good", "~3"), ("dim", " quiet now")])
    signs = [*signs_in(marks, places), UNEXPLORED]
    return key + [[sign.span(unicode), ("dim", f" {sign.meaning}")] for sign in signs]


def _with_notes(
    game: BaseAdventure, marks: Marks, key: list[list[Span]], height: int, screen: Screen
) -> list[list[Span]]:
    """The key, then what is marked on the map: the most pressing first, then the nearest."""
    steps = distances(game, game.hero.place)
    marked = [(place, mark) for place in marks for mark in marks[place] if mark.sign != HERO]
    marked.sort(key=lambda each: (each[1].sign.meaning.endswith("site"), steps[each[0]]))
    notes: list[list[Span]] = [
        [mark.sign.span(screen.unicode), ("title", f" {place} "), ("", mark.name)]
        for place, mark in marked
    ]
    more: list[list[Span]] = [[], [("move", "map all")], [("move", "map list")]]
    notes = notes[: max(0, height - len(key) - len(more) - 1)]
    return [*key, *([[], *notes] if notes else []), *more][: max(height, len(key))]
