"""Moving, staying, quiet clearings, flight, lurkers, sneaking and searching."""

from tests.adventure.vale import LAND, begin, only, told
from tests.helpers import legal

SECRETS = """secrets = [
    { at = "edge", clue = "Tracks.", wits = 1, path = "den", number = 1, do = ["gold 5"] },
    { at = "edge", clue = "Smoke.", wits = 4, do = ["gold 50"] },
]
"""


def test_town_deals_nothing():
    game = begin().deal("stoat")
    assert not told(game.do("rest"), "deal")
    assert game.refusal("hunt").rule == "safe_here"


def test_a_dealt_clearing_is_quiet_for_the_next_four_turns():
    game = begin()
    dealt = [bool(told(game.do(move), "deal")) for move in ["go 1a", *["rest"] * 6]]
    assert dealt == [True, False, False, False, False, True, False]


def test_a_hunter_is_dealt_to_in_a_quiet_clearing():
    game = begin()
    game.do("go 1a")
    assert told(game.do("hunt"), "deal")


def test_a_day_is_four_turns_and_the_last_is_night():
    game, seen = begin(), []
    for _ in range(5):
        seen.append((game.day, game.night))
        game.do("rest")
    assert seen == [(1, False), (1, False), (1, False), (1, True), (2, False)]


def test_rest_heals_a_little_in_the_wild_and_wholly_in_town():
    game = begin()
    game.do("hire mule", "go 1a")
    game.hero.wounds = 7
    game.do("rest")
    assert game.hero.wounds == 4
    game.do("go town", "rest")
    assert game.hero.wounds == 0


def test_exploring_lays_a_region_and_counts_a_discovery():
    game = begin()
    game.do("go 1a")
    assert game.refusal("explore se").rule == "no_exit"
    events = game.do("explore n")
    assert only(events, "region").region == 7 and only(events, "deal").danger == 4
    assert game.hero.place == "7a" and game.state.tally["discoveries"] == 1
    game.do("go 1a")
    assert game.refusal("explore n").rule == "no_exit"
    game.do("go 7a")
    assert game.state.tally["discoveries"] == 1


def test_flight_takes_the_next_turn_and_its_clearing_is_encountered():
    game = begin().deal("stoat", "ghoul", "ghoul", "ghoul")
    game.do("go 1a")
    assert {"flee town", "flee 1b"} <= set(legal(game))
    events = game.do("flee 1b")
    assert only(events, "fight_end").result == "fled" and only(events, "deal").clearing == "1b"
    assert (game.state.turn, game.hero.place, game.asked) == (2, "1b", "fight")


def test_monsters_left_behind_are_healed_and_met_in_place_of_a_deal():
    game = begin().deal("ogre")
    game.hero.gains["hp"] = 200
    game.do("go 1a", *["attack ogre by dancer"] * 3, "flee town")
    assert game.state.lurkers == {"1a": ("ogre",)} and game.hero.wounds == 60
    events = game.deal("stoat").do("go 1a")
    assert not told(events, "deal") and game.state.battle.fight.wounds == [60, 0]


def test_after_a_standoff_the_party_is_free_and_the_foe_stays():
    game = begin().deal("statue")
    game.do("go 1a")
    assert only(game.fight(), "fight_end").result == "standoff"
    assert game.asked == "move" and game.state.lurkers == {"1a": ("statue",)}


def test_lurkers_prowl_towards_a_hero_at_night_but_never_into_town():
    game = begin()
    game.state.lurkers = {"1b": ("stoat",), "2a": ("ghoul",)}
    assert not told(game.do("rest", "rest"), "prowl")
    game.do("rest")
    assert game.state.lurkers == {"1a": ("stoat",), "2a": ("ghoul",)}


def test_a_sneak_takes_two_turns_and_may_slip_by():
    game = begin().deal("stoat", "sniper")
    game.do("sneak 1a")
    assert legal(game) == ["ambush", "avoid"] and game.state.turn == 2
    game.do("avoid")
    assert game.hero.place == "1a" and game.state.lurkers == {"1a": ("stoat", "sniper")}


def test_an_ambush_blunts_the_first_blow():
    game = begin().deal("sniper")
    game.do("sneak 1a", "ambush", "take sniper on dancer")
    assert game.state.battle.fight.wounds[0] == 0


def test_foes_beyond_the_limit_spot_a_sneak():
    game = begin()
    game.state.lurkers["1a"] = ("ghoul", "sniper")
    spotted = only(game.do("sneak 1a"), "spotted")
    assert (spotted.danger, spotted.limit, game.asked) == (7, 6, "fight")


def test_a_search_finds_what_wits_can_and_is_never_wasted():
    game = begin(land=LAND + SECRETS)
    assert game.refusal("search").rule == "no_clue"
    game.do("go 1a")
    assert "1c" not in str(game.view(0))
    assert only(game.do("search"), "secret").path == "1c"
    assert game.gold == 15 and "go 1c" in legal(game)
    assert game.refusal("search").facts == {"needed": 4, "wits": 1}


def test_a_terrain_rule_holds_only_there():
    land = LAND.replace('name = "Wood"', 'name = "Wood"\nrules = [{ do = ["agility -1"] }]')
    game = begin(land=land)
    attacks = [game.view(0)["heroes"][0]["attacks"]]
    for move in ("go 1a", "go town"):
        game.do(move)
        attacks.append(game.view(0)["heroes"][0]["attacks"])
    assert attacks == [3, 2, 3]


def test_the_last_death_loses_the_game():
    game = begin().deal("ogre")
    game.do("go 1a")
    assert only(game.fight(), "end").reason == "death"
    assert (game.outcome(0), legal(game)) == ("lost", [])


def test_heroes_all_move_before_any_encounters_and_share_one_deal_and_fight():
    game = begin("", "dancer", "mason").deal("stoat", "ghoul")
    assert not told(game.do("go 1a"), "deal") and game.hero.card == "mason"
    only(game.do("go 1a"), "deal")
    assert [one.card for one in game.state.battle.fight.party] == ["dancer", "mason"]


def test_heroes_apart_are_dealt_to_apart_and_one_may_outlive_the_other():
    game = begin("", "dancer", "mason").deal("ogre", "ghoul", "ghoul")
    events = game.do("go 1a", "go 2a") + game.fight()
    assert [deal.clearing for deal in told(events, "deal")] == ["1a", "2a"]
    assert [hero.alive for hero in game.state.heroes] == [False, True]
    game.do("rest")
    assert game.hero.card == "mason" and game.outcome(0) is None


def test_heroes_in_one_place_can_hand_things_over():
    game = begin("", "dancer", "mason").carrying("vest")
    game.do("give vest to mason")
    assert [hero.bag for hero in game.state.heroes] == [[], ["vest"]]


def test_a_hero_swept_home_in_mid_sneak_stays_there():
    homing = """
    [hero.pigeon]
    name = "Pigeon"
    hp = 5
    rules = [{ when = "dawn", do = ["home"] }]
    """
    game = begin(homing, "pigeon")
    game.do("go 1a", "rest", "rest", "sneak 1b")
    assert (game.hero.place, game.state.turn, game.asked) == ("town", 5, "move")


def test_a_hero_swept_home_by_a_reward_in_mid_flight_stays_there():
    imp = '[monster.imp]\nname = "Imp"\ndanger = 1\ndamage = 0\nhp = 1\nreward = ["home"]'
    game = begin(imp).deal("imp", "statue")
    game.do("go 1a", "attack imp by dancer", *["attack statue by dancer"] * 2, "flee 1b")
    assert (game.hero.place, game.asked) == ("town", "move")
