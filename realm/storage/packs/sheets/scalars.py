"""Numbers and truths, as spreadsheets of any country show them."""

import re
from decimal import Decimal

from realm.storage.faults import invalid, quoted
from realm.storage.words import folded

_TRUE = "true yes y x 1 ✓ wahr vrai verdadero verdadeiro vero waar prawda истина"
_FALSE = "false no n 0 falsch faux falso onwaar fałsz ложь"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_WHOLE = re.compile(
    r"(?P<whole>[-+]?(?:\d{1,18}|[1-9]\d{0,2}(?P<group>[ ,.'’])\d{3}(?:(?P=group)\d{3}){0,4}))"
    r"(?:[.,]0*)?"
)
_SCIENTIFIC = re.compile(r"[-+]?\d(?:[.,]\d{1,15})?e\+?0?\d")


def read_number(text: str) -> int:
    word = folded(text)
    if _AMBIGUOUS.fullmatch(word):
        cause = f"in {quoted(text)} the mark may be for thousands or for decimals"
        raise invalid(cause, "write the whole number with digits alone")
    if found := _WHOLE.fullmatch(word):
        return int(found["whole"].replace(found["group"] or " ", ""))
    if _SCIENTIFIC.fullmatch(word) and (number := Decimal(word.replace(",", "."))) % 1 == 0:
        return int(number)
    fix = "write the number without `%`, in a cell that is not formatted as a percentage"
    raise invalid(f"expected a whole number, not {quoted(text)}", fix if "%" in word else "")


def read_truth(text: str) -> bool:
    word = re.sub(r"(?<=\d)[.,]0+$", "", folded(text))
    if word not in _TRUTHS:
        raise invalid(f"expected `yes` or `no`, not {quoted(text)}")
    return _TRUTHS[word]
