"""The strict hooks as packs need them: kind about spelling, and aware of ids and contexts."""

from collections.abc import Callable
from typing import Annotated, Any

from realm.model.encounters import Choice
from realm.model.fields import Caseless, Name, Range, Ref
from realm.model.rules import Condition, Effect, KeywordUse, Rule, Where
from realm.model.scenes import Scene
from realm.model.vocabulary import EFFECTS, LARGEST, TRIGGERS, Trigger
from realm.model.vocabulary.roles import ROLES
from realm.storage.faults import LOST, Invalid, invalid, judged, nearest, not_text
from realm.storage.phrases import usage
from realm.storage.scope import Scope, rule_faults
from realm.storage.shapes import Field, Shape, fields_of
from realm.storage.strict import Hook, StrictHooks
from realm.storage.words import as_line, as_prose, as_word, folded, refuse_long

LONGEST_LIST = 1000
_TOLD = ("says", "success", "failure", "one_of")


class _Prose:
    """Marks text that may have several paragraphs."""


class _ProseField(Field):
    @property
    def type(self) -> Any:
        return Annotated[self.attribute.type, _Prose()]


class PackHooks(StrictHooks):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        super().__init__()

    def spelling(self, word: str) -> str:
        return folded(word)

    def fields(self, cls: type) -> dict[str, Field]:
        prose = _TOLD if cls is Choice else ("text", "ending", *_TOLD)
        return {k: _ProseField(*f) if k in prose else f for k, f in fields_of(cls).items()}

    def salvage(self, cls: type, given: dict[str, Any]) -> Any:
        return cls(**given)

    def misplaced(self, key: str, value: Any, fields: dict[str, Field]) -> str:
        if key == "id":
            return "an id is the last word of its table's name, as in [monster.wolf]"
        if "keywords" in fields and key in self.scope.ids.get("keyword", ()):
            number = " N" * bool(self.scope.numbers.get(key))
            return f'it is a keyword: write `keywords = ["{key}{number}"]`'
        if nearest(key, fields):
            return ""
        home = next((each for each in ("reward", "do") if each in fields), None)
        if home and key in EFFECTS["world"]:
            return f'it is an effect: write `{home} = ["{usage(key, EFFECTS["world"][key], "N")}"]`'
        if type(value) is dict and "name" in value and "name" in fields:
            return "an id holds no dot, so join its words with a hyphen"
        if type(value) is dict and "choices" in fields:
            return "if it is a choice, write `.choices` before this word"
        return ""

    def check_size(self, value: Any) -> None:
        if len(value) > LONGEST_LIST:
            raise invalid(f"it has {len(value)} items, and the limit is {LONGEST_LIST}")

    def number(self, shape: Shape) -> Hook:
        return super().number(shape._replace(marks=(Range(-LARGEST, LARGEST), *shape.marks)))

    def text(self, shape: Shape) -> Hook:
        ref, refer = shape.mark(Ref), self.scope.refer
        free = as_prose if shape.mark(_Prose) else as_line
        tidy = folded if ref else as_word if shape.mark(Name) else free
        caseless = shape.mark(Caseless)

        def hook(value: Any, _: Any) -> str:
            if type(value) is not str:
                raise not_text(value)
            if tidy is free and self.scope.as_typed:
                refuse_long(value)
            text = tidy(value)
            if caseless:
                text = folded(text)
            if ref:
                refer(ref.kind, text, text)
            return text

        return hook

    def phrase(self, shape: Shape) -> Hook:
        parse, scope, where = super().phrase(shape), self.scope, shape.mark(Where)
        checks: dict[type, Callable[[Any], None]] = {
            KeywordUse: scope.check_keyword,
            Condition: scope.check_condition,
            Effect: scope.check_effect,
        }
        if shape.origin not in checks:
            return parse
        check = checks[shape.origin]
        trigger = Trigger((where.context,), "") if where else None

        def hook(value: Any, _: Any) -> Any:
            phrase = parse(value, None)
            if trigger:
                scope.trigger = trigger
            check(phrase)
            return phrase

        return hook

    def record(self, shape: Shape) -> Callable[..., Any]:
        read = super().record(shape)
        if shape.origin is Scene:
            return self._with_roles(read)
        if shape.origin is not Rule:
            return read

        def hook(value: Any, _: Any) -> Any:
            self.scope.trigger = _trigger_of(value)
            try:
                rule, faults = read(value, None), []
            except Invalid as error:
                rule, faults = error.salvage, error.faults
                for index, fault in enumerate(faults):
                    if fault.path == ("when",) and type(value["when"]) is str:
                        faults[index] = fault._replace(near=(folded(value["when"]), TRIGGERS))
            faults += judged(rule_faults(rule))
            if faults:
                raise Invalid(faults, rule if self.scope.trigger else LOST)
            return rule

        return hook

    def _with_roles(self, read: Callable[..., Any]) -> Callable[..., Any]:
        def hook(value: Any, _: Any, **given: Any) -> Any:
            self.scope.roles = _roles_of(value)
            try:
                return read(value, None, **given)
            finally:
                self.scope.roles = {}

        return hook


def _roles_of(table: Any) -> dict[str, str]:
    """A scene's roles, which must be known before its conditions and effects are read."""
    cast = table.get("cast") if type(table) is dict else None
    roles = {}
    for name, role in cast.items() if type(cast) is dict else ():
        word = folded(str(role.get("is") if type(role) is dict else role))
        roles[folded(name)] = ROLES[word].kind if word in ROLES else ""
    return roles


def _trigger_of(table: Any) -> Trigger | None:
    """A rule's trigger, which must be known before its conditions and effects are read."""
    if type(table) is not dict:
        return None
    keys = {folded(key): value for key, value in table.items()}
    if "when" not in keys:
        # A key that is not understood may be a misspelt `when`.
        return TRIGGERS["always"] if keys.keys() <= fields_of(Rule).keys() else None
    return TRIGGERS.get(folded(keys["when"])) if type(keys["when"]) is str else None
