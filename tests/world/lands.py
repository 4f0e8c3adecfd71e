"""Region cards for properties to draw."""

from hypothesis import strategies as st

from realm.model.land import EDGES, Region


@st.composite
def region(draw, key, terrain="wood", most_exits=6):
    spots = [f"c{n}" for n in range(draw(st.integers(2, 6)))]
    spot = st.sampled_from(spots)
    tree = [(spots[n], draw(st.sampled_from(spots[:n]))) for n in range(1, len(spots))]
    extra = draw(st.lists(st.tuples(spot, spot).filter(lambda p: p[0] != p[1]), max_size=2))
    number = st.integers(0, 6) | st.tuples(st.integers(0, 2), st.integers(3, 6))
    return Region(
        id=key,
        name=key,
        terrain=terrain,
        copies=draw(st.integers(1, 3)),
        clearings={name: draw(number) for name in spots},
        paths=tuple(tree + extra),
        exits=draw(st.dictionaries(st.sampled_from(EDGES), spot, min_size=1, max_size=most_exits)),
    )


@st.composite
def regions(draw, terrains=("wood",)):
    most_exits = draw(st.sampled_from([1, 2, 6]))
    keys = [f"r{n}" for n in range(draw(st.integers(1, 4)))]
    return {key: draw(region(key, draw(st.sampled_from(terrains)), most_exits)) for key in keys}
