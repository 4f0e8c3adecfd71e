"""What the prompt says of a fight, and what `auto` and `hint` then do."""

from realm.adventure.fights.muster import muster
from realm.adventure.heroes.hero import Hireling
from realm.adventure.options import SkirmishOptions
from realm.session.session import Session
from tests.present.adventure.watch import Watch

OGRES = """
[monster.ogres]
name = "The Ogres"
danger = 3
damage = 2
hp = 14
[ally.twins]
name = "The Twins"
cost = 1
attacks = 0
damage = 0
hp = 2
"""


def meeting(*allies, wounds=0):
    watch = Watch.story("ogres", extra=OGRES)
    watch.game.hero.allies += allies
    watch.game.hero.wounds = wounds
    watch.type("go 1a")
    return watch


def close_call(released):
    sides = SkirmishOptions(heroes=("tinker",), foes=("almoner", "rat", "skeleton"))
    return Watch(Session.start("fight", released, 1, sides))


def test_auto_brings_about_a_win_that_takes_a_long_search(released):
    watch = close_call(released)
    assert "Best play: win in 5 rounds, 10 wounds" in watch.scene()
    assert "Victory, in 5 rounds." in watch.type("auto")
    assert watch.state.fight.suffered[0] == 10


def test_hints_lead_to_that_win_too(released):
    watch = close_call(released)
    while watch.game.legal():
        watch.session.play(watch.session.hint())
    assert watch.state.fight.result == "won"


def test_the_option_tells_the_wounds_of_hirelings():
    assert "wounds to hirelings" in meeting(Hireling("mule")).detail("auto")
    assert "unhurt" not in meeting(Hireling("mule")).detail("auto")


def test_the_option_names_an_escort_who_will_be_hurt():
    watch = meeting(Hireling("mule", quest="errand"), wounds=5)
    assert "wounds to Mule" in watch.detail("auto")


def test_a_move_that_throws_a_hireling_away_is_warned_of():
    warning = meeting(Hireling("twins")).warning("take ogres on twins")
    assert warning.startswith("That is forecast to kill The Twins. Best play: win")


def test_verbs_agree_and_health_is_out_of_the_most():
    watch = meeting(Hireling("twins"))
    assert "leaving 12/14 hp." in watch.type("attack ogres")
    told = watch.type("take ogres on twins")
    assert "The Ogres hit The Twins" in told and "The Twins fall." in told


def test_a_monsters_rule_holds_for_any_hero_whatever_their_order():
    rule = 'rules = [{ if = ["wounds >= 1"], do = ["damage 3"] }]\n[ally.twins]'
    game = Watch.story(extra=OGRES.replace("[ally.twins]", rule)).game
    hale, hurt = game.hero.clone(), game.hero.clone()
    hurt.wounds = 1
    parties = ([hale, hale], [hale, hurt], [hurt, hale])
    assert [muster(game, party, ["ogres"])[0].damage[-1] for party in parties] == [2, 5, 5]
