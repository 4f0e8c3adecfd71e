"""The prompt_toolkit console: text scrolls past above a live prompt."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import groupby, product

from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text

from realm.present.blocks import Block, Passage, Prose
from realm.present.page import Page
from realm.present.screen import Screen
from realm.present.text import joined, spans
from realm.terminal.console import ECHOED, Console, has_board, label
from realm.terminal.drawing.blocks import draw
from realm.terminal.drawing.cards import Detail
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.options import compact, entries, least_room
from realm.terminal.drawing.text import CUT
from realm.terminal.editor import STYLE, Editor, fragments

# The typed line and the bottom bar.
_FRAME = 2
# The most rows that options give up to spare the reader a pause, and the first that give none.
_SQUEEZE, _KEPT_WHOLE = 3, 2


class PromptConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self._output = create_output()
        self._editor = Editor(self._output)
        # Each player has a history, so that none can recall another's moves.
        self._histories: defaultdict[str, InMemoryHistory] = defaultdict(InMemoryHistory)
        self._label = ""
        # Where the page begins among the unread blocks, and whether it must be drawn in full.
        self._page_at, self._in_full = 0, True

    def show_page(self, blocks: Sequence[Block], *, asked_for: bool) -> None:
        self._page_at, self._in_full = len(self._unread), asked_for
        self.show(blocks)

    def changed(self, blocks: Sequence[Block], before: Sequence[Block]) -> Sequence[Block]:
        """A board pushes what lay around it off the screen, so the whole table is laid again."""
        fresh = super().changed(blocks, before)
        if not has_board(blocks):
            return fresh
        first = next(index for index, block in enumerate(blocks) if not isinstance(block, Prose))
        return [*(block for block in blocks[:first] if block in fresh), *blocks[first:]]

    def ask(self, screen: Screen, page: Page, *, fresh: bool) -> str:
        height, options = self._output.get_size().rows, page.numbered()
        panel = min(least_room(options, self._editor.pen()), (height - _FRAME) // 2)
        # Only a board, which must be seen whole, may cost an option its price or its risk.
        if not has_board(page.blocks):
            panel = max(panel, min(len(compact(options, self._editor.pen())), height - _FRAME - 2))
        room = height - _FRAME - panel
        told = self._unread[: self._page_at]
        news, drawn = self._fit(room, spare=max(0, len(options) - panel))
        text = news + drawn
        if len(text) > room:
            # Sooner than pause, shorten the last options, and then run the news on.
            most = room + self._squeeze(page, panel)
            if len(text) > most and not has_board(page.blocks):
                packed = draw([*_run_on(told)], self._editor.pen(), room) + drawn
                text = packed if len(packed) <= most else text
            if room < len(text) <= most:
                panel, room = panel + room - len(text), len(text)
        while text and len(text) > room:
            # A page that fits is not parted from its options.
            count = min(len(text) - len(drawn) * (len(drawn) <= room), max(height - 1, 1))
            self._print(text[:count])
            text = text[count:]
            if not self._editor.pause(len(text), page.title if _asks(page) else ""):
                break
        self._print(text)
        self._label = label(page)
        room = max(height - len(text) - _FRAME, panel)
        return self._editor.read(screen, page, room, self._histories[page.asking], self.chores)

    def _squeeze(self, page: Page, panel: int) -> int:
        """The rows that options can give up. A scene's are the whole question, and give none."""
        if _asks(page):
            return 0
        options = page.numbered()
        leading = entries(options, self._editor.pen())[:_KEPT_WHOLE]
        return max(0, min(_SQUEEZE, panel - sum(map(len, leading)) - len(options[_KEPT_WHOLE:])))

    def _fit(self, room: int, spare: int) -> tuple[list[Line], list[Line]]:
        """The news, and the page in the most detail that leaves room for the options."""
        pen, unread = self._editor.pen(), self._take_unread()
        told, blocks, in_full = unread[: self._page_at], unread[self._page_at :], self._in_full
        self._page_at, self._in_full = 0, True
        news = brief = draw(told, pen, room)
        full = draw(blocks, pen, room)
        if in_full or len(news) + len(full) + spare <= room:
            return news, full
        # A board itself shows what was told in passing.
        if has_board(blocks) and 0 < len(notable := [*filter(_is_notable, told)]) < len(told):
            *brief, last = draw(notable, pen, room)
            brief += pen.hang(last + pen.line([("dim", f" {CUT}")]))
        page = cache(lambda detail: draw(blocks, pen, room, detail))
        for rows, detail in product((news, brief, []), (Detail.BRIEF, Detail.PLAYABLE)):
            if len(rows) + len(page(detail)) <= room:
                return rows or brief, page(detail)
        return brief, page(Detail.NONE)

    def echo(self, typed: str, meant: str) -> None:
        if text := meant or typed[:ECHOED].strip():
            line = [("dim", self._label), ("title", text)]
            self._print([Line(), *self._editor.pen().wrap(line)])

    def flush(self) -> None:
        self._in_full = True
        news, page = self._fit(self._output.get_size().rows, 0)
        self._print(news + page)

    def hide(self) -> None:
        self._output.erase_screen()
        self._output.cursor_goto(0, 0)
        # The lines that scrolled off the top hold secrets too. Only the old Windows console takes
        # no escape sequences, and there they have just been erased with the rest.
        if isinstance(getattr(self._output, "vt100_output", self._output), Vt100_Output):
            self._output.write_raw("\x1b[3J")
        self._output.flush()

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Keys pressed while a bot thinks wait unseen, as they always do on Windows."""
        if sys.platform == "win32":
            yield
            return
        import termios
        import tty

        keyboard = sys.stdin.fileno()
        before = termios.tcgetattr(keyboard)
        try:
            tty.setcbreak(keyboard, termios.TCSANOW)
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(keyboard, termios.TCSANOW, before)

    def _print(self, text: Sequence[Line]) -> None:
        if text:
            print_formatted_text(self._output, fragments([*text, Line()]), STYLE)


def _run_on(blocks: Sequence[Block]) -> Iterator[Block]:
    """Neighbouring paragraphs as one, but for those that are set in, such as a round's blows."""
    for flush, run in groupby(blocks, _is_flush):
        if flush:
            yield Prose(joined((block.text for block in run if isinstance(block, Prose)), " "))
        else:
            yield from run


def _is_flush(block: Block) -> bool:
    first = spans(block.text)[:1] if isinstance(block, Prose) else []
    return any(role != "margin" and not words.startswith(" ") for role, words in first)


def _asks(page: Page) -> bool:
    return any(isinstance(block, Passage) for block in page.blocks)


def _is_notable(block: Block) -> bool:
    return not isinstance(block, Prose) or any(role != "dim" for role, _ in spans(block.text))
