"""A deferred record behaves as one of attrs does, whatever is done with it first."""

import copy

import attrs
import pytest

from realm.core.records import frozen


def declared(decorator):
    @decorator
    class Card:
        name: str
        cost: int = 1
        note: str = attrs.field(default="", eq=False, repr=False)

    @decorator(kw_only=True)
    class Spell(Card):
        tags: dict = attrs.field(factory=dict, hash=False)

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


def test_its_fields_can_be_asked_for_before_any_is_built():
    assert list(attrs.fields_dict(declared(frozen)[1])) == ["name", "cost", "note", "tags"]


def test_it_keeps_its_own_fields_in_a_copy_when_its_base_has_slots():
    @frozen
    class Trap(declared(attrs.frozen)[0]):
        wounds: int = 0

    assert copy.copy(Trap("pit", wounds=3)).wounds == 3


def test_unpickled_records_compare_before_any_is_built():
    card, _ = declared(frozen)
    one, same, other = (object.__new__(card) for _ in range(3))
    for record, cost in ((one, 1), (same, 1), (other, 2)):
        vars(record).update(name="fire", cost=cost, note="")
    assert one == same != other and hash(one) == hash(same)
