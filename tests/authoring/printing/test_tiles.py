"""Hex tiles."""

from math import hypot

from realm.authoring.printing.colours import grounds
from tests.authoring.printing.reading import APOTHEM, NORMALS, near, pieces, printed, read, squeezed
from tests.helpers import content_from, write_pack

LAND = """
[terrain.wood]
name = "Wood"
[terrain.cave]
name = "Cave"

[region.fork]
name = "Fork"
terrain = "wood"
clearings = { gate = 7, glade = [12, 14], the-place-where-three-ways-meet = 9 }
paths = [["gate", "glade"], ["glade", "the-place-where-three-ways-meet"]]
exits = { n = "gate", se = "glade", nw = "gate" }
secrets = [{ at = "glade", clue = "Smoke.", wits = 2, path = "hut", number = 33, do = ["gold 4"] }]

[region.knot]
name = "Knot"
terrain = "cave"
clearings = { a = 1, b = 2 }
paths = [["a", "b"]]
exits = { n = "a", s = "a", ne = "b", sw = "b" }
"""


def test_roads_join_the_right_clearings_and_the_middles_of_the_right_edges(tmp_path):
    page, gazetteer = read(printed(write_pack(tmp_path / "p", LAND), ["town", "region"]).pdf)
    town, fork, _ = page.centres()[:3]

    def gates(centre):
        return [(centre[0] + x * APOTHEM, centre[1] + y * APOTHEM) for x, y in NORMALS]

    assert all(any(near(road[0], gate) for road in page.strokes) for gate in gates(town))
    ends = dict(zip(("n", "ne", "se", "s", "sw", "nw"), gates(fork), strict=True))
    for text in page.pieces()[1]:
        if text.text in ("7", "12–14", "9", "33"):
            ends[text.text] = (text.left + text.right) / 2, text.bottom

    def at(point):
        return next(
            (k for k, (x, y) in ends.items() if hypot(x - point[0], y - point[1]) < 2), None
        )

    roads = {(at(road[0]), at(road[-1])) for road in page.strokes if len(road) > 10}
    assert roads - {(None, None)} == {
        *(("n", "7"), ("nw", "7"), ("se", "12–14")),
        *(("7", "12–14"), ("12–14", "9"), ("12–14", "33")),
    }
    # The name that is too long for its clearing is a letter, which the gazetteer spells out.
    assert "(C)" in squeezed(pieces([page], "tiles")[1])
    text = squeezed(gazetteer.texts)
    assert "(C)theplacewherethreewaysmeet9" in text
    assert "Searchglade,Wits2:Smoke.Apathtohut;gain4gold." in text
    # Only where roads must cross are they listed too.
    assert text.count("Paths:") == 1
    assert "Paths:atob,atoexitn,atoexits,btoexitne,btoexitsw." in text


def test_terrains_differ_without_colour(base):
    for content in (base, content_from(LAND)):
        assert len({ground.motif for ground in grounds(content).values()}) == len(content.terrain)
