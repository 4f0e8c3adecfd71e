from itertools import combinations, pairwise
from math import dist

from hypothesis import given
from hypothesis import strategies as st

from realm.model.land import EDGES
from realm.world.layout import APOTHEM, CLEARING, GATES, lay_out


@st.composite
def regions(draw):
    size = draw(st.integers(2, 6))
    clearings = range(6, 6 + size)
    links = {(draw(st.integers(6, n - 1)), n) for n in clearings[1:]}
    links |= draw(st.sets(st.sampled_from(list(combinations(clearings, 2)))))
    exits = draw(st.dictionaries(st.integers(0, 5), st.sampled_from(clearings), min_size=1))
    return size, frozenset([*links, *exits.items()])


@given(regions())
def test_no_road_enters_a_clearing_that_it_does_not_serve(region):
    layout = lay_out(*region)
    assert all(dist(a, b) > 20 for a, b in combinations(layout.places, 2))
    assert set(layout.roads) == region[1]
    for link, road in layout.roads.items():
        others = [place for n, place in enumerate(layout.places, 6) if n not in link]
        assert all(dist(point, other) > CLEARING for point in road for other in others)
        assert all(
            (x * gx + y * gy) / APOTHEM < APOTHEM + 0.01 for x, y in road for gx, gy in GATES
        )


def cross(one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return any(
        side(a, b, c) * side(a, b, d) < -1e-6 and side(c, d, a) * side(c, d, b) < -1e-6
        for a, b in pairwise(one)
        for c, d in pairwise(other)
    )


def test_no_roads_cross_in_a_shipped_region(base):
    for region in base.region.values():
        ends = {name: n for n, name in enumerate(region.clearings, 6)}
        links = {
            tuple(sorted(map(ends.get, path))) for path in (*region.paths, *region.short_cuts())
        }
        links |= {(EDGES.index(edge), ends[name]) for edge, name in region.exits.items()}
        layout = lay_out(len(ends), frozenset(links))
        crossed = any(cross(*pair) for pair in combinations(layout.roads.values(), 2))
        assert not crossed and not layout.tangled, region.id


def test_roads_that_must_cross_are_called_tangled():
    layout = lay_out(2, frozenset({(0, 6), (3, 6), (1, 7), (4, 7), (6, 7)}))
    assert layout.tangled and any(cross(*pair) for pair in combinations(layout.roads.values(), 2))
