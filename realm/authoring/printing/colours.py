"""Colours, as 0xRRGGBB. Nothing is told by colour alone: each terrain has a motif too."""

from typing import NamedTuple

from realm.model.content import Content, derived
from realm.model.land import Colour

Ink = int
Point = tuple[float, float]

BLACK, SLATE, GREY, WHITE = 0x1E1B18, 0x4A443D, 0x9A948B, 0xFFFFFF
PARCHMENT, ROAD = 0xFBF6E9, 0xFFF3D1


def tint(ink: Ink, strength: int) -> Ink:
    """The ink thinned to this percentage."""
    parts = (255 - (255 - part) * strength // 100 for part in ink.to_bytes(3))
    return int.from_bytes(bytes(parts))


class Ground(NamedTuple):
    light: Ink
    dark: Ink
    # Strokes within a square from -1 to 1.
    motif: tuple[tuple[Point, ...], ...]


_GROUNDS: dict[Colour, Ground] = {
    "yellow": Ground(
        0xF6E7A1, 0x86680F, (((-0.8, -0.3), (0, 0.7), (0.8, -0.3)), ((0, 0.7), (0, -0.8)))
    ),
    "grey": Ground(0xD9D7D2, 0x56544F, (((-0.8, 0), (0.8, 0)), ((0, -0.8), (0, 0.8)))),
    "cyan": Ground(
        0xA3D3CB, 0x1D625C, (((-1, 0.3), (-0.5, -0.3), (0, 0.3), (0.5, -0.3), (1, 0.3)),)
    ),
    "blue": Ground(0xA5BBDE, 0x2B4A7C, (((-1, 0.6), (0, -0.7), (1, 0.6)),)),
    "red": Ground(0xE8A183, 0x8E3519, (((-0.9, 0.6), (0.1, -0.6)), ((-0.1, 0.6), (0.9, -0.6)))),
    "green": Ground(
        0x82B472, 0x28561F, (((0, 1), (0, 0.4), (-0.7, 0.4), (0, -1), (0.7, 0.4), (0, 0.4)),)
    ),
    "brown": Ground(
        0xB39470, 0x553A1C, (((-0.8, 0.6), (-0.7, -0.2), (0, -0.7), (0.7, -0.2), (0.8, 0.6)),)
    ),
    "magenta": Ground(
        0xA584B3, 0x502A61, (((-0.8, -0.5), (0.8, -0.5), (0.8, 0.5), (-0.8, 0.5), (-0.8, -0.5)),)
    ),
}


@derived
def grounds(content: Content) -> dict[str, Ground]:
    """Each terrain's look. Those that share a colour take the motifs of the unused colours."""
    colours = [terrain.colour for terrain in content.terrain.values()]
    spare = (ground.motif for colour, ground in _GROUNDS.items() if colour not in colours)
    looks = {}
    for n, (key, colour) in enumerate(zip(content.terrain, colours, strict=True)):
        ground = _GROUNDS[colour]
        shared = colours.index(colour) < n
        looks[key] = ground._replace(motif=next(spare, ground.motif)) if shared else ground
    return looks


NAVY, STEEL, UMBER = 0x24457F, 0x46525E, 0x5E4127
# By the names that faces give.
INKS = {
    "crimson": 0x8A1F24, "rust": 0xA2490F, "gold": 0x80620C, "moss": 0x3B6428, "teal": 0x17625F,
    "navy": NAVY, "violet": 0x5B2F80, "steel": STEEL, "umber": UMBER, "plum": 0x862D5C,
    "night": 0x26202B, "azure": 0x2A6FA8,
}  # fmt: skip
