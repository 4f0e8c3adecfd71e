"""Where pages are shown and lines are read: at a prompt, at a plain terminal, or on pipes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from realm.present.blocks import Block, Board, Card, Passage, Prose, retells
from realm.present.page import Page
from realm.present.screen import Screen
from realm.present.spoken import lines
from realm.present.text import Text
from realm.terminal.chores import Chore

# How much of a line that was not understood is shown back.
ECHOED = 200


def label(page: Page) -> str:
    return f"{page.asking}> "


def has_board(blocks: Sequence[Block]) -> bool:
    return any(isinstance(block, Board) for block in blocks)


def is_bare(card: Card) -> bool:
    """Whether it has little more than its name."""
    measured = any(figure.most for figure in card.figures)
    return not (card.rules or measured) and len(card.figures) + len(card.tags) <= 2


class Console(ABC):
    # Whether a person is there to answer questions.
    interactive = True

    def __init__(self) -> None:
        self._unread: list[Block] = []
        # Work for a console that can tell when nobody is typing.
        self.chores: Sequence[Chore] = ()

    def show(self, blocks: Iterable[Block]) -> None:
        """Hold blocks until the next prompt, which knows how much room they have."""
        self._unread += blocks

    def show_page(self, blocks: Sequence[Block], *, asked_for: bool) -> None:
        """One that the player has not asked for may lose details, to leave room for the options."""
        self.show(blocks)

    def say(self, text: Text) -> None:
        self.show([Prose(text)])

    def changed(self, blocks: Sequence[Block], before: Sequence[Block]) -> Sequence[Block]:
        """Those that are worth showing again."""
        known = [lines([block]) for block in before]
        return [block for block in blocks if lines([block]) not in known]

    def holds(self, passage: Passage) -> bool:
        """Whether it has just been told among the news."""
        return any(retells(block, passage) for block in self._unread)

    def attending(self) -> AbstractContextManager[None]:
        """A stretch in which nothing else reads the keyboard."""
        return nullcontext()

    def _take_unread(self) -> list[Block]:
        blocks, self._unread = self._unread, []
        return blocks

    @abstractmethod
    def ask(self, screen: Screen, page: Page, *, fresh: bool) -> str:
        """Show what is held, offer the page's actions and read a line, or raise `EOFError`.

        Unless the page is `fresh`, the player has had it before.
        """

    @abstractmethod
    def echo(self, typed: str, meant: str) -> None:
        """Leave a record of the line just read, and of what it stood for."""

    @abstractmethod
    def flush(self) -> None:
        """Show what is held, with no prompt."""

    @abstractmethod
    def hide(self) -> None:
        """Put all that has been shown out of sight."""
