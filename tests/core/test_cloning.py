"""A clone holds every field, and shares nothing that can change."""

from attrs import define

from realm.core.cloning import Cloneable
from realm.core.rng import Rng


@define
class Piece(Cloneable):
    marks: list[str]


@define
class Position(Cloneable):
    frozen: tuple[str, ...]
    rows: list[list[Piece | None]]
    named: dict[str, Piece]
    counts: dict[str, int]
    held: list[str] | None
    dice: Rng
    added: int = 0


def test_a_clone_is_equal_and_independent():
    def made():
        rows = [[Piece(["a"]), None]]
        return Position(("x",), rows, {"p": Piece([])}, {"n": 1}, [], Rng(1), added=7)

    position = made()
    twin = position.clone()
    assert twin == position and twin.frozen is position.frozen
    twin.rows[0][0].marks.append("b")
    twin.rows[0].pop()
    twin.named["p"].marks.append("c")
    twin.counts["n"] = 2
    twin.held.append("d")
    twin.dice.next()
    assert position == made()
