"""The state that a scene tests, as fields to fill in, and the game that starts with it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from attrs import evolve

from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import measure
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.core.errors import RealmError, Refused
from realm.model.checks import finder
from realm.model.content import Content
from realm.model.encounters import Choice
from realm.model.rules import AnyOf, Condition, Effect, options, role_in, scale_of
from realm.model.scenes import Scene
from realm.model.vocabulary import LARGEST, TESTS
from realm.present.input.nearest import unknown
from realm.present.menus.staging import at_scene
from realm.prose.words import capital, name_of
from realm.storage.phrases import write_condition

_phrases = finder(lambda cls: cls in (Condition, AnyOf, Effect))

# By condition: what a field is called, and the effects that make it hold.
_TRUTHS = {
    "marked": ("Mark {}", ()),
    "seen": ("Has seen {}", ()),
    "chose": ("Chose {}", ()),
    "has": ("Has {}", ("item {}",)),
    "leads": ("Leads {}", ("ally {}",)),
    "knows": ("Knows {}", ("spell {}",)),
    "under": ("Is under {}", ("boon {}",)),
    "trait": ("Has the trait {}", ("trait {}",)),
    "pursuing": ("Is pursuing {}", ("quest {}",)),
    "done": ("Has done {}", ("quest {}", "finish {}")),
    "met": ("Has met {}", ("meet {}",)),
    "told": ("Has been told {}", ("tale {}",)),
    "weather": ("The weather is {}", ("weather {}",)),
}
# By condition: what a field is called, and the effect that moves it.
_NUMBERS = {
    "count": ("{}", "set"),
    "standing": ("Standing with {}", "standing"),
    "regard": ("Regard of {}", "regard"),
    "wounds": ("Wounds", "wound"),
    **{w: (capital(w), w) for w in ("gold", "fame", "notoriety", "strength", "agility", "wits")},
}
# A price is a test too.
_PRICES = {"pay": "gold", "spend": "count", "give": "has"}
# The roles that a game has nobody for at its start, with the effect that brings one.
_CAST = {"hireling": "ally", "item": "item"}


class Field(NamedTuple):
    """`value` is as a form sends it: empty for a box that is not ticked, or a number left alone."""

    name: str
    label: str
    form: Literal["box", "number", "list"]
    value: str = ""
    # Each value of a list, with its label.
    options: Sequence[tuple[str, str]] = ()
    # What the scene asks of it, as written.
    tests: Sequence[str] = ()


def known_scene(content: Content, key: str) -> Scene:
    if key not in content.scene:
        raise RealmError(unknown("scene", key, list(content.scene)))
    return content.scene[key]


def stage_of(content: Content, scene: Scene) -> tuple[list[Field], list[str]]:
    """The fields, filled in so that the scene's own `if` holds; and the tests that have none."""
    needed = [options(clause)[0] for clause in scene.if_]
    usual = at_scene(content, AdventureOptions(), scene.id).heroes[0]
    heroes = [(hero.id, hero.name) for hero in content.hero.values()]
    fields = {"hero": Field("hero", "Hero", "list", usual, heroes)}
    unsettable: dict[str, None] = {}
    for test, written in _tests(scene):
        word, ref = "seen" if test.word == "since" else test.word, test.ref
        name = "hero" if word == "hero" else f"{word} {ref}".strip()
        if word == "background":
            name, kinds = word, [(each.id, each.name) for each in content.background.values()]
            value = next((c.ref for c in needed if c.word == word and not c.negated), "")
            fields.setdefault(name, Field(name, "Background", "list", value, kinds))
        elif role_in(test) or (name not in fields and word not in _TRUTHS | _NUMBERS):
            unsettable[written] = None
            continue
        elif name not in fields:
            fields[name] = _field(content, name, [c for c in needed if c.ref == ref])
        fields[name] = fields[name]._replace(tests=[*dict.fromkeys([*fields[name].tests, written])])
    for role, part in scene.roles().items():
        if kind := _CAST.get(part.is_):
            fit = [(e.id, e.name) for e in content.table(kind).values() if part.admits(e)]
            name = f"cast {role}"
            fields[name] = Field(name, f"As {{{role}}}", "list", fit[0][0] if fit else "", fit)
    return list(fields.values()), list(unsettable)


def _tests(scene: Scene) -> Iterator[tuple[Condition, str]]:
    for _, phrase in _phrases(scene, ()):
        if not isinstance(phrase, Effect):
            yield from ((test, write_condition(test)) for test in options(phrase))
            continue
        if word := _PRICES.get(phrase.verb):
            price = " ".join(str(part) for part in (phrase.verb, phrase.ref, phrase.amount) if part)
            yield Condition(word, phrase.ref), price
        if (scale := scale_of(phrase.scale)).word in _NUMBERS:
            yield Condition(scale.word, scale.ref), f"{phrase.verb} by {phrase.scale}"
    for choice in scene.choices.values():
        yield from ((Condition(stat), f"per {stat}") for stat in choice.per)


def _field(content: Content, name: str, needed: list[Condition]) -> Field:
    word, _, ref = name.partition(" ")
    kind = TESTS[word].ref
    called = ref if kind in ("", "name", "choice") else name_of(content, kind, ref)
    if word in _TRUTHS:
        same = (c for c in needed if c.word == word or (word, c.word) == ("seen", "since"))
        ticked = any(c.word == "since" or not c.met_by(0) for c in same)
        return Field(name, _TRUTHS[word][0].format(called), "box", "on" * ticked)
    tests = [c for c in needed if c.word == word]
    near = (c.amount + step for c in tests for step in (0, 1, -1))
    value = next((n for n in near if all(c.met_by(n) for c in tests)), "")
    return Field(name, _NUMBERS[word][0].format(called), "number", str(value))


def staged(content: Content, key: str, state: Mapping[str, str]) -> AdventureOptions:
    """The options of a game that opens at the scene. A `RealmError` names what is wrong."""
    scene = known_scene(content, key)
    fields = {field.name: field for field in stage_of(content, scene)[0]}
    flags: dict[str, list[str]] = {"marks": [], "seen": [], "chose": [], "counts": [], "given": []}
    chosen, numbers = AdventureOptions(), {}
    for name, value in state.items():
        if name not in fields:
            raise RealmError(f"The scene does not test {name}.")
        field, (word, _, ref) = fields[name], name.partition(" ")
        if not value:
            continue
        if field.form == "list" and value not in dict(field.options):
            raise RealmError(unknown(word, value, list(dict(field.options))))
        if word in ("hero", "background"):
            listed: dict[str, Any] = {"heroes" if word == "hero" else "backgrounds": (value,)}
            chosen = evolve(chosen, **listed)
        elif word == "cast":
            flags["given"].append(f"{_CAST[scene.roles()[ref].is_]} {value}")
        elif word == "count":
            flags["counts"].append(f"{ref}={value}")
        elif word in _NUMBERS:
            numbers[Condition(word, ref)] = _whole(field, value)
        elif effects := _TRUTHS[word][1]:
            flags["given"] += [effect.format(ref) for effect in effects]
        else:
            flags["marks" if word == "marked" else word].append(ref)
    if numbers:
        flags["given"] += _shortfalls(content, at_scene(content, chosen, key, **flags), numbers)
    return at_scene(content, chosen, key, **flags)


def _whole(field: Field, typed: str) -> int:
    with suppress(ValueError):
        if abs(number := int(typed)) <= LARGEST:
            return number
    raise RealmError(f"{field.label} takes a whole number, up to {LARGEST}.")


def _shortfalls(
    content: Content, start: AdventureOptions, numbers: Mapping[Condition, int]
) -> Iterator[str]:
    """An effect only adds, so each number is first measured where the scene would open."""
    assert start.staging and start.staging.scene
    key = start.staging.scene
    idle = Scene(id=key, name=key, text=key, choices={"wait": Choice(text=key)})
    scenes: dict[str, Any] = {"scene": content.scene | {key: idle}}
    # If the rules refuse this start, they will refuse the real one, which says why.
    with suppress(Refused):
        game, _ = Adventure.start(evolve(content, **scenes), 1, start)
        for test, wanted in numbers.items():
            if gap := wanted - measure(game, Context(game.state.heroes[0]), test):
                yield " ".join(filter(None, (_NUMBERS[test.word][1], test.ref, str(gap))))
