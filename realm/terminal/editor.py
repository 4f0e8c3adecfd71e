"""The live part of the screen: the typed line, the panel of choices under it, and the bar."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    Container,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, BeforeInput
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style

from realm.terminal.console import Option, Prompt, number_in
from realm.terminal.layout import Row, cells, cut, rows
from realm.terminal.panel import clipped, columns, first_row, fitted
from realm.terminal.text import Drawn
from realm.terminal.theme import STYLES

STYLE = Style.from_dict({f"realm-{name}": style for name, style in STYLES.items()})
# Completions may push this many rows of what has been read off the screen.
_COMPLETION_ROWS = 6
_TYPE_ON = " or type on"


def fragments(text: Sequence[Row]) -> StyleAndTextTuples:
    styled: StyleAndTextTuples = []
    for row in text:
        for names, part in row:
            classes = (f"class:realm-{name}" for name in names.split() if name in STYLES)
            styled.append((" ".join(classes), part))
        styled.append(("", "\n"))
    return styled[:-1]


class _WholeLines(Completer):
    def __init__(self, complete: Callable[[str], Sequence[str]]) -> None:
        self._complete = complete

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        return (Completion(line, -len(typed)) for line in self._complete(typed))


class Editor:
    """Its two applications are kept: building one takes longer than a move does."""

    def __init__(self, output: Output, encoding: str) -> None:
        self._output = output
        self._encoding = encoding
        self._prompt = Prompt()
        completer = _WholeLines(lambda typed: self._prompt.complete(typed))
        self._buffer = Buffer(completer=completer, multiline=False)
        self._room = 0
        self._notice = ""

    def read(self, prompt: Prompt, room: int, history: History) -> str:
        """One line, with `room` rows for the options. Ctrl-D on an empty line raises `EOFError`."""
        self._prompt, self._room, self._notice = prompt, room, ""
        self._buffer.history = history
        self._buffer.reset()
        return self._reader.run(set_exception_handler=False)

    def pause(self, rows_left: int) -> bool:
        """Wait for the reader. False if they want no more pauses."""
        left = f"{rows_left} more line{'s' * (rows_left > 1)}" if rows_left else "your options"
        self._notice = f" Enter: {left} "
        return bool(self._pager.run(set_exception_handler=False))

    @cached_property
    def _reader(self) -> Application[str]:
        label = BeforeInput(lambda: fragments([self._row([("title", self._prompt.label)])]))
        line = BufferControl(self._buffer, [label, AfterInput(self._placeholder)])
        bar = Window(FormattedTextControl(self._bar), height=1, style="reverse")
        parts = [
            Window(line, height=1),
            Window(FormattedTextControl(lambda: fragments(self._panel()))),
            ConditionalContainer(bar, Condition(lambda: self._prompt.bar is not None)),
        ]
        return self._application(HSplit(parts), self._editing_keys())

    @cached_property
    def _pager(self) -> Application[str]:
        return self._application(Window(FormattedTextControl(self._pause_notice)), _paging_keys())

    def _application(self, container: Container, keys: KeyBindings) -> Application[str]:
        application: Application[str] = Application(
            Layout(container),
            STYLE,
            include_default_pygments_style=False,
            key_bindings=keys,
            erase_when_done=True,
            output=self._output,
        )
        # Without the cursor's position the bar follows the panel, which needs no warning.
        application.renderer.cpr_not_supported_callback = None
        # Or Escape would wait to be Alt for the next key, and swallow it.
        application.ttimeoutlen = application.timeoutlen = 0.05
        return application

    def _editing_keys(self) -> KeyBindings:
        keys, buffer = KeyBindings(), self._buffer

        @keys.add("enter")
        def _accept(event: KeyPressEvent) -> None:
            if number_in(buffer.text) is None:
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

    def _row(self, spans: Row) -> Row:
        return rows([Drawn(spans)], self._output.get_size().columns, self._encoding)[0]

    def _placeholder(self) -> StyleAndTextTuples:
        default = self._prompt.default
        text = self._notice or (f"Enter: {default}" if default else "")
        return [] if self._buffer.text else fragments([self._row([("dim", text)])])

    def _bar(self) -> StyleAndTextTuples:
        """What does not fit is left off a whole part at a time."""
        text = f" {self._prompt.bar()}" if self._prompt.bar else ""
        while cells(text) > self._output.get_size().columns and " | " in text:
            text = text.rpartition(" | ")[0]
        return fragments([self._row([("", text)])])

    def _pause_notice(self) -> StyleAndTextTuples:
        fits = len(self._notice + _TYPE_ON) <= self._output.get_size().columns
        return fragments([self._row([("chosen", self._notice), ("dim", _TYPE_ON * fits)])])

    def _panel(self) -> list[Row]:
        size, options, typed = self._output.get_size(), self._prompt.options, self._buffer.text
        width, most = size.columns, max(size.rows - 2, 1)
        room = min(max(self._room, _COMPLETION_ROWS), most)
        if state := self._buffer.complete_state:
            lines = [completion.text for completion in state.completions]
            return self._completions(lines, state.complete_index, width, room)
        number = number_in(typed)
        if number is not None and 1 <= number <= len(options):
            return clipped(columns(options, width, self._encoding)[number - 1], room, width)
        if typed.strip() and (found := self._prompt.complete(typed)):
            return self._completions(found, None, width, room)
        return fitted(options, width, min(self._room, most), self._encoding)

    def _completions(
        self, lines: Sequence[str], chosen: int | None, width: int, room: int
    ) -> list[Row]:
        """A window on the completions; only those in it are described."""
        count = room if len(lines) <= room else max(room - 1, 1)
        start = max((chosen or 0) - count + 1, 0)
        shown = [Option(line, self._prompt.describe(line)) for line in lines[start : start + count]]
        entries = columns(shown, width, self._encoding, numbers=False)
        if len(lines) > count or sum(map(len, entries)) > room:
            entries = [[first_row(entry, width)] for entry in entries]
        if chosen is not None:
            entries[chosen - start] = [
                [("chosen", text) for _, text in row] for row in entries[chosen - start]
            ]
        panel = [row for entry in entries for row in entry]
        if len(lines) > count:
            panel.append(cut([("dim", f" {len(lines)} in all; Tab steps through them")], width))
        return panel[:room]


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
