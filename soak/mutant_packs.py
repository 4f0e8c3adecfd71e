"""The fen, a small pack with an entry of every kind, changed at random."""

import copy
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, Union, cast

import attrs
import tomli

from realm.authoring.show import as_toml
from realm.core.games import TAVERN_GAMES
from realm.model.content import ENTRY_CLASSES, KINDS
from realm.model.fields import Name, Range, Ref
from realm.model.rules import Condition, Effect, KeywordUse, LootClass, Rule, Where
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from realm.storage.packs import load_packs
from realm.storage.shapes import SETTINGS_CLASSES, Shape, fields_of
from tests.storage.packs.kit import FEN

CONTENT = load_packs([FEN])
TEXT = "\n".join(file.read_text("utf-8") for file in sorted(FEN.iterdir(), reverse=True))
DATA = tomli.loads(TEXT)
_ANYWHERE = [*KINDS, *["settings"] * 5, *["hero", "monster", "campaign"] * 2]
JUNK: list[Any] = [
    0,
    -1,
    1.5,
    10**30,
    True,
    "",
    "x",
    "4M",
    "newt",
    [],
    [[]],
    [1, "a"],
    {},
    {"a": {}},
    [{}],
]


def invented(annotation: Any, rng: Random, context: Any = "world") -> Any:
    """A value of the right type, from the plain to the extreme."""
    shape = Shape.of(annotation)
    origin, where, ref = shape.origin, shape.mark(Where), shape.mark(Ref)
    context = where.context if where else context
    if origin is int:
        low, high = cast(Range, shape.mark(Range))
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
        return invented_phrase(origin, rng, context)
    if origin is Rule:
        when = rng.choice(list(TRIGGERS))
        context = rng.choice(TRIGGERS[when].contexts)
        rule = {"when": when, "do": [invented_phrase(Effect, rng, context)]}
        extra = rng.choice(["if", "who", "to", "", ""])
        return rule | ({extra: invented(fields_of(Rule)[extra].type, rng)} if extra else {})
    assert attrs.has(origin)
    fields = [field for field in fields_of(origin).values() if field.required or rng.random() < 0.3]
    return {field.key: invented(field.type, rng) for field in fields}


_WORDS = ["a", "b", "wet", "wooden", "weapon", "body", "é"]
_PROSE = ["Newt", "{0} [/x] <b>", "狼 é", "7"]


def _id(kinds: str, rng: Random) -> str:
    kind = rng.choice(kinds.split("|"))
    special = {"game": TAVERN_GAMES, "name": _WORDS, "choice": ["ripple.wade"]}
    return rng.choice(special.get(kind) or [*CONTENT.table(kind)])


def invented_phrase(cls: type, rng: Random, context: Any) -> str:
    if cls is LootClass:
        return f"{rng.randint(1, 10)}{rng.choice('BMA')}"
    if cls is KeywordUse:
        keyword = rng.choice(list(CONTENT.keyword.values()))
        numbered = any(effect.scale for rule in keyword.rules for effect in rule.do)
        return f"{keyword.id} {rng.choice([1, 2, 100]) if numbered else ''}"
    terms: Mapping[str, Any] = EFFECTS[context] if cls is Effect else CONDITIONS["world"]
    word, term = rng.choice(list(terms.items()))
    size = str(rng.choice([0, 1, 1, 2, 20, 9999, -1 * term.signed, -9999 * term.signed]))
    if cls is Condition:
        size = f"{rng.choice(['<', '=', '>='])} {size}"
    elif rng.random() < 0.2:
        size = rng.choice(["wits-5", "level+1"])
    return " ".join([word, _id(term.ref, rng) if term.ref else "", size if term.number else ""])


def mutant(rng: Random, junk: bool, among: Sequence[str] = ()) -> str:
    """The pack with a few fields changed. `among` has kinds, or names such as `settings.lanes`."""
    data = copy.deepcopy(DATA)
    for _ in range(rng.randint(1, 4)):
        kind, _, name = rng.choice(among or _ANYWHERE).partition(".")
        name = name or rng.choice(list(SETTINGS_CLASSES if kind == "settings" else DATA[kind]))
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


def garbled(rng: Random) -> str:
    text = TEXT
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text))
        scrap = rng.choice([*"\"'[]{}=,.#\n \\“", "", "", '"""', "\n[", text[at - 40 : at]])
        text = text[:at] + scrap + text[at + rng.choice([0, 1, 1, 9]) :]
    return text
