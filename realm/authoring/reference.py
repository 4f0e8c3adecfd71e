"""The reference for authors, made from the model's classes and the vocabulary."""

import re
from collections.abc import Iterable, Iterator
from inspect import getdoc
from itertools import islice
from typing import Any, Literal, NamedTuple, Union, get_args

from realm.adventure.rules import chains
from realm.authoring.show import as_toml
from realm.model.content import ENTRY_CLASSES, Kinds, Pack
from realm.model.fields import Entry, Name, Range, Ref
from realm.model.gear import LARGEST_GEAR_DECK
from realm.model.rules import Clause, Condition, Effect, KeywordUse, LootClass, Rule, Where
from realm.model.vocabulary import ABOUT_OTHER, CONDITIONS, EFFECTS, LARGEST, TRIGGERS, VERBS
from realm.model.vocabulary.effects import EffectTerm
from realm.model.vocabulary.roles import ROLES
from realm.model.vocabulary.triggers import Trigger
from realm.storage import words
from realm.storage.codec import as_written
from realm.storage.faults import listed
from realm.storage.packs import files, folders, hooks, load_packs, playable, sizes, stacking
from realm.storage.packs.art import IMAGE_SUFFIXES, LARGEST_IMAGE, LONGEST_SIDE
from realm.storage.packs.drafts import DIRECTIVES
from realm.storage.phrases import MOST_OPTIONS, usage
from realm.storage.shapes import SETTINGS_CLASSES, Shape, fields_of

INDEX = "README.md"

# Every kind has these, so they are told once.
_PICTURES = ("icon", "art")
_HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
_LINK = re.compile(r"\]\(#(.*?)\)")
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
_FORMS = (
    ("class", "a Treasure Class from 1 to 10, then `B`, `M` or `A`", "`4M`"),
    ("keyword", "its id, and a number if its rules use `X`", "`swift`, `charge 1`"),
    (_PHRASES[Condition], "its word, what it names, a comparison", "`not night`, `wits >= 2`"),
    (_PHRASES[Effect], "its word, what it names, its size", "`cure`, `standing wardens -1`"),
)
# What stands for each blank in an effect's wording.
_BLANKS = {
    "n": "N", "signed": "+N", "s": "s", "ies": "ies", "whom": "whomever it reaches", "for_whom": "",
    "town": "Town", "stake": "the usual stake of",
}  # fmt: skip


class _Topic(NamedTuple):
    title: str
    # What an author comes to it for.
    aim: str
    blocks: list[str]


def _grid(head: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = (head, ("---",) * len(head), *rows)
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


class _Sections:
    def __init__(self) -> None:
        # The classes met inside others, which get sections of their own.
        self.parts: list[type] = [Rule]

    def form(self, annotation: Any) -> str:
        shape = Shape.of(annotation)
        origin = Condition if shape.args == get_args(Clause) else shape.origin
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
            if where and origin in (Condition, Effect):
                noun = origin.__name__.lower()
                return f"[{where.context} {noun}](#{where.context}-{noun}s)"
            return _PHRASES[origin]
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
            if key in _PICTURES and issubclass(cls, Entry):
                continue
            default = getattr(values, field.attribute.name) if values else field.default
            if field.required and not values:
                shown = "required"
            else:
                shown = "" if default in (None, (), {}, "") else f"`{as_toml(as_written(default))}`"
            rows.append((f"`{key}`", self.form(field.type), shown, field.doc))
        grid = _grid(("field", "value", "default", "meaning"), rows)
        return f"## {title}\n\n{getdoc(cls)}\n\n{grid}"


def _rules(sections: _Sections) -> Iterator[str]:
    yield sections.section("Rule", Rule)
    yield "## Triggers"
    yield _grid(
        ("`when`", "effects", "other party", "a scene's `about`", "meaning"),
        (
            (
                f"`{name}`",
                ", ".join(map(_context, each.contexts)),
                "yes" * each.other,
                _about(each),
                each.doc,
            )
            for name, each in TRIGGERS.items()
        ),
    )
    yield "## Phrases"
    yield _grid(("phrase", "form", "examples"), _FORMS)


def _roles() -> Iterator[str]:
    yield "## Kinds of role\n\nWhat the `is` of a [Role](#role) can be."
    rows = ((f"`{name}`", f"[{role.kind}](#{role.kind})", role.doc) for name, role in ROLES.items())
    yield _grid(("role", "filled by", "meaning"), rows)


def _about(trigger: Trigger) -> str:
    if "world" not in trigger.contexts:
        return ""
    return "any id" if trigger.about is None else trigger.about.replace("|", " or ")


def _context(name: str) -> str:
    return f"[{name}](#{name}-effects)"


def _conditions() -> Iterator[str]:
    yield (
        "All the conditions of a list must hold. Within one pair of quotes, `or` joins up to "
        f'{MOST_OPTIONS} of which one is enough: `if = ["night", "wits >= 2 or has rope"]`. '
        "`not` denies only the condition that follows it, and there are no brackets. A number is "
        "compared with `<`, `<=`, `=`, `!=`, `>=` or `>`."
    )
    for group, terms in CONDITIONS.items():
        yield f"## {group} conditions\n\n{_SUITS[group]}"
        rows = ((f"`{usage(word, term, '>= N')}`", term.doc) for word, term in terms.items())
        yield _grid(("condition", "meaning"), rows)


def _effects() -> Iterator[str]:
    yield (
        "An effect's size `N` is a whole number, or any [condition](#conditions) that is a "
        "number. That may be negated, multiplied, divided (rounding down) and added to, in this "
        "order: `heal wits+2`, `gold count debt`, `wound level*3/2+1`, `damage -foes`. In a fight "
        "it measures whoever has the rule. In a keyword's rules, `X` is the keyword's number. "
        "Some effects take a share, as in `heal 50%`. `±N` may be below zero. "
        "A rule's [trigger](#triggers) "
        "decides which effects it can have."
    )
    for context, terms in EFFECTS.items():
        yield f"## {context} effects\n\n{_CONTEXTS[context]}"
        rows = (
            (f"`{usage(word, term, '±N' if term.signed else 'N')}`", _reading(term), term.doc)
            for word, term in terms.items()
        )
        yield _grid(("effect", "what it does", "notes"), rows)


def _reading(term: EffectTerm) -> str:
    says = term.says if isinstance(term.says, str) else term.says[0]
    return says.format(name=term.ref.upper(), **_BLANKS)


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
            ("sheets and zips", "see [Spreadsheets and bundles](../spreadsheets.md#limits)"),
            ("packs in a stack", folders.MOST_PACKS),
            ("nesting of lists and tables", "as the fields above have it"),
            ("items in a list or table", hooks.LONGEST_LIST),
            ("characters in an id or tag", words.LONGEST_WORD),
            ("characters in a name", playable.LONGEST_NAME),
            ("characters in other text", words.LONGEST_TEXT),
            ("cards in the encounter, region, market or hireling deck", playable.LARGEST_DECK),
            ("cards in a gear deck", LARGEST_GEAR_DECK),
            ("the number in a phrase", LARGEST),
            *((f"the number of `{verb}`", t.most) for verb, t in VERBS.items() if t.most < LARGEST),
            (
                "work that effects do in one move",
                f"{chains.MOST_STEPS} steps: 1 for most effects, 15 for a turn of `delay`, "
                "400 for a region of `survey`, 6 for a rule that fires",
            ),
        ),
    )


def _topics() -> Iterator[_Topic]:
    sections, core = _Sections(), load_packs([])
    yield _Topic("Packs", "Name a pack, or change the cards of another.", [
        sections.section("pack", Pack),
        "## Stacking",
        "Every kind takes these keys. Settings take all but `extends` and `remove`, and need no "
        "`change`. The order is `unset`, plain fields, `drop`, `add`.",
        _grid(("key", "meaning"), ((f"`{key}`", doc) for key, doc in DIRECTIVES.items())),
        "## Pictures",
        "Every kind takes these fields, for the browser and printed cards. An image is "
        f"{', '.join(IMAGE_SUFFIXES)}, of at most {LARGEST_IMAGE // 1_000_000} MB and "
        f"{LONGEST_SIDE} pixels each way, and its path starts beside `pack.toml`.",
        _grid(("field", "meaning"), ((f"`{key}`", fields_of(Entry)[key].doc) for key in _PICTURES)),
    ])  # fmt: skip
    for group in Kinds.__bases__:
        known = len(sections.parts)
        blocks = [sections.section(kind, ENTRY_CLASSES[kind]) for kind in group.__annotations__]
        # A part may name further parts, which join the list while it is being read.
        blocks += (
            sections.section(cls.__name__, cls) for cls in islice(sections.parts, known, None)
        )
        blocks += _roles() if "scene" in group.__annotations__ else ()
        title = group.__module__.rpartition(".")[2]
        # A page must not share its heading with one of its sections.
        title = " and ".join(group.__annotations__) if title in ENTRY_CLASSES else title
        yield _Topic(title.capitalize(), getdoc(group) or "", blocks)
    yield _Topic("Rules", "Give a card a rule, and say when it fires.", list(_rules(sections)))
    yield _Topic("Conditions", "Say when a rule, card or choice applies.", list(_conditions()))
    yield _Topic("Effects", "Make something happen.", list(_effects()))
    settings = [
        sections.section(f"settings.{name}", cls, getattr(core.settings, name))
        for name, cls in SETTINGS_CLASSES.items()
    ]
    aim = "Change the numbers of the rules."
    yield _Topic("Settings", aim, ["The defaults are those of the `core` pack.", *settings])
    yield _Topic("Limits", "Find out how large a pack may be.", [_limits()])


def _anchor(heading: str) -> str:
    return heading.lower().replace(".", "").replace(" ", "-")


def _texts() -> dict[str, str]:
    """Each page by its file's name, with links as if all were one page."""
    texts, rows = {}, []
    for title, aim, blocks in _topics():
        name = f"{title.split()[0].lower()}.md"
        text = texts[name] = "\n\n".join([f"# {title}", *blocks]) + "\n"
        links = (f"[{each}](#{_anchor(each)})" for each in _HEADING.findall(text)[1:])
        rows.append((aim.rstrip("."), f"[{title}](#{_anchor(title)})", ", ".join(links)))
    index = [
        "# Pack reference",
        "Every field and word that a pack can use. [Writing a pack](../packs.md) is the "
        "tutorial. An entry is a table `[KIND.ID]`; a section with a capital, such as Choice, is a "
        "table that stands inside one.",
        _grid(("to", "read", "sections"), rows),
        "These pages are generated: `realm schema --markdown -o docs/reference`.",
    ]
    return {INDEX: "\n\n".join(index) + "\n", **texts}


def reference() -> str:
    """All the pages as one."""
    return "\n".join(_texts().values()).replace("(../", "(")


def pages() -> dict[str, str]:
    texts = _texts()
    homes = {_anchor(each): name for name, text in texts.items() for each in _HEADING.findall(text)}
    back = f"[Pack reference]({INDEX})\n\n"
    return {
        name: back * (name != INDEX)
        + _LINK.sub(lambda link: f"]({homes[link[1]]}#{link[1]})", text)
        for name, text in texts.items()
    }
