"""Explains syntax errors, and reads on past them a table at a time."""

import re
from itertools import pairwise
from typing import Any

import tomli

from realm.storage.packs.problems import Report, Source
from realm.storage.words import folded

_KEY = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s.\[\]"',=][^.\[\]"',=\n]*+)"""
_HEADER = re.compile(rf"\s*\[\[?\s*({_KEY})(?:\s*\.\s*({_KEY}))?[^,=]*$")
_CURLY = "“”„‘’«»"


def _table_of(line: str) -> tuple[str, str] | None:
    found = _HEADER.match(line.partition("#")[0][:300])
    if not found or (not found[2] and found[1][0] in "\"'"):
        return None
    kind, name = (folded((key or "").strip("\"'")) for key in found.groups())
    return kind, name


def _explained(error: tomli.TOMLDecodeError, line: str) -> str:
    cause = error.msg[0].lower() + error.msg[1:]
    here, before = line[error.colno - 1 :], line[: error.colno - 1]
    if here[:1] in tuple(_CURLY) or (not here and any(char in _CURLY for char in line)):
        return 'curly quotes cannot delimit text; write straight quotes (")'
    if here[:1] and not here[0].isprintable() and here[0] != "\t":
        name = "non-breaking space" if here[0] == "\u00a0" else "invisible character"
        return f"there is a stray {name} (U+{ord(here[0]):04X}) here; remove it"
    if "overwrite" in cause or "uplicate" in cause:
        return "this key is already set in the same table; keep one of the two"
    if "escape" in cause.lower():
        return "a backslash starts an escape here; write two, or put the text in 'single quotes'"
    if "Illegal character '\\n'" in error.msg or "invalid character '\\n'" in cause:
        return "the text has no closing quote on its line"
    if error.msg == "Invalid value":
        word = re.match(r"[^\s,\]}#]*", here)
        if word and word[0].lower() in ("true", "false", "yes", "no"):
            return f"`{word[0]}` is not a value; write `true` or `false`"
        if word and word[0][:1].isalpha():
            return "text needs straight quotes around it"
        return "a value is missing here, or a list above has no closing bracket"
    if before[-1:].isdigit() and here[:1].isalpha():
        return "text needs straight quotes around it, even if it starts with a digit"
    if before[-1:].isdigit() and re.match(r",?[0-9]", here):
        return "write a whole number, with no comma and no leading zero"
    if "=" not in before and (here[:1].isalpha() or here[:1] == ":"):
        if here[0] == ":":
            return "write `=` between a key and its value"
        if here[0].isascii():
            return f"{cause}; a key or id is one word, such as `dire-wolf`"
        return 'a key or id with an accent needs quotes, as in [monster."géant"]'
    if cause.startswith("unclosed"):
        return f"{cause}; a comma or a closing bracket is missing"
    return cause


def _attempt(source: Source, lines: list[str], first: int, report: Report) -> Any:
    """The data of these lines, or None once their error has been reported."""
    try:
        return tomli.loads("\n".join(lines) + "\n")
    except tomli.TOMLDecodeError as error:
        index = error.lineno - 1
        if index < len(lines):
            column, message = error.colno, _explained(error, lines[index])
        else:
            index = max(i for i, line in enumerate(lines) if line.strip())
            column, message = len(lines[index]) + 1, "a closing bracket or quote is missing"
    except RecursionError:
        index = max(range(len(lines)), key=lambda i: sum(map(lines[i].count, "[{.")))
        column, message = 1, "lists or tables are nested beyond the limit"
    except ValueError:
        index = max(range(len(lines)), key=lambda i: sum(map(str.isdigit, lines[i])))
        column, message = 1, "a number is too long"
    report.add(source.problem(first + index + 1, column, message))
    return None


def recover(source: Source, report: Report) -> tuple[dict[str, Any], list[tuple[str, str]] | None]:
    """The data of the sound tables, and the names of the others."""
    # Text pasted from a web page is indented with non-breaking spaces.
    lines = [_tidy_margins(line) for line in source.lines]
    starts: list[tuple[int, tuple[str, str]]] = [(0, ("", ""))]
    declared: dict[str, int] = {}
    twice: dict[int, int] = {}
    in_text = False
    for index, line in enumerate(lines):
        table = None if in_text else _table_of(line)
        in_text ^= bool((line.count('"""') + line.count("'''")) % 2)
        if table is None:
            continue
        header = "".join(line.partition("#")[0].split())
        if not header.startswith("[[") and header.count(".") < 2:
            if header in declared:
                twice[index] = declared[header]
            declared.setdefault(header, index)
        if table != starts[-1][1] or index in twice:
            starts.append((index, table))
    broken = []
    for (start, table), (end, _) in pairwise([*starts, (len(lines), ("", ""))]):
        if start in twice and table != ("", ""):
            name, line_number = ".".join(filter(None, table)), twice[start] + 1
            message = f"`{name}` is already defined at {source.path}:{line_number}; rename one"
            report.add(source.problem(start + 1, 1, message))
        elif _attempt(source, lines[start:end], start, report) is None:
            broken.append(table)
        else:
            continue
        lines[start:end] = [""] * (end - start)
    data = _attempt(source, lines, 0, report)
    source.sound = "" if data is None else "\n".join(lines)
    return ({}, None) if data is None else (data, broken)


def _tidy_margins(line: str) -> str:
    body = line.strip(" \t\u00a0")
    return " " * line.index(body) + body if "\u00a0" in line else line
