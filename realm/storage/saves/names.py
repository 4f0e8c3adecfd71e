"""What a save may be called."""

import os
import re
import unicodedata

from realm.storage.saves.errors import SaveError

SUFFIX = ".json"
# File systems allow 255 bytes, and a save's companion files have longer names than it has.
LONGEST_NAME = 200

# Refused everywhere, so that a save can be carried to any system.
_FORBIDDEN = frozenset('/\\<>:"|?*\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069')
_DEVICE = r"(?i)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?"


def checked_name(typed: str) -> str:
    """The name in its one spelling, if it is a plain file name that stays in its folder."""
    name = spelling(typed)
    device = "Windows keeps that name for a device" if re.fullmatch(_DEVICE, name) else None
    if fault := fault_in(name) or device:
        raise SaveError(f"A save cannot be called {typed[:60]!r}: {fault}.")
    return name


def spelling(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.strip()).removesuffix(SUFFIX)


def allowed(letter: str) -> bool:
    return letter not in _FORBIDDEN and unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp")


def fault_in(name: str) -> str | None:
    if not name:
        return "it is empty"
    for letter in name:
        if not allowed(letter):
            return f"it has {letter!r} in it"
    if name.startswith("."):
        return "it starts with a dot"
    try:
        size = len(os.fsencode(name))
    except UnicodeError:
        return "this system's file names cannot spell it"
    return f"it is longer than {LONGEST_NAME} bytes" if size > LONGEST_NAME else None
