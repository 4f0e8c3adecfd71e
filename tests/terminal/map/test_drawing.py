import re

import pytest
from rich.cells import cell_len

from realm.model.land import EDGES
from realm.present.adventure.map.chart import chart
from realm.terminal.map.drawing import draw_map
from tests.helpers import play
from tests.present.adventure.lands import PACK, grow, start
from tests.present.adventure.test_map import furnish

# What 80×24 leaves above the prompt.
SCREEN = 80, 18
LABEL = r"((?<!on to )\? unexplored|Town safe|\d+[a-f] danger \d+)"


def drawn(block, size=SCREEN, unicode=True):
    return ["".join(text for _, text in row) for row in draw_map(block, *size, unicode)]


def read(rows):
    """Follow each line from the box as an eye would, rubbing it out. No ink may be left over."""
    top, bottom = (next(n for n, row in enumerate(rows) if corner in row) for corner in "╭╰")
    ways, rest = [], rows[:]
    for n in range(top + 1, bottom):
        ways += re.findall(rf"{LABEL}[^─╌│]* [─╌]+[nesw]+[─╌]+┤", rows[n])
        ways += re.findall(rf"├[─╌]+[nesw]+[─╌]+ {LABEL}", rows[n])
        rest[n] = re.sub(r"([─╌]+\w+[─╌]+┤|│)[^─╌│┤├]{8}(│|├[─╌]+\w+[─╌]+)", "", rows[n], count=1)
    for joint, n, line, label in (
        ("┴", top, top - 1, rows[: top - 1][::-1]),
        ("┬", bottom, bottom + 1, rows[bottom + 2 :]),
    ):
        if joint in rows[n]:
            assert re.fullmatch(rf" {{{rows[n].index(joint)}}}[│┆][ns]", rows[line])
            ways.append(next(found[1] for row in label if (found := re.search(LABEL, row))))
            rest[line] = ""
        rest[n] = re.sub(r"╭───[─┴]────╮|╰───[─┬]────╯", "", rows[n])
    assert not re.search(r"[─-╿]", "".join(rest))
    return sorted(ways)


def ways_from(game, place):
    world = game.state.world
    paths = [
        "Town safe" if other == "town" else f"{other} danger {game.danger(other)}"
        for other in world.neighbours(place) + world.closed_from(place)
    ]
    return sorted(paths + ["? unexplored"] * len(world.open_sides(place)))


@pytest.mark.parametrize("size", [SCREEN, (47, 15), (132, 50)])
@pytest.mark.parametrize("regions", [6, 60])
def test_every_way_out_has_a_line_of_its_own_that_meets_no_other(base, regions, size):
    game = grow(start(base, regions), regions)
    for clearing in game.state.world.clearings[1::3]:
        game.state.lurkers[clearing.id] = (next(iter(base.monster)),)
    block = chart(game)
    for place in game.state.world:
        rows = drawn(block._replace(focus=place), size)
        assert read(rows) == ways_from(game, place)
        assert len(rows) <= size[1] or size[0] < 80


def test_a_clearing_with_every_possible_way_shows_them_all():
    pairs = [[a, b] for a in "abcdef" for b in "abcdef" if a < b]
    numbers = ", ".join(f"{spot} = 100" for spot in "abcdef")
    exits = ", ".join(f'{edge} = "a"' for edge in EDGES)
    tangle = f"clearings = {{ {numbers} }}\npaths = {pairs}\nexits = {{ {exits} }}\n"
    game = start(re.sub(r"clearings = .*?secrets = [^\n]*", tangle, PACK, flags=re.S))
    ways = read(drawn(chart(game, "1a")))
    assert len(ways) == 11 and ways == ways_from(game, "1a")


def test_ways_stand_on_the_side_where_they_lie():
    rows = drawn(chart(start(), "town"))
    column = next(row for row in rows if "╭" in row).index("╭")
    at = {
        found[1]: (y, found.start() < column)
        for y, row in enumerate(rows)
        for found in re.finditer(r"(\d)[a-f] danger", row)
    }
    assert at["1"][0] < at["2"][0] == at["6"][0] < at["3"][0] == at["5"][0] < at["4"][0]
    assert [at[region][1] for region in "2356"] == [False, False, True, True]


def test_what_waits_on_a_way_is_named_beside_it_and_the_rest_below():
    game = furnish(start(heroes=("scout", "cook")))
    game.state.heroes[1].place = "5b"
    play(game, "accept errand")
    picture = "\n".join(drawn(chart(game, "town"), (132, 50)))
    for mark in ("! Wolf x2 (monsters)", "⌂ Inn (safe site)", "▲ Inn (guarded site)"):
        assert mark in picture
    assert all(mark in picture for mark in ("@ you", "● Cook (other hero)", "* Errand (quest)"))
    rows = drawn(chart(game, "2a"))
    [way] = [n for n, row in enumerate(rows) if "2b danger" in row]
    assert "! Wolf x2" in rows[way + 1]
    overview = "\n".join(drawn(chart(game)))
    assert all(
        key in overview for key in ("! monsters", "⌂ safe site", "▲ guarded site", "* quest")
    )


def test_a_closed_path_is_dashed_and_says_so():
    game = start()
    game.state.world.close([("1a", "1b")])
    picture = "\n".join(drawn(chart(game, "1a"), (132, 50)))
    assert re.search(r"1b danger.* closed today", picture)
    assert len(re.findall(r"╌+[nesw]+╌+|┆", picture)) == 1 + len(game.state.world.open_sides("1a"))


@pytest.mark.parametrize("size", [(30, 8), (47, 15), (60, 18), (79, 24), SCREEN, (132, 50)])
@pytest.mark.parametrize("regions", [6, 30, 300])
def test_any_screen_shows_the_hero_and_only_true_labels(size, regions):
    game = grow(furnish(start()), regions)
    game.hero.place = f"{regions}b"
    for focus in (None, game.hero.place):
        rows = drawn(chart(game, focus), size, unicode=False)
        assert "".join(rows).isascii() and max(map(len, rows)) <= size[0]
        assert any(re.search(r"\| @ you|\+ @ you" if focus else r"\w@|  @  ", row) for row in rows)
    labels = re.findall(r"(\d+[a-f])(?::? danger |\()(\d+)", "\n".join(rows))
    assert game.hero.place in dict(labels)
    assert all(game.danger(place) == int(danger) for place, danger in labels)


@pytest.mark.parametrize("width", [30, 61, 80])
def test_wide_and_long_names_keep_the_box_straight(width):
    name = "龍" * 30
    game = furnish(start(PACK.replace('"Wolf"', f'"{name}"').replace('"Moor"', f'"{name}"')))
    for focus in ("2a", "2c", "town"):
        rows = drawn(chart(game, focus), (width, 18))
        assert max(map(cell_len, rows)) <= width
        sides = {cell_len(found[1]) for row in rows if (found := re.match(r"(.*)[╮╯├]", row))}
        assert len(sides) == 1


def test_the_first_overview_shows_every_region_and_exit():
    game = start()
    *rows, _key = drawn(chart(game))
    assert re.findall(r"(\d) Moor", "".join(rows)) == list("162534")
    assert "".join(rows).count("?") == len(chart(game).exits) and len(rows) < SCREEN[1]
