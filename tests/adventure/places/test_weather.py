"""Kinds of path, weather and seasons."""

import pytest

from realm.adventure.campaigns import quests
from realm.adventure.encounters.dealer import encounter_cards
from realm.adventure.game import Adventure
from realm.adventure.journeys.crossings import settle
from realm.adventure.journeys.exploring import recovery
from realm.adventure.journeys.places import lay
from realm.adventure.journeys.prowling import prowl
from realm.adventure.options import AdventureOptions
from realm.adventure.places.promises import build_path, lay_out_to
from realm.adventure.state import QuestProgress
from realm.core.rng import Rng
from realm.present.adventure.map.chart import chart
from tests.adventure.places.test_places import enact, true
from tests.adventure.scenes.story import opened, scene
from tests.adventure.vale import CARDS, LAND, begin, only, told
from tests.docs.pages import example
from tests.helpers import content_from, legal
from tests.present.adventure.watch import Watch

FORD = '[path.ford]\nname = "Ford"\nforced = ["wound 1", "delay 1"]\n'
MANUAL = FORD + example("docs/world/weather.md")

# From 1a, a ford leads to 1b, with a way round by 1c. The ford from 1b to 1d has none.
RIVER = """
[region.river]
name = "River"
terrain = "cave"
at = ["n"]
clearings = { bank = 1, eyot = 1, weir = 1, spit = 1 }
paths = [["bank", "eyot"], ["bank", "weir"], ["weir", "eyot"], ["eyot", "spit"]]
exits = { s = "bank" }
crossings.ford = [["bank", "eyot"], ["eyot", "spit"]]
crossings.ice = [["bank", "spit"]]
crossings.climb = [["weir", "spit"]]

[path.ice]
name = "Ice"
shut = true

[path.climb]
name = "Climb"
if = ["has rope"]

[weather.frost]
name = "Frost"
opens = ["ice"]
rules = [{ do = ["scent -9"] }]

[item.rope]
name = "Rope"
class = "1B"

[item.wings]
name = "Wings"
class = "1B"
rules = [{ do = ["flight"] }]

[item.punt]
name = "Punt"
class = "1B"
rules = [{ do = ["boat"] }]

[quest.post]
name = "Post"
task = "deliver"
""" + MANUAL.replace('name = "Ford"', 'name = "Ford"\nwater = true')


def on_the_bank(weather, *items, extra=RIVER):
    game = begin(extra).carrying(*items)
    enact(game, f"weather {weather}").do("go 1a")
    return game


def verify(game):
    game.deal(*encounter_cards(game.content)).verify()


def ways(game):
    return sorted(move[3:] for move in legal(game) if move.startswith("go 1"))


@pytest.mark.parametrize(
    ("weather", "items", "open_"),
    [
        ("fair", (), ["1b", "1c"]),
        ("flood", (), ["1c"]),
        ("frost", (), ["1b", "1c", "1d"]),
        ("flood", ("punt",), ["1b", "1c"]),
        ("flood", ("wings",), ["1b", "1c", "1d"]),
    ],
)
def test_weather_closes_and_opens_paths_and_leaves_danger_alone(weather, items, open_):
    game = on_the_bank(weather, *items)
    assert ways(game) == open_
    assert [game.danger(place) for place in ("1b", "1c", "1d")] == [2, 2, 2]
    verify(game)


def test_a_closed_path_is_refused_with_its_reason_and_drawn_closed():
    game = on_the_bank("flood")
    assert game.refusal("go 1b").rule == game.refusal("sneak 1b").rule == "path_closed"
    (ford,) = (path for path in chart(game).paths if path.ends == ("1a", "1b"))
    assert (ford.kind, ford.passable) == ("ford", False)
    game.do("go 1c")
    assert game.refusal("go 1d").rule == "path_barred"
    assert "1d" in ways(on_the_weir_with_rope())


def on_the_weir_with_rope():
    game = on_the_bank("fair", "rope")
    game.do("go 1c")
    return game


def test_the_only_way_is_forced_at_a_price():
    game = on_the_bank("flood")
    game.state.weather.ahead = ("flood", "flood")
    game.do("go 1c", "go 1b")
    turn = game.state.turn
    assert only(game.do("go 1d"), "crossing").forced
    assert (game.hero.place, game.hero.wounds, game.state.turn) == ("1d", 1, turn + 2)


def test_a_toll_is_shown_and_routes_avoid_it():
    watch = Watch.story(extra=RIVER.replace('has rope"]', 'has rope"]\ntoll = ["wound 2"]'))
    watch.type("travel 1c")
    watch.type("travel 1c")
    assert "climb: take 2 wounds" in watch.detail("go 1d")
    assert watch.state.world.route("1a", "1d", lambda _: 1) == ["1a", "1b", "1d"]
    watch.type("go 1d")
    assert watch.game.hero.wounds == 2


def test_a_bridge_never_floods():
    game = begin(RIVER)
    build_path(game, "1a", "1b")
    enact(game, "weather flood").do("go 1a")
    assert "1b" in ways(game)


def test_nobody_is_turned_back_half_way():
    game = on_the_bank("fair")
    game.state.weather.ahead = ("flood", "flood")
    while not game.night:
        game.do("rest")
    game.do("sneak 1b")
    assert (game.hero.place, game.state.weather.today) == ("1b", "flood")
    verify(game)


@pytest.mark.parametrize(("weather", "found"), [("fair", True), ("frost", False)])
def test_weather_can_hide_the_hero_from_prowlers(weather, found):
    game, ends = on_the_bank(weather), set()
    for _ in range(12):
        game.state.lurkers = {"1b": ("stoat",)}
        prowl(game)
        ends |= set(game.state.lurkers)
    assert (ends == {"1a"}) == found


def test_its_rules_stop_short_of_shelter():
    fair = recovery(game := on_the_bank("fair"), game.hero)
    assert recovery(enact(game, "weather flood"), game.hero) == fair - 1
    roofed = begin(RIVER, land=LAND.replace('name = "Cave"', 'name = "Cave"\nsheltered = true'))
    enact(roofed, "weather flood").do("go 1a")
    assert recovery(roofed, roofed.hero) == fair


def test_a_quest_that_a_flood_puts_out_of_reach_gets_more_time():
    game = on_the_bank("fair")
    game.do("rest")
    game.state.journal["post"] = QuestProgress("1d", 1, hero=game.hero.card)
    assert only(enact(game, "weather flood").events, "quest_extended").last_day == 2
    assert quests.open_quests(game)["post"].last_day == 2


def test_the_forecast_comes_true_and_seasons_turn_with_their_feasts():
    rules = ", ".join(f'{{ when = "{t}", do = ["{e} 1"] }}' for t, e in TRIGGERS.items())
    vane = f'[item.vane]\nname = "Vane"\nclass = "1B"\nrules = [{rules}]\n'
    dry = '[season.dry]\nname = "Dry"\ndays = 3\nweather = { fair = 1 }\n'
    game = begin(MANUAL.replace("days = 20", "days = 6") + dry + vane).carrying("vane")
    days, gold = [], game.gold
    for day in range(2, 21):
        sky = game.state.weather
        days.append((sky.season, sky.today, sky.ahead, true(game, "feast")))
        assert true(game, f"season {sky.season}") and true(game, f"weather {sky.today}")
        if day < 20:
            game.wait_until(day)
    seasons, skies, forecasts, feasts = zip(*days, strict=True)
    assert all(forecasts[n] == skies[n + 1 : n + 3] for n in range(17))
    assert (seasons[:9].count("dry"), seasons[9:18]) == (3, seasons[:9])
    assert {sky for season, sky, *_ in days if season == "dry"} == {"fair"} != set(skies)
    changes = sum(skies[n] != skies[n + 1] for n in range(18))
    tally = game.state.tally
    assert (tally["fame"], tally["notoriety"], game.gold - gold) == (changes, 4, 2)
    assert sum(feasts) == 2


TRIGGERS = {"weather": "fame", "season": "notoriety", "feast": "gold"}


def test_a_pack_without_weather_has_none_and_gains_it_in_an_upgrade():
    game = begin()
    assert not told(game.wait_until(3), "weather") and "weather" not in game.view(0)
    newer = Adventure(game.content, game.state).moved_to(content_from(LAND + CARDS + MANUAL))
    assert newer.view(0)["weather"]["today"] == "fair"
    assert "weather" not in newer.moved_to(game.content).view(0)


@pytest.mark.parametrize("seed", range(3))
def test_no_weather_of_base_splits_the_map(base, seed):
    game = Adventure.start(base, seed, AdventureOptions())[0]
    world, rng, closed = game.state.world, Rng(seed), 0
    for _ in range(40):
        lay(game, *world.frontier[rng.choice(list(world.frontier))][0])
    for weather in base.weather:
        game.state.weather.today = weather
        settle(game, game.hero)
        closed += len(world.closed)
        assert set(world.distances(["town"])) == set(world)
    assert closed


def test_a_shut_path_is_closed_from_the_moment_that_it_is_laid():
    game = begin(RIVER.replace('at = ["n"]', "ring = 2"))
    assert len(game.state.world.closed_from(lay_out_to(game, "river"))) == 1


def test_the_sky_and_the_calendar_open_scenes():
    sky = """
[weather.sun]
name = "Sun"
[weather.snow]
name = "Snow"
"""
    for key, weather in (("hot", "sun"), ("cold", "snow")):
        sky += f'[season.{key}]\nname = "{key}"\ndays = 3\nweather = {{ {weather} = 1 }}\n'
        sky += 'feast = { name = "Fair", day = 2 }\n'
    for when in ("weather", "season", "feast"):
        sky += scene(f"new-{when}", f'when = "{when}"', "repeat = true")
    game = begin(sky, campaign="endless")
    days = {day: sorted(opened(game.wait_until(day))) for day in range(2, 6)}
    assert days == {2: ["new-feast"], 3: [], 4: ["new-season", "new-weather"], 5: ["new-feast"]}
