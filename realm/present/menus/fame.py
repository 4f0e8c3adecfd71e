"""The hall of fame, in words."""

from collections.abc import Sequence

from realm.present.blocks import Block, Prose, Row, Table
from realm.storage.saves.document import Result


def hall_of_fame(results: Sequence[Result]) -> Block:
    if not results:
        return Prose("The hall of fame is empty. Finish an adventure, won or lost, to enter it.")
    rows = [
        Row(
            [("title", f"{rank}. "), ("gold", f"{result.score} points")],
            note=f"{' and '.join(result.heroes)} {result.outcome} the {result.campaign} campaign "
            f"on day {result.days} ({result.difficulty}{', ironman' * result.ironman}), "
            f"{result.date}, seed {result.seed}",
        )
        for rank, result in enumerate(results, 1)
    ]
    return Table("", rows)
