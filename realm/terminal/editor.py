"""The live part of the screen: the typed line, the panel of choices under it, and the bar."""

import asyncio
import signal
import weakref
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import (
    KeyBindings,
    KeyBindingsBase,
    KeyPress,
    KeyPressEvent,
    merge_key_bindings,
)
from prompt_toolkit.key_binding.bindings.basic import load_basic_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.emacs import (
    load_emacs_bindings,
    load_emacs_shift_selection_bindings,
)
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    Container,
    FormattedTextControl,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, BeforeInput
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style
from rich.cells import cell_len

from realm.core.moves import Move
from realm.present.input.short_forms import number_in
from realm.present.page import Page
from realm.present.screen import Screen
from realm.present.text import Text
from realm.terminal.chores import Chore
from realm.terminal.console import label
from realm.terminal.drawing.line import Line
from realm.terminal.drawing.options import clipped, entries, first_row, fitted
from realm.terminal.drawing.text import Pen, padded
from realm.terminal.frame import Frame, runs


class _Style(Style):
    """Text that is printed above the prompt would have its few styles parsed again each time."""

    def __init__(self) -> None:
        super().__init__([])
        self.get_attrs_for_style_str = cache(self.get_attrs_for_style_str)  # type: ignore[method-assign]


STYLE = _Style()
# Completions may push this many rows of what has been read off the screen.
_COMPLETION_ROWS = 6
# Seconds without a key, after which the player is taken to be reading.
_IDLE = 1.0
_TYPE_ON = " or type on"
_KEYS = ("A number or a name", "Tab completes", "Ctrl-D leaves")


def fragments(rows: Sequence[Line]) -> StyleAndTextTuples:
    parts: StyleAndTextTuples = []
    for row in rows:
        parts += [*runs(row), ("", "\n")]
    return parts[:-1]


def awaited(rows_left: int, scene: str) -> str:
    """What a pause holds back. The count comes first, since a narrow window cuts the rest."""
    question = f"your options in {scene}" if scene else "your options"
    lines = f"{rows_left} more line{'s' * (rows_left > 1)}"
    return f"{lines}, then {question}" if rows_left else question


class _WholeLines(Completer):
    def __init__(self, complete: Callable[[str], Sequence[str]]) -> None:
        self._complete = complete

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        return (Completion(line, -len(typed)) for line in self._complete(typed))


class Editor:
    """Its two applications and their loop are kept: building them takes longer than a move does."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._buffer = Buffer(completer=_WholeLines(self._lines), multiline=False)
        self._room = 0
        self._notice = ""

    def pen(self) -> Pen:
        return Pen.for_output(self._output.get_size().columns)

    def read(
        self, screen: Screen, page: Page, room: int, history: History, chores: Sequence[Chore]
    ) -> str:
        """One line, with `room` rows for the options. Ctrl-D on an empty line raises `EOFError`."""
        self._page, self._room, self._notice = page, room, ""
        # The panel is drawn again at every key.
        self._complete, self._describe = cache(screen.completions), cache(screen.action)
        self._options = cache(partial(fitted, page.numbered()))
        self._bar = cache(partial(_bar, page.status or _KEYS))
        self._buffer.history = history
        self._buffer.reset()
        self._idle = self._loop.call_later(_IDLE, self._do, chores)
        try:
            return self._run(self._reader)
        finally:
            self._idle.cancel()

    def _do(self, chores: Sequence[Chore]) -> None:
        """One at a time, until a line is begun."""
        if chores and not self._buffer.text:
            chores[0]()
            self._idle = self._loop.call_later(0, self._do, chores[1:])

    def pause(self, rows_left: int, scene: str) -> bool:
        """Wait for the reader. False if they want no more pauses."""
        self._notice = f" Enter: {awaited(rows_left, scene)} "
        return bool(self._run(self._pager))

    def _run(self, application: Application[str]) -> str:
        """prompt_toolkit's own handling of SIGINT imports ctypes, and takes a tenth of a prompt."""
        loop, interrupt = self._loop, application.key_processor.send_sigint
        before = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(interrupt))
        try:
            running = application.run_async(set_exception_handler=False, handle_sigint=False)
            return loop.run_until_complete(running)
        finally:
            signal.signal(signal.SIGINT, before)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.new_event_loop()
        weakref.finalize(self, loop.close)
        return loop

    @cached_property
    def _reader(self) -> Application[str]:
        before = BeforeInput(lambda: self._row([("title", label(self._page))]))
        line = BufferControl(self._buffer, [before, AfterInput(self._placeholder)])
        frame = Frame(Window(line), lambda: [*self._panel(), self._bar(self.pen())])
        editing = (
            load_basic_bindings(),
            load_emacs_bindings(),
            load_emacs_shift_selection_bindings(),
        )
        return self._application(frame, *editing, self._editing_keys())

    @cached_property
    def _pager(self) -> Application[str]:
        return self._application(Window(FormattedTextControl(self._pause_notice)), _paging_keys())

    def _application(self, container: Container, *keys: KeyBindingsBase) -> Application[str]:
        application: Application[str] = Application(
            Layout(container),
            STYLE,
            include_default_pygments_style=False,
            erase_when_done=True,
            output=self._output,
        )
        # Or each key would be tried against the bindings of vi, of searches and of the mouse.
        application.key_processor = KeyProcessor(merge_key_bindings([load_cpr_bindings(), *keys]))
        # Without the cursor's position the bar follows the panel, which needs no warning.
        application.renderer.cpr_not_supported_callback = None
        # Or Escape would wait to be Alt for the next key, and swallow it.
        application.ttimeoutlen = application.timeoutlen = 0.05
        return application

    def _editing_keys(self) -> KeyBindings:
        keys, buffer = KeyBindings(), self._buffer

        @keys.add("enter")
        def _accept(event: KeyPressEvent) -> None:
            # The answer to a passing question, which has no completions, is not worth recalling.
            if number_in(buffer.text) is None and any(map(self._complete, (buffer.text, ""))):
                buffer.append_to_history()
            event.app.exit(result=buffer.text)

        @keys.add("c-c")
        @keys.add(Keys.SIGINT)
        def _cancel(_: KeyPressEvent) -> None:
            self._notice = "" if buffer.text else "quit or Ctrl-D leaves"
            buffer.reset()

        @keys.add("escape")
        def _clear(_: KeyPressEvent) -> None:
            buffer.reset()

        @keys.add("c-d", filter=Condition(lambda: not buffer.text))
        def _leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        @keys.add("c-z")
        def _suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @keys.add("tab")
        def _complete(_: KeyPressEvent) -> None:
            if buffer.complete_state:
                buffer.complete_next()
            else:
                buffer.start_completion(select_first=True)

        @keys.add(Keys.BracketedPaste)
        def _paste(event: KeyPressEvent) -> None:
            text = "\n".join(event.data.replace("\t", " ").splitlines())
            text += "\n" * event.data.endswith(("\r", "\n"))
            presses = [KeyPress(Keys.Enter, "\r") if c == "\n" else KeyPress(c) for c in text]
            event.key_processor.feed_multiple(presses, first=True)

        return keys

    def _lines(self, typed: str) -> list[str]:
        return [*map(str, self._complete(typed))]

    def _row(self, text: Text) -> StyleAndTextTuples:
        return fragments([self.pen().cut(self.pen().line(text))])

    def _placeholder(self) -> StyleAndTextTuples:
        default = self._page.default()
        text = self._notice or (f"Enter: {default.line()}" if default else "")
        return [] if self._buffer.text else self._row([("dim", text)])

    def _pause_notice(self) -> StyleAndTextTuples:
        fits = len(self._notice + _TYPE_ON) <= self.pen().width
        return self._row([("chosen", self._notice), ("dim", _TYPE_ON * fits)])

    def _panel(self) -> list[Line]:
        pen, options, typed = self.pen(), self._page.numbered(), self._buffer.text
        most = max(self._output.get_size().rows - 2, 1)
        room = min(max(self._room, _COMPLETION_ROWS), most)
        if state := self._buffer.complete_state:
            found = self._complete(state.original_document.text_before_cursor)
            return self._completions(found, state.complete_index, room)
        number = number_in(typed)
        if number is not None and 1 <= number <= len(options):
            return clipped(entries(options, pen)[number - 1], room, pen)
        if typed.strip() and (found := self._complete(typed)):
            return self._completions(found, None, room)
        return self._options(pen, min(self._room, most))

    def _completions(self, found: Sequence[Move], chosen: int | None, room: int) -> list[Line]:
        """A window on the completions; only those in it are described."""
        pen, count = self.pen(), room if len(found) <= room else max(room - 1, 1)
        start = max((chosen or 0) - count + 1, 0)
        shown = entries([*map(self._describe, found[start : start + count])], pen, numbers=False)
        if len(found) > count or sum(map(len, shown)) > room:
            shown = [[first_row(entry, pen)] for entry in shown]
        if chosen is not None:
            shown[chosen - start] = [
                pen.line([("chosen", row.plain)]) for row in shown[chosen - start]
            ]
        panel = [row for entry in shown for row in entry]
        if len(found) > count:
            more = f" {len(found)} in all; Tab steps through them"
            panel.append(pen.cut(pen.line([("dim", more)])))
        return panel[:room]


def _bar(status: Sequence[Text], pen: Pen) -> Line:
    """What does not fit is left off a whole part at a time."""
    parts = [pen.line(part).plain for part in status if part]
    while cell_len(text := " " + " | ".join(parts)) > pen.width and parts[1:]:
        parts.pop()
    return Line.styled(padded(pen.cut(Line(text)), pen.width).plain, "reverse")


def _paging_keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    @keys.add("c-j")
    @keys.add(" ")
    def _more(event: KeyPressEvent) -> None:
        event.app.exit(result="more")

    @keys.add("c-c")
    @keys.add("escape")
    def _skip(event: KeyPressEvent) -> None:
        event.app.exit(result="")

    @keys.add("c-d")
    @keys.add(Keys.BracketedPaste)
    @keys.add(Keys.Any)
    def _type_on(event: KeyPressEvent) -> None:
        # Whoever starts typing a command here means it for the prompt.
        event.key_processor.feed_multiple(event.key_sequence, first=True)
        event.app.exit(result="")

    return keys
