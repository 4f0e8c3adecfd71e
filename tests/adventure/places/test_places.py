"""Fixed, promised and named places, and looking at them."""

import pytest

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.encounters.dealer import encounter_cards, fitter
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.journeys.places import find_place, lay, lay_to
from realm.adventure.journeys.risk import standing_at
from realm.adventure.options import AdventureOptions
from realm.adventure.places import promises
from realm.adventure.rules.context import Context
from realm.adventure.state import NemesisState
from realm.core.rng import Rng
from realm.present.adventure.map import marks
from realm.present.adventure.map.chart import chart
from realm.present.map_block import Hold, Mark
from realm.session.session import Session
from realm.storage.phrases import parse_condition, parse_effect
from realm.terminal.map.drawing import draw_map
from realm.world.hexes import ring, ring_of
from tests.adventure.vale import CARDS, LAND, begin, only, told
from tests.docs.pages import example
from tests.helpers import content_from, legal
from tests.present.adventure.watch import Watch
from tests.storage.packs.kit import assert_pointed

MANUAL = example("docs/world/places.md").replace('"forest"', '"wood"')


def back_room(game):
    world = game.state.world
    return world.clearing_called(world.number_of("grotto"), "back-room")


def region(key, more="", terrain="cave"):
    return f"""
[region.{key}]
name = "{key.title()}"
terrain = "{terrain}"
clearings = {{ porch = 1, back-room = 2 }}
paths = [["porch", "back-room"]]
exits = {{ s = "porch", n = "back-room" }}
{more}
"""


def start(extra, seed=0):
    return Adventure.start(content_from(LAND + CARDS + extra), seed, AdventureOptions())[0]


def fill(game, out):
    """Explore every exit within so many rings."""
    world = game.state.world
    while near := [cell for cell in world.frontier if ring(cell) <= out]:
        lay(game, *world.frontier[near[0]][0])
    return [tile.cell for tile in world.tiles if tile.card == "grotto"]


def enact(game, effect):
    game.enact(Context(game.hero), (parse_effect(effect),))
    return game.changed()


def true(game, condition):
    return holds(game, Context(game.hero), (parse_condition(condition),))


HUT = '[site.hut]\nname = "Hut"\ndanger = 1\n'


@pytest.mark.parametrize("seed", range(3))
def test_a_fixed_region_lies_on_its_hex_with_its_sites_and_is_never_drawn(seed):
    game = start(region("grotto", 'at = ["n"]\nsites = { porch = "hut" }') + HUT, seed)
    assert fill(game, 3) == [(0, -1)]
    assert "1a" in game.neighbours("town")
    assert [(at, site.card) for at, (site,) in game.state.sites.items()] == [("1a", "hut")]
    assert "hut" not in encounter_cards(game.content)
    game.verify()


def test_a_far_fixed_region_waits_for_its_hex():
    game = start(region("grotto", 'at = ["n", "ne", "ne"]'))
    assert game.state.world.number_of("grotto") is None
    place = promises.lay_out_to(game, "grotto", "back-room")
    assert game.state.world.tile_of(place).cell == (2, -3)
    assert place == back_room(game)
    game.verify()
    assert len(chart(game).paths) == len(game.state.world.paths)


def test_each_game_hides_a_promised_region_anew_and_exploring_finds_it():
    extra = region("grotto", 'ring = 2\ntoward = "se"')
    content, found = content_from(LAND + CARDS + extra), set()
    for seed in range(12):
        game = Adventure.start(content, seed, AdventureOptions())[0]
        guesses = {game.imagine(0, Rng(n)).state.world.waiting for n in range(12)}
        assert len(guesses) > 1
        (cell,) = fill(game, 4) or [game.state.world.cell_for(content, "grotto")]
        found.add(cell)
        assert game.state.world.tile_of(promises.lay_out_to(game, "grotto")).cell == cell
    assert found == set(ring_of(2, 2)) == {(2, -1), (2, 0), (1, 1)}


def test_a_promised_hex_that_is_walled_in_gets_a_path():
    game = start(region("grotto", "copies = 0"))
    world = game.state.world
    goal = next(cell for cell in ring_of(2) if cell not in world.frontier)
    promises.promise(game, "grotto", goal)
    for cell in (*ring_of(2), *ring_of(3)):
        if cell not in world.land.region_at and cell != goal:
            lay_to(game, cell)
    assert world.tile_of(back_room(game)).cell == goal
    game.verify()


def test_a_terrain_that_only_a_fixed_region_has_is_found_there():
    game = start(region("grotto", 'at = ["s", "s", "s"]'))
    assert game.terrain(find_place(game, 1, "cave")) == "cave"
    assert fill(game, 2) == [(0, 3)]


def test_heroes_can_start_elsewhere():
    game = start(region("grotto", 'ring = 2\nstart = "back-room"'))
    assert game.hero.place == back_room(game)
    assert game.state.tally["discoveries"] == 0
    game.verify()


def test_a_road_lowers_danger_and_is_drawn():
    game = start(region("grotto", "ring = 3"))
    place = promises.lay_out_to(game, "grotto")
    promises.build_path(game, "town", place)
    assert game.danger(place) == 1
    assert (chart(game).paths[-1].ends, chart(game).paths[-1].kind) == (("town", place), "road")


@pytest.mark.parametrize("site", ["copies = 1", "copies = 0"])
def test_a_quest_leads_to_its_site_which_exists_once(site):
    quest = '[quest.{}]\nname = "Post"\ntask = "deliver"\nat = "hut"\n'
    game = start(HUT + site + "\n" + quest.format("one") + quest.format("two"))
    for key in ("one", "two"):
        quests.begin(game, game.hero, key)
    assert {entry.place for entry in game.state.journal.values()} == set(game.state.sites)
    assert len(game.state.sites) == 1 and "hut" not in game.state.encounters.cards()
    game.verify()


def test_no_site_is_dealt_into_a_clearing_that_has_one():
    game = begin(HUT + HUT.replace("hut", "shed"))
    game.deal("hut", "shed").do("go 1a")
    assert [site.card for site in game.state.sites["1a"]] == ["hut"]
    assert only(game.deal("shed").do("hunt"), "deal").revealed[0].fate == "unfit"


def test_a_lair_deals_only_its_own():
    game = begin(
        '[monster.stoat-king]\nname = "King"\ndanger = 9\nhp = 9\ndamage = 1\ntags = ["beast"]\n'
        '[nemesis.king]\nname = "King"\nmonster = "stoat-king"\n'
    )
    game.state.nemesis = NemesisState("king", 1)
    nemesis.reveal_secret(game)
    for place, fitting in (("1a", ["stoat", "sniper"]), (game.state.nemesis.lair, ["stoat"])):
        fits = fitter(game, standing_at(game.hero, place), "wood", 5)
        assert list(filter(fits, ["stoat", "sniper"])) == fitting


def test_the_effects_and_conditions_that_name_a_place():
    game = begin(MANUAL)
    there = ["region ford-end", "site wet-chapel", "clearing eyot", "visited ford-end"]
    assert not any(true(game, each) for each in [*there, "mapped wet-chapel", "mapped ford-end"])
    enact(game, "reveal wet-chapel")
    assert true(game, "mapped wet-chapel") and true(game, "mapped ford-end")
    assert not any(true(game, each) for each in there)
    enact(game, "carry wet-chapel")
    assert all(true(game, each) for each in [*there, "safe"])
    assert not true(enact(game, "carry ford-end"), "safe")


def test_only_a_rest_in_the_wild_is_a_camp():
    charm = '[item.tent]\nname = "Tent"\nclass = "1B"\nrules = [{ when = "camp", do = ["gold 1"] }]'
    game = begin(charm).carrying("tent")
    gold = game.gold
    game.do("rest", "go 1a", "rest")
    assert game.gold == gold + 1


def test_a_glimpse_is_true_whichever_exit_is_taken_first():
    land = LAND.split("[region")[0] + "".join(
        region(f"r{n}", f'glimpse = "sign {n}"').replace('n = "back-room"', OPEN) for n in range(12)
    )
    game = begin(land=land)
    events = game.do(f"go {game.neighbours('town')[0]}")
    signs = game.view(0)["glimpses"]
    assert len(set(signs.values())) > 1
    assert {each.edge: each.text for each in told(events, "glimpse")} == signs
    for edge, sign in signs.items():
        laid = only(game.clone().do(f"explore {edge}"), "region").card
        assert game.content.region[laid].glimpse == sign


OPEN = ", ".join(f'{edge} = "porch"' for edge in ("n", "ne", "se", "sw", "nw"))


def test_without_glimpses_the_top_card_waits_in_the_deck():
    game = begin()
    game.do("go 1a")
    assert not game.state.world.waiting and "glimpses" not in game.view(0)


def test_looking_takes_no_time_and_pays_once():
    watch = Watch.story(extra=MANUAL.replace("ring = 2 ", 'start = "eyot"\nring = 2'))
    gold = watch.state.tally["gold"]
    assert "You can look at: bell." in watch.scene()
    assert not true(watch.game, "looked chapel-bell")
    for line in ("look at the bell", "l bell", "look BELL"):
        assert "The bell: A purse" in watch.type(line)
    assert (watch.state.tally["gold"], watch.state.turn) == (gold + 3, 1)
    assert true(watch.game, "looked chapel-bell") and not watch.session.can_undo()
    assert "You can look" not in watch.type("look") and "examine bell" not in legal(watch.game)
    assert "feet in the river" in watch.type("look ford end")
    assert "Try look bell" in watch.type("look moon")


def test_a_clearing_is_typed_and_shown_by_its_name():
    watch = Watch.story(extra=MANUAL.replace("ring = 2 ", 'start = "eyot"\nring = 2'))
    assert "You walk to Drovers' Bank, " in watch.type("go drovers bank")
    assert "You travel by the Eyot (7b) to the Far Side, " in watch.type("travel far side")
    assert "(the Eyot)" in watch.type("map list eyot")


SIGHT = '[sight.it]\nname = "it"\ntext = "Hm."\n'


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        (region("a", 'at = ["ne"]') + region("b", 'at = ^["n", "se"]'), "two regions lie on one"),
        (region("a", 'at = ^["n", "s"]'), "back to Town"),
        (region("a", 'toward = ^"n"'), "ring = 2"),
        (region("a", 'at = ["n"]\nring = ^2'), "fixed its hex"),
        (region("a", 'names = { ^porhc = "P" }'), "porch"),
        (region("a", 'start = ^"attic"'), "no clearing `attic`"),
        (
            region("a", 'crossings = { ice = [^["porch", "back-room"]] }')
            + '[path.ice]\nname = "Ice"\nshut = true',
            "short cut",
        ),
        (region("a") + SIGHT + 'on = ^"nowhere"', "no card `nowhere`"),
        (region("a") + SIGHT + 'on = "a"\nclearing = ^"attic"', "no clearing `attic`"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, marked, words):
    assert_pointed(tmp_path, '[terrain.cave]\nname = "Cave"\n' + marked, "error", words)


def test_a_features_marks_and_holds_are_drawn_told_and_travelled_to(monkeypatch):
    fort = Mark("settlement", "Far Fort", ("site", "hut"))
    monkeypatch.setattr(marks, "MARKS", [lambda _game: [("1b", fort)]])
    held = Hold("The King", ("monster", "ogre"))
    monkeypatch.setattr("realm.present.adventure.map.chart.HOLDS", [lambda _game: [(1, held)]])
    watch = Watch.story(extra=HUT)
    for focus in (None, "1a"):
        rows = draw_map(chart(watch.game, focus), 80, 24, True)
        drawn = "".join(text for row in rows for _, text in row)
        assert "■" in drawn and "eld by The King" in drawn
    assert "held by The King" in watch.type("map list")
    watch.type("travel far fort")
    assert watch.game.hero.place == "1b"


def test_a_save_keeps_promises_glimpses_and_the_forecast():
    pack = 'glimpse = "Trees."\n' + region("far", "ring = 9") + '[weather.rain]\nname = "Rain"\n'
    watch = Watch.start(content_from(LAND + pack + CARDS), 2)
    for _ in watch.wander(25, 2):
        pass
    watch.session.save("abroad")
    watch.session.close()
    with Session.load("abroad") as loaded:
        assert loaded.game.state == watch.state
    assert watch.state.world.waiting and watch.state.weather.ahead


def test_undo_does_not_pass_an_exit_with_nothing_to_see():
    game = begin(region("far", 'ring = 9\nglimpse = "Smoke."'))
    events = game.do("go 1a")
    assert not told(events, "glimpse") and told(events, "surprise")
