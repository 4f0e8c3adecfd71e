"""How a game teaches itself: one line under the table, while the game is young."""

from realm.present.blocks import Block, prose
from realm.present.text import styled


def taught(lesson: str) -> list[Block]:
    return prose([styled("gold", lesson)] if lesson else [])
