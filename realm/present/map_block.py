"""The map, as a block of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from realm.present.text import Text


class Map(NamedTuple):
    """`spoken` tells the same to whoever cannot see it."""

    spoken: Sequence[Text]
