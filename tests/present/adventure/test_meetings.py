"""The first page of a meeting with monsters."""

from fractions import Fraction

import pytest
from attrs import evolve

from realm.combat.forecast import forecast
from realm.present.fight.plans import alternatives
from tests.adventure.approaches.test_approaches import DOOMED, FEED, ROBBED, ROUT, approach
from tests.present.adventure.watch import Watch

MAGIC = """
[spell.bolt]
name = "Bolt"
target = "foe"
fight = ["wound 20"]

[monster.bull]
name = "Bull"
danger = 2
damage = 2
hp = 12

[hero.witch]
name = "Witch"
agility = 2
wits = 2
hp = 20
equipped = ["bodkin"]
spells = ["bolt"]
"""


def meet(extra, *cards, heroes=()):
    watch = Watch.story(*cards, extra=extra, heroes=heroes)
    watch.said = watch.type(f"go {watch.game.neighbours('town')[0]}")
    return watch


def test_an_arrival_tells_who_is_there_and_why_has_the_arithmetic():
    watch = meet("", "stoat", "ghoul")
    assert "Waiting here: Stoat." in watch.said and "Ghoul" not in watch.said
    assert "Ghoul, danger 5, makes 6" in watch.type("why deal")


def test_six_options_lead_and_each_approach_shows_its_terms():
    many = "".join(approach(key, DOOMED + 'else = ["wound 1"]') for key in "vwxyz")
    watch = meet(FEED + many, "stoat", "sniper")
    assert len(watch.options()) == 6 and watch.numbered()[-1].startswith("flee")
    assert (
        watch.detail("try feed") == "Feed (only Stoat): pay 2 gold; they let you be, 1 xp, drop 2B"
    )
    assert watch.detail("try x") == "X: 1%: they let you be, 3 xp; else take 1 wound, a fight"
    assert "Past Stoat." in watch.type("try feed")


def test_a_plan_is_shown_only_if_it_differs_and_plays_out_as_foretold():
    watch = meet(MAGIC, "bull", heroes=("witch",))
    assert [option for option in watch.numbered() if "plan" in option] == ["plan steel"]
    assert watch.detail("plan steel") == "weapons alone: win, 2 wounds"
    watch.type("plan steel")
    assert (watch.game.hero.wounds, watch.game.hero.spells) == (2, {"bolt": 0})
    assert "No plan differs" in meet("", "stoat").type("plan")


def test_no_plan_is_offered_when_a_hero_is_in_grave_danger():
    fight = meet(MAGIC, "bull", heroes=("witch",)).state.battle.fight
    for risk, offered in ((Fraction(1, 20), ["steel"]), (Fraction(1, 5), [])):
        best = evolve(forecast(fight), hero_death=risk, won=1 - risk)
        assert [*alternatives(fight, 1000, best, best)] == offered


def test_taking_foes_alive_is_one_command():
    watch = meet(approach("alive", 'outcome = "capture"'), "stoat")
    assert "plan alive" in watch.numbered()
    assert "Past Stoat." in watch.type("plan alive") and watch.state.battle is None


def test_the_page_and_the_warning_say_what_is_at_stake():
    watch = meet(ROBBED, "ogre")
    assert "you are robbed" in watch.said and "you die" not in watch.said
    assert "If you fall: Robbed: lose 50% of your gold" in watch.said
    assert "leave you robbed" in watch.warning("attack ogre by dancer")
    assert "If you fall: death." in meet(ROBBED + 'tags = ["beast"]', "ogre").said
    assert "If you fall" not in meet("", "ogre").said


def test_a_rout_is_one_line():
    assert "Off go Stoat." in meet(ROUT, "stoat").said


def test_a_hero_may_take_the_wounds_that_a_hireling_would():
    watch = Watch.story("bull", extra=MAGIC.replace('spells = ["bolt"]', ""), heroes=("witch",))
    watch.type("hire mule")
    watch.type("go 1a")
    assert "to hirelings" in watch.detail("auto")
    assert watch.detail("plan shield") == "sparing your hirelings: win, 2 wounds"
    watch.type("plan shield")
    assert (watch.game.hero.wounds, watch.game.hero.allies[0].wounds) == (2, 0)


def test_enter_spends_a_charge_only_where_it_saves_something():
    watch = meet(MAGIC, "bull", heroes=("witch",))
    assert str(watch.presenter.obvious(watch.game)) == "auto"
    bomb = '[item.bomb]\nname = "Bomb"\nclass = "1B"\ntarget = "foe"\nfight = ["wound 20"]\n'
    watch = meet(
        MAGIC.replace('spells = ["bolt"]', 'bag = ["bomb"]') + bomb, "bull", heroes=("witch",)
    )
    assert str(watch.presenter.obvious(watch.game)) == "auto" and "Bomb" not in watch.detail("auto")


BOMB = '[item.bomb]\nname = "Bomb"\nclass = "1B"\ntarget = "foe"\nfight = ["wound 20"]\n'
KNACK = """
[counter.grit]
name = "Grit"
each = true
start = 2

[action.haymaker]
name = "Haymaker"
target = "foe"
fight = ["wound 20"]
cost = { grit = 1 }
"""


def armed(hp=20, keywords=()):
    hero = MAGIC.replace('spells = ["bolt"]', 'bag = ["bomb"]\nactions = ["haymaker"]')
    hero = hero.replace("damage = 2\nhp = 12", f"damage = 4\nhp = 12\nkeywords = {[*keywords]}")
    return meet(hero.replace("hp = 20", f"hp = {hp}") + BOMB + KNACK, "bull", heroes=("witch",))


def held(watch):
    grit = watch.state.story.count(watch.game.content.counter["grit"], "witch")
    return watch.game.hero.bag.count("bomb") + grit


@pytest.mark.parametrize("line", ["auto", "round", "hint"])
def test_nothing_precious_is_spent_on_a_fight_that_is_safe_without(line):
    watch = armed()
    while watch.state.battle:
        watch.type(watch.session.hint() if line == "hint" else line)
    assert held(watch) == 3 and watch.game.hero.wounds


def test_a_freak_run_of_misses_is_no_reason_to_spend():
    watch = armed(hp=40, keywords=["ethereal 10"])
    assert "using" not in watch.detail("auto") and "die" not in watch.detail("auto")


def test_it_is_spent_on_request_or_where_the_fight_is_not_safe():
    for watch, line in ((armed(), "plan all"), (armed(hp=4), "auto")):
        watch.type(line)
        assert (held(watch), watch.game.hero.wounds, watch.state.battle) == (2, 0, None)
    assert any(option.startswith("plan") for option in armed().numbered())
