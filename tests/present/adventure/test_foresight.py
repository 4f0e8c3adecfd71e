"""What a page foretells is what then happens, and gives away nothing hidden."""

import re

import pytest

from realm.adventure.journeys.risk import fight_at
from realm.bots import choose
from realm.combat.forecast import effort_for
from realm.core.rng import Rng
from tests.present.adventure.watch import Watch

SURE_WIN = re.compile(
    r"Best play: win in (\d+) rounds?, (unhurt|\d+)( wounds? to )?[^%(]*?\.(?: Flee|$)"
)


def test_a_forecast_equals_what_auto_then_does(released):
    checked = 0
    for seed, hero in enumerate(released.hero):
        watch, rng = Watch.start(released, seed, heroes=(hero,)), Rng(seed)
        while watch.game.legal() and watch.game.day < 4:
            foretold = watch.state.battle and SURE_WIN.search(watch.scene())
            if not foretold or "about" in foretold[0]:
                watch.session.play(choose(watch.game, "greedy", rng))
                continue
            fight = watch.state.battle.fight
            before, gone = fight.suffered[0], fight.round - 1
            while watch.state.battle and watch.state.battle.fight is fight:
                watch.type("auto")
            wounds = 0 if foretold[2] == "unhurt" or foretold[3] else int(foretold[2])
            assert (fight.result, fight.round) == ("won", gone + int(foretold[1]))
            assert fight.suffered[0] - before == wounds, foretold[0]
            checked += 1
    assert checked >= 10


def test_a_larger_fight_gets_less_effort_but_the_same_from_the_road_as_within():
    watch = Watch.story()
    watch.state.lurkers |= {"1a": ("stoat",), "2a": ("stoat",) * 9}
    small, large = (fight_at(watch.game, at, watch.state.lurkers[at]) for at in ("1a", "2a"))
    assert effort_for(small) > effort_for(large) > 0
    watch.type("go 2a")
    assert watch.presenter.fighting(watch.game).effort == effort_for(large)


def test_a_path_gives_its_danger_and_the_exact_chance_of_nothing():
    watch = Watch.story("stoat", "ghoul", "sniper", "ghoul", "crab")
    assert watch.detail("go 1a").startswith("the Edge, wood, danger 3, 50% empty")


def test_a_path_forecasts_the_foes_that_lurk_there():
    watch = Watch.story()
    watch.state.lurkers |= {"1a": ("ogre",), "2a": ("stoat",)}
    assert "Ogre: lose, you die" in watch.detail("go 1a")
    assert "Stoat: win, unhurt" in watch.detail("go 2a")
    assert "go 1a" not in watch.numbered()
    watch.type("paths")
    assert [line for line in watch.numbered() if line.startswith("go ")][-1] == "go 1a"


def test_a_fight_gives_the_price_of_fleeing():
    watch = Watch.story("sniper")
    watch.type("go 1a")
    assert "Fleeing: 2 wounds." in watch.scene()
    watch.type("flee town")
    assert watch.game.hero.wounds == 2


def test_an_item_shows_what_it_would_change():
    watch = Watch.story()
    watch.game.hero.bag.append("sunblade")
    assert "attacks 2 (-1), damage 6 (+4)" in watch.type("inventory")


SHIELDS = """
[item.rim]
name = "Rim"
slot = "shield"
class = "1B"
keywords = ["charge 1"]

[item.spur]
name = "Spur"
slot = "ring"
class = "1B"
keywords = ["charge 1"]

[item.long-spur]
name = "Long Spur"
slot = "ring"
class = "2B"
keywords = ["charge 2"]

[item.goad]
name = "Goad"
slot = "weapon"
class = "1B"
damage = 2
rules = [{ when = "attack", if = ["round = 1"], do = ["damage 1"] }]

[traveller.pedlar]
name = "Pedlar"
danger = 1
choices.take = { text = "Take it", do = ["item vest"] }
choices.rob = { text = "Rob him", do = ["item vest", "summon stoat"] }
"""


def test_a_keyword_that_the_hero_has_already_is_neither_a_gain_nor_a_loss():
    watch = Watch.story(extra=SHIELDS)
    watch.game.hero.bag += ["rim", "spur", "long-spur"]
    watch.game._legal = None
    assert watch.detail("equip spur") == "charge 1"
    watch.type("equip rim")
    assert watch.detail("equip spur") == "charge 1 adds nothing to what you have"
    assert watch.detail("equip long-spur") == "charge 2"
    assert watch.detail("unequip rim") == "loses charge 1"
    watch.type("equip long-spur")
    assert watch.detail("unequip rim") == "no change"


def test_a_keyword_that_is_raised_is_not_also_lost():
    watch = Watch.story(extra=SHIELDS)
    watch.game.hero.bag += ["spur", "long-spur"]
    watch.game._legal = None
    watch.type("equip spur")
    assert watch.detail("equip long-spur") == "charge 2"


def test_a_lost_rule_is_quoted():
    watch = Watch.story(extra=SHIELDS)
    watch.game.hero.bag.append("goad")
    watch.game._legal = None
    watch.type("equip goad")
    assert watch.detail("equip bodkin") == 'loses "when attacking in round 1: +1 damage"'


def test_an_offer_says_which_card_it_explains_unless_that_card_comes_last():
    watch = Watch.story("pedlar", extra=SHIELDS)
    watch.type("go 1a")
    assert "gain Vest (armor 1 (+1))" in watch.detail("choose take")
    assert "fight Stoat (Vest: armor 1 (+1))" in watch.detail("choose rob")


def test_the_hand_names_the_known_monsters_that_could_drop_each_card():
    watch = Watch.story("sniper")
    watch.game.hero.hand = ["star-bow", "vest", "sunblade"]
    watch.state.lurkers["2b"] = ("ghoul",)
    told = watch.type("hand")
    assert told.count("From Ghoul at the Heart (2b).") == 2 and "Sniper" not in told
    assert "No monster drops it." in told


@pytest.mark.parametrize("seed", range(3))
def test_redealing_what_is_hidden_changes_nothing_on_the_screen(base, seed):
    def screen(watch):
        options = watch.numbered()
        pages = map(watch.type, ("hand", "journal", "map", "market", "tavern", "board", "leave"))
        return [*options, *map(watch.detail, options), *pages]

    watch, rng = Watch.start(base, seed), Rng(seed)
    for _ in range(4):
        for _ in range(8):
            watch.session.play(choose(watch.game, "greedy", rng))
        shown = []
        for game in (watch.game.clone(), watch.game.imagine(0, rng)):
            twin = Watch.start(base, seed)
            twin.game.state, twin.game._legal = game.state, None
            shown.append(screen(twin))
        assert shown[0] == shown[1]
