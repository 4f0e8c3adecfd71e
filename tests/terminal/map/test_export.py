import re
from xml.etree import ElementTree

import pytest

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.adventure.map.command import MAP
from realm.terminal.map.export import map_command
from tests.helpers import play
from tests.present.adventure.lands import HOSTILE, PACK, grow, start
from tests.present.adventure.test_map import furnish


def typed(game, argument):
    return map_command(MAP).run(game, Move("map", (str(argument),)))


def test_any_other_argument_is_the_games_in_either_case():
    game = start()
    assert typed(game, "LIST  2B") == MAP.run(game, Move("map", ("list", "2b")))


def test_the_picture_keeps_a_packs_text_as_text(tmp_path):
    game = furnish(start(PACK.replace('"Inn"', f'"{HOSTILE}"').replace('"Heath"', '"<b>&"')))
    [event] = typed(game, f'"{tmp_path}/my map.SVG"').events
    assert (event["type"], event["file"]) == ("map", str(tmp_path / "my map.SVG"))
    root = ElementTree.parse(tmp_path / "my map.SVG").getroot()
    texts = [element.text for element in root if element.tag.endswith("}text")]
    assert set(game.state.world) - {"town"} < set(texts) and "<b>&" in texts
    assert not any(element.tag.endswith("script") for element in root.iter())


def test_a_hidden_clearing_is_in_the_picture_only_once_it_is_found(tmp_path):
    game, file = start(), tmp_path / "map.svg"
    typed(game, file)
    assert not re.search(r"\b1d\b", file.read_text("utf-8"))
    game.hero.place, game.state.dealt["1a"] = "1a", 1
    play(game, "search")
    typed(game, file)
    assert re.search(r"\b1d\b", file.read_text("utf-8"))


def test_the_picture_replaces_only_an_earlier_map(tmp_path):
    game, ours, theirs = start(), tmp_path / "ours.svg", tmp_path / "theirs.svg"
    typed(game, ours)
    first = ours.read_bytes()
    typed(grow(game, 9), ours)
    assert ours.read_bytes() != first
    theirs.write_text("<svg/>")
    (tmp_path / "folder.svg").mkdir()
    for name in ("theirs.svg", "folder.svg"):
        with pytest.raises(RealmError, match="is not a map of ours"):
            typed(game, tmp_path / name)
    for name in ("nowhere/map.svg", "x" * 300 + ".svg"):
        with pytest.raises(RealmError, match="was not written"):
            typed(game, tmp_path / name)
    assert theirs.read_text() == "<svg/>"
    assert {path.name for path in tmp_path.iterdir()} == {"ours.svg", "theirs.svg", "folder.svg"}
