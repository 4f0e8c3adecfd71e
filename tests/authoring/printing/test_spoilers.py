"""No printed face gives away a mark, a scene's id or a hidden counter."""

import pytest
from attrs import evolve, has

from realm.model.content import ADVENTURE_KINDS
from realm.model.rules import AnyOf, Condition, Effect, KeywordUse, LootClass, Rule
from realm.model.vocabulary import TRIGGERS
from realm.prose.kinds import words_of
from realm.storage.shapes import Shape, fields_of
from tests.helpers import content_from

SECRETS = """
[counter.secret-count]
name = "Secret count"
shown = false

[scene.secret-scene]
name = "Secret scene"
text = "So."
choices.secret-choice = { text = "Go on" }

[ending.last]
name = "The Last"
text = "Over."
won = true

[epilogue.afterwards]
name = "Afterwards"
text = "It went on."
"""
TESTED = (
    Condition("marked", "secret-mark"),
    Condition("seen", "secret-scene", negated=True),
    Condition("chose", "secret-scene.secret-choice"),
    AnyOf((Condition("night"), Condition("count", "secret-count", ">=", 2))),
)
DONE = (
    Effect("mark", "secret-mark"),
    Effect("scene", "secret-scene"),
    Effect("later", "secret-scene", 2),
    Effect("count", "secret-count", 1),
    Effect("spend", "secret-count", 1),
    Effect("gold", scale="count secret-count"),
)


def with_secrets(value):
    """Every list of conditions, and every list of the world's effects, gains them."""
    if isinstance(value, dict):
        return {key: with_secrets(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return tuple(map(with_secrets, value))
    if not has(type(value)) or isinstance(
        value, Effect | Condition | AnyOf | KeywordUse | LootClass
    ):
        return value
    changes = {}
    for key, field in fields_of(type(value)).items():
        name, written = field.attribute.name, repr(field.type)
        part = with_secrets(getattr(value, name))
        in_world = "context='world'" in written or (
            isinstance(value, Rule) and key == "do" and "world" in TRIGGERS[value.when].contexts
        )
        if Shape.of(field.type).is_list and "rules.Condition" in written:
            part += TESTED
        elif Shape.of(field.type).is_list and "rules.Effect" in written and in_world:
            part += DONE
        changes[field.attribute.alias] = part
    return evolve(value, **changes)


@pytest.mark.parametrize("kind", ADVENTURE_KINDS)
def test_no_face_tells_a_secret(kind):
    content = content_from(SECRETS, ("base",))
    words = words_of(kind)(content)
    for key, card in content.table(kind).items():
        if key != "secret-scene":
            told = repr([(f.subtitle, f.stats, f.rules) for f in words.faces(with_secrets(card))])
            assert not any(w in told.lower() for w in ("secret-", "secret count", "secret scene"))


def test_the_secrets_are_really_there():
    scene = with_secrets(content_from(SECRETS, ("base",)).scene["secret-scene"])
    assert (scene.if_, scene.do, scene.choices["secret-choice"].then) == (TESTED, DONE, DONE)


def test_an_approach_with_no_tags_is_printed_as_suiting_any_foe():
    content = content_from('[approach.hide]\nname = "Hide"\nsuccess = "So."\n')
    assert words_of("approach")(content).text(content.approach["hide"])[0] == "Approach to any foe"
