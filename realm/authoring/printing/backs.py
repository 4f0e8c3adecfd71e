"""The backs of cards and tiles. A back depends on its deck alone, and never on the card."""

from collections.abc import Mapping
from typing import NamedTuple

from realm.authoring.printing.cards import HEIGHT, WIDTH
from realm.authoring.printing.colours import INKS, PARCHMENT, WHITE, Ink, Point, tint
from realm.authoring.printing.decks import ANY_DECK, DECKS, ENCOUNTERS, GEAR, MAP
from realm.authoring.printing.pen import Box, Pen, hexagon
from realm.authoring.printing.pictures import Picture, Pictures
from realm.authoring.printing.selection import CARDS
from realm.model.content import Content
from realm.prose.wording import wording
from realm.storage.packs.art import Art
from realm.world import layout

# The title, ink and emblem of each deck that mixes kinds. The others take these looks in turn.
_EMBLEMS = ("sun", "shield", "crown", "gem", "flag", "tower", "key")
_INKS = ("navy", "crimson", "violet", "gold", "plum", "azure", "rust", "night")
_MIXED = {
    ENCOUNTERS: ("Encounters", "moss", "signpost"),
    GEAR: ("Gear", "umber", "chest"),
    MAP: ("Regions", "teal", "star"),
}
# Wider than a front's border, since a printer lays the two sides a little askew.
_FRAME = Box(0, 0, WIDTH, HEIGHT).inset(4, 4)
_STEP = 5


class Back(NamedTuple):
    title: str
    ink: str
    emblem: str
    picture: Picture | None = None


# For the further cards of a long text, which go in no deck.
CONTINUED = Back("Continued", "steel", "chevrons")


class Backs:
    def __init__(self, content: Content, pictures: Pictures, art: Mapping[str, Art]) -> None:
        self._say, self._pictures, self._art = wording(content), pictures, art

    def of(self, deck: str, pile: str = "") -> Back:
        """`pile` names cards that come with the deck's own, as weaknesses do with a nemesis."""
        n = DECKS.index(deck)
        usual = CARDS.get(deck, ""), _INKS[n % len(_INKS)], _EMBLEMS[n % len(_EMBLEMS)]
        title, ink, emblem = _MIXED.get(deck, usual)
        art = self._art.get(deck) or self._art.get(ANY_DECK)
        picture = self._pictures.image(art, f"back for {deck}") if art else None
        return Back(self._say(pile or title), ink, emblem, picture)


def draw_card(pen: Pen, back: Back) -> None:
    ink, inner = INKS[back.ink], _FRAME.inset(2.5, 2.5)
    pen.box(_FRAME, ink, rounding=2)
    pen.box(inner, PARCHMENT if back.picture else tint(ink, 30))
    if back.picture:
        pen.picture(back.picture, inner._replace(height=inner.height - 9).inset(1, 1))
        plate = inner._replace(y=inner.y + inner.height - 9, height=10)
        pen.box(plate, ink)
    else:
        pen.strokes(_lattice(inner), tint(ink, 65), 0.25)
        _medal(pen, back, (WIDTH / 2, 39), ink)
        plate = Box(10.5, 59, WIDTH - 21, 10)
        pen.box(plate, ink, rounding=1.5)
    pen.label(back.title, plate.inset(1, 0.4), 14, "title", WHITE)


def draw_tile(pen: Pen, back: Back) -> None:
    ink = INKS[back.ink]
    pen.polygon(hexagon((0, 0), layout.RADIUS - 4), ink)
    pen.polygon(hexagon((0, 0), layout.RADIUS - 7), PARCHMENT if back.picture else tint(ink, 30))
    if back.picture:
        pen.picture(back.picture, Box(-27, -23, 54, 40))
    else:
        for radius in range(20, int(layout.RADIUS) - 8, 4):
            pen.polygon(hexagon((0, 0), radius), None, tint(ink, 65))
        _medal(pen, back, (0, 0), ink)
    plate = Box(-17, 18.5, 34, 9)
    pen.box(plate, ink, rounding=1.5)
    pen.label(back.title, plate.inset(1, 0.4), 14, "title", WHITE)


def _medal(pen: Pen, back: Back, centre: Point, ink: Ink) -> None:
    pen.disc(centre, 16, PARCHMENT, ink, 1.2)
    pen.emblem(back.emblem, centre, 20, ink, PARCHMENT)


def _lattice(box: Box) -> list[list[Point]]:
    """Zigzags that cross to make diamonds."""
    columns, rows = 2 * round(box.width / _STEP), round(box.height / _STEP / 1.5)
    across, down = box.width / columns, box.height / rows / 2
    return [
        [(box.x + n * across, box.y + (row + (n + row) % 2) * down) for n in range(columns + 1)]
        for row in range(2 * rows)
    ]
