"""The reference for authors, made from the model's classes and the vocabulary."""

from collections.abc import Iterable, Iterator
from inspect import getdoc
from typing import Any, Literal, Union

from realm.adventure.rules import chains
from realm.authoring.show import as_toml
from realm.model.content import Pack
from realm.model.fields import Name, Range, Ref
from realm.model.gear import LARGEST_GEAR_DECK
from realm.model.rules import SCALES, Condition, Effect, KeywordUse, LootClass, Where
from realm.model.vocabulary import ABOUT_OTHER, CEILINGS, CONDITIONS, EFFECTS, LARGEST, TRIGGERS
from realm.storage import words
from realm.storage.faults import listed
from realm.storage.packs import files, folders, hooks, load_packs, playable, sizes, stacking
from realm.storage.packs.data import as_written
from realm.storage.packs.drafts import DIRECTIVES
from realm.storage.phrases import usage
from realm.storage.shapes import ENTRY_CLASSES, SETTINGS_CLASSES, Shape, fields_of

_PHRASES = {
    LootClass: "[class](#phrases)",
    KeywordUse: "[keyword](#phrases)",
    Condition: "[condition](#conditions)",
    Effect: "[effect](#effects)",
}
_SUITS = {
    "world": "These suit every `if`. In a fight they are judged once, as it starts.",
    "muster": "These suit every rule of a fight.",
    "fight": "These suit every rule of a fight but an `always` one. "
    f"{listed(ABOUT_OTHER, 'and')} need a trigger with another party.",
}
_CONTEXTS = {
    "sheet": "Standing bonuses on a hero, read outside fights too. `who` must include the holder.",
    "muster": "Standing bonuses and traits, settled when a fight starts.",
    "blow": "Changes to the one attack that is being made.",
    "fight": "Things that happen in a fight.",
    "world": "Things that happen on the map.",
}


def _grid(head: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = (head, ("---",) * len(head), *rows)
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


class _Tables:
    def __init__(self) -> None:
        # The classes met inside others, which get sections of their own.
        self.parts: list[type] = []

    def form(self, annotation: Any) -> str:
        shape = Shape.of(annotation)
        origin = shape.origin
        if origin is int:
            bounds = shape.mark(Range)
            return f"{bounds.low} to {bounds.high}" if bounds else "whole number"
        if origin is bool:
            return "`true` or `false`"
        if origin is str:
            if ref := shape.mark(Ref):
                return " or ".join(f"[{kind}](#{kind})" for kind in ref.kind.split("|")) + " id"
            return "word" if shape.mark(Name) else "text"
        if origin is Literal:
            return listed(shape.args)
        if origin in _PHRASES:
            where = shape.mark(Where)
            return f"{where.context} {_PHRASES[origin]}" if where else _PHRASES[origin]
        if origin is dict:
            return "table of {} = {}".format(*map(self.form, shape.args))
        if origin not in (Union, tuple):
            if origin not in self.parts:
                self.parts.append(origin)
            return f"[{origin.__name__}](#{origin.__name__.lower()})"
        forms = [self.form(part) for part in shape.parts()]
        if origin is Union:
            return " or ".join(forms)
        return f"list of {forms[0]}" if shape.is_list else f"[{', '.join(forms)}]"

    def section(self, title: str, cls: type, values: Any = None) -> str:
        """`values` is an instance to take the defaults from."""
        rows = []
        for key, field in fields_of(cls).items():
            default = getattr(values, field.attribute.name) if values else field.default
            if field.required and not values:
                shown = "required"
            else:
                shown = "" if default in (None, (), {}, "") else f"`{as_toml(as_written(default))}`"
            rows.append((f"`{key}`", self.form(field.type), shown, field.doc))
        grid = _grid(("field", "value", "default", "meaning"), rows)
        return f"### {title}\n\n{getdoc(cls)}\n\n{grid}"


def _vocabulary() -> Iterator[str]:
    yield "## Phrases"
    yield _grid(
        ("phrase", "form", "examples"),
        (
            ("class", "a Treasure Class from 1 to 10, then `B`, `M` or `A`", "`4M`"),
            ("keyword", "its id, and a number if its rules use `X`", "`swift`, `charge 1`"),
            (
                "condition",
                "`not` may come first; compare with `<`, `<=`, `=`, `>=` or `>`",
                "`not night`, `wits >= 2`",
            ),
            (
                "effect",
                "its word, then what it names, then its size",
                "`cure`, `standing wardens -1`",
            ),
        ),
    )
    yield (
        f"An effect's size `N` is a whole number, or one of {listed(SCALES)} with an optional sum, "
        "as in `heal wits+2`. `X` is the keyword's number, and only a keyword's rules can use it. "
        "`±N` may be below zero."
    )
    yield "## Triggers"
    yield _grid(
        ("`when`", "effects", "other party", "meaning"),
        (
            (f"`{name}`", ", ".join(each.contexts), "yes" if each.other else "", each.doc)
            for name, each in TRIGGERS.items()
        ),
    )
    yield "## Conditions"
    for group, terms in CONDITIONS.items():
        yield f"### {group} conditions\n\n{_SUITS[group]}"
        rows = ((f"`{usage(word, term, '>= N')}`", term.doc) for word, term in terms.items())
        yield _grid(("condition", "meaning"), rows)
    yield "## Effects"
    for context, terms in EFFECTS.items():
        yield f"### {context} effects\n\n{_CONTEXTS[context]}"
        rows = (
            (f"`{usage(word, term, '±N' if term.signed else 'N')}`", term.doc)
            for word, term in terms.items()
        )
        yield _grid(("effect", "meaning"), rows)


def _limits() -> str:
    return _grid(
        ("what", "limit"),
        (
            ("one file", f"{files.LARGEST_FILE >> 20} MB"),
            ("one pack", f"{files.LARGEST_PACK >> 20} MB"),
            (
                "a stack as a save holds it: inherited fields count again, and so does the id of "
                "each copy; a letter outside ASCII takes 6 bytes or 12",
                f"{sizes.LARGEST_CONTENT >> 20} MB, and {sizes.MOST_VALUES} values",
            ),
            ("files in a pack", files.MOST_FILES),
            ("folders in a pack", f"{files.MOST_FOLDERS}, {files.DEEPEST_FOLDER} deep"),
            ("entries in a pack", stacking.MOST_ENTRIES),
            ("packs in a stack", folders.MOST_PACKS),
            ("nesting of lists and tables", "as the fields above have it"),
            ("items in a list or table", hooks.LONGEST_LIST),
            ("characters in an id or tag", words.LONGEST_WORD),
            ("characters in a name", playable.LONGEST_NAME),
            ("characters in other text", words.LONGEST_TEXT),
            ("cards in the encounter, region, market or hireling deck", playable.LARGEST_DECK),
            ("cards in a gear deck", LARGEST_GEAR_DECK),
            ("the number in a phrase", LARGEST),
            *((f"the number of `{verb}`", most) for verb, most in CEILINGS.items()),
            (
                "work that effects do in one move",
                f"{chains.MOST_STEPS} steps: 1 for most effects, 15 for a turn of `delay`, "
                "400 for a region of `survey`, 6 for a rule that fires",
            ),
        ),
    )


def reference() -> str:
    tables, core = _Tables(), load_packs([])
    blocks = [
        "# Pack reference",
        "Every field and word that a pack can use. [Writing a pack](authoring.md) is the tutorial. "
        "This page is generated: `realm schema --markdown -o docs/reference.md`.",
        "[Entries](#entries) · [Parts](#parts) · [Settings](#settings) · [Stacking](#stacking) · "
        "[Phrases](#phrases) · [Triggers](#triggers) · [Conditions](#conditions) · "
        "[Effects](#effects) · [Limits](#limits)",
        "## Entries",
        "An entry is a table `[KIND.ID]`. The kinds are "
        + ", ".join(f"[{kind}](#{kind})" for kind in ENTRY_CLASSES)
        + ".",
        tables.section("pack", Pack),
        *(tables.section(kind, cls) for kind, cls in ENTRY_CLASSES.items()),
    ]
    settings = [
        tables.section(f"settings.{name}", cls, getattr(core.settings, name))
        for name, cls in SETTINGS_CLASSES.items()
    ]
    blocks += ["## Parts", "Tables that stand inside an entry."]
    # A part may name further parts, which join the list while it is being read.
    blocks += (tables.section(cls.__name__, cls) for cls in tables.parts)
    blocks += ["## Settings", "The defaults are those of the `core` pack.", *settings]
    blocks += [
        "## Stacking",
        "Every kind takes these keys. Settings take all but `extends` and `remove`, and need no "
        "`change`. The order is `unset`, plain fields, `drop`, `add`.",
        _grid(("key", "meaning"), ((f"`{key}`", doc) for key, doc in DIRECTIVES.items())),
        *_vocabulary(),
        "## Limits",
        _limits(),
    ]
    return "\n\n".join(blocks) + "\n"
