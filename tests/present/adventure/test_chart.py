import json
import re
from xml.etree import ElementTree

import pytest

from realm.adventure.state import Den, PlacedSite
from realm.core.errors import RealmError
from realm.present.adventure import map
from realm.terminal.layout import cells, flat, rows
from realm.terminal.text import Screen
from tests.helpers import run_realm, write_pack
from tests.present.adventure.lands import HOSTILE, PACK, grow, said, start

TERMINAL = Screen(80, 24, plain=False, unicode=True)
WALL = Screen(600, 200, plain=False, unicode=True)
UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
ARMS = {
    "│": (UP, DOWN), "─": (LEFT, RIGHT), "╰": (UP, RIGHT), "╭": (DOWN, RIGHT), "╮": (DOWN, LEFT),
    "╯": (UP, LEFT), "┼": (UP, RIGHT, DOWN, LEFT),
}  # fmt: skip
LABEL = re.compile(r"(?:(\d+[a-f])[:~](\d+)|(Town))[@●&!*▲⌂◆]*")


def drawn(game, argument="", screen=TERMINAL):
    return said(map.show(game, argument, screen).lines)


def read(picture):
    """Follow the lines as an eye would: each clearing's danger, the paths, and the open exits."""
    lines = picture.splitlines()
    grid = {(x, y): char for y, line in enumerate(lines) for x, char in enumerate(line)}
    owner, dangers, paths, exits = {}, {}, set(), []
    for y, line in enumerate(lines):
        for label in LABEL.finditer(line):
            place = label[1] or "town"
            dangers[place] = int(label[2] or 0)
            owner.update({(x, y): place for x in range(*label.span())})
    for cell, place in owner.items():
        for dx, dy in (UP, RIGHT, DOWN, LEFT):
            x, y = cell[0] + dx, cell[1] + dy
            walked = False
            while (-dx, -dy) in (arms := ARMS.get(grid.get((x, y)), ())):
                if (dx, dy) not in arms:
                    [(dx, dy)] = set(arms) - {(-dx, -dy)}
                x, y, walked = x + dx, y + dy, True
            if grid.get((x, y)) == "?":
                exits.append(place)
            elif walked and (x, y) in owner:
                paths.add(frozenset((place, owner[x, y])))
    return dangers, paths, sorted(exits)


def truth(game):
    world = game.state.world
    return (
        {clearing.id: game.danger(clearing.id) for clearing in world.clearings},
        set(map(frozenset, world.paths)),
        sorted(place for place, sides in world.atlas.open_sides.items() for _ in sides),
    )


def accounted_for(game):
    """Each path and exit is either drawn or named beneath. Returns those that are named."""
    picture, _, note = drawn(game, screen=WALL).partition("Too tangled to draw:")
    named = re.findall(r"(\w+) to (\w+)", note)
    dangers, paths, exits = read(picture)
    paths |= {frozenset(pair) for pair in named if pair[1] in dangers}
    exits += [place for place, end in named if end not in dangers]
    assert (dangers, paths, sorted(exits)) == truth(game)
    return named


def furnish(game):
    game.state.lurkers["2b"] = ("wolf", "wolf")
    game.state.sites["3b"] = (PlacedSite("inn"),)
    game.state.sites["4b"] = (PlacedSite("inn"),)
    game.state.dens["4b"] = (Den("site", "inn", ("wolf",)),)
    return game


@pytest.mark.parametrize("regions", [6, 60, 110])
def test_the_lines_are_the_paths_and_nothing_else(base, regions):
    game = grow(start(base, regions), regions)
    for clearing in game.state.world.clearings[1::3]:
        game.state.lurkers[clearing.id] = (next(iter(base.monster)),)
    assert len(accounted_for(game)) <= regions // 30


def test_a_path_that_cannot_be_drawn_is_named():
    spots = "abcdef"
    pairs = [[a, b] for a in spots for b in spots if a < b]
    tangle = f"""clearings = {{ {", ".join(f"{s} = 100" for s in spots)} }}
paths = {pairs}
exits = {{ n = "a", ne = "d", se = "b", s = "e", sw = "c", nw = "f" }}
"""
    game = start(re.sub(r"clearings = .*?secrets = [^\n]*", tangle, PACK, flags=re.S))
    assert accounted_for(game)


def test_the_first_map_shows_every_clearing_and_leaves_room_for_the_prompt(base):
    game = start(base)
    picture = drawn(game)
    assert len(picture.splitlines()) <= 18
    assert {label[1] or "town" for label in LABEL.finditer(picture)} == set(truth(game)[0])


def test_what_stands_on_the_map_is_marked_and_in_the_key():
    game = furnish(start(heroes=("scout", "cook")))
    game.state.heroes[1].place = "5b"
    game.apply("accept errand")
    goal = game.state.journal["errand"].place
    picture, prose = drawn(game), drawn(game, screen=Screen())
    for label in (
        r"Town@",
        r"2b:\d\S?!",
        r"3b~\d\S?⌂",
        r"4b:\d\S?▲",
        r"5b:\d●",
        rf"{goal}.\d\S?\*",
    ):
        assert re.search(label, picture)
    for entry in ("! monsters", "⌂ safe site", "▲ guarded site", "* quest", "! 2b Wolf x2"):
        assert entry in picture
    for words in ("Wolf x2 (monsters)", "Inn (guarded site)", "Errand (quest)", "You are here"):
        assert words in prose


def test_a_hidden_path_shows_only_once_it_is_found(tmp_path):
    game, file = start(), tmp_path / "map.svg"

    def everything():
        map.show(game, str(file), TERMINAL)
        event = json.dumps(map.show(game, "", Screen()).events)
        return [drawn(game), drawn(game, "all", Screen()), event, file.read_text("utf-8")]

    assert not any(re.search(r"\b1d\b", text) for text in everything())
    game.hero.place, game.state.dealt["1a"] = "1a", 1
    game.apply("search")
    assert all(re.search(r"\b1d\b", text) for text in everything())


@pytest.mark.parametrize("size", [(30, 8), (47, 15), (79, 24), (80, 24), (132, 50)])
@pytest.mark.parametrize("regions", [6, 30, 300])
def test_any_screen_shows_the_hero_and_only_true_labels(size, regions):
    game = grow(furnish(start()), regions)
    game.hero.place = f"{regions}b"
    screen = Screen(*size, plain=False, unicode=False)
    for argument in ("", "all"):
        lines = map.show(game, argument, screen).lines
        fitted = [flat(row) for row in rows(lines, size[0])]
        assert said(lines).isascii() and max(map(cells, fitted)) <= size[0]
        assert any(re.search(r"\w@|  @  ", row) for row in fitted)
    labels = re.findall(r"(\d+[a-f])[:~](\d+)", drawn(game, screen=screen))
    assert game.hero.place in dict(labels)
    assert all(game.danger(place) == int(danger) for place, danger in labels)


def test_a_map_can_be_centred_elsewhere_or_listed():
    game = grow(start(), 60)
    assert "60a:" not in drawn(game) and "60a:" in drawn(game, "60A") == drawn(game, "60")
    assert "Region 60" in drawn(game, "list all") and "Region 60" not in drawn(game, "list")
    with pytest.raises(RealmError, match=r"no clearing .99z"):
        drawn(game, "99z")


def test_the_picture_keeps_a_packs_text_as_text(tmp_path):
    game = furnish(start(PACK.replace('"Inn"', f'"{HOSTILE}"').replace('"Heath"', '"<b>&"')))
    map.show(game, f'"{tmp_path}/my map.SVG"', TERMINAL)
    root = ElementTree.parse(tmp_path / "my map.SVG").getroot()
    texts = [element.text for element in root if element.tag.endswith("}text")]
    assert set(truth(game)[0]) - {"town"} < set(texts) and "<b>&" in texts
    assert not any(element.tag.endswith("script") for element in root.iter())


def test_the_picture_replaces_only_an_earlier_map(tmp_path):
    game, ours, theirs = start(), tmp_path / "ours.svg", tmp_path / "theirs.svg"
    drawn(game, str(ours))
    first = ours.read_bytes()
    drawn(grow(game, 9), str(ours))
    assert ours.read_bytes() != first
    theirs.write_text("<svg/>")
    (tmp_path / "folder.svg").mkdir()
    for name in ("theirs.svg", "folder.svg"):
        with pytest.raises(RealmError, match="is not a map of ours"):
            drawn(game, str(tmp_path / name))
    for name in ("nowhere/map.svg", "x" * 300 + ".svg"):
        with pytest.raises(RealmError, match="was not written"):
            drawn(game, str(tmp_path / name))
    assert theirs.read_text() == "<svg/>"
    assert {path.name for path in tmp_path.iterdir()} == {"ours.svg", "theirs.svg", "folder.svg"}


def test_json_gets_the_map_event(tmp_path):
    pack = write_pack(tmp_path / "pack", PACK)
    done = run_realm("play", "--json", "--pack", pack, "--seed", 1, lines=["map"])
    [event] = json.loads(done.stdout.splitlines()[1])["events"]
    assert (event["type"], event["town"], len(event["clearings"])) == ("map", "town", 18)
    assert set(map(frozenset, event["paths"])) == truth(start())[1]
