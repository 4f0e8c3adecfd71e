"""Event classes are completed by attrs when they are first used, however that is."""

from typing import ClassVar

import pytest
from attrs import Factory, evolve, fields

from realm.core.events import Event, event


@pytest.fixture
def found():
    @event
    class Found(Event):
        type: ClassVar[str] = "found"
        who: str
        cards: list[str] = Factory(list)

    return Found


def test_the_first_event_is_like_the_second(found):
    first, second = found("ann"), found(who="ann")
    assert first == second != evolve(first, who="bo")
    assert first.to_json() == {"type": "found", "who": "ann", "cards": []}
    assert first.cards is not second.cards


def test_its_fields_can_be_read_before_there_is_one(found):
    assert [field.name for field in fields(found)] == ["who", "cards"]


def test_a_subclass_has_the_fields_of_an_unused_base(found):
    @event
    class Dug(found):
        depth: int = 1

    assert Dug("ann", ["gem"]).to_json()["depth"] == 1
    assert found("ann").to_json() == {"type": "found", "who": "ann", "cards": []}
