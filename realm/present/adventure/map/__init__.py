"""The `map` command. The drawing code is imported when it is first wanted."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.view import map_view
from realm.core.errors import RealmError
from realm.present.input.nearest import quoted
from realm.present.presenter import Command, Reply
from realm.terminal.text import Line, Screen

_ARGUMENTS = {
    "all": "Every region, drawn small.",
    "list": "The country nearby, in words.",
}


def commands(screen: Callable[[], Screen]) -> tuple[Command, ...]:
    """`screen` gives the screen as it is when the command is typed."""
    return (
        Command(
            "map",
            "map [list] [all | PLACE], map FILE.svg",
            "Draw the country around you, around a clearing, or all of it; with list, in words; "
            "with a file, as a picture.",
            show=lambda game, argument: show(game, argument, screen()),
            aliases=("m",),
            complete=lambda _: _ARGUMENTS,
        ),
    )


def show(game: BaseAdventure, argument: str, screen: Screen) -> Reply:
    events = [{"type": "map", **map_view(game)}] if screen.plain else []
    file = argument.strip().strip('"')
    if file.lower().endswith(".svg"):
        from realm.terminal.map.svg import write_picture

        path = write_picture(game, file)
        return Reply([f"The map is in {path}."], [{**e, "file": str(path)} for e in events])
    return Reply(_lines(game, argument.strip().lower(), screen), events)


def _lines(game: BaseAdventure, word: str, screen: Screen) -> list[Line]:
    from realm.present.adventure.map import words
    from realm.terminal.map import near, overview

    atlas = game.state.world.atlas
    listed = word.split()[:1] == ["list"]
    word = word.removeprefix("list").strip() if listed else word
    in_words = listed or screen.plain
    if word == "all":
        return words.everywhere(game) if in_words else overview.draw(game, screen)
    if word.isdecimal():
        word += "a"
    place = word or game.hero.place
    if place not in atlas.clearings:
        raise RealmError(
            f"There is no clearing {quoted(word)} on the map. Try map, map all, map list, "
            f"map {atlas.neighbours[game.hero.place][0]} or map realm.svg."
        )
    return words.nearby(game, place) if in_words else near.draw(game, place, screen)
