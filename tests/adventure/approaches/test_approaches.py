"""Approaches, routs and defeats, in the small realm."""

import pytest

from realm.adventure.approaches.defeats import at_stake
from realm.adventure.approaches.feature import FEATURE
from realm.adventure.approaches.offers import offers
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.state import Den, PlacedSite
from realm.bots import choose
from realm.bots.advice import advice
from realm.core.errors import RealmError
from realm.core.rng import Rng
from tests.adventure.vale import begin, only, told
from tests.docs.pages import example
from tests.helpers import legal


def approach(key, fields=""):
    return f'[approach.{key}]\nname = "{key.title()}"\nsuccess = "Past {{foes}}."\n{fields}\n'


FEED = approach("feed", 'tags = ["beast"]\nprice = 2\nloot = true')
DOOMED = 'chance = 1\nfailure = "No."\n'
ROUT = '[rout.run]\nname = "Run"\nsays = "Off go {foes}."\n'
ROBBED = '[defeat.robbed]\nname = "Robbed"\nsays = "Ouch."\nfate = "robbed"\ntakes = 50\n'
VAULT = """
[site.vault]
name = "Vault"
danger = 1
copies = 0
guardians = ["ogre"]
hoard = ["gold 30"]
"""


def meet(extra, *cards, heroes=()):
    game = begin(extra, *heroes).deal(*cards)
    game.opening = game.do(*[f"go {game.neighbours('town')[0]}"] * max(1, len(heroes)))
    return game


def raid(extra):
    game = meet(extra + VAULT)
    game.state.sites[game.hero.place] = (PlacedSite("vault"),)
    game.state.dens[game.hero.place] = (Den("site", "vault", ("ogre",)),)
    game.changed().do("raid vault")
    return game


def verify(game):
    """A stacked deck has lost cards, so the whole state cannot be verified."""
    for task in game.state.agenda:
        task.verify(game)
    FEATURE.verify(game)


def tries(game):
    return [move for move in legal(game) if move.startswith("try")]


def test_an_approach_costs_its_price_and_gives_experience_and_the_drop_without_a_kill():
    game = meet(FEED, "stoat", "stoat").holding("bodkin")
    assert only(game.do("try feed"), "try").success
    assert (game.gold, game.hero.xp, game.state.tally["kills"]) == (6, 2, 0)
    assert game.asked == "loot" and len(game.task.drops) == 2 and not game.state.lurkers
    verify(game)


def test_in_a_mixed_band_the_rest_are_met_next_unless_they_follow():
    game = meet(FEED, "stoat", "sniper").holding()
    game.do("try feed")
    assert [foe.card for foe in game.state.battle.fight.foes] == ["sniper"] and game.gold == 8
    assert offers(meet(FEED + "band = true", "stoat", "sniper"))["feed"].rest == ("sniper",)
    game = meet(FEED + 'band = true\nmonsters = ["sniper"]', "statue", "sniper").holding()
    game.do("try feed")
    assert game.asked == "move" and game.gold == 4


def test_the_first_blow_ends_the_approaches():
    game = meet(FEED, "stoat")
    assert game.refusal("try dance").rule == "no_such_approach"
    game.do("attack stoat")
    assert game.refusal("try feed").rule == "no_approach"


def test_odds_follow_the_hero_the_foes_and_what_has_worked_before():
    fields = 'chance = 50\nper = { agility = 10 }\nper_danger = 5\nwary = 20\nfailure = "No."\n'
    game = meet(approach("talk", fields + 'edges = [{ if = ["not night"], add = 3 }]'), "ogre")
    assert offers(game)["talk"].chance == 50 + 20 - 15 + 3
    game.state.parleys.worked["talk/ogre"] = 3
    assert game.changed().refusal("try talk").rule == "hopeless"


@pytest.mark.parametrize(("patient", "left"), [("false", []), ("true", ["try feed"])])
def test_failure_has_its_cost_and_ends_the_talking_unless_it_is_patient(patient, left):
    game = meet(
        FEED + approach("talk", f'{DOOMED}else = ["wound 2"]\npatient = {patient}'), "stoat"
    )
    assert only(game.do("try talk"), "try").reveals()
    assert game.hero.wounds == 2 == game.state.battle.fight.wounds[0] and tries(game) == left
    verify(game)


def test_a_failures_rules_last_for_its_fight():
    game = meet(approach("talk", DOOMED + 'rules = [{ do = ["damage 1"] }]'), "stoat")
    game.holding().do("try talk")
    assert game.state.battle.fight.damage[0] == 3
    game.fight()
    game.deal("stoat").do("hunt")
    assert game.state.battle.fight.damage[0] == 2


def test_getting_past_one_kind_of_monster_cannot_be_farmed():
    game, gained = meet(approach("talk"), "ogre"), []
    for _ in range(5):
        before = game.hero.xp
        game.do("try talk")
        gained.append(game.hero.xp - before)
        while game.asked != "move":
            game.do(game.legal()[0])
        game.deal("ogre").do("hunt")
    assert gained == [3, 2, 2, 0, 0]


def test_a_hoard_is_stolen_or_won_but_not_bought_with_a_toll():
    extra = approach("pay") + approach("steal", 'outcome = "steal"')
    extra += approach("scare", 'outcome = "rid"')
    assert tries(meet(extra, "ogre")) == ["try pay", "try scare"]
    for word, prowling in (("steal", [("ogre",)]), ("scare", [])):
        game = raid(extra)
        assert tries(game) == ["try steal", "try scare"]
        game.do(f"try {word}")
        assert game.gold == 40 and not game.state.dens
        assert list(game.state.lurkers.values()) == prowling


def test_lured_prowlers_fight_and_the_stronger_band_is_left():
    game = meet(approach("lure", 'outcome = "lure"'), "ogre")
    assert not tries(game)
    there = next(place for place in game.neighbours(game.hero.place) if place != "town")
    game.state.lurkers[there] = ("ghoul", "stoat")
    game.changed().do("try lure")
    assert game.state.lurkers == {there: ("ghoul",)}


def test_a_trap_takes_one_band():
    trap = '[trap.pit]\nname = "Pit"\ndanger = 1\nwits = 1\ndo = ["wound 1"]\n'
    game = meet(trap + approach("snare", 'outcome = "snare"'), "pit", "stoat")
    game.do("try snare")
    game.deal("stoat").do("hunt")
    assert game.state.battle and not tries(game)


def test_foes_taken_alive_are_not_kills():
    game = meet(approach("alive", 'outcome = "capture"\nthen = ["gold 5"]'), "stoat").holding()
    game.do("try alive")
    game.fight()
    assert (game.gold, game.hero.xp, game.state.tally["kills"]) == (15, 1, 0)


def test_the_trigger_fires_and_a_question_comes_before_the_rest_of_the_band():
    rule = '[boon.calm]\nname = "Calm"\nrules = [{ when = "bypass", do = ["fame 1"] }]\n'
    game = meet(rule + FEED + 'then = ["boon calm", "draft"]', "stoat", "sniper").holding()
    game.do("try feed")
    assert game.asked == "draft" and game.state.tally["fame"] == 1
    verify(game)
    game.do(game.legal()[0])
    assert game.asked == "fight"


def test_only_foes_who_could_hurt_nobody_are_routed():
    game = meet(ROUT, "stoat")
    assert only(game.opening, "rout").foes == ("stoat",) and game.state.battle is None
    assert (game.hero.xp, game.state.tally["kills"]) == (1, 0)
    assert meet(ROUT, "sniper").state.battle and meet(ROUT, "statue").state.battle
    assert meet("", "stoat").state.battle


def test_a_defeat_takes_the_place_of_death():
    game = meet(ROBBED, "ogre")
    assert told(game.fight(), "defeat")
    assert (game.state.ending, game.gold, game.hero.wounds, game.state.lurkers) == (None, 5, 6, {})
    verify(game)


def test_a_hero_who_is_carried_off_leaves_the_foes_behind():
    game = meet(ROBBED + "carried = true", "ogre")
    place = game.hero.place
    game.fight()
    assert game.hero.place == "town" and game.state.lurkers == {place: ("ogre",)}


@pytest.mark.parametrize("limit", ['tags = ["beast"]', "rescuer = true", 'if = ["night"]'])
def test_without_a_defeat_that_applies_the_hero_dies(limit):
    game = meet(ROBBED + limit, "ogre")
    game.fight()
    assert game.state.ending == "death"


def test_the_likeliest_hero_of_a_party_makes_the_approach():
    talk = approach("talk", 'chance = 9\nper = { strength = 20 }\nfailure = "No."')
    offer = offers(meet(talk, "ogre", heroes=("dancer", "mason")))["talk"]
    assert (offer.hero.card, offer.chance) == ("mason", 49)


def test_bots_take_a_sure_way_past_a_deadly_foe_and_the_peaceful_one_never_strikes():
    assert str(choose(meet(approach("talk"), "ogre"), "expert", Rng(0))) == "try talk"
    assert choose(meet(FEED.replace("price = 2", "price = 9"), "stoat"), "expert", Rng(0)).verb == (
        "attack"
    )
    assert choose(meet("", "stoat"), "peaceful", Rng(0)).verb == "flee"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('tags = ["baest"]', "no monster has the tag `baest`"),
        ("chance = 50", "has no prose for it"),
        ('else = ["wound 1"]', "cannot fail"),
        (DOOMED + "per = { wit = 1 }", "cannot grow with `wit`"),
        ('chance = 5\nfailure = "{foe}"', "only name"),
        (DOOMED + 'rules = [{ when = "dawn", do = ["gold 1"] }]', "only within a fight"),
    ],
)
def test_a_faulty_approach_is_refused(fields, cause):
    with pytest.raises(RealmError, match=cause):
        begin(approach("talk", fields))


def test_the_manuals_example_plays():
    game = begin(example("docs/world/approaches.md"))
    game.state.lurkers[place := game.neighbours("town")[0]] = ("toll-troll",)
    game.do(f"go {place}")
    assert offers(game)["flatter"].chance == 40


def test_the_peaceful_bot_grows_and_loots_in_base_and_every_meeting_verifies(base):
    events = []
    for seed in range(3):
        game, rng = Adventure.start(base, seed, AdventureOptions(campaign="standard"))[0], Rng(0)
        while game.legal() and game.day < 7:
            move = choose(game, "peaceful", rng)
            events += game.apply(move)
            assert move.verb != "attack"
            if move.verb == "try":
                game.verify()
    assert told(events, "try") and told(events, "loot") and told(events, "level")


def test_a_nemesis_is_suited_only_by_name_and_a_hearing_leaves_its_den():
    extra = '[nemesis.doom]\nname = "Doom"\nmonster = "ogre"\nring = 1\n' + ROBBED
    extra += approach("talk", 'outcome = "rid"')
    extra += approach("plead", 'monsters = ["ogre"]\nthen = ["fame 1"]')
    game, den = meet(extra), Den("nemesis", "doom", ("ogre", "stoat"))
    game.state.dens[game.hero.place] = (den,)
    game.changed().do("raid doom")
    assert offers(game)["talk"].foes == ("stoat",)
    assert at_stake(game, game.hero, den.foes, rescuer=True) is None
    game.do("try plead")
    assert game.state.dens[game.hero.place] == (den,) and game.asked == "move"
    assert (game.state.tally["fame"], game.hero.xp) == (1, 0)


@pytest.mark.parametrize(("outcome", "status"), [("rid", "done"), ("pass", "open")])
def test_only_foes_who_are_gone_for_good_count_for_a_cull(outcome, status):
    extra = '[quest.cull]\nname = "Cull"\nboard = true\ntask = "cull"\ntag = "beast"\n'
    game = begin(extra + approach("shoo", f'outcome = "{outcome}"')).deal("stoat")
    game.do("accept cull", f"go {game.neighbours('town')[0]}", "try shoo")
    assert game.state.journal["cull"].status == status


def test_a_hireling_who_still_stands_drags_the_hero_clear():
    game = begin(ROBBED + "rescuer = true\ncarried = true").deal("ogre")
    game.do("hire mule", f"go {game.neighbours('town')[0]}", "take ogre on dancer")
    assert (game.state.ending, game.hero.place, len(game.hero.allies)) == (None, "town", 1)


def test_a_hero_who_falls_in_a_fight_that_is_won_only_wakes():
    game = meet(ROBBED, "stoat", heroes=("dancer", "mason"))
    game.state.battle.fight.wound(0, 7)
    events = game.changed().do("take stoat on dancer", "attack stoat by mason")
    assert only(events, "defeat").revived and len(game.living()) == 2 and game.gold >= 10


def test_a_hint_among_approaches_does_not_freeze_the_heros_rules():
    game = meet(approach("talk", "chance = 50\nfailure = 'No.'"), "ogre")
    assert "try talk" in legal(game)
    advice(game, Rng(0))
    assert game.hero.pinned is None
