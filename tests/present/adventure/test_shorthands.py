"""`round`, `auto`, `travel` and Town's counters."""

from realm.shell.choices import numbered

from realm.adventure.heroes.hero import Hireling
from tests.present.adventure.watch import Watch

BOAR = """
[monster.boar]
name = "Boar"
danger = 3
damage = 4
hp = 18
"""


def test_round_plays_one_round_and_auto_the_rest():
    watch = Watch.story("boar", extra=BOAR.replace("damage = 4", "damage = 1"))
    watch.type("go 1a")
    watch.type("round")
    assert watch.state.battle.fight.round == 2
    assert "Victory, in 3 rounds." in watch.type("auto")


def test_auto_asks_before_a_hireling_would_die():
    watch = Watch.story("boar", extra=BOAR)
    watch.game.hero.allies.append(Hireling("mule"))
    watch.type("go 1a")
    assert "Stopped: Mule dies" in watch.type("auto")
    assert len(watch.state.battle.fight.living[0]) == 2
    assert "Victory" in watch.type("auto") and watch.game.hero.allies == []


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
    assert "You halt: at 2a, Statue" in watch.type("travel 2b")
    assert watch.game.hero.place == "town" and "travel 2b" in numbered(watch.stage)


def test_travel_to_nowhere_suggests_a_place_and_changes_nothing():
    watch = Watch.story()
    assert "is not on your map. Try town" in watch.type("travel twon")
    assert watch.session.moves == []


def test_a_counter_numbers_its_own_moves_until_it_is_left():
    watch = Watch.story()
    watch.type("tavern")
    assert numbered(watch.stage) == ["hire mule", "wager gambit", "wager atlantis", "leave"]
    watch.type("leave")
    assert "go 1a" in numbered(watch.stage)


def test_what_town_has_is_known_on_the_road():
    watch = Watch.story()
    watch.type("go 1a")
    told = watch.type("tavern")
    assert "There is no tavern here. Word from Town (1 step" in told and "hire mule" in told
    assert watch.game.view(0)["town"]["hirelings"] == ["mule"] * 3
    assert "hire mule" not in watch.game.legal()


def test_focus_spends_attacks_on_one_foe_until_it_falls():
    watch = Watch.story("stoat", "statue")
    watch.type("go 1a")
    assert watch.detail("focus stoat") == "2 attacks, a kill"
    assert "Focus on stoat or statue." in watch.type("focus st")
    assert "Slain!" in watch.type("focus sto")
    assert watch.game.legal()[0] == "attack statue by dancer"
    assert watch.state.battle.fight.round == 1


def test_focus_stops_when_the_round_ends():
    watch = Watch.story("boar", extra=BOAR)
    watch.type("go 1a")
    assert "focus boar" in numbered(watch.stage)
    assert watch.detail("focus boar") == "3 attacks, leaving 12/18 hp"
    watch.type("focus")
    assert (watch.state.battle.fight.round, watch.state.battle.fight.hp_left(1)) == (2, 12)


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
    assert "decks" in numbered(watch.stage)
    assert f"Spare: {prize.name}." in watch.type("decks")


def test_what_is_out_of_reach_is_not_listed_again_after_each_purchase():
    watch = Watch.story()
    watch.state.town.stalls[:] = ["bodkin", "vest"]
    watch.game._legal = None
    assert "Vest" in watch.type("market")
    watch.type("buy bodkin")
    assert watch.scene() == "Market: 1 ware, 0 to be had for your 5 gold."
