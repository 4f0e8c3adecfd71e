"""The words of each kind: its help topic, a card's text and gist, and its printed face.

They are found by name: those of `model.encounters.Trap` are `prose.kinds.encounters.TrapWords`.
"""

from functools import cache
from importlib import import_module
from typing import Any

from realm.model.content import ADVENTURE_KINDS, ENTRY_CLASSES
from realm.prose.kinds.base import Words


@cache
def words_of(kind: str) -> type[Words[Any]]:
    cls = ENTRY_CLASSES[kind]
    module = import_module(f"{__name__}.{cls.__module__.rpartition('.')[2]}")
    words: type[Words[Any]] = getattr(module, f"{cls.__name__}Words")
    return words


def topics() -> dict[str, tuple[str, tuple[str, ...]]]:
    """The help text of each of the adventure's kinds that has one, with the other words for it."""
    found = map(words_of, ADVENTURE_KINDS)
    return {words.plural: (words.topic, words.synonyms) for words in found if words.topic}
