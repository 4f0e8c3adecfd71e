"""`round`, `auto` and `focus`."""

from realm.adventure.heroes.hero import Hireling
from realm.combat.plan import Plan
from tests.present.adventure.watch import Watch
from tests.present.kit import Player, fight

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
    assert "Stopped. Fighting on: Mule dies" in watch.type("auto")
    assert len(watch.state.battle.fight.living[0]) == 2
    assert "Victory" in watch.type("auto") and watch.game.hero.allies == []


def test_a_person_is_asked_once_by_a_deadly_auto_and_a_no_accepts_nothing():
    watch = Watch.story("boar", extra=BOAR)
    watch.screen.attended = True
    watch.game.hero.allies.append(Hireling("mule"))
    watch.type("go 1a")
    for reply in ("no", "yes"):
        assert "Fighting on: Mule dies. Fleeing: " in watch.type("auto")
        assert watch.page().title == "Are you sure?" and watch.state.battle
        watch.type(reply)
    assert watch.state.battle is None and watch.game.hero.allies == []


def test_one_yes_plays_out_a_fight_that_kills_the_hero():
    person = Player(fight("ogre"), attended=True)
    assert "again" not in person.type("auto")
    person.type("yes")
    assert person.session.outcome() == "lost"


def test_focus_spends_attacks_on_one_foe_until_it_falls():
    watch = Watch.story("stoat", "statue")
    watch.type("go 1a")
    assert watch.detail("focus stoat") == "2 attacks, a kill"
    assert "Focus on stoat or statue." in watch.type("focus st")
    assert "Slain!" in watch.type("focus sto")
    assert str(watch.game.legal()[0]) == "attack statue by dancer"
    assert watch.state.battle.fight.round == 1


def test_focus_stops_when_the_round_ends():
    watch = Watch.story("boar", extra=BOAR)
    watch.type("go 1a")
    assert "focus boar" in watch.numbered()
    assert watch.detail("focus boar") == "3 attacks, leaving 12/18 hp"
    watch.type("focus")
    assert (watch.state.battle.fight.round, watch.state.battle.fight.hp_left(1)) == (2, 12)


def test_like_blows_share_a_line_only_while_it_is_unread():
    watch = Watch.story("boar", extra=BOAR.replace("damage = 4", "damage = 1"))
    watch.type("go 1a")
    assert "You hit Boar 3 times: 2 damage = 2 wounds each, leaving 12/18 hp" in watch.type("round")
    assert "leaving 10/18 hp" in watch.type("attack boar")
    assert "leaving 8/18 hp" in watch.type("attack boar")


def test_hints_pages_and_auto_share_one_search(monkeypatch):
    watch = Watch.story("boar", extra=BOAR.replace("damage = 4", "damage = 1"))
    watch.type("go 1a")
    made, make = [], Plan.__init__

    def counted(plan, fight, *rest, **named):
        made.append(fight.fleeing)
        make(plan, fight, *rest, **named)

    monkeypatch.setattr(Plan, "__init__", counted)
    for line in ("hint", "page", "attack boar", "hint", "page", "round", "hint", "auto"):
        watch.type(line)
    assert watch.state.battle is None and made and all(made)
