"""How a game teaches itself: one line under the table, while the game is young."""

from realm.present.blocks import Block, prose
from realm.present.topics import typed


def taught(lesson: str) -> list[Block]:
    line = [(role or "gold", words) for role, words in typed(lesson)]
    return prose([line] if lesson else [])
