"""A deed belongs to the hero who did it, and an item to the hero who holds it."""

from realm.adventure.encounters.sites import place_site
from tests.adventure.vale import begin, only, told

CARDS = """
[item.orb]
name = "Orb"
class = "9A"
slot = "charm"
great = true

[item.pelt]
name = "Pelt"
class = "1B"

[monster.mink]
name = "Mink"
danger = 1
damage = 0
hp = 4
reward = ["item pelt"]

[traveller.furrier]
name = "Furrier"
danger = 1
choices.sell = { text = "Sell", do = ["give pelt", "gold 5"] }

[traveller.collector]
name = "Collector"
danger = 1
if = ["has pelt"]
choices.chat = { text = "Chat", do = ["xp 1"] }

[site.burrow]
name = "Burrow"
danger = 1
guardians = ["stoat"]
hoard = ["item orb"]

[site.sett]
name = "Sett"
danger = 1
guardians = ["stoat"]
hoard = ["item pelt"]

[hero.king]
name = "King"
hp = 9
equipped = ["orb"]
bag = ["orb"]

[hero.queen]
name = "Queen"
hp = 9
equipped = ["orb"]
rules = [{ when = "discover", do = ["fame 1"] }]
"""


def pair():
    game = begin(CARDS, "dancer", "mason")
    return game, *game.state.heroes


def test_a_great_treasure_that_two_sheets_list_is_held_once():
    game = begin(CARDS, "king", "queen")
    assert [hero.items() for hero in game.state.heroes] == [["orb"], []]
    assert game.hero.equipped == {"charm": "orb"} and game.state.unearthed == ("orb",)


def test_a_kill_rewards_the_hero_who_struck_the_last_blow():
    game, dancer, mason = pair()
    game.deal("mink").do("go 1a", "go 1a", "attack mink by dancer", "attack mink by mason")
    assert (dancer.bag, mason.bag) == ([], ["pelt"]) and dancer.xp == mason.xp == 1


def test_a_traveller_deals_with_the_hero_who_holds_the_goods():
    game, _, mason = pair()
    mason.bag.append("pelt")
    game.deal("furrier").do("go 1a", "go 1a")
    assert game.hero is mason
    game.do("choose sell")
    assert mason.bag == [] and game.asked == "move"


def test_a_traveller_turns_to_the_next_hero_and_deals_once():
    game, dancer, mason = pair()
    dancer.bag, mason.bag = ["pelt"], ["pelt"]
    game.deal("furrier").do("go 1a", "go 1a", "pass")
    assert (game.hero, game.asked) == (mason, "meet")
    game.do("pass")
    assert game.asked == "move"
    game.deal("furrier").do("go 1b", "go 1b", "choose sell")
    assert (dancer.bag, mason.bag, game.asked) == ([], ["pelt"], "move")


def test_a_card_fits_if_its_condition_holds_for_any_hero_there():
    game, _, mason = pair()
    mason.bag.append("pelt")
    assert only(game.deal("collector").do("go 1a", "go 1a"), "meet").card == "collector"


def test_a_site_found_together_is_one_discovery_for_each_finder():
    game = begin(CARDS, "dancer", "queen").deal("sett")
    game.do("go 1a", "go 1a")
    assert (game.state.tally["discoveries"], game.state.tally["fame"]) == (1, 1)


def test_a_hoard_goes_to_the_hero_who_raided():
    game, dancer, mason = pair()
    place_site(game, game.content.site["burrow"], "1a")
    game.do("go 1a", "go 1a", "rest", "raid burrow", *["attack stoat by dancer"] * 2)
    assert (dancer.bag, mason.bag) == ([], ["orb"])


def test_two_heroes_in_one_clearing_each_raid_their_own_den():
    game, dancer, mason = pair()
    dancer.hand = mason.hand = []
    dancer.deck.pile = mason.deck.pile = []
    for site in ("burrow", "sett"):
        place_site(game, game.content.site[site], "1a")
    game.do("go 1a", "go 1a", "raid sett", "raid burrow")
    assert len(told(game.fight(), "hoard")) == 2
    assert (dancer.bag, mason.bag) == (["pelt"], ["orb"])
