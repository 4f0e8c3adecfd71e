"""A JSON Schema for a pack's files, made from the model's classes."""

from collections.abc import Mapping
from inspect import getdoc
from typing import Any, Literal, Union, get_args

from realm.model.content import ENTRY_CLASSES, Pack
from realm.model.fields import Name, Range, Ref
from realm.model.rules import (
    RARITIES,
    AnyOf,
    Clause,
    Condition,
    Effect,
    KeywordUse,
    LootClass,
    Rule,
    Where,
)
from realm.model.scenes import Role
from realm.model.vocabulary import CONDITIONS, EFFECTS, TESTS, TRIGGERS, VERBS, Term
from realm.model.vocabulary.roles import ROLES
from realm.storage.codec import as_written
from realm.storage.packs.drafts import DIRECTIVES, is_collection
from realm.storage.phrases import EXAMPLES, usage
from realm.storage.shapes import SETTINGS_CLASSES, Field, Shape, fields_of

Schema = dict[str, Any]

_WORD = {"type": "string", "pattern": r"^\S+$"}


def _table(properties: dict[str, Schema], **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _phrase(shape: Shape) -> Schema:
    """Editors offer the examples as completions."""
    where = shape.mark(Where)
    examples = [EXAMPLES[shape.origin]]
    terms: Mapping[str, Term]
    if shape.origin is Effect:
        terms = EFFECTS[where.context] if where else VERBS
        pattern = f"^({'|'.join(terms)})( |$)"
        examples = [usage(word, term, "1") for word, term in terms.items()]
    elif shape.origin is Condition:
        terms = CONDITIONS["world"] if where and where.context == "world" else TESTS
        pattern = f"^(not )?({'|'.join(terms)})([ <>=!]|$)"
        examples = [usage(word, term, ">= 1") for word, term in terms.items()]
        examples.append(EXAMPLES[AnyOf])
    elif shape.origin is LootClass:
        pattern = f"^([1-9]|10)[{RARITIES}]$"
    else:
        pattern = r"^\S+( [0-9]+)?$"
    return {"type": "string", "pattern": pattern, "examples": examples}


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def value(self, annotation: Any) -> Schema:
        shape = Shape.of(annotation)
        # A choice among conditions is written as one of them is.
        if shape.args == get_args(Clause):
            shape = shape._replace(origin=Condition)
        origin = shape.origin
        if origin is int:
            bounds = shape.mark(Range)
            limits = {"minimum": bounds.low, "maximum": bounds.high} if bounds else {}
            return {"type": "integer", **limits}
        if origin is bool:
            return {"type": "boolean"}
        if origin is str:
            return _WORD if shape.mark(Ref) or shape.mark(Name) else {"type": "string"}
        if origin is Literal:
            return {"enum": list(shape.args)}
        if origin in (Effect, Condition, LootClass, KeywordUse):
            where = shape.mark(Where)
            name = (where.context.title() if where else "") + origin.__name__
            self.definitions[name] = _phrase(shape)
            return {"$ref": f"#/definitions/{name}"}
        if origin is dict:
            keys, values = map(self.value, shape.args)
            if "enum" in keys:
                return _table(dict.fromkeys(keys["enum"], values))
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if origin not in (Union, tuple):
            return self.record(origin)
        parts = [self.value(part) for part in shape.parts()]
        if origin is Union:
            return parts[0] if len(parts) == 1 else {"anyOf": parts}
        if shape.is_list:
            return {"type": "array", "items": parts[0]}
        return {"type": "array", "items": parts, "minItems": len(parts), "maxItems": len(parts)}

    def field(self, field: Field) -> Schema:
        schema = self.value(field.type)
        # Draft 7 ignores whatever stands beside a reference.
        schema = {"allOf": [schema]} if "$ref" in schema else dict(schema)
        schema["description"] = field.doc
        if not field.required and field.default is not None:
            schema["default"] = as_written(field.default)
        return schema

    def fields(self, cls: type) -> dict[str, Schema]:
        return {key: self.field(field) for key, field in fields_of(cls).items()}

    def record(self, cls: type) -> Schema:
        if cls.__name__ not in self.definitions:
            properties = self.fields(cls)
            if cls is Rule:
                properties["when"] = {"enum": list(TRIGGERS), "description": "The trigger."}
            if cls is Role:
                properties["is"] = {"enum": list(ROLES), "description": "The kind of role."}
            schema = _table(properties, description=getdoc(cls), required=_required(cls))
            self.definitions[cls.__name__] = schema
        return {"$ref": f"#/definitions/{cls.__name__}"}

    def stackable(self, cls: type, is_entry: bool) -> Schema:
        properties = self.fields(cls)
        lists = [key for key, field in fields_of(cls).items() if is_collection(field)]
        directives: dict[str, Schema] = {
            "change": {"type": "boolean"},
            "unset": {"type": "array", "items": {"enum": list(properties)}},
            "drop": _table({key: {"type": "array"} for key in lists}),
            "add": _table({key: properties[key] for key in lists}),
        }
        needs = {}
        if is_entry:
            directives |= {"extends": _WORD, "remove": {"type": "boolean"}}
            ways = (_required(cls), ["extends"], ["change"], ["remove"])
            needs = {"anyOf": [{"required": keys} for keys in ways]}
        for key, schema in directives.items():
            properties[key] = {**schema, "description": DIRECTIVES[key]}
        return _table(properties, description=getdoc(cls), **needs)


def _required(cls: type) -> list[str]:
    return [key for key, field in fields_of(cls).items() if field.required]


def pack_schema() -> Schema:
    """It describes the tidy spelling, and cannot follow references; `realm check` does."""
    builder = _Builder()
    tables = {"pack": builder.record(Pack)}
    for kind, cls in ENTRY_CLASSES.items():
        tables[kind] = {
            "type": "object",
            "description": getdoc(cls),
            "propertyNames": _WORD,
            "additionalProperties": builder.stackable(cls, is_entry=True),
        }
    tables["settings"] = _table(
        {name: builder.stackable(cls, is_entry=False) for name, cls in SETTINGS_CLASSES.items()}
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a Realm pack",
        **_table(tables, definitions=builder.definitions),
    }
