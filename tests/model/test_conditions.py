"""A list of conditions is a tree: all of its clauses, and one option of each."""

from itertools import product

import pytest

from realm.model.rules import AnyOf, Condition, first_unmet, holds, leaves, narrowed

A, B, C = Condition("a"), Condition("b", negated=True), Condition("c", op=">=", amount=1)
TREE = (A, AnyOf((B, C)))
WORLDS = [dict(zip("abc", values, strict=True)) for values in product((0, 1), repeat=3)]


@pytest.mark.parametrize("world", WORLDS)
def test_every_clause_needs_one_option(world):
    def measure(condition):
        return world[condition.word]

    choice = not world["b"] or world["c"]
    assert holds(TREE, measure) == bool(world["a"] and choice)
    assert first_unmet(TREE, measure) == (A if not world["a"] else None if choice else TREE[1])


def test_the_leaves_are_in_the_order_written():
    assert leaves(TREE) == (A, B, C)


@pytest.mark.parametrize("known", ["", "a", "b", "c", "ab", "bc", "abc"])
@pytest.mark.parametrize("world", WORLDS)
def test_judging_in_two_steps_gives_the_same_answer(world, known):
    left = narrowed(TREE, lambda each: world[each.word] if each.word in known else None)
    assert not {each.word for each in leaves(left or ())} & set(known)
    later = left is not None and holds(left, lambda each: world[each.word])
    assert later == holds(TREE, lambda each: world[each.word])
