"""The small parsers: each reads any text or refuses it, and reads back what it writes."""

import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

from realm.authoring.show import as_toml
from realm.model.rules import AnyOf, Condition, Effect, KeywordUse, LootClass
from realm.model.vocabulary import TESTS, VERBS
from realm.storage.faults import Invalid
from realm.storage.packs.positions import Positions
from realm.storage.phrases import PARSERS, WRITERS

WORDS = st.from_regex(r"[a-z][a-z0-9é]{0,5}(-[a-z]{1,3})?", fullmatch=True)
AMOUNTS = st.integers(-9999, 9999)


@st.composite
def conditions(draw):
    word, term = draw(st.sampled_from(list(TESTS.items())))
    ops = st.sampled_from(["<", "<=", "=", ">=", ">"])
    op, amount = (draw(ops), draw(AMOUNTS)) if term.number else ("", 0)
    ref = draw(WORDS) if term.ref else ""
    ref += f".{draw(WORDS)}" if term.ref == "choice" else ""
    return Condition(word, ref, op, amount, draw(st.booleans()))


SCALES = ("X", "-X", "wits", "level*2", "-foes/3", "count debt-1", "doses held*3/2")


@st.composite
def effects(draw):
    verb, term = draw(st.sampled_from(list(VERBS.items())))
    size = (draw(AMOUNTS), draw(st.sampled_from(["", *SCALES]))) if term.number else (0, "")
    return Effect(verb, draw(WORDS) if term.ref else "", *size)


PHRASES = {
    LootClass: st.builds(LootClass, st.integers(1, 10), st.integers(0, 2)),
    KeywordUse: st.builds(KeywordUse, WORDS, st.integers(0, 9999)),
    Condition: conditions(),
    AnyOf: st.lists(conditions(), min_size=2, max_size=4).map(tuple).map(AnyOf),
    Effect: effects(),
}
PIECES = [
    *VERBS,
    *TESTS,
    *SCALES,
    *[
        "0",
        "1",
        "10",
        "4",
        "M",
        "b",
        "not",
        " or ",
        "+",
        "-",
        ">=",
        "=",
        "!=",
        "<",
        "%",
        "(",
        ":",
        ",",
        "²",
        "٣",
        "ß",
        "İ",
    ],
]
SCRAPS = st.lists(
    st.sampled_from([*PIECES, "9" * 5000]) | st.just(" ") | st.text(max_size=2), max_size=6
).map("".join)
each_parser = pytest.mark.parametrize("cls", PHRASES, ids=lambda cls: cls.__name__)


@each_parser
@given(data=st.data())
def test_a_phrase_reads_back_in_any_case_and_spacing(cls, data):
    phrase = data.draw(PHRASES[cls])
    gap = data.draw(st.sampled_from([" ", "  ", "\t", "\u00a0"]))
    case = data.draw(st.sampled_from([str, str.upper, str.title]))
    assert PARSERS[cls](gap + case(WRITERS[cls](phrase)).replace(" ", gap) + gap) == phrase


@each_parser
@settings(max_examples=150)
@given(data=st.data())
def test_any_text_is_read_or_refused_in_a_short_harmless_message(cls, data):
    text = data.draw(st.just("") | PHRASES[cls].map(WRITERS[cls]))
    cut = data.draw(st.integers(0, len(text)))
    try:
        phrase = PARSERS[cls](text[:cut] + data.draw(SCRAPS) + text[cut:])
    except Invalid as error:
        assert str(error).isprintable()
        assert len(str(error)) < 300
    else:
        assert PARSERS[cls](WRITERS[cls](phrase)) == phrase


def test_a_fix_that_repeats_the_text_is_harmless_too():
    with pytest.raises(Invalid, match=r"such as `\?-swift`"):
        PARSERS[KeywordUse]("\x1b swift")


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("10 a", LootClass(10, 2)),
        ("wits>=2", Condition("wits", "", ">=", 2)),
        ("wits ≥ 2", Condition("wits", "", ">=", 2)),
        ("day != 3", Condition("day", "", "=", 3, True)),
        ("not standing eelers < −1", Condition("standing", "eelers", "<", -1, True)),
        ("gold +5", Effect("gold", "", 5)),
        ("heal Wits - 1", Effect("heal", "", -1, "wits")),
        ("armor -x", Effect("armor", "", 0, "-X")),
    ],
)
def test_other_ways_to_write_a_phrase(text, phrase):
    assert PARSERS[type(phrase)](text) == phrase


TEXTS = st.text("aB é\"'\\#=[]{},.\n", max_size=5)
VALUES = st.recursive(
    st.integers() | st.booleans() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


def _paths(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(item, (*path, key))


@given(VALUES, VALUES)
def test_every_value_is_found_where_it_is_written(first, second):
    text = f"[[a.b]] # [c]\nx.y = {as_toml(first)}\n'[' = 1\n"
    text += f'[[a.b]]\nlong = """\n[d]\n"""\n[a.b.c]\n"x" = {as_toml(second)}\n'
    data, positions, lines = tomli.loads(text), Positions(text), text.split("\n")
    for start, top in ((("a", "b", 0, "x", "y"), first), (("a", "b", 1, "c", "x"), second)):
        assert dict(_paths(data))[start] == top
        for path, value in _paths(top, start):
            line, column = positions.find(path)
            assert lines[line - 1][column - 1 :].startswith(as_toml(value))


@pytest.mark.parametrize("cls", PARSERS)
def test_a_phrase_past_the_limit_of_text_is_refused_for_that(cls):
    with pytest.raises(Invalid, match="limit of 4000 characters"):
        PARSERS[cls]("gold " + "> " * 2000)
