"""When scenes open, what they remember, and how they end."""

import pytest

from realm.adventure.encounters.dealer import encounter_cards
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.rules.context import Context
from realm.bots.adventure import BOTS
from realm.bots.seat import Seat
from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.storage.phrases import parse_effect, write_effect
from tests.adventure.scenes.story import LIGHT, TO_THE_SHIP, opened, scene, start
from tests.adventure.vale import CARDS, LAND, told
from tests.helpers import content_from, legal

ON_REST, AGAIN = 'when = "rest"', "repeat = true"
GRIT = '[counter.grit]\nname = "Grit"\nstart = 2\neach = true\n'


def test_the_story_runs_to_a_won_ending():
    game = start()
    assert opened(game.do("rest")) == ["haar"]
    assert opened(game.do("rest")) == ["plea"]
    assert legal(game) == ["choose give", "choose cheat"]
    assert opened(game.do("choose cheat")) == []
    assert game.state.story.counts["faith"] == -2
    assert opened(game.do("rest", "rest")) == ["haar", "haar"]
    assert game.view(0)["counters"] == {"fog": 3}
    assert told(game.do("rest"), "scene")[0].lines == (0, 2)
    assert set(legal(game)) == {"choose own", "choose sleep"}
    events = game.do("choose own")
    assert opened(events) == ["pardoned", "wreck-night"]
    assert told(events, "scene")[1].lines == (0,)
    assert game.refusal("choose own").facts["offers"] == ["climb", "sleep"]
    assert [event.ending for event in told(game.do("choose climb"), "ending")] == ["lit"]
    assert (game.outcome(0), legal(game), game.state.agenda) == ("won", [], [])


def test_a_lost_ending_loses():
    game = start()
    game.do(*TO_THE_SHIP, "choose sleep")
    assert game.outcome(0) == "lost"


def test_scenes_open_in_order_after_the_rest_of_their_list_and_its_fight():
    lead = scene("lead", ON_REST, 'do = ["scene one", "scene two", "summon stoat", "gold 1"]')
    game = start(lead + scene("one") + scene("two"))
    events = game.do("rest")
    assert (opened(events), game.asked) == (["lead"], "fight")
    events = game.fight()
    while game.asked != "move":
        events += game.do(game.legal()[0])
    assert opened(events) == ["one", "two"]
    assert events.index(told(events, "change")[-1]) < events.index(told(events, "scene")[0])


def test_dawn_is_one_firing_for_a_party():
    dawns = scene("lark", 'when = "dawn"', AGAIN) + scene("wren", 'when = "dawn"', AGAIN)
    assert len(opened(start(dawns, "dancer", "mason").wait_until(3))) == 2


def test_a_cooldown_and_an_appointment_count_days():
    bell = scene("bell", ON_REST, AGAIN, "cooldown = 2", 'do = ["later echo 1"]')
    game = start(bell + scene("echo"))
    assert [opened(game.wait_until(day)) for day in (2, 3, 4)] == [
        ["bell", "echo"],
        [],
        ["bell", "echo"],
    ]


def test_a_dealt_scene_stops_fitting_once_it_has_opened():
    game = start(scene("stile", "danger = 1"))
    assert opened(game.deal("stile").do("go 1a")) == ["stile"]
    assert told(game.deal("stile").do("hunt"), "deal")[0].revealed[0].fate == "unfit"


def test_slaying_a_named_monster_opens_its_scene():
    game = start(scene("pelt", 'when = "slay"', 'about = "stoat"', 'if = ["kills >= 1"]'))
    assert opened(game.deal("stoat").do("go 1a") + game.fight()) == ["pelt"]


def test_a_quest_takes_a_turn_on_the_way():
    errand = (
        '[quest.errand]\nname = "Errand"\ntask = "deliver"\nboard = true\nreward = ["fame 2"]\n'
    )
    turn = scene("turn", 'when = "midway"', 'about = "errand"', 'do = ["finish errand"]')
    game = start(errand + turn)
    game.do("accept errand")
    route = game.state.world.route("town", game.state.journal["errand"].place, lambda _: 1)
    assert opened(game.do(f"go {route[1]}")) == ["turn"]
    assert game.state.tally["fame"] == 2


def test_each_hero_spends_their_own_counter_and_it_can_be_an_amount():
    dig = 'choices.dig = { text = "Dig", do = ["gold count grit + 1", "spend grit 2"] }'
    game = start(GRIT + scene("pit", ON_REST, AGAIN, dig), "dancer", "mason")
    gold = game.gold
    game.do("rest", "choose dig", "rest", "choose dig")
    assert game.gold == gold + 6
    game.do("rest")
    assert game.asked == "move"


@pytest.mark.parametrize("text", ["gold -count a-1 -2", "heal count grit +1", "wound 25%"])
def test_amounts_are_written_as_they_are_read(text):
    assert write_effect(parse_effect(text)) == text


def test_a_share_of_hit_points_rounds_up():
    game = start(scene("fall", ON_REST, 'do = ["wound 30%"]'))
    game.do("rest")
    assert game.hero.wounds == 3


def test_a_stat_improves_a_chance_and_the_choice_is_remembered():
    leap = 'choices.leap = { text = "Leap", chance = 0, per = { agility = 50 }, then = ["fame 1"] }'
    after = scene("after", ON_REST, 'if = ["chose gap.leap", "seen gap"]')
    game = start(scene("gap", ON_REST, leap) + after)
    assert opened(game.do("rest", "choose leap", "rest")) == ["gap", "after"]
    assert game.state.tally["fame"] == 1
    assert [(d.card, d.choice) for d in game.state.story.decisions] == [("gap", "leap")]


def test_a_role_must_be_cast_and_then_stands_in_effects():
    cast = 'cast.gift = { is = "item", among = ["vest"] }'
    game = start(scene("beggar", ON_REST, cast, 'do = ["give {gift}"]'))
    assert opened(game.do("rest")) == []
    assert opened(game.carrying("vest").do("rest")) == ["beggar"]
    assert "vest" not in game.hero.items()


def test_a_roll_follows_its_weights():
    results = '[{ weight = 9, do = ["fame 1"] }, { do = ["notoriety 1"] }]'
    roll = f'[roll.die]\nname = "Die"\nresults = {results}\n'
    game = start(roll + scene("cup", ON_REST, AGAIN, 'do = ["roll die"]'))
    game.do(*["rest"] * 100)
    tally = game.state.tally
    assert tally["fame"] + tally["notoriety"] == 100 and 2 <= tally["notoriety"] <= 20


def test_a_loop_that_check_cannot_see_is_stopped_without_a_trace():
    shut = 'choices.out = { text = "Out", if = ["fame >= 9"] }'
    game = start(scene("well", ON_REST, shut, 'do = ["gold 1", "scene well"]'))
    gold, events = game.gold, game.do("rest")
    assert told(events, "cut_off") and (game.gold, game.asked) == (gold, "move")


def test_the_deal_can_be_biased():
    game = start(scene("stile", "danger = 3"))
    game.deal("stoat", "stoat", "stile")
    game.enact(Context(game.hero), (parse_effect("lure scene"),))
    assert opened(game.do("go 1a")) == ["stile"]
    game.enact(Context(game.hero), (parse_effect("repel stoat 1"),))
    assert told(game.deal("stoat").do("hunt"), "deal")[0].revealed[0].fate == "unfit"


def test_shares_set_the_proportions_of_the_deck_and_a_deal_opens_one_scene():

    settings = "[settings.dealer]\nshares = { monster = 40, scene = 60 }\nscenes = 1\n"
    game = start(settings + "".join(scene(key, "danger = 1") for key in ("ash", "elm", "oak")))
    cards = encounter_cards(game.content)
    assert sum(key in game.content.monster for key in cards) / len(cards) == pytest.approx(0.4, 0.1)
    assert opened(game.deal("ash", "elm").do("go 1a")) == ["ash"]


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        (scene("a", 'do = ["scene b"]') + scene("b", 'do = ["scene a"]'), "without end"),
        (scene("a", 'do = ["scene nowhere"]'), "no scene `nowhere`"),
        (scene("a", 'when = "hit"'), "no trigger `hit` opens a scene"),
        (scene("a", 'when = "slay"', 'about = "stout"'), "no monster `stout`"),
        (scene("a", ON_REST, 'if = ["chose a.b"]'), "no choice `a.b`"),
        (scene("a", 'cast.x = { is = "hireling", tag = "elf" }'), "can never be cast"),
        (scene("a", 'cast.x = "hireling"', 'do = ["give {x}"]'), "`x` is an ally"),
        (scene("a", 'cast.x = "hireling"', text="{y} waves."), "no role `y`"),
        (scene("a", "cooldown = 2"), "only with `repeat`"),
        ('[counter.c]\nname = "C"\nstart = 4\nmost = 3\n', "`start = 3`"),
    ],
)
def test_a_faulty_story_is_refused_with_its_cause(toml, cause):
    with pytest.raises(RealmError) as caught:
        start(toml)
    assert cause in str(caught.value)


def test_a_quest_is_heard_of_as_it_starts_and_as_it_fails():
    errand = '[quest.errand]\nname = "Errand"\ntask = "deliver"\nboard = true\n'
    doubt = scene("doubt", 'when = "accept"', 'if = ["pursuing errand"]', 'do = ["fail errand"]')
    game = start(errand + doubt + scene("shame", 'when = "fail"', 'if = ["since doubt = 0"]'))
    assert opened(game.do("accept errand")) == ["doubt", "shame"]


def test_a_story_can_be_edited_under_a_scene():
    game = start()
    game.do("rest", "rest")
    edited = start(LIGHT.replace("choices.give", "choices.lend").replace("most = 3", "most = 0"))
    moved = game.moved_to(edited.content)
    assert legal(moved) == ["choose lend", "choose cheat"]
    assert moved.view(0)["counters"] == {"fog": 0}
    assert game.moved_to(start(LIGHT.replace("scene.plea", "scene.ask")).content).asked == "move"


def test_the_expert_leaves_a_scene_that_leads_back_to_itself():

    again = 'choices.ask = { text = "Ask", do = ["xp 1", "scene inn"] }'
    game = start(scene("inn", ON_REST, again, 'choices.leave = { text = "Leave" }'))
    game.do("rest")
    for _ in range(3):
        if game.asked == "scene":
            game.do(BOTS["expert"](Seat(game), Rng(1)))
    assert game.asked == "move" and game.state.story.chosen["inn.leave"] == 1


def test_every_hero_has_an_opening_after_the_start_scene():
    pack = scene("muster", 'when = "start"') + scene("oath") + scene("debt")
    for key, opening in (("squire", "oath"), ("clerk", "debt")):
        pack += f'[hero.{key}]\nname = "{key}"\nhp = 9\nopening = "{opening}"\n'
    options = AdventureOptions(("clerk", "dancer", "squire"))
    _, events = Adventure.start(content_from(LAND + CARDS + pack), 1, options)
    scenes = [(event.scene, event.hero) for event in told(events, "scene")]
    assert scenes == [("muster", "clerk"), ("debt", "clerk"), ("oath", "squire")]


def test_undo_does_not_pass_a_scene_that_luck_kept_shut():
    events = start(scene("fluke", 'when = "rest"', "chance = 1")).do("rest")
    assert not opened(events) and told(events, "surprise")
