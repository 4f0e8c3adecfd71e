"""Sets a face on one card of poker size, or on several if it says too much for one."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from realm.authoring.printing import flow
from realm.authoring.printing.colours import INKS, PARCHMENT, SLATE, WHITE, Ground, Ink, tint
from realm.authoring.printing.flow import Line, Paragraph
from realm.authoring.printing.fonts import Fonts
from realm.authoring.printing.pen import Box, Pen
from realm.authoring.printing.pictures import Picture
from realm.prose.kinds.base import Face, Stat

WIDTH, HEIGHT = 63, 88

# The white border forgives a crooked cut.
_FRAME = Box(2.5, 2.5, WIDTH - 5, HEIGHT - 5)
_BAND = _FRAME._replace(height=12)
_STRIP = _FRAME._replace(y=14.5, height=4.6)
_BODY = Box(5, 20.6, WIDTH - 10, 59.2)
_FOOT = Box(5, 80.8, WIDTH - 10, 4)
_STATS, _GAP = 10.5, 1.6
_LEAST_PICTURE, _MOST_PICTURE = 10.0, 34.0
_LARGEST, _COMFORTABLE, _FLOOR = 8.5, 7.5, 6.5
_MOST_SWATCHES = 6


class Card(NamedTuple):
    face: Face
    grounds: Sequence[Ground]
    picture: Picture | None
    title: list[Line]
    subtitle: list[Line]
    body: list[Line]
    # Which of the face's cards this is, from 1, and of how many.
    part: int
    parts: int


def lay_out(
    fonts: Fonts, face: Face, grounds: Sequence[Ground], picture: Picture | None
) -> list[Card]:
    ink = INKS[face.ink]
    heads: list[list[Line]] = []
    paragraphs = []
    for head, box, largest in (
        (Paragraph(face.name, "title", WHITE), _title_box(face), 13),
        (Paragraph(face.subtitle or face.kind, "bold", ink), _STRIP.inset(2.5), 7),
    ):
        lines = flow.fit(fonts, head, box.width, box.height, largest)
        if lines is None:
            # Too long for its place, so it opens the body, which can go on for any length.
            paragraphs.append(head._replace(ink=ink, scale=1.1))
            lines = flow.wrap(fonts, [head._replace(text=face.kind)], box.width, largest)
        heads.append(lines)
    paragraphs += [*map(flow.rule, face.rules), *flow.prose(face.text, centred=True)]
    room = _room(face)
    # Type shrinks a little to make room for the picture, and further only to stay on one card.
    tries = [(size, room - _LEAST_PICTURE - _GAP) for size in flow.sizes(_LARGEST, _COMFORTABLE)]
    tries += [(size, room) for size in flow.sizes(_LARGEST, _FLOOR)]
    for size, allowed in tries:
        lines = flow.wrap(fonts, paragraphs, _BODY.width, size)
        if flow.height(lines) <= allowed:
            bodies = [lines]
            break
    else:
        lines = flow.wrap(fonts, paragraphs, _BODY.width, _COMFORTABLE)
        bodies = flow.pour(lines, chain([room], repeat(_BODY.height)))
    return [
        Card(face, grounds, picture, heads[0], heads[1], body, n + 1, len(bodies))
        for n, body in enumerate(bodies)
    ]


def draw(pen: Pen, card: Card, number: int, copies: int) -> None:
    face, ink = card.face, INKS[card.face.ink]
    pen.box(_FRAME, PARCHMENT, rounding=2)
    pen.box(_BAND, ink, rounding=2)
    pen.box(_BAND._replace(y=_STRIP.y - 3, height=3), ink)
    pen.box(_STRIP, tint(ink, 16))
    pen.box(_FRAME, None, ink, rounding=2)
    pen.write(card.title, _title_box(face), middle=True)
    pen.write(card.subtitle, _STRIP.inset(2.5), middle=True)
    if card.part > 1:
        pen.write(card.body, _BODY)
    else:
        _front(pen, card)
    note = f"{face.kind} {number}" + (f"  ×{copies}" if copies > 1 else "")
    if card.parts > 1:
        note += f" ({card.part} of {card.parts})"
    swatches = card.grounds if len(card.grounds) <= _MOST_SWATCHES and card.parts == 1 else ()
    words = _FOOT._replace(width=_FOOT.width - 3.7 * len(swatches))
    pen.label(note, words, 6, "plain", SLATE, centred=False)
    for n, ground in enumerate(swatches):
        pen.swatch(ground, (words.x + words.width + 3.7 * n + 2, _FOOT.centre[1]), 1.85)


def stat_boxes(pen: Pen, stats: Sequence[Stat], row: Box, ink: Ink, size: float) -> None:
    for (label, value), box in zip(stats, row.split(len(stats), row.height / 10), strict=True):
        caption = box._replace(y=box.y + box.height * 0.64, height=box.height * 0.33)
        pen.box(box, WHITE, tint(ink, 60), rounding=1.2)
        pen.label(str(value), box._replace(height=box.height * 0.7).inset(0.4, 0.3), size)
        pen.label(label, caption, size / 2, "plain", ink)


def _title_box(face: Face) -> Box:
    return _BAND.inset(2.5, 0.6)._replace(width=_BODY.width - (11.5 if face.corner else 0))


def _room(face: Face) -> float:
    return _BODY.height - (_STATS + _GAP if face.stats else 0)


def _front(pen: Pen, card: Card) -> None:
    face, ink = card.face, INKS[card.face.ink]
    if face.corner:
        label, value = face.corner
        badge = Box(49, 3.7, 10.3, 9.6)
        pen.box(badge, WHITE, rounding=1.4)
        pen.label(str(value), badge._replace(y=3.9, height=6.6).inset(0.4), 15, ink=ink)
        pen.label(label, badge._replace(y=10, height=3), 6, "plain", ink)
    y = _BODY.y
    spare = _room(face) - flow.height(card.body) - _GAP
    if spare >= _LEAST_PICTURE:
        # A few heights only, so that a page of cards looks like one deck.
        picture = _BODY._replace(height=min(_MOST_PICTURE, spare - (spare - _LEAST_PICTURE) % 6))
        _picture(pen, card, picture)
        y += picture.height + _GAP
    if face.stats:
        row = _BODY._replace(y=y, height=_STATS)
        stat_boxes(pen, face.stats, row.inset(max(0, 3 - len(face.stats)) * 8), ink, 13)
        y += _STATS + _GAP
    rules = [line for line in card.body if line.paragraph.style != "prose"]
    prose = card.body[len(rules) :]
    pen.write(rules, _BODY._replace(y=y))
    pen.write(prose, _BODY._replace(y=_BODY.y + _BODY.height - flow.height(prose)))


def _picture(pen: Pen, card: Card, box: Box) -> None:
    """Art fills the box. An icon or emblem stands before a stripe for each of its terrains."""
    face, ink = card.face, INKS[card.face.ink]
    grounds = list(dict.fromkeys(card.grounds))
    pen.box(box, tint(ink, 22))
    if card.picture and not card.picture.is_icon:
        pen.picture(card.picture, box)
        pen.box(box, None, tint(ink, 60))
        return
    for ground, stripe in zip(grounds, box.split(len(grounds) or 1, 0), strict=False):
        pen.box(stripe, ground.light)
        columns, rows = max(1, int(stripe.width / 5.5)), int(stripe.height / 4.5)
        places = [
            (stripe.x + stripe.width * (column + 0.35 + row % 2 * 0.3) / columns,
             stripe.y + stripe.height * (row + 0.5) / rows)
            for row in range(rows)
            for column in range(columns)
        ]  # fmt: skip
        pen.motifs(ground, places, 1.1, tint(ground.dark, 80))
    pen.box(box, None, tint(ink, 60))
    radius = box.height * 0.43
    pen.disc(box.centre, radius, PARCHMENT, ink)
    if card.picture:
        pen.picture(card.picture, Box.square(box.centre, radius * 1.45))
    else:
        pen.emblem(face.emblem, box.centre, radius * 1.35, ink, PARCHMENT)
