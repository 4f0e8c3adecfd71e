"""A pack that has been changed at random is refused cleanly, or else it plays."""

import copy
import re
import tempfile
from pathlib import Path
from random import Random
from typing import Literal, Union

import attrs
import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

from realm.authoring.check import check_packs
from realm.authoring.show import as_toml
from realm.core.errors import Refused
from realm.core.games import TAVERN_GAMES
from realm.model.content import ENTRY_CLASSES, KINDS
from realm.model.fields import Name, Range, Ref
from realm.model.rules import Condition, Effect, KeywordUse, LootClass, Rule, Where
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from realm.storage.packs import PackError, content_from_data, content_to_data, load_packs
from realm.storage.shapes import SETTINGS_CLASSES, Shape, fields_of
from tests.storage.packs.kit import FEN, played

CONTENT = load_packs([FEN])
TEXT = "\n".join(file.read_text("utf-8") for file in sorted(FEN.iterdir(), reverse=True))
DATA = tomli.loads(TEXT)
JUNK = [0, -1, 1.5, 10**30, True, "", "x", "4M", "newt", [], [[]], [1, "a"], {}, {"a": {}}, [{}]]
SEEDS = st.integers(0, 2**32)


def invented(annotation, rng, context="world"):
    """A value of the right type, from the plain to the extreme."""
    shape = Shape.of(annotation)
    origin, where, ref = shape.origin, shape.mark(Where), shape.mark(Ref)
    context = where.context if where else context
    if origin is int:
        low, high = shape.mark(Range)
        return min(high, max(low, rng.choice([low, 0, 1, 1, 2, 3, 5, 12, high])))
    if origin is str:
        return _id(ref.kind, rng) if ref else rng.choice(_WORDS if shape.mark(Name) else _PROSE)
    if origin in (bool, Literal):
        return rng.choice(shape.args or (True, False))
    if origin is Union:
        return invented(rng.choice(shape.parts()), rng)
    if origin is dict:
        pairs = [[invented(arg, rng) for arg in shape.args] for _ in range(rng.randrange(3))]
        return dict(pairs)
    if origin is tuple:
        parts = shape.parts() * (rng.randrange(4) if shape.is_list else 1)
        return [invented(part, rng, context) for part in parts]
    if origin in (LootClass, KeywordUse, Condition, Effect):
        return _phrase(origin, rng, context)
    if origin is Rule:
        when = rng.choice(list(TRIGGERS))
        context = rng.choice(TRIGGERS[when].contexts)
        rule = {"when": when, "do": [_phrase(Effect, rng, context)]}
        extra = rng.choice(["if", "who", "to", "", ""])
        return rule | ({extra: invented(fields_of(Rule)[extra].type, rng)} if extra else {})
    assert attrs.has(origin)
    fields = [field for field in fields_of(origin).values() if field.required or rng.random() < 0.3]
    return {field.key: invented(field.type, rng) for field in fields}


_WORDS = ["a", "b", "wet", "wooden", "weapon", "body", "é"]
_PROSE = ["Newt", "{0} [/x] <b>", "狼 é", "7"]


def _id(kinds, rng):
    kind = rng.choice(kinds.split("|"))
    return rng.choice({"game": TAVERN_GAMES, "name": _WORDS}.get(kind) or [*CONTENT.table(kind)])


def _phrase(cls, rng, context):
    if cls is LootClass:
        return f"{rng.randint(1, 10)}{rng.choice('BMA')}"
    if cls is KeywordUse:
        keyword = rng.choice(list(CONTENT.keyword.values()))
        numbered = any(effect.scale for rule in keyword.rules for effect in rule.do)
        return f"{keyword.id} {rng.choice([1, 2, 100]) if numbered else ''}"
    word, term = rng.choice(
        list((EFFECTS[context] if cls is Effect else CONDITIONS["world"]).items())
    )
    size = str(rng.choice([0, 1, 1, 2, 20, 9999, -1 * term.signed, -9999 * term.signed]))
    if cls is Condition:
        size = f"{rng.choice(['<', '=', '>='])} {size}"
    elif rng.random() < 0.2:
        size = rng.choice(["wits-5", "level+1"])
    return " ".join([word, _id(term.ref, rng) if term.ref else "", size if term.number else ""])


def mutant(rng, junk):
    data = copy.deepcopy(DATA)
    for _ in range(rng.randint(1, 4)):
        kind = rng.choice([*KINDS, *["settings"] * 5, *["hero", "monster", "campaign"] * 2])
        name = rng.choice(list(SETTINGS_CLASSES if kind == "settings" else DATA[kind]))
        cls = SETTINGS_CLASSES[name] if kind == "settings" else ENTRY_CLASSES[kind]
        table, field = data[kind].setdefault(name, {}), rng.choice(list(fields_of(cls).values()))
        if not junk:
            table[field.key] = invented(field.type, rng)
            continue
        key = rng.choice([field.key, *table, "add", "drop", "unset", "extends"])
        while isinstance(
            inner := table.get(key) if type(table) is dict else table[key], list | dict
        ):
            if not inner or rng.random() < 0.3:
                break
            table, key = (
                inner,
                rng.choice(list(inner) if type(inner) is dict else range(len(inner))),
            )
        table[key] = copy.deepcopy(rng.choice(JUNK))
    return "".join(
        f"[{kind}]\n" + "".join(f"{key} = {as_toml(value)}\n" for key, value in tables.items())
        for kind, tables in data.items()
    )


def garbled(rng):
    text = TEXT
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text))
        scrap = rng.choice([*"\"'[]{}=,.#\n \\“", "", "", '"""', "\n[", text[at - 40 : at]])
        text = text[:at] + scrap + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


# A failed story test or a missing picture stops `check`, and never a game.
_FOR_THE_AUTHOR = re.compile(r"test\.|\w+\.[^.]+\.art: ")


def judged(text):
    """The pack's content, or None if it is refused; loading and checking must agree."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "pack.toml").write_text(text, encoding="utf-8")
        verdict = check_packs([folder])
        for problem in verdict.problems:
            assert 1 <= problem.column <= len(problem.source) + 1
            assert str(problem).replace("\n", "").isprintable()
        errors = [each.message for each in verdict.problems if each.severity == "error"]
        assert verdict.ok == (not errors)
        if all(map(_FOR_THE_AUTHOR.match, errors)):
            return load_packs([folder])
        with pytest.raises(PackError):
            load_packs([folder])
    return None


def plays(content, seed):
    assert repr(content_from_data(content_to_data(content))) == repr(content)
    for game in ("adventure", *TAVERN_GAMES):
        try:
            played(content, game, seed=seed, moves=0)
        except Refused:
            continue
        played(content, game, seed=seed, moves=200 if game == "adventure" else 30)


MUTANTS = {"values": lambda rng: mutant(rng, False), "types": lambda rng: mutant(rng, True)}
MUTANTS["text"] = garbled


@pytest.mark.parametrize("what", MUTANTS)
@settings(max_examples=30)
@given(seed=SEEDS)
def test_a_mutated_pack_is_refused_cleanly_or_plays(what, seed):
    if content := judged(MUTANTS[what](Random(seed))):
        plays(content, seed)


def test_the_mutants_include_both_playable_and_refused_packs():
    assert judged(TEXT)
    assert {bool(judged(mutant(Random(seed), False))) for seed in range(12)} == {True, False}
