"""The squares of the table, named like `e5`: a column's letter and a row's number."""

from functools import cache
from string import ascii_lowercase


def square_at(column: int, row: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


def position(square: str) -> tuple[int, int]:
    return ascii_lowercase.index(square[0]), int(square[1:]) - 1


def distance(one: str, other: str) -> int:
    return sum(abs(a - b) for a, b in zip(position(one), position(other), strict=True))


@cache
def neighbours(size: int) -> dict[str, tuple[str, ...]]:
    """For each square, those that share a side with it."""
    return {
        square_at(column, row): tuple(
            square_at(column + across, row + down)
            for across, down in ((-1, 0), (0, -1), (0, 1), (1, 0))
            if 0 <= column + across < size and 0 <= row + down < size
        )
        for column in range(size)
        for row in range(size)
    }


@cache
def touching(size: int) -> dict[str, frozenset[str]]:
    """The same as sets, which are far quicker to join."""
    return {square: frozenset(beside) for square, beside in neighbours(size).items()}
