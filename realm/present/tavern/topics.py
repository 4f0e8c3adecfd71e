"""Help pages that are made of paragraphs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from realm.present.blocks import Block, prose
from realm.present.text import styled

Topic = Callable[[], Sequence[Block]]


class Rules:
    """A game's rules by their words, each a template over `facts`."""

    def __init__(self, templates: Mapping[str, str], facts: Mapping[str, object]) -> None:
        self._templates, self._facts = templates, facts

    def page(self, *words: str) -> list[Block]:
        return prose(self._templates[word].format_map(self._facts) for word in words)

    def topics(
        self, synonyms: Mapping[str, str], overview: Sequence[str], more: str
    ) -> dict[str, Topic]:
        """A page for each word, and `rules` for the overview."""
        words = {word: word for word in self._templates} | dict(synonyms)
        found: dict[str, Topic] = {word: partial(self.page, rule) for word, rule in words.items()}
        pointer = prose([styled("dim", f"More help: {more}.")])
        return found | {"rules": lambda: self.page(*overview) + pointer}
