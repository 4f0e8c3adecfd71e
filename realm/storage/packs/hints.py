"""Words a syntax error for someone who has never read TOML's grammar."""

import re

_CURLY = "“”„‘’«»"
_COMMENT = "a comment starts with `#`"
_ONE_WORD = "a key or id is one word, such as `dire-wolf`"

# The first whose patterns match the line before the error and from it on is the explanation.
_HINTS = (
    (r".*", f"[{_CURLY}]", 'curly quotes cannot delimit text; write straight quotes (")'),
    (f".*[{_CURLY}].*", "$", 'curly quotes cannot delimit text; write straight quotes (")'),
    (r".*", r"//|/\*|--", _COMMENT),
    (r"\s*", ";", _COMMENT),
    (r"\s*", r"\{\\rtf", "this is rich text; save the file as plain text"),
    (r"\s*", "```", "this line came with an example that was copied; remove it"),
    (r"\s*", "<<<<<<<|=======|>>>>>>>", "this line is left over from a merge; remove it"),
    (r"[^=]*", r"[^\W\x00-\x7f]", 'a key or id with an accent needs quotes: [monster."géant"]'),
    (r"\s*\[[^=.,]*", r"[\w:/]", "write a dot between the kind and the id, as in [monster.wolf]"),
    (r"\s*\[[^=,]*", "$|#", "the table's name has no closing `]`"),
    (r"\s*\[[^=,]*", r"[\w']", _ONE_WORD),
    (r"[^=\[]*", r"\]", "the table's name has no opening `[`"),
    (r"[^=]*", r"\+=", "to add to an inherited list, write `add.FIELD = [...]`"),
    (r"[^=]*", r"\w[^=]*=", _ONE_WORD),
    (r"[^=\[\"']*", r":|\w|\"|$", "write `=` between a key and its value"),
    (r"[^=]*=", "=", "write one `=` between a key and its value"),
    (r".*=\s*", r"\(", "a list takes square brackets"),
    (r".*\{\s*\"[^\"]*\"\s*", "[,}]", "a list takes square brackets"),
    (r".*[{,]\s*\S+\s*", ":", "write `=` between a key and its value"),
    (r".*[=,\[]\s*", r"(?i:true|false|yes|no)\b", "write `true` or `false`, in small letters"),
    (r".*[=,\[]\s*", r"[^\W\d]", "text needs straight quotes around it"),
    (r".*[=,\[]\s*", r"\.[0-9]|[^\D0-9]", "write a whole number, in the digits 0 to 9"),
    (
        r".*[0-9]",
        r"[^\W\d]",
        "text needs straight quotes around it, even if it starts with a digit",
    ),
    (r".*[0-9]", ",?[0-9]", "write a whole number, with no comma and no leading zero"),
    (r".*[0-9]\s*", "%", "write the number without `%`"),
    (r".*[0-9]\s*", "[-–+*/]", "write one number; where a range is allowed, it is `[2, 4]`"),
    (r"[^\[{]*(?:[\]}]\s*)?", r"[,;]\s*(?:#|$)", "a line takes no `,` or `;` at its end"),
    (r"[^\[{]*", ",", "several values need square brackets around them"),
    (r".*\"", r"\w", "a quote within text is written `\\\"`, or put the text in 'single quotes'"),
    (r".*'", r"\w", 'text with an apostrophe needs "double quotes"'),
)
_CAUSES = {
    "escape": "a backslash starts an escape here; write two, or put the text in 'single quotes'",
    "character '\\n'": "the text has no closing quote on its line",
}
_LAST_RESORTS = {
    "unclosed": "a comma or a closing bracket is missing",
    "invalid value": "a value is missing here",
    "expected newline": "the value has ended, but its line goes on; write one field to a line",
    "invalid initial character": "a word is missing here, or the dot before it is one too many",
    "expected '='": "write `=` between a key and its value",
    "invalid statement": f"a line is `[KIND.ID]` or `field = value`, and {_COMMENT}",
}


def explained(message: str, line: str, column: int) -> str:
    """`message` is tomli's."""
    cause = message[0].lower() + message[1:]
    before, here = line[: column - 1][-300:], line[column - 1 :][:300]
    if here[:1] and not here[0].isprintable() and here[0] != "\t":
        return f"there is a stray invisible character (U+{ord(here[0]):04X}) here; remove it"
    hints = (
        *(hint for sign, hint in _CAUSES.items() if sign in cause and not _ends_curly(line)),
        *(
            hint
            for head, tail, hint in _HINTS
            if re.match(tail, here) and re.fullmatch(head, before)
        ),
        *(hint for sign, hint in _LAST_RESORTS.items() if cause.startswith(sign)),
    )
    return next(iter(hints), cause)


def _ends_curly(line: str) -> bool:
    return line.rstrip(" ,]}")[-1:] in tuple(_CURLY)
