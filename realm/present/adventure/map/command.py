"""The `map` command."""

from realm.adventure.base import BaseAdventure
from realm.adventure.view import map_view
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.adventure.map.names import spelt
from realm.present.blocks import prose
from realm.present.input.nearest import quoted
from realm.present.input.spelling import letters
from realm.present.presenter import Command, Reply

_ARGUMENTS = {"all": "Every region, drawn small.", "list": "The country nearby, in words."}


def _show(game: BaseAdventure, command: Move) -> Reply:
    # The first prompt has no need of the layout.
    from realm.present.adventure.map.chart import chart

    listed = command.arg == "list"
    word = " ".join(command.args[listed:])
    place = f"{word}a" if word.isdecimal() else word or game.hero.place
    if place not in game.state.world:
        named = spelt(game, list(game.state.world.distances([game.hero.place])))
        place = named.get(letters(word), [place])[0]
    if word != "all" and place not in game.state.world:
        raise RealmError(
            f"There is no clearing {quoted(word)} on the map. Try map, map all, map list or map 1a."
        )
    block = chart(game, None if word == "all" else place)
    events = [{"type": "map", **map_view(game)}]
    return Reply(prose(block.spoken) if listed else [block], "Map", events)


MAP = Command(
    "map",
    "map [list] [all | PLACE]",
    "Draw the ways from where you are, or from a clearing, or all the land; with list, in words.",
    run=_show,
    aliases=("m",),
    complete=lambda _: _ARGUMENTS,
    always=True,
)
