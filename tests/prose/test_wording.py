"""Every word of the vocabulary and every field of every kind has English."""

import pytest
from attrs import NOTHING, Factory, evolve, fields

from realm.authoring.lint.survey import PLAYED
from realm.authoring.printing.colours import INKS
from realm.authoring.printing.emblems import emblem
from realm.model.content import KINDS, WARE_KINDS
from realm.model.rules import Condition, Effect, LootClass, Rule
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS, VERBS
from realm.model.vocabulary.scenes import is_secret
from realm.prose.cards import card_text, ware_gist
from realm.prose.conditions import condition_text, goal_text
from realm.prose.effects import effect_text
from realm.prose.kinds import words_of
from realm.prose.rules import rule_text

TAVERN_KINDS = ("lanes_card", "lanes_deck", "lanes_objective", "horde_monster", "horde_deck")
# Prose, secrets, the drawing of lots, and what a map or a deck list shows better.
UNSAID = {
    "nemesis.banner", "nemesis.triumph", "campaign.finale", "campaign.summons",
    "epilogue.priority", "epilogue.order",
    "pronouns",
    "id", "name", "text", "icon", "art", "ending", "terrain.colour", "region.copies",
    "region.paths", "region.secrets", "hero.deck", "plural", "says", "approach.success",
    "approach.failure", "counter.shown", "scene.when", "scene.about", "scene.priority",
    "scene.weight", "scene.chance", "scene.repeat", "scene.cooldown", "scene.cast",
    "scene.pace", "opponent.tell", "opponent.talk", "match.success", "match.failure",
    "person.greetings", "person.answers", "person.opinions", "person.satisfied", "person.parting",
    "person.if_", "region.glimpse", "weather.weight", "settlement.clearing",
    "settlement.besieged", "hero.opening", "settlement.fallen",
}  # fmt: skip


def ref(content, term):
    named = {"": "", "name": "undead", "game": "gambit", "choice": "minstrel.ballad"}
    kind = term.ref.partition("|")[0]
    return named[kind] if kind in named else next(iter(content.table(kind)), "none")


def distinct(texts):
    assert all(text and "{" not in text for text in texts)
    assert len(set(texts)) == len(texts)


def test_every_trigger_holder_and_reach_reads_differently(base):
    verbs = {"sheet": "hp", "blow": "damage", "fight": "heal", "world": "heal"}
    rules = [
        Rule(when=when, do=(Effect(verbs[trigger.contexts[0]], amount=2),))
        for when, trigger in TRIGGERS.items()
    ]
    hit = Rule(when="hit", do=(Effect("wound", amount=2),))
    rules += [evolve(hit, who=who) for who in ("allies", "side", "foes", "all")]
    rules += [evolve(hit, to=to) for to in ("other", "flank", "side", "foes")]
    distinct([rule_text(base, rule) for rule in rules])


@pytest.mark.parametrize("word", [condition_text, goal_text])
def test_every_condition_and_its_negation_read_differently(base, word):
    conditions = [
        Condition(name, ref(base, term), op, 3 if op else 0, negated)
        for terms in CONDITIONS.values()
        for name, term in terms.items()
        for op in ((">=", "=", ">") if term.number else ("",))
        for negated in (False, True)
    ]
    distinct([word(base, each) for each in conditions if not is_secret(base, each)])
    assert len({word(base, each) for each in conditions if is_secret(base, each)}) == 1


@pytest.mark.parametrize("context", EFFECTS)
def test_every_effect_tells_its_size_and_sign(base, context):
    effects = [
        Effect(verb, ref(base, term), amount)
        for verb, term in EFFECTS[context].items()
        for amount in ((1, 7, -7) if term.signed else (1, 7) if term.number else (0,))
    ]
    distinct(
        [effect_text(base, effect, context) for effect in effects if not is_secret(base, effect)]
    )


def test_a_negated_comparison_is_turned_round(base):
    assert condition_text(base, Condition("wits", "", ">=", 2, True)) == "with Wits 1 or less"
    assert goal_text(base, Condition("treasures", "", ">", 0)) == "have at least 1 great treasure"


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_words(base, kind):
    words = words_of(kind)(base)
    assert [other for other in KINDS if words_of(other).plural == words.plural] == [kind]
    assert words.topic or not words.synonyms
    for entry in base.table(kind).values():
        assert words.gist(entry)
        assert all(face.ink in INKS and emblem(face.emblem) for face in words.faces(entry))


def test_every_trigger_but_always_has_an_opening():
    assert [name for name, trigger in TRIGGERS.items() if not trigger.says] == ["always"]


def test_a_word_takes_the_same_arguments_in_every_context():
    for terms in EFFECTS.values():
        for verb, term in terms.items():
            usual = VERBS[verb]
            assert (term.ref, term.number, term.most) == (usual.ref, usual.number, usual.most)


@pytest.mark.parametrize("kind", PLAYED)
def test_every_shipped_card_has_words(base, kind):
    assert base.table(kind)
    for entry in base.table(kind).values():
        lines = card_text(base, kind, entry)
        assert lines and all(line and "{" not in line and "None" not in line for line in lines)
        assert kind not in WARE_KINDS or ware_gist(base, entry.id)


def other_values(field, entries, value):
    """Values for a field to take: its default, a neighbour, and those of other cards."""
    if field.default is not NOTHING:
        yield field.default.factory() if isinstance(field.default, Factory) else field.default
    if type(value) in (int, bool):
        yield value + 1 if type(value) is int else not value
    if isinstance(value, LootClass):
        yield evolve(value, treasure=value.treasure + 1)
    yield from (getattr(entry, field.name) for entry in entries[:12])
    if field.name == "declined":
        # In `base` a refusal only opens a scene, which is never told beforehand.
        yield entries[0].won


@pytest.mark.parametrize("kind", [kind for kind in PLAYED if kind not in TAVERN_KINDS])
def test_every_field_changes_the_words(base, kind):
    entries = list(base.table(kind).values())

    def words(entry):
        return card_text(evolve(base, **{kind: {**base.table(kind), entry.id: entry}}), kind, entry)

    def said(field):
        return any(
            words(evolve(entry, **{field.name: value})) != words(entry)
            for entry in entries
            for value in other_values(field, entries, getattr(entry, field.name))
            if value != getattr(entry, field.name)
        )

    def varies(field):
        return any(
            value != getattr(entry, field.name)
            for entry in entries
            for value in other_values(field, entries, getattr(entry, field.name))
        )

    silent = [
        field.name
        for field in fields(type(entries[0]))
        if not {field.name, f"{kind}.{field.name}"} & UNSAID and varies(field) and not said(field)
    ]
    assert not silent
