"""A deferred record behaves as one of attrs does, whatever is done with it first."""

import copy
from typing import ClassVar

import attrs
import pytest

from realm.core.records import declared as declared_fields
from realm.core.records import default_of, define, frozen, hint_of, is_record


def declared(decorator):
    @decorator
    class Card:
        name: str
        cost: int = 1
        note: str = attrs.field(default="", eq=False, repr=False)

    @decorator
    class Spell(Card):
        tags: dict = attrs.field(factory=dict, hash=False, kw_only=True)

    return Card, Spell


@pytest.mark.parametrize("decorator", [frozen, attrs.frozen], ids=["deferred", "attrs"])
def test_it_is_built_compared_hashed_and_shown(decorator):
    card, spell = declared(decorator)
    fire = spell("fire", tags={"hot": 1})
    assert repr(fire) == "Spell(name='fire', cost=1, tags={'hot': 1})"
    assert len({fire, spell("fire", note="x", tags={"hot": 1}), spell("fire"), card("fire")}) == 3
    assert fire != ("fire", 1) and attrs.evolve(fire, cost=2).cost == 2
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        fire.cost = 2
    with pytest.raises(TypeError):
        spell("fire", 1, "", {})


def test_a_class_can_take_every_field_by_name_only():
    @frozen(kw_only=True)
    class Rule:
        when: str

    assert Rule(when="dawn").when == "dawn"
    with pytest.raises(TypeError):
        Rule("dawn")


def test_its_fields_can_be_asked_for_before_any_is_built():
    assert list(attrs.fields_dict(declared(frozen)[1])) == ["name", "cost", "note", "tags"]


def test_a_copy_has_every_field_and_is_frozen_too():
    twin = copy.copy(fire := declared(frozen)[1]("fire", tags={"hot": 1}))
    assert twin == fire and twin is not fire
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        del twin.cost


def test_unpickled_records_compare_before_any_is_built():
    card, _ = declared(frozen)
    one, same, other = (object.__new__(card) for _ in range(3))
    for record, cost in ((one, 1), (same, 1), (other, 2)):
        vars(record).update(name="fire", cost=cost, note="")
    assert one == same != other and hash(one) == hash(same)


def test_its_fields_and_defaults_are_known_without_attrs():
    card, spell = declared(frozen)
    hints = {name: hint for name, (hint, _) in declared_fields(spell).items()}
    assert hints == {"name": str, "cost": int, "note": str, "tags": dict}
    assert is_record(spell) and default_of(spell, "cost") == 1
    assert not any(isinstance(vars(each)["__attrs_attrs__"], tuple) for each in (card, spell))
    assert (default_of(spell, "name"), default_of(spell, "tags")) == (attrs.NOTHING, {})
    assert spell("fire").cost == 1


def test_a_restored_record_is_frozen_before_any_is_built():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        object.__new__(declared(frozen)[0]).cost = 2


@pytest.mark.parametrize("decorator", [define, define(slots=True), attrs.define])
def test_a_state_changes_compares_and_has_no_hash(decorator):
    @decorator
    class Purse:
        gold: int
        gems: list = attrs.Factory(list)

    purse = Purse(1)
    purse.gold += 1
    assert purse == Purse(2) != Purse(2, ["opal"]) and repr(purse) == "Purse(gold=2, gems=[])"
    with pytest.raises(TypeError):
        hash(purse)


def test_an_annotation_that_is_text_is_evaluated_when_it_is_needed():
    @frozen
    class Hand:
        limit: "ClassVar[int]" = 5
        cards: "tuple[str, ...]" = ()

    assert hint_of(Hand, "cards") == tuple[str, ...]
    assert [(each.name, each.type) for each in attrs.fields(Hand)] == [("cards", tuple[str, ...])]
    assert Hand.limit == 5
