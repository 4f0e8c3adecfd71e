"""Deals, and the order in which their cards are met."""

from fractions import Fraction
from itertools import permutations

from realm.adventure.journeys.risk import risk
from realm.core.deck import Deck
from tests.adventure.vale import begin, only, told
from tests.helpers import legal, play

FOLK = """
[trap.snare]
name = "Snare"
danger = 1
wits = 2
do = ["wound 3"]

[trap.twig]
name = "Twig"
danger = 1
wits = 1
do = ["wound 3"]
else = ["gold 1"]

[trap.pit]
name = "Pit"
danger = 1
wits = 9
do = ["wound 50"]

[traveller.monk]
name = "Monk"
danger = 1
choices.alms = { text = "Give", do = ["pay 4", "fame 1"] }
choices.shrine = { text = "Build", do = ["pay 400", "fame 9"] }
choices.riddle = { text = "Guess", if = ["wits >= 3"], do = ["xp 1"] }
choices.toss = { text = "Toss", chance = 50, then = ["fame 2"], else = ["notoriety 2"], uses = 1 }

[site.well]
name = "Well"
danger = 1
choices.drink = { text = "Drink", do = ["heal 1"] }

[monster.owl]
name = "Owl"
danger = 1
if = ["night"]
damage = 1
hp = 1

[monster.rat]
name = "Rat"
danger = 1
max_danger = 3
damage = 1
hp = 1

[monster.drake]
name = "Drake"
danger = 1
min_danger = 4
damage = 1
hp = 1
"""


def fates(events):
    return [reveal.fate for reveal in only(events, "deal").revealed]


def test_a_deal_keeps_cards_until_one_takes_it_above_the_danger():
    game = begin().deal("stoat", "crab", "sniper", "stoat", "ghoul")
    events = game.do("go 1a")
    assert only(events, "deal").danger == 3
    assert fates(events) == ["kept", "unfit", "kept", "excess"]
    assert [foe.card for foe in game.state.battle.fight.foes] == ["stoat", "sniper"]
    assert game.state.encounters.pile == ["ghoul"]


def test_a_first_card_that_is_too_much_leaves_the_clearing_empty():
    game = begin().deal("ghoul", "stoat")
    assert fates(game.do("go 1a")) == ["excess"] and game.asked == "move"


def test_revealed_cards_stay_out_when_the_discards_are_shuffled():
    game = begin()
    game.state.encounters = Deck(["stoat"], ["crab", "stoat"])
    revealed = only(play(game, "go 1a"), "deal").revealed
    assert sorted(reveal.card for reveal in revealed) == ["crab", "stoat", "stoat"]
    assert sorted(game.state.encounters.discards) == ["crab", "stoat", "stoat"]


def test_a_card_may_ask_for_night_or_for_a_band_of_danger():
    game = begin(FOLK).deal("owl", "rat", "drake", "ogre")
    assert fates(game.do("go 1a")) == ["unfit", "kept", "unfit", "excess"]
    game.fight()
    game.do("rest", "rest")
    assert game.night
    assert fates(game.deal("owl", "rat", "drake").do("go 1b")) == ["kept", "unfit", "kept"]


def test_traps_strike_first_then_monsters_and_then_the_peaceful():
    game = begin(FOLK).deal("monk", "stoat", "snare")
    events = game.do("go 1a") + game.fight()
    order = [e.type for e in events if e.type in ("trap", "fight_start", "fight_end", "meet")]
    while game.asked == "loot":
        order += [e.type for e in game.do("pass") if e.type == "meet"]
    assert order == ["trap", "fight_start", "fight_end", "meet"] and game.hero.wounds == 3


def test_a_party_that_flees_meets_no_peaceful_card():
    game = begin(FOLK).deal("monk", "well", "stoat")
    events = game.do("go 1a", "flee town")
    assert not told(events, "meet") and not game.state.sites


def test_wits_avoid_a_trap_and_no_trap_kills():
    game = begin(FOLK).deal("twig", "pit")
    assert [event.avoided for event in told(game.do("go 1a"), "trap")] == [True, False]
    assert (game.gold, game.hero.wounds, game.hero.alive) == (11, 7, True)


def test_a_traveller_offers_what_the_hero_can_take():
    game = begin(FOLK).deal("monk")
    game.do("go 1a")
    assert legal(game) == ["choose alms", "choose toss", "pass"]
    assert game.refusal("choose shrine").facts == {"price": 400, "gold": 10}
    assert game.refusal("choose riddle").rule == "unmet"
    assert game.refusal("rest").rule == "answer_first"
    game.do("choose alms")
    assert (game.gold, game.state.tally["fame"], game.asked) == (6, 1, "move")


def test_a_gamble_goes_either_way_and_can_be_used_up():
    results = set()
    for seed in range(8):
        game = begin(FOLK, seed=seed).deal("monk")
        choice = only(game.do("go 1a", "choose toss"), "choice")
        assert choice.reveals()
        results.add((choice.lucky, game.state.tally["fame"], game.state.tally["notoriety"]))
    assert results == {(True, 2, 0), (False, 0, 2)}
    game.deal("monk").do("hunt")
    assert game.refusal("choose toss").rule == "used_up"


def test_a_site_leaves_the_deck_and_stays_on_the_map():
    game = begin(FOLK).deal("well")
    play(game, "go 1a")
    assert game.state.encounters.cards() == [] and game.state.tally["discoveries"] == 1
    game.do("go town", "go 1a")
    assert "choose drink" in legal(game)


def test_the_chance_of_an_empty_clearing_counts_every_order_of_the_deck():
    cards = ("stoat", "crab", "ghoul", "ghoul", "sniper")
    game = begin().deal(*cards)
    empty = ["kept" not in fates(begin().deal(*o).do("go 1a")) for o in permutations(cards)]
    assert risk(game, "1a").empty == Fraction(sum(empty), len(empty)) == Fraction(1, 2)
