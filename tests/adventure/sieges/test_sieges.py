"""The nemesis on the map, the ways to end it, the last stand, the finale and the epilogue."""

import re
from pathlib import Path

import pytest

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import fortune_of
from realm.adventure.sieges import regions
from realm.adventure.sieges.epilogue import epilogue
from realm.bots import choose
from realm.core.rng import Rng
from realm.present.adventure.chronicle import chronicle
from realm.session.session import Session
from realm.storage.packs.problems import PackError
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.vale import CARDS, LAND, Story, only, told
from tests.helpers import content_from, legal, play
from tests.present.kit import Player

WAR = """
[monster.tyrant]
name = "Tyrant"
danger = 5
copies = 0
damage = 1
hp = 2

[monster.imp]
name = "Imp"
danger = 2
copies = 0
damage = 1
hp = 1

[monster.bailiff]
name = "Bailiff"
danger = 3
copies = 0
damage = 1
hp = 1

[nemesis.doom]
name = "Doom"
monster = "tyrant"
ring = 3
creatures = ["imp"]
banner = "Flags everywhere."
stand = "It knocks."
triumph = "It moves in."
omens = [{ day = 6, text = "Thunder." }]

[lieutenant.camper]
name = "Camper"
monster = "bailiff"
reward = ["fame 2"]

[lieutenant.sapper]
name = "Sapper"
monster = "bailiff"
guards = ["imp"]
siege = 2
ending = "The ladders are left."

[approach.bribe]
name = "Bribe"
monsters = ["bailiff"]
outcome = "rid"
band = true
success = "Off they go."

[way.pay]
name = "Paying"
nemesis = "doom"
text = "It can be paid."
steps = [{ text = "Be known", if = ["fame >= 1"] }]
ending = "It is paid."

[approach.knock]
name = "Knock"
monsters = ["tyrant"]
if = ["ready pay"]
success = "Come in."
then = ["scene office"]

[scene.office]
name = "Office"
text = "Well?"
choices.pay = { text = "Pay up", says = "It smiles.", do = ["settle pay"] }
choices.leave = { text = "Leave" }

[campaign.war]
name = "War"
chapters = [{ name = "One", days = 8, nemeses = ["doom"] }]
summons = "Come home."
finale = "feast"
ending = "Peace."

[campaign.slow]
name = "Slow"
chapters = [{ name = "One", nemeses = ["doom"], pace = 200 }]

[scene.feast]
name = "Feast"
text = "Cake."
choices.eat = { text = "Eat" }
choices.choke = { text = "Gobble", do = ["ending crumb"] }

[ending.crumb]
name = "Crumb"
text = "Alas."
won = false

[epilogue.any]
name = "Town"
text = "It goes on."

[epilogue.paid]
name = "Town"
if = ["settled pay"]
text = "It is poorer."

[epilogue.lost]
name = "Cat"
won = false
order = 1
text = "It leaves."

[region.ashby-vale]
name = "Vale"
terrain = "wood"
copies = 0
clearings = { edge = 1, green = 0 }
paths = [["edge", "green"]]
exits = { n = "edge", s = "green" }

[settlement.ashby]
name = "Ashby"
region = "ashby-vale"
"""
PACK = LAND + CARDS + WAR
UNFOCUSED = """
[campaign.idle]
name = "Idle"
focused = true
chapters = [{ name = "Idle", goals = ["gold >= 99"] }]
"""


def begin(*heroes, story="war"):
    options = AdventureOptions(heroes=heroes or ("mason",), campaign=story)
    return Story.start(content_from(PACK), 0, options)[0]


def enact(game, *effects):
    game.events = []
    game.enact(Context(game.hero), tuple(map(parse_effect, effects)))
    game.changed().verify()
    return game.events


def is_so(game, condition):
    return holds(game, Context(game.hero), (parse_condition(condition),))


def raid(game, place, card):
    game.hero.place = place
    return game.changed().do(f"raid {card}")


def calm(game):
    """Answer whatever a victory asks."""
    while game.legal() and game.asked not in ("move", "scene", "last_stand"):
        game.do(game.legal()[0])
    return game


def after_a_walk(*heroes):
    game = begin(*heroes).deal()
    game.state.entered = (1,)
    for hero in game.state.heroes:
        hero.place = game.neighbours("town")[0]
    while game.asked == "move":
        game.changed().do("rest")
    return game


def test_a_region_is_named_two_days_before_it_is_taken_and_won_back_by_beating_its_patrol():
    game = begin()
    warning = only(enact(game, "seize 1"), "contest")
    assert (warning.fate, warning.day) == ("threatened", 3)
    assert not told(game.wait_until(2), "contest")
    assert only(game.wait_until(3), "contest").fate == "taken"
    game.hero.place = place = game.state.world.clearings_in(warning.region)[0]
    assert is_so(game, "held") and is_so(game, "seized = 1")
    foretold = regions.patrol(game, place)
    assert only(game.changed().do("rest"), "patrol").foes == foretold and set(foretold) == {"imp"}
    game.fight()
    assert is_so(game, "seized = 0") and is_so(game, "freed = 1")


def test_it_never_takes_a_settlement_or_its_own_lair_and_a_threat_can_be_seen_off():
    game = begin()
    enact(game, "directions ashby", "seize 20")
    spared = [game.state.nemesis.lair, *game.state.settlements]
    threatened = dict(game.state.war.threatened)
    assert threatened and not {regions.region_of(game, p) for p in spared} & threatened.keys()
    assert {event.fate for event in enact(game, "liberate 20")} == {"saved"}
    assert not told(game.wait_until(4), "contest")


def test_a_camp_keeps_its_region_until_the_lieutenant_is_beaten():
    game = begin()
    enact(game, "send camper", "liberate 1")
    assert is_so(game, "seized = 1") and is_so(game, "abroad camper")
    raid(game, game.state.war.posts["camper"].place, "camper")
    game.fight()
    assert is_so(game, "ousted camper") and is_so(game, "seized = 0") and is_so(game, "fame = 2")
    assert not enact(game, "send camper")


@pytest.mark.parametrize(("day", "fortune"), [(2, "thriving"), (4, "besieged"), (5, "fallen")])
def test_a_siege_runs_its_course_and_is_relieved_without_a_blow(day, fortune):
    game = begin()
    enact(game, "send sapper")
    game.wait_until(day)
    assert fortune_of(game, "ashby") == fortune
    raid(game, game.state.war.posts["sapper"].place, "sapper")
    game.do("try bribe")
    assert fortune_of(game, "ashby") == "thriving" and not game.state.war.posts
    assert "Got past Bailiff (*Bribe*). Got rid of **Sapper**." in chronicle(game)


@pytest.mark.parametrize(("day", "fortune"), [(4, "thriving"), (5, "fallen")])
def test_its_end_lifts_a_siege_but_does_not_undo_a_sack(day, fortune):
    game = begin()
    enact(game, "send sapper", "send camper", "seize 1")
    game.wait_until(day)
    enact(game, "settle pay")
    assert fortune_of(game, "ashby") == fortune
    assert not (game.state.dens or game.state.war.held or game.state.war.threatened)
    assert is_so(game, "ended doom") and not is_so(game, "slain doom")


def test_town_is_besieged_for_want_of_anywhere_else_and_never_sacked():
    game = begin()
    enact(game, "sack ashby", "send sapper")
    game.wait_until(7)
    assert fortune_of(game, "town") == "besieged"


def test_rumours_tell_the_lair_and_then_the_ways():
    game = begin()
    assert nemesis.secrets_left(game) == 2
    assert told(enact(game, "rumour"), "lair") and not is_so(game, "clued pay")
    assert only(enact(game, "rumour"), "way").way == "pay"
    assert is_so(game, "clued pay") and not nemesis.has_secret(game)


def test_a_chapter_paces_the_omens():
    assert nemesis.next_omen_day(begin()) == 6
    assert nemesis.next_omen_day(begin(story="slow")) == 12


def test_a_hero_who_never_left_town_is_warned_and_loses_unasked():
    game = begin()
    events = game.wait_until(9)
    assert [event.days for event in told(events, "nemesis_nears")] == [3, 1, 0]
    assert game.state.ending == "time"
    assert [entry.id for entry in epilogue(game)] == ["lost", "any"]
    assert "> It moves in." in chronicle(game)


def test_heroes_who_are_away_come_to_the_last_stand_and_may_kill_it():
    game = after_a_walk("mason", "dancer")
    assert legal(game) == ["stand", "yield"]
    game.do("stand")
    assert {hero.place for hero in game.state.heroes} == {"town"} and game.state.battle
    game.fight()
    assert calm(game).asked == "scene" and is_so(game, "slain doom") and is_so(game, "last_stand")
    game.do("choose eat")
    assert game.outcome(0) == "won"


def test_a_hearing_at_the_last_stand_can_be_left_but_not_for_ever():
    game = after_a_walk()
    game.state.tally["fame"] = 1
    game.do("stand", "try knock", "choose leave")
    other = game.clone()
    game.do("stand", "try knock", "choose pay", "choose eat")
    assert game.outcome(0) == "won" and [entry.id for entry in epilogue(game)] == ["paid"]
    other.do("stand", "try knock", "choose leave")
    assert other.state.ending == "time"


def test_yielding_loses():
    game = after_a_walk()
    game.do("yield")
    assert game.state.ending == "time"


def test_the_player_chooses_when_to_go_to_the_ending_and_lingering_costs_no_score():
    game = begin()
    assert game.refusal("finish").rule == "not_won"
    enact(game, "settle pay")
    assert len(told(game.wait_until(3), "goals_met")) == 1 and not game.state.ending
    other = game.clone()
    game.do("finish", "choose eat")
    assert game.outcome(0) == "won"
    assert campaign.score_parts(game)["days"] == 7 * game.settings.adventure.score_day
    other.do("finish", "choose choke")
    assert other.outcome(0) == "lost"


@pytest.mark.parametrize("bot", ["expert", "peaceful"])
def test_bots_stand_settle_and_finish(bot):
    game, rng = after_a_walk(), Rng(0)
    game.state.tally["fame"] = 1
    game = Adventure(game.content, game.state)
    for _ in range(20):
        if game.legal():
            game.apply(choose(game, bot, rng))
    assert game.outcome(0) == "won"
    assert bot == "expert" or is_so(game, "settled pay")


def test_the_screens_tell_the_war_and_the_epilogue():
    pack = PACK.replace('day = 6, text = "Thunder."', 'day = 1, text = "Thunder.", do = [DO]')
    pack = pack.replace("DO", '"send sapper", "send camper", "seize 1", "clue pay", "fame 1"')
    options = AdventureOptions(heroes=("mason",), campaign="war", names=("Wat",))
    player = Player(Session.start("adventure", content_from(pack), 0, options))
    assert "Sapper will besiege Ashby on day 3." in player.opening
    journal = player.type("journal all")
    for line in ("put an end to Doom", "Done: Be known.", "will be taken on day 3", "Camper"):
        assert line in journal
    assert "All is ready" in journal
    while player.session.game.day < 8:
        player.type("rest")
    assert player.detail("raid doom").startswith('Doom: you can first try "Knock" (Paying); in')
    for line in ("raid doom", "try knock"):
        player.type(line)
    assert "Come home." in player.type("choose pay") and "finish" in player.options()
    player.type("finish")
    assert "Town: It is poorer." in player.type("choose eat")
    story = chronicle(player.session.game)
    assert story.startswith("# Wat: War")
    assert "*Office*: Pay up. It smiles. Put an end to **Doom**, and not by killing." in story
    assert "**Ashby fell**" in story and "**Town.** It is poorer." in story


def test_a_game_is_saved_and_loaded_at_each_step_from_the_siege_to_the_closing_scene():
    omen = 'day = 1, text = "Thunder.", do = ["send sapper", "seize 1", "fame 1"]'
    content = content_from(PACK.replace('day = 6, text = "Thunder."', omen))
    session = Session.start("adventure", content, 0, AdventureOptions(campaign="war"))
    session.game.state.entered = (1,)
    for line in ("stand", "try knock", "choose pay", "choose eat"):
        while session.legal().count("rest"):
            session.play("rest")
        session.save("war")
        session.close()
        state, session = session.game.state, Session.load("war")
        assert session.game.state.war == state.war and session.game.state.agenda == state.agenda
        session.play(line)
    session.close()
    assert session.outcome() == "won"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('creatures = ["imp"]', "", "it holds no region"),
        ('if = ["fame >= 1"]', 'if = ["ready pay"]', "cannot test `ready`"),
        ('finale = "feast"', "", "no scene to be summoned to"),
        ("[scene.feast]", f"{UNFOCUSED}\n[scene.feast]", "no nemesis whose story"),
        ("[lieutenant.camper]", "[lieutenant.doom]", "`raid` names either"),
    ],
)
def test_bad_packs_are_refused(old, new, cause):
    with pytest.raises(PackError) as caught:
        content_from(PACK.replace(old, new))
    assert cause in str(caught.value)


def test_the_manuals_example_plays():
    page = (Path(__file__).parents[3] / "docs/world/nemeses.md").read_text(encoding="utf-8")
    content = content_from(re.search(r"```toml\n(.*?)```", page, re.S)[1], ("base",))
    game = Adventure.start(content, 1, AdventureOptions(campaign="rent-week"))[0]
    while game.day < 9:
        play(game, "rest")
    game.state.tally["gold"] = 30
    game.enact(Context(game.hero), (parse_effect("oust agent"),))
    for line in ("rest", "raid arrears", "try knock", "choose pay", "finish", "choose stay"):
        play(game, line)
    assert game.outcome(0) == "won" and "He has the roof seen to." in chronicle(game)


@pytest.mark.parametrize("story", ["standard", "short"])
@pytest.mark.parametrize("seed", range(4))
def test_in_base_a_hero_who_only_rests_is_never_asked_anything(base, story, seed):
    game = Adventure.start(base, seed, AdventureOptions(campaign=story))[0]
    while game.legal():
        assert game.task.kind == "move"
        play(game, "rest")
    game.verify()
    assert game.state.ending == "time"


@pytest.mark.parametrize(
    ("way", "approach", "choice"),
    [
        ("homage-paid", "bring-the-rent", "kneel"),
        ("abdication", "serve-the-paper", "swear"),
        ("possession", "bring-suit", "graves"),
    ],
)
def test_each_way_ends_the_pale_king(base, way, approach, choice):
    games = (Story.start(base, n, AdventureOptions(campaign="standard"))[0] for n in range(99))
    game = next(game for game in games if game.state.nemesis.card == "homage")
    enact(game, "rumour")
    game.state.war.ousted, game.state.war.freed = ("assessor", "lord-marshal"), 3
    game.state.tally |= {"gold": 120, "fame": 50}
    game.state.standing["lantern"] = 2
    assert not is_so(game, f"ready {way}")
    game.state.war.reached = ("kings-secret", "kings-name", "kings-hold")
    game.hero.gains["wits"] = 30
    raid(game, game.state.nemesis.lair, "homage")
    game.do(f"try {approach}", f"choose {choice}")
    assert is_so(game, f"settled {way}") and not game.state.tally["kills"]


def test_the_pale_king_fights_on_without_his_crown(base):
    games = (Story.start(base, n, AdventureOptions(campaign="standard"))[0] for n in range(99))
    game = next(game for game in games if game.state.nemesis.card == "homage")
    enact(game, "rumour", "hp 3000", "strength 3", "item falchion")
    game.do("equip falchion")
    raid(game, game.state.nemesis.lair, "homage")
    events = game.fight()
    assert any("uncrowned" in str(event.to_json()) for event in events)
    assert is_so(game, "slain homage")


def test_a_story_ousts_a_lieutenant_and_ends_the_menace():
    relief = '[scene.relief]\nname = "Relief"\ntext = "Bells."\nwhen = "oust"\nabout = "camper"\n'
    options = AdventureOptions(heroes=("mason",), campaign="war")
    game = Story.start(content_from(PACK + relief), 0, options)[0]
    enact(game, "send camper", "oust camper")
    assert is_so(game, "ousted camper") and is_so(game, "fame = 2") and is_so(game, "menace doom")
    assert only(game.do("rest"), "scene").scene == "relief"
    enact(game, "fame 1", "settle pay")
    assert not is_so(game, "menace doom")
