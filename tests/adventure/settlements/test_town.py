"""The market, healer, tavern and sites."""

import pytest

from realm.adventure.settlements.trade import list_price, resale
from realm.bots import choose
from realm.core.games import TAVERN_GAMES
from realm.core.rng import Rng
from tests.adventure.vale import CARDS, LAND, Story, begin, only, told
from tests.helpers import content_from, legal, play

PLACES = """
[settings.town]
faction = "guild"

[faction.guild]
name = "Guild"
rival = "gang"

[faction.gang]
name = "Gang"

[monster.clerk]
name = "Clerk"
danger = 1
damage = 1
hp = 1
faction = "guild"
reward = ["notoriety 1"]

[boon.itch]
name = "Itch"
curse = true
rules = [{ do = ["wits -1"] }]

[site.inn]
name = "Inn"
danger = 1
safe = true
wares = ["star-bow"]

[site.barrow]
name = "Barrow"
danger = 1
guardians = ["stoat", "ghoul"]
hoard = ["gold 20"]
choices.pray = { text = "Pray", do = ["fame 1"] }
"""


def test_buying_takes_gold_but_no_turn_and_the_stall_is_restocked_at_dawn():
    game = begin()
    game.do("buy bodkin")
    assert (game.gold, game.hero.bag, game.state.turn) == (5, ["bodkin"], 1)
    assert game.refusal("buy bodkin").rule == "not_for_sale"
    assert game.refusal("buy vest").facts == {"price": 15, "gold": 5}
    game.wait_until(2)
    assert "buy bodkin" in legal(game)


def test_selling_never_pays_what_buying_costs(base):
    cheapest = 100 - base.settings.town.best_discount
    for item in base.item:
        assert resale(base, item) * 100 < list_price(base, item) * cheapest


def test_trade_is_for_town_and_sites_with_wares():
    game = begin(PLACES).carrying("vest")
    game.do("go 1a")
    assert game.refusal("sell vest").rule == "only_in_town"
    game.state.tally["gold"] = 40
    game.deal("inn").do("hunt", "sell vest", "buy star-bow")
    assert game.gold == 40 + 4 - 32 and game.refusal("buy star-bow").rule == "not_for_sale"


def test_a_safe_site_deals_nothing_and_heals_wholly():
    game = begin(PLACES).deal("inn")
    game.do("go 1a")
    game.hero.wounds = 7
    assert not told(game.deal("stoat").wait_until(4), "deal") and game.hero.wounds == 0


def test_guardians_wait_for_a_raid_and_the_hoard_is_won_once():
    game = begin(PLACES).holding(*["sunblade"] * 5).deal("barrow")
    game.do("go 1a")
    assert game.asked == "move" and "choose pray" not in legal(game)
    game.do("raid barrow")
    only(game.fight(), "hoard")
    while game.asked != "move":
        game.do(legal(game)[0])
    assert game.gold == 30 and "choose pray" in legal(game)
    assert game.refusal("raid barrow").rule == "no_den"


def test_guardians_who_outlive_a_raid_keep_their_hoard():
    game = begin(PLACES).deal("barrow")
    game.do("go 1a", "raid barrow", *["attack stoat by dancer"] * 2)
    game.state.battle.fight.left[0] = 0
    game.changed().do("take ghoul on dancer", "flee town")
    assert [den.foes for den in game.state.dens["1a"]] == [("ghoul",)]
    assert game.gold == 10 and not game.state.lurkers


def test_the_healer_mends_wounds_and_lifts_curses_for_gold():
    game = begin(PLACES)
    assert game.refusal("heal").rule == "unhurt"
    game.hero.wounds, game.hero.boons["itch"] = 4, None
    game.changed().do("heal")
    assert (game.hero.wounds, game.hero.boons, game.gold, game.state.turn) == (0, {}, 3, 1)


def test_hirelings_draw_wages_at_dawn_and_leave_when_unpaid():
    game = begin()
    game.do("hire mule", "hire mule")
    assert game.refusal("hire mule").rule == "no_room"
    game.state.tally["gold"] = 3
    game.wait_until(2)
    assert (game.gold, len(game.hero.allies)) == (1, 2)
    assert only(game.wait_until(3), "part").why == "unpaid"
    assert (game.gold, len(game.hero.allies)) == (0, 1)


def test_a_hireling_carries_wounds_out_of_a_fight_and_can_die():
    game = begin().holding(*["sunblade"] * 5).deal("sniper")
    game.do("hire mule", "go 1a", "take sniper on mule", "attack sniper by dancer")
    assert [ally.wounds for ally in game.hero.allies] == [2]
    game.deal("sniper").do("hunt", "take sniper on mule", "attack sniper by dancer")
    assert game.hero.allies == [] and game.hero.wounds == 0


def test_deeds_change_standing_and_standing_changes_prices():
    game = begin(PLACES).deal("clerk")
    game.do("go 1a", "attack clerk by dancer", "go town")
    assert game.state.standing == {"guild": -1, "gang": 1} and game.state.tally["notoriety"] == 1
    assert game.view(0)["here"]["wares"]["vest"] == 16
    game.state.standing["guild"] = 5
    assert game.view(0)["here"]["wares"]["vest"] == 12


def test_a_faction_at_peace_fights_only_a_hunter():
    game = begin(PLACES).deal("clerk")
    game.state.standing["guild"] = 2
    assert only(game.do("go 1a"), "foes").fate == "spared" and game.asked == "move"
    game.deal("clerk").do("hunt")
    assert game.asked == "fight"


def test_a_rumour_puts_a_site_on_the_map_once_a_day():
    game = begin(PLACES).deal("inn", "barrow")
    found = only(game.do("rumour"), "site")
    assert found.rumoured and found.card not in game.state.encounters.cards()
    assert game.gold == 6 and game.refusal("rumour").rule == "one_rumour"


def gambler(seed):
    content = content_from(LAND + CARDS + PLACES, ("tavern",))
    return Story.start(content, seed, Story.options_class())[0]


def play_out(game, bots):
    rng, events = Rng(0), []
    while game.inner():
        events += game.apply(choose(game, bots[game.seat()], rng))
    return only(events, "wager_end").outcome


@pytest.mark.parametrize("name", TAVERN_GAMES)
def test_a_wager_takes_a_turn_for_a_capped_stake_once_a_day(name):
    game = gambler(0)
    play(game, f"wager {name}")
    outcome = play_out(game, ("random", "random"))
    assert game.gold == 10 + {"won": 3, "draw": 0, "lost": -3}[outcome]
    assert game.state.turn == 2 and game.refusal(f"wager {name}").rule == "one_wager"
    game.verify()


def test_conceding_loses_the_stake():
    game = gambler(0)
    play(game, "wager gambit")
    assert only(play(game, "concede"), "wager_end").outcome == "lost" and game.gold == 7


def won(move):
    for seed in range(20):
        game = gambler(seed)
        play(game, move)
        if play_out(game, ("greedy", "random")) == "won":
            return game
    raise AssertionError("greedy never beat random")


def test_a_wager_can_be_played_for_a_rumour():
    game = won("wager horde for rumour")
    assert game.gold == 10 and len(game.state.sites) == 1


def test_a_card_won_can_be_swapped_into_the_heros_own_deck():
    game = won("wager horde for card")
    (card,) = game.state.spare_cards["horde"]
    swap = next(move for move in legal(game) if move.startswith("swap "))
    old = only(play(game, swap), "swap").old
    assert card in game.state.duel_decks["horde"] and game.state.spare_cards["horde"] == (old,)
    game.verify()


def test_the_market_keeps_pace_with_the_days():
    wares = "".join(
        f'[item.ware{n}]\nname = "Ware"\nclass = "1B"\nprice = {n}\n' for n in range(1, 61)
    )
    game = begin(f"[settings.town]\nchoice = 20\n{wares}")
    for day in (1, 35):
        game.wait_until(day)
        prices = [list_price(game.content, ware) for ware in game.state.town.stalls]
        assert abs(sum(prices) / len(prices) - (9 + day)) < 5
