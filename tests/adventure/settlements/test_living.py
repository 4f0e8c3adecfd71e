"""Settlements that a pack declares: finding them, their fortunes, and what gold buys."""

import re
from collections import Counter

import pytest

from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.adventure.settlements import placing, roads, trade
from realm.adventure.settlements.directory import known
from realm.adventure.settlements.feature import FEATURES
from realm.adventure.taverns.stakes import winnings
from realm.adventure.taverns.wagers import Wagering
from realm.adventure.upgrades.decks import stocks
from realm.core.rng import Rng
from realm.present.topics import topics
from realm.prose.manual import rule_page
from realm.storage.packs.problems import PackError
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.vale import begin, only, told
from tests.docs.pages import example
from tests.helpers import content_from, legal


def hamlet(name, more=""):
    return f"""
[region.{name}-vale]
name = "Vale"
terrain = "wood"
copies = 0
clearings = {{ edge = 1, green = 0 }}
paths = [["edge", "green"]]
exits = {{ n = "edge", s = "green" }}
[settlement.{name}]
name = "{name.title()}"
region = "{name}-vale"
clearing = "green"
{more}
"""


ASHBY = hamlet(
    "ashby",
    """
prices = 200
services = ["market", "healer", "games", "teacher", "library", "works"]
market = { sledge = 2 }
wares = ["vest"]
game = "gambit"
tales = ["hoard"]
choices.drill = { text = "Drill", service = "teacher", do = ["pay 3", "hp 1"] }
choices.alms = { text = "Give alms", do = ["pay 1", "fame 1"] }
[tale.hoard]
name = "The Hoard"
price = 4
cards = ["sunblade", "vest"]
[fortune.fair]
name = "the fair"
of = "ashby"
closes = ["healer"]
prices = 50
wares = ["star-bow"]
""",
)
SEAT = """
[holding.hut]
name = "Hut"
cost = 5
[holding.hall]
name = "Hall"
cost = 7
grows_from = "hut"
do = ["fame 2"]
each_dawn = ["gold 3"]
"""


def enact(game, *effects):
    game.enact(Context(game.hero), tuple(map(parse_effect, effects)))
    return game.changed()


def verify(game):
    """The whole game would not pass, since the vale's encounter deck is stacked."""
    FEATURES[0].verify(game)
    for stock in list(stocks(game))[1:]:
        assert stock.held() == Counter(stock.whole)


def in_ashby(extra="[settings.town]\nhearsay = 0\n"):
    return enact(begin(ASHBY + extra, campaign="endless"), "gold 500", "ride ashby")


def offered(game, verb):
    return {move.split(" ", 1)[1] for move in legal(game) if move.startswith(f"{verb} ")}


def test_each_game_draws_some_settlements_and_spreads_them_round_the_compass():
    pack = "".join(hamlet(name) for name in "bcdefg") + hamlet("h", "always = true")
    game, draws = begin(pack), set()
    for seed in range(8):
        placing.hide(game, Rng(seed))
        hidden = game.state.holdings.hidden
        assert "h" in hidden and len(set(hidden.values())) == 4
        assert len({bearing % 90 for bearing in hidden.values()}) == 1
        draws.add(frozenset(hidden))
    assert len(draws) > 3


def test_a_signpost_stands_in_every_direction():
    start = begin("".join(hamlet(name) for name in "bcde"))
    for place in start.neighbours("town"):
        game = start.clone()
        found = only(game.do(f"go {place}"), "settlement")
        assert found.by == "signpost" and game.ring(found.clearing) == 2
        assert game.state.world.clearing(found.clearing).spot == "green"
        verify(game)


def test_a_rumour_tells_the_way():
    game = begin(ASHBY)
    assert only(game.do("rumour"), "settlement").card == "ashby"


def test_it_has_its_own_stock_and_prices():
    game = in_ashby()
    assert offered(game, "buy") == {"sledge", "vest"} and not offered(game, "hire")
    assert trade.price(game, game.hero, "vest") == 2 * trade.list_price(game.content, "vest")
    game.do("buy vest")
    assert "vest" in offered(game, "buy")
    stake = game.settings.town.stake
    assert winnings(game, Wagering(0, "gambit")) == 2 * stake
    assert winnings(game, Wagering(0, "atlantis")) == stake
    verify(game)


def test_services_prices_and_safety_follow_its_fortune():
    game = in_ashby()
    place, listed = game.hero.place, trade.list_price(game.content, "vest")
    assert offered(game, "visit") == {"drill", "alms"}
    assert offered(enact(game, "besiege ashby"), "visit") == {"alms"}
    assert trade.price(game, game.hero, "vest") == 3 * listed
    assert "star-bow" in offered(enact(game, "fortune fair"), "buy")
    assert trade.price(game, game.hero, "vest") == listed
    enact(game, "sack ashby")
    assert not (game.safe(place) or offered(game, "buy") or offered(game, "visit"))
    verify(game)
    assert offered(enact(game, "restore ashby"), "visit") == {"drill", "alms"}
    assert game.safe(place)


def test_a_fortune_waits_for_a_settlement_that_is_not_yet_found():
    game = enact(begin(ASHBY), "sack ashby")
    assert not told(game.events, "fortune")
    assert not game.safe(known(enact(game, "directions ashby"))["ashby"])


def test_arriving_sets_off_rules_about_the_place():
    rule = '{ when = "arrive", if = ["at ashby"], do = ["fame 7"] }'
    game = in_ashby(f"[campaign.endless]\nchange = true\nrules = [{rule}]\n")
    assert enact(game, "home").state.tally["fame"] == 7


def test_a_tale_is_paid_for_and_learned_once():
    game = in_ashby()
    cards, gold = game.hero.gear_cards, game.state.tally["gold"]
    game.do("read hoard")
    assert not offered(game, "read") and game.state.tally["gold"] == gold - 4
    assert enact(game, "tale hoard", "lore").hero.gear_cards == cards + 2
    verify(game)


def test_a_hero_whose_deck_is_low_hears_a_tale():
    game = in_ashby("[settings.town]\nhearsay = 99\n")
    assert game.state.holdings.tales == {game.hero.card: ("hoard",)}


def test_a_road_lowers_just_the_dangers_that_it_promised():
    game = enact(in_ashby(), "survey 12")
    move, road = next(iter(roads.plans(game, game.hero.place).items()))
    before, gold = {p: game.danger(p) for p in game.state.world}, game.state.tally["gold"]
    game.do(str(move))
    assert {p: n - game.danger(p) for p, n in before.items() if n != game.danger(p)} == road.falls
    assert (game.state.tally["gold"], roads.price(game)) == (gold - 30, 45)
    verify(game)


def test_a_holding_is_safe_grows_where_it_stands_and_pays_each_dawn():
    game = enact(begin(SEAT, campaign="endless"), "gold 2")
    assert not offered(game, "found")
    game.do("go 1a")
    assert offered(game, "found") == {"hut"}
    game.do("found hut")
    assert game.safe("1a") and offered(game, "found") == {"hall"}
    game.do("found hall")
    assert (game.state.tally["gold"], game.state.tally["fame"]) == (0, 2)
    game.do("go town")
    assert game.state.tally["gold"] == 3 and enact(game, "withdraw").hero.place == "1a"
    verify(game)


def test_what_is_switched_off_is_offered_nowhere_and_has_no_help():
    game = in_ashby('[settings.town]\nservices = ["market", "games"]\ngames = ["atlantis"]\n')
    assert offered(game, "visit") == {"alms"} and offered(game, "wager") == {"atlantis"}
    assert "rumour" not in legal(enact(game, "home"))
    assert not {"rumours", "healer"} & topics(game.content).keys()
    assert not re.search("`heal`|hire|rumour|board", rule_page(game.content, "town"))


def test_town_is_changed_as_a_settlement_or_by_its_settings():
    own = content_from('[settlement.town]\nname = "Port"\nservices = ["healer"]\n')
    assert own.settings.town.name == "Port"
    later = content_from('[settings.town]\nname = "Quay"\n', ("base",))
    assert later.settlement["town"].name == "Quay"


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ('[settlement.b]\nname = "B"', "lies nowhere"),
        (hamlet("b").replace('clearing = "green"', 'clearing = "gren"'), "no clearing `gren`"),
        (hamlet("b", 'services = ["healer"]\nwares = ["vest"]'), "which it lacks"),
        (hamlet("b", 'services = ["library"]'), "nothing to offer"),
        (hamlet("b") + '[settlement.c]\nname = "C"\nregion = "b-vale"', "already"),
        ('[holding.b]\nname = "B"\ncost = 1\ngrows_from = "b"', "never founded"),
        ('[tale.b]\nname = "B"\ncards = []', "adds nothing"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cause(pack, cause):
    with pytest.raises(PackError, match=cause):
        begin(pack)


def test_the_example_for_authors_plays():
    content = content_from(example("docs/world/settlements.md"), ("base",))
    game, _ = Adventure.start(content, 1, AdventureOptions())
    assert "saltby" in game.state.holdings.hidden
    place = placing.reveal(game, "saltby")
    assert set(game.state.settlements[place].stalls) == {"sabre", "tonic"}


def test_conditions_follow_what_has_happened():
    game = begin(ASHBY + SEAT + "[settings.town]\nhearsay = 0\n", campaign="endless")

    def now(*phrases):
        return [holds(game, Context(game.hero), (parse_condition(each),)) for each in phrases]

    deeds = ("located ashby", "been_to ashby", "besieged ashby", "told hoard", "roads >= 1")
    assert not any(now(*deeds, "built hut")) and all(now("thriving ashby", "in_settlement"))
    enact(game, "gold 99", "ride ashby", "tale hoard", "survey 12")
    game.do(str(next(iter(roads.plans(game, game.hero.place)))))
    enact(game, "besiege ashby", "home").do("go 1a")
    game.do("found hut")
    assert all(now(*deeds, "built hut")) and not any(now("thriving ashby", "in_settlement"))


def test_undo_does_not_pass_the_lack_of_a_signpost():
    start = begin(hamlet("b"), "dancer", "mason")
    steps = [start.clone().do(f"go {place}") for place in start.neighbours("town")]
    assert not all(told(events, "settlement") for events in steps)
    assert all(any(event.reveals() for event in events) for events in steps)
