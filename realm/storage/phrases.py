"""Reads and writes the small phrases: classes, keywords, conditions and effects.

These judge a phrase alone. Whether it suits its place is for `realm.storage.scope`.
"""

import re
from collections.abc import Callable
from typing import Any

from realm.model.rules import (
    RARITIES,
    AnyOf,
    Clause,
    Condition,
    Effect,
    KeywordUse,
    LootClass,
)
from realm.model.vocabulary import TESTS, VERBS, Term
from realm.storage.faults import invalid, listed, quoted
from realm.storage.words import LONGEST_TEXT, as_word, folded

HIGHEST_CLASS = 10
MOST_OPTIONS = 20
SEE_REFERENCE = "`realm schema --markdown` lists them"

_CLASS = re.compile(r"([0-9]{1,9}) ?([a-z])")
_NUMBER = re.compile(r"[+-]? ?[0-9]{1,18}")
# As in `charge: 1`, `charge (1)` and `ethereal 50%`.
_DECORATED = re.compile(r"([\w-]{1,60}?)(?: ?[:=(] ?| (?=[0-9]+ ?%))([0-9]{1,9}) ?%?\)?")
_SCALED = re.compile(r"\+?(-?)([a-z_]+)(.*)")
_SHARE = re.compile(r"([0-9]{1,3}) ?%")
# An id may end in `-1`, so a number that is taken away stands apart from it.
_NAMED = re.compile(r" ([^\s+*/]+)(.*)")
_ARITHMETIC = re.compile(
    r"(?: ?\* ?([1-9][0-9]{0,2}))?(?: ?/ ?([1-9][0-9]{0,2}))?(?: ?([+-] ?[0-9]{1,18}))?"
)
_COMPARISON = re.compile(r"(<=|>=|==|!=|=<|=>|<|>|=|≤|≥)")
_JOINED = re.compile(r"[,;&] ?[^\W\d]| and ")
_WHOLE_SIDES = "write a whole condition on each side of `or`, as in `has rope or has ladder`"
_OPS = {"==": "=", "≤": "<=", "≥": ">=", "=<": "<=", "=>": ">="}


def _bounded(text: str) -> str:
    """Folded, and short enough that no way of reading it can take long."""
    if len(phrase := folded(text)) > LONGEST_TEXT:
        raise invalid(f"the phrase is longer than the limit of {LONGEST_TEXT} characters")
    return phrase


def _number(text: str) -> int | None:
    return int(text.replace(" ", "")) if _NUMBER.fullmatch(text) else None


def parse_class(text: str) -> LootClass:
    found = _CLASS.fullmatch(_bounded(text))
    if not found or found[2].upper() not in RARITIES:
        raise invalid(
            f"{quoted(text)} is not a class",
            f"write a Treasure Class from 1 to {HIGHEST_CLASS} and then {listed(RARITIES)}, "
            "as in `4M`",
        )
    if not 1 <= int(found[1]) <= HIGHEST_CLASS:
        raise invalid(f"a Treasure Class runs from 1 to {HIGHEST_CLASS}, not {int(found[1])}")
    return LootClass(int(found[1]), RARITIES.index(found[2].upper()))


def parse_keyword(text: str) -> KeywordUse:
    word, _, rest = _bounded(text).partition(" ")
    x = _number(rest) if rest else 0
    if (x is None or not word.isalnum()) and (found := _DECORATED.fullmatch(folded(text))):
        raise invalid(f"cannot read the keyword {quoted(text)}", f"write `{found[1]} {found[2]}`")
    if x is None:
        fix = 'write one keyword to a string, as in `["ranged", "charge 1"]`'
        if rest == "x":
            fix = "write the number that `X` stands for on this card"
        elif "," not in text and rest[:1].isalpha():
            fix = f"an id is one word, such as `{word[:60]}-{rest.split()[0][:60]}`"
        raise invalid(f"{quoted(text)} is not a keyword with a whole number", fix)
    if rest and x < 1:
        raise invalid(f"the number of {quoted(word)} must be 1 or more, not {x}")
    return KeywordUse(as_word(word), x)


def write_keyword(use: KeywordUse) -> str:
    return f"{use.keyword} {use.x}" if use.x else use.keyword


def usage(word: str, term: Term, number: str) -> str:
    """How a word of the vocabulary is written, as in `standing FACTION N`."""
    return " ".join(filter(None, (word, term.ref.upper(), number if term.number else "")))


def _ref(text: str, term: Term) -> str:
    """An id, a role in braces, or a choice as `CARD.WORD`."""
    if text.startswith("{") and text.endswith("}"):
        return f"{{{as_word(text[1:-1])}}}"
    if term.ref != "choice":
        return text and as_word(text)
    if text.count(".") != 1:
        raise invalid(f"{quoted(text)} is not a choice", "write the card, a dot and the word")
    return ".".join(map(as_word, text.split(".")))


def _singly(text: str, noun: str) -> str:
    """The fix for several phrases in one string."""
    return f"put each {noun} in quotes of its own" if _JOINED.search(folded(text)) else ""


def parse_condition(text: str) -> Clause:
    sides: list[list[str]] = [[]]
    for word in _COMPARISON.sub(r" \1 ", _bounded(text)).split():
        # Where a name is due, `or` is that name.
        begun = sides[-1][sides[-1][:1] == ["not"] :]
        if word == "or" and not (len(begun) == 1 and begun[0] in TESTS and TESTS[begun[0]].ref):
            sides.append([])
        else:
            sides[-1].append(word)
    if len(sides) == 1:
        return _condition(sides[0], text)
    if len(sides) > MOST_OPTIONS:
        raise invalid(f"`or` joins {len(sides)} conditions, and the limit is {MOST_OPTIONS}")
    if not all(sides):
        raise invalid(f"cannot read the condition {quoted(text)}", _WHOLE_SIDES)
    return AnyOf(tuple(_condition(words, text, _WHOLE_SIDES) for words in sides))


def _condition(words: list[str], text: str, if_unknown: str = SEE_REFERENCE) -> Condition:
    negated = words[:1] == ["not"]
    word, *rest = words[negated:] or [""]
    term = TESTS.get(word)
    if term is None:
        if word[:1] == "!" and word[1:] in TESTS:
            raise invalid(f"no condition {quoted(word)}", f"write `not {word[1:]}`")
        meant = joined if (joined := "_".join([word, *rest])) in TESTS else word
        if "(" in word:
            fix = "leave out the brackets: `not` denies only the condition that follows it"
            raise invalid(f"cannot read the condition {quoted(text)}", fix)
        raise invalid(f"no condition {quoted(word)}", if_unknown, (meant, TESTS))
    ref = rest.pop(0) if term.ref and rest else ""
    op: Any = _OPS.get(rest[0], rest[0]) if rest else ""
    amount = _number(" ".join(rest[1:])) if term.number else 0
    if op == "!=" and term.number:
        op, negated = "=", not negated
    compared = op in ("<", "<=", "=", ">=", ">") if term.number else not rest
    if amount is None or not compared or bool(ref) != bool(term.ref):
        fix = _singly(text, "condition") or f"write it as `{usage(word, term, '>= N')}`"
        if any("|" in word for word in words):
            fix = "join the conditions with `or`"
        raise invalid(f"cannot read the condition {quoted(text)}", fix)
    return Condition(word, _ref(ref, term), op, amount, negated)


def write_condition(condition: Clause) -> str:
    if isinstance(condition, AnyOf):
        return " or ".join(map(write_condition, condition.options))
    comparison = condition.op and f"{condition.op} {condition.amount}"
    words = ("not" if condition.negated else "", condition.word, condition.ref, comparison)
    return " ".join(filter(None, words))


def _size(text: str) -> tuple[int, str] | None:
    if (amount := _number(text)) is not None:
        return amount, ""
    if found := _SHARE.fullmatch(text):
        return int(found[1]), "%"
    if not (found := _SCALED.fullmatch(text)):
        return None
    sign, name, rest = found.groups()
    term = TESTS.get(name)
    if name != "x" and not (term and term.number):
        return None
    if term and term.ref:
        if not (named := _NAMED.fullmatch(rest)):
            return None
        name, rest = f"{name} {as_word(named[1])}", named[2]
    if not (sums := _ARITHMETIC.fullmatch(rest)):
        return None
    times, over, more = sums.groups("")
    if name == "x" and (times or over):
        raise invalid("`X` cannot be multiplied or divided", "give the keyword that number")
    factor = (times and f"*{times}") + (over and f"/{over}")
    return _number(more) or 0, f"{sign}{name if term else 'X'}{factor}"


def parse_effect(text: str) -> Effect:
    verb, *rest = _bounded(text).split() or [""]
    term = VERBS.get(verb)
    if term is None:
        # As in `5 gold` and `gain 5 gold`.
        lead, last = ["", verb, *rest][-2:]
        if last in VERBS and _number(lead) is not None and verb in (lead, "gain", "get"):
            raise invalid("an effect starts with its word", f"write `{last} {lead}`")
        raise invalid(f"no effect {quoted(verb)}", SEE_REFERENCE, (verb, VERBS))
    ref = rest.pop(0) if term.ref and rest else ""
    size = _size(" ".join(rest)) if term.number else None if rest else (0, "")
    if size is None or bool(ref) != bool(term.ref):
        number = ", N being a whole number or a sum such as `wits+2`" if term.number else ""
        ref = f", {term.ref.upper()} being one word, such as `moon-bow`" if term.ref else ""
        fix = _singly(text, "effect") or f"write it as `{usage(verb, term, 'N')}`{number or ref}"
        if term.number and rest == ["n"]:
            fix = "write a number in place of `N`, or `X` in a keyword's rules"
        raise invalid(f"cannot read the effect {quoted(text)}", fix)
    return Effect(verb, _ref(ref, term), *size)


def write_effect(effect: Effect) -> str:
    if effect.scale == "%":
        size = f"{effect.amount}%"
    elif effect.scale:
        gap = " " * (" " in effect.scale)
        size = f"{effect.scale}{gap}{effect.amount:+}" if effect.amount else effect.scale
    else:
        size = str(effect.amount) if VERBS[effect.verb].number else ""
    return " ".join(filter(None, (effect.verb, effect.ref, size)))


PARSERS: dict[type, Callable[[str], Any]] = {
    LootClass: parse_class,
    KeywordUse: parse_keyword,
    Condition: parse_condition,
    AnyOf: parse_condition,
    Effect: parse_effect,
}
WRITERS: dict[type, Callable[[Any], str]] = {
    LootClass: str,
    KeywordUse: write_keyword,
    Condition: write_condition,
    AnyOf: write_condition,
    Effect: write_effect,
}
EXAMPLES = {
    LootClass: "4M",
    KeywordUse: "charge 1",
    Condition: "night",
    AnyOf: "night or cursed",
    Effect: "gold 5",
}
