"""The hall of fame, in words."""

from collections.abc import Sequence

from realm.storage.saves.fame import Result
from realm.terminal.console import Option
from realm.terminal.panel import listing
from realm.terminal.text import Line, Screen


def hall_of_fame(results: Sequence[Result], screen: Screen) -> list[Line]:
    if not results:
        return ["The hall of fame is empty. Finish an adventure, won or lost, to enter it."]
    entries = [
        Option(
            f"{result.score} points",
            f"{' and '.join(result.heroes)} {result.outcome} the {result.campaign} campaign "
            f"on day {result.days} ({result.difficulty}{', ironman' * result.ironman}), "
            f"{result.date}, seed {result.seed}",
        )
        for result in results
    ]
    return [[("title", "Hall of fame")], *listing(entries, screen)]
