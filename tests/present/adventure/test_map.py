"""The `Map` block, and the `map` command."""

import json
import re
from math import dist, sqrt

import pytest

from realm.adventure.state import Den, PlacedSite
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.model.land import EDGES
from realm.present.adventure.map.chart import chart
from realm.present.adventure.map.command import MAP
from realm.present.page import as_data
from realm.world.hexes import around
from tests.helpers import play, run_realm, write_pack
from tests.present.adventure.lands import PACK, grow, start
from tests.present.kit import Player, adventure, words


def show(game, *arguments):
    return MAP.run(game, Move("map", arguments))


def listed(game, *arguments):
    return words(show(game, "list", *arguments).blocks)


def furnish(game):
    game.state.lurkers["2b"] = ("wolf", "wolf")
    game.state.sites["3b"] = (PlacedSite("inn"),)
    game.state.sites["4b"] = (PlacedSite("inn"),)
    game.state.dens["4b"] = (Den("site", "inn", ("wolf",)),)
    return game


@pytest.mark.parametrize("regions", [6, 60, 110])
def test_the_lines_are_the_paths_and_nothing_else(base, regions):
    game = grow(start(base, regions), regions)
    world, block = game.state.world, chart(game)
    assert {c.id: c.danger for c in block.clearings} == {p: game.danger(p) for p in world}
    at = {clearing.position: clearing for clearing in block.clearings}
    assert [(at[p.run[0]].id, at[p.run[-1]].id) for p in block.paths] == list(world.paths)
    assert [path.ends for path in block.paths] == list(world.paths)
    assert all(dist(c.position, block.regions[c.region].centre) < 0.6 for c in block.clearings)
    exits = [(place, EDGES[side]) for place in world for side in world.open_sides(place)]
    assert sorted((at[each.run[0]].id, each.edge) for each in block.exits) == sorted(exits)
    for each in block.exits:
        home = block.regions[at[each.run[0]].region]
        q, r = around(home.hex)[EDGES.index(each.edge)]
        for centre in (home.centre, (1.5 * q, sqrt(3) * (r + q / 2))):
            assert dist(each.run[-1], centre) == pytest.approx(sqrt(3) / 2, abs=0.01)


def test_what_stands_on_the_map_is_marked_and_told():
    game = furnish(start(heroes=("scout", "cook")))
    game.state.heroes[1].place = "5b"
    play(game, "accept errand")
    marks = {(c.id, m.kind, m.name, m.entry) for c in chart(game).clearings for m in c.marks}
    assert marks == {
        ("town", "you", "Scout", ("hero", "scout")),
        ("5b", "other hero", "Cook", ("hero", "cook")),
        ("2b", "monsters", "Wolf x2", ("monster", "wolf")),
        ("3b", "safe site", "Inn", ("site", "inn")),
        ("4b", "guarded site", "Inn", ("site", "inn")),
        (game.state.journal["errand"].place, "quest", "Errand", ("quest", "errand")),
    }
    for told in ("Wolf x2 (monsters)", "Inn (guarded site)", "Errand (quest)", "You are here"):
        assert told in listed(game)


def test_clearings_and_exits_carry_the_open_moves_that_lead_there():
    game = start()
    game.hero.place = game.state.world.nearest_exit("town")
    block = chart(game)
    offered = [move for part in (*block.clearings, *block.exits) for move in part.moves]
    assert sorted(offered) == sorted(
        m for m in game.legal() if m.verb in ("go", "sneak", "explore")
    )
    assert all(move.arg == c.id for c in block.clearings for move in c.moves)
    assert {each.clearing for each in block.exits if each.moves} == {game.hero.place}


def test_a_hidden_path_shows_only_once_it_is_found():
    game = start()

    def everything():
        reply = show(game, "all")
        return [json.dumps(as_data(reply.blocks)), listed(game, "all"), json.dumps(reply.events)]

    assert not any(re.search(r"\b1d\b", text) for text in everything())
    assert chart(game) == chart(start(re.sub(r"secrets = .*", "", PACK)))
    game.hero.place, game.state.dealt["1a"] = "1a", 1
    play(game, "search")
    assert all(re.search(r"\b1d\b", text) for text in everything())


def test_a_map_can_be_centred_elsewhere_or_listed():
    game = grow(start(), 60)
    focus = [show(game, *word.split()).blocks[0].focus for word in ("", "60a", "60", "all")]
    assert focus == ["town", "60a", "60a", None]
    assert "Region 60" in listed(game, "all") and "Region 60" not in listed(game)
    with pytest.raises(RealmError, match=r"no clearing .99z"):
        show(game, "99z")


def test_a_clearing_behind_closed_paths_is_cut_off():
    game = furnish(start())
    world = game.state.world
    world.close([path for path in world.paths if "2b" in path])
    block = chart(game, "2b")
    assert all(path.passable == ("2b" not in path.ends) for path in block.paths)
    assert block.caption == "2b, Heath, is cut off today. You are in Town."


def test_json_gets_the_map_event(tmp_path):
    pack = write_pack(tmp_path / "pack", PACK)
    done = run_realm("play", "--json", "--pack", pack, "--seed", 1, lines=["map"])
    [event] = json.loads(done.stdout.splitlines()[1])["events"]
    assert (event["type"], event["town"], len(event["clearings"])) == ("map", "town", 18)
    assert set(map(frozenset, event["paths"])) == set(map(frozenset, start().state.world.paths))


def test_travel_says_when_no_path_is_passable():
    player = Player(adventure("scout"))
    world = player.session.game.state.world
    world.close([path for path in world.paths if "2b" in path])
    assert player.type("travel 2b") == "No path to the Pond, 2b in Pasture is passable today."
    assert not player.session.moves
