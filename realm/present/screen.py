"""What a front end drives: a game, a menu, or the questions before a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from realm.core.moves import Move
from realm.present.blocks import Block
from realm.present.page import Action, Page

if TYPE_CHECKING:
    from realm.core.events import Event


# Not attrs, which the menu does not wait for.
@dataclass(eq=False, repr=False)
class Answer:
    """All that came of one line."""

    # The line in full, once it is understood.
    meant: Move | None = None
    error: str | None = None
    # The events of the moves played, with every seat's secrets.
    events: "list[Event]" = field(default_factory=list)
    # What to say beside the page, such as "Saved", and what a script gets in its place.
    remark: Sequence[Block] = ()
    data: Sequence[dict[str, Any]] = ()
    # Whether a move has changed the page, or a command has asked for it.
    moved: bool = False
    opened: bool = False
    leaving: bool = False


class Screen(Protocol):
    def page(self, whole: bool = False) -> Page:
        """Without `whole`, it may leave out the open actions that are not put first."""

    def answer(self, line: str) -> Answer:
        """Carry out a line. A refused one has an `error`, and changes no game."""

    def completions(self, typed: str) -> Sequence[Move]:
        """What a half-typed line could become."""

    def action(self, command: Move) -> Action:
        """One of the completions, with its details."""
