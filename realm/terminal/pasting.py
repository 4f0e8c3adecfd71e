"""Commands that work when they are pasted into the system's shell."""

import re
import shlex
import shutil
import sys
from pathlib import Path


def realm_command(*words: str) -> str:
    """Realm as it was started: its environment may never have been activated."""
    script = Path(sys.argv[0] if sys.argv else "").absolute()
    if script.stem != "realm" or script.is_dir():
        return python_command("-m", "realm", *words)
    found = shutil.which("realm")
    on_path = found and Path(found).resolve().parent == script.resolve().parent
    return " ".join(["realm" if on_path else _program(script), *map(_quoted, words)])


def python_command(*words: str) -> str:
    """The Python that runs Realm, which a bare `python` may not be."""
    return " ".join([_program(Path(sys.executable)), *map(_quoted, words)])


def load_command(save: str, *flags: str) -> str:
    words = [*flags, "--", save] if save.startswith("-") else [save, *flags]
    return realm_command("load", *words)


def _program(path: Path) -> str:
    here = Path.cwd()
    if here != here.parent and path.parent != here and path.is_relative_to(here):
        path = path.relative_to(here)
    if sys.platform != "win32":
        return _quoted(str(path))
    # PowerShell takes a line that starts with a quotation mark for a string.
    parts = [_quoted(part) for part in str(path).split("\\")]
    return "\\".join([".", *parts] if parts[0].startswith(("'", '"')) else parts)


def _quoted(word: str) -> str:
    if sys.platform != "win32":
        return word if re.fullmatch(r"[\w./@-]+", word) else shlex.quote(word)
    if re.fullmatch(r"(?!@)[\w./\\:@-]+", word):
        return word
    # Double quotes suit both cmd and PowerShell, but PowerShell expands these inside them.
    if re.search(r"[$`“”„]", word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
