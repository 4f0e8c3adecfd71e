"""The whole map, a region to a small hex, as large as the screen allows."""

from realm.adventure.base import BaseAdventure
from realm.present.adventure.map.marks import UNEXPLORED, Marks, colour_of, marks_of, signs_in
from realm.terminal.map import canvas
from realm.terminal.map.canvas import KEY_WIDTH, Canvas, Shape
from realm.terminal.text import Line, Screen, Span
from realm.world.layout import ways_out

_LARGE, _MIDDLING, _SMALL, _TINY = Shape(5, 2), Shape(3, 2), Shape(3, 1), Shape(1, 1)
_INITIALS = 2


def draw(game: BaseAdventure, screen: Screen) -> list[Line]:
    marks = marks_of(game)
    for shape in (_LARGE, _MIDDLING, _SMALL, _TINY):
        sheet = _sheet(game, marks, shape, screen.unicode)
        xs, ys = sheet.bounds()
        # A small drawing may scroll, but a large one is only worth having at a glance.
        if len(xs) <= screen.width and (shape.slope == 1 or len(ys) <= canvas.rows_free(screen)):
            break
    middle = shape.origin(game.state.world.tile_of(game.hero.place).cell)[0]
    shown = canvas.window(xs, middle, screen.width)
    key = _key(game, marks, shape, screen.unicode)
    aside = len(xs) + KEY_WIDTH < screen.width and len(key) <= max(
        len(ys), canvas.rows_free(screen)
    )
    lines = (canvas.beside if aside else canvas.beneath)(sheet.rows(shown, ys), key, screen)
    if len(shown) < len(xs):
        lines.append("The map is wider than the screen; map realm.svg draws all of it.")
    return lines


def _sheet(game: BaseAdventure, marks: Marks, shape: Shape, unicode: bool) -> Canvas:
    world, sheet = game.state.world, Canvas(shape, unicode)
    for region, tile in enumerate(world.tiles):
        sheet.outline(tile.cell, colour_of(game, region) if shape.slope > 1 else "dim")
    for region, tile in enumerate(world.tiles):
        places, ways = world.atlas.of_region[region], ways_out(world, region)
        signs = [sign.span(unicode) for sign in signs_in(marks, places)]
        style = f"{colour_of(game, region)} title" if region else "title"
        style += " chosen" if game.hero.place in places else ""
        name = game.content.terrain[tile.terrain].name if region else game.settings.town.name
        room = 2 * shape.reach + 1
        if shape.slope > 1:
            name = name if shape == _LARGE or not region else name[:_INITIALS]
            title = canvas.narrow(f"{region} {name}" if region else name, room)
            sheet.centre(tile.cell, 1, [(style, title)])
            low, *_, high = sorted(2 * [game.danger(place) for place in places])
            span = f"{low}-{high}" if low < high else str(low) if region else ""
            sheet.centre(tile.cell, 2, [("", span)])
            sheet.centre(tile.cell, 3, signs[:room])
            for side, explored in ways.items():
                sheet.gate(tile.cell, side, explored, "title" if explored else "warn")
            continue
        # Too small for gates: a path is a gap in the wall, and one sign stands for all exits.
        title = canvas.narrow(name, _INITIALS if region or shape == _TINY else 4)
        title = f"{region}{title}" if region and shape == _SMALL else title
        signs += [] if all(ways.values()) else [("warn", UNEXPLORED.ascii)]
        sheet.centre(tile.cell, 1, [(style, title), *signs[: max(1, room - len(title))]])
        for side in (side for side, explored in ways.items() if explored):
            x, y = shape.gate(side)
            gap = 3 if side % 3 == 0 and shape == _SMALL else 1
            sheet.write(tile.cell, (x - gap // 2, y), [("", " " * gap)])
    return sheet


def _key(game: BaseAdventure, marks: Marks, shape: Shape, unicode: bool) -> list[list[Span]]:
    entries = [] if shape == _TINY else [(("title", "12"), "region")]
    if shape.slope > 1:
        entries += [(("", "3-5"), "dangers"), (("title", "─" if unicode else "-"), "path")]
    else:
        entries.append((("", "gaps"), "are paths"))
    entries += [(s.span(unicode), s.meaning) for s in (*signs_in(marks, list(marks)), UNEXPLORED)]
    if shape != _LARGE:
        for key in dict.fromkeys(tile.terrain for tile in game.state.world.tiles[1:]):
            terrain = game.content.terrain[key]
            entries.append(((terrain.colour, canvas.narrow(terrain.name, _INITIALS)), terrain.name))
    return [[sample, ("dim", f" {meaning}")] for sample, meaning in entries]
