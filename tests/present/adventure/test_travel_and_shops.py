"""`travel`, and Town's shops."""

import pytest

from realm.adventure.heroes.sheet import hit_points
from tests.adventure.sieges.test_sieges import WAR
from tests.adventure.vale import CARDS, LAND
from tests.helpers import content_from
from tests.present.adventure.watch import Watch


def test_travel_walks_the_whole_of_a_quiet_road():
    watch = Watch.story()
    for line in ("go 1a", "go 1b", "travel town"):
        watch.type(line)
    assert (watch.game.hero.place, watch.state.turn) == ("town", 5)


def test_travel_halts_before_lurking_foes_and_offers_to_go_on():
    watch = Watch.story()
    for line in ("go 1a", "go 1b"):
        watch.type(line)
    watch.state.lurkers["2a"] = ("statue",)
    watch.state.turn = 1
    assert "You halt: at the Edge (2a), Statue" in watch.type("travel 2b")
    assert watch.game.hero.place == "town" and "travel 2b" in watch.numbered()


def test_a_finished_journey_is_not_offered_again():
    watch = Watch.story()
    for line in ("travel 1a", "go 1b"):
        watch.type(line)
    assert watch.game.hero.place == "1b" and "travel 1a" not in watch.numbered()


def test_travel_to_nowhere_suggests_a_place_and_changes_nothing():
    watch = Watch.story()
    assert "is not on your map. Try town" in watch.type("travel twon")
    assert watch.session.moves == []


def test_a_counter_numbers_its_own_moves_until_it_is_left():
    watch = Watch.story()
    watch.type("tavern")
    assert watch.numbered() == ["hire mule", "wager gambit", "wager atlantis", "leave"]
    watch.type("leave")
    assert "go 1a" in watch.numbered()


def test_what_town_has_is_known_on_the_road():
    watch = Watch.story()
    watch.type("go 1a")
    told = watch.type("tavern")
    assert "There is no tavern here. Word from Town (1 step" in told and "hire mule" in told
    assert watch.game.view(0)["town"]["hirelings"] == ["mule"] * 3
    assert "hire mule" not in watch.session.legal()


def test_the_tavern_points_to_the_cards_that_have_been_won(base):
    watch = Watch.start(base, 0)
    prize = next(
        c
        for c in base.horde_monster.values()
        if c.id not in watch.state.duel_decks["horde"] and c.level == 1
    )
    watch.state.spare_cards["horde"] = (prize.id,)
    watch.game._legal = None
    watch.type("tavern")
    assert "deck" in watch.numbered()
    assert prize.name in watch.type("decks").partition("Spare")[2]
    watch.type("deck")
    assert any(move.endswith(f"for {prize.id} in horde") for move in watch.numbered())


def test_what_is_out_of_reach_is_closed_with_its_price_and_reason():
    watch = Watch.story()
    watch.state.town.stalls[:] = ["bodkin", "vest"]
    watch.game._legal = None
    watch.type("market")
    [stall] = watch.page().blocks
    assert [(card.entry, [*map(str, card.moves)]) for card in stall.cards] == [
        (("item", "bodkin"), ["buy bodkin"]),
        (("item", "vest"), []),
    ]
    assert "buy vest: 15 gold" in watch.answer.data[0]["text"]
    watch.type("buy bodkin")
    page = watch.page()
    assert page.title == "Market: 1 ware, none to be had for your 5 gold"
    [vest] = [action for action in page.actions if action.closed and not action.first]
    assert (vest.label, vest.detail) == ("Buy Vest", "15 gold: armor 1 (+1)")
    assert vest.closed == "That costs 15 gold, and you have 5."


def test_an_upgrade_is_urged_until_the_hero_walks_on_without_it():
    watch = Watch.story()
    watch.game.hero.bag.append("vest")
    watch.game._legal = None
    assert next(iter(watch.options())) == "equip vest" == str(watch.presenter.obvious(watch.game))
    watch.type("go 1a")
    assert watch.numbered().index("equip vest") > watch.numbered().index("go town")


def test_travel_halts_when_the_nemesis_leaves_the_lair_for_town():
    war = WAR.replace('day = 6, text = "Thunder."', 'day = 1, text = "Thunder."')
    watch = Watch.start(content_from(LAND + CARDS + war), 0, heroes=("mason",), campaign="war")
    while watch.game.day < watch.state.last_day - 1:
        watch.type("rest")
    # Three turns leave one step of the day.
    for _ in range(3):
        watch.type("rest")
    lair = watch.state.nemesis.lair
    watch.state.encounters = Watch.story().state.encounters
    watch.state.lurkers.clear()
    told = watch.type("travel lair")
    assert "You halt: what you set out for is now at Town." in told
    assert watch.game.hero.place not in ("town", lair)


@pytest.mark.parametrize("feeble", [False, True])
def test_a_rest_is_urged_on_the_hurt_only_if_it_heals(feeble):
    watch = Watch.story(extra="[settings.adventure]\nrest = 0\n" * feeble)
    watch.type("go 1a")
    watch.game.hero.wounds = hit_points(watch.game, watch.game.hero) - 1
    watch.type("go 1b")
    assert ("rest" in watch.numbered()) is not feeble
    assert watch.detail("rest").startswith("heal nothing here") is feeble
