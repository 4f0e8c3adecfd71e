"""Text that is safe for any terminal or pipe."""

import errno
import os
import re
import sys
import unicodedata
from typing import TextIO

# C0 and C1 controls, line separators, direction overrides, and bytes that failed to decode.
_UNSAFE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_CHUNK = 1 << 16
_STAND_INS = {
    **dict.fromkeys("‐‑–—−─━═·", "-"),
    **dict.fromkeys("│┃║", "|"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict(zip("×•›‹♠♥♦♣", "x*><SHDC", strict=True)),
    "…": "...",
    "→": "->",
    "←": "<-",
    "≤": "<=",
    "≥": ">=",
    "½": "1/2",
}


def harmless(text: str) -> str:
    """One line with nothing that a terminal would obey."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda found: " " if found[0] in "\t\n\r" else "?", text)


def encodable(text: str, encoding: str) -> str:
    """The text with a stand-in for each character that the encoding lacks."""
    if text.isascii() or can_encode(text, encoding):
        return text
    return "".join(char if can_encode(char, encoding) else _stand_in(char) for char in text)


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def _stand_in(char: str) -> str:
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _STAND_INS.get(char) or unaccented or "?"


def encoding_of(stream: TextIO | None) -> str:
    # Python takes the C locale for UTF-8, but a terminal that asks for it may know only ASCII.
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
    if stream is None or (locale in ("C", "POSIX") and sys.flags.utf8_mode and stream.isatty()):
        return "ascii"
    return stream.encoding or "utf-8"


def write(text: str, *, err: bool = False, end: str = "\n") -> None:
    """Write text, keeping its line breaks and no other control character."""
    stream = sys.stderr if err else sys.stdout
    if stream is not None:
        safe = "\n".join(map(harmless, text.split("\n")))
        try:
            stream.write(encodable(safe, encoding_of(stream)) + end)
            stream.flush()
        except OSError as error:
            if is_closed_pipe(error):
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def is_closed_pipe(error: Exception) -> bool:
    """Whether a write failed because its reader has gone, which Windows reports as EINVAL."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        # Windows calls every character device a tty, even NUL. Only a console has a mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def at_keyboard() -> bool:
    """Whether a person is typing, wherever the output goes."""
    return is_terminal(sys.stdin)


def at_terminal() -> bool:
    """Whether a person is both typing and reading."""
    return at_keyboard() and is_terminal(sys.stdout)


def settle_pipes() -> None:
    """Make piped text the same bytes on Windows as elsewhere."""
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure") and not is_terminal(stream):
                stream.reconfigure(encoding="utf-8", errors=stream.errors, newline="\n")


def abandon_output() -> None:
    """If the output takes no more, keep Python's last flush from complaining."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def read_line() -> str:
    """One line of input, whatever its bytes. An endless one is cut short, and its rest dropped."""
    if sys.stdin is None or not (data := sys.stdin.buffer.readline(_CHUNK)):
        raise EOFError
    rest = data
    while len(rest) == _CHUNK and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_CHUNK)
    return data.decode(sys.stdin.encoding, "replace").removeprefix("\ufeff").rstrip("\r\n")
