"""Where people are, what they say and remember, and companions."""

import re
from collections import Counter

import pytest

from realm.adventure.heroes import hirelings
from realm.adventure.heroes.sheet import holds
from realm.adventure.people import directory, talking
from realm.adventure.people.feature import FEATURE
from realm.adventure.rules.context import Context
from realm.adventure.upgrades.decks import stocks
from realm.storage.packs.problems import PackError
from realm.storage.phrases import parse_condition, parse_effect
from tests.adventure.scenes.story import opened, scene, start
from tests.adventure.vale import CARDS, LAND, only, told
from tests.docs.pages import example
from tests.helpers import content_from, legal, run_realm, write_pack

FOLK = """
[person.ada]
name = "Ada Loom"
pronouns = "she"
home = "town"
wants = "wool"
friends = ["bo"]
greetings = [{ if = ["fame >= 1"], text = "Famous." }, { one_of = ["Morning.", "Again."] }]
answers.bo = "A fool."
answers.jar = { name = "the blue jar", text = "Take it.", do = ["gold 5"] }

[person.bo]
name = "Bo"
route = ["wild"]

[ally.page]
name = "Page"
cost = 0
wage = 0
damage = 1
hp = 1
copies = 0

[person.cy]
name = "Cy"
pronouns = "he"
ally = "page"
opinions = [
    { when = "slay", about = "beast", regard = -1, repeat = true, says = "Poor thing." },
    { if = ["fame >= 9"], regard = -3, says = "You have changed." },
]
"""


def enact(game, *effects):
    game.events = []
    game.enact(Context(game.hero), tuple(parse_effect(each) for each in effects))
    return game.changed().events


def so(game, condition):
    return holds(game, Context(game.hero), (parse_condition(condition),))


def said(events):
    return [event.text for event in told(events, "spoke")]


def test_greetings_take_turns_and_a_new_one_is_news():
    game = start(FOLK)
    assert not so(game, "met ada") and so(game, "with ada")
    assert said(game.do("talk ada", "talk ada")) == ["Morning.", "Again."]
    assert game.state.turn == 1 and so(game, "met ada")
    game.wait_until(2)
    assert not talking.has_news(game, game.hero, "ada")
    enact(game, "fame 1")
    assert talking.has_news(game, game.hero, "ada")
    assert said(game.do("talk ada")) == ["Famous."]
    assert not talking.has_news(game, game.hero, "ada")


def test_a_repeating_scene_cannot_be_farmed_and_hides_no_new_one():
    tip = scene("tip", 'when = "talk"', "repeat = true", "priority = 1", 'do = ["gold 1"]')
    game = start(FOLK + tip + scene("plea", 'when = "talk"', 'about = "ada"'))
    gold = game.gold
    assert opened(game.do(*["talk ada"] * 4)) == ["tip", "plea"]
    assert game.gold == gold + 1
    game.wait_until(2)
    assert opened(game.do("talk ada", "talk ada")) == ["tip"]


def test_an_answer_acts_once_and_needs_a_subject_and_goodwill():
    game = start(FOLK)
    gold = game.gold
    assert only(game.do("ask ada about jar"), "answered").text == "Take it."
    game.do("ask ada about jar", "ask ada about bo")
    assert game.gold == gold + 5 and game.view(0)["people"]["bo"]["met"] is False
    assert game.refusal("ask ada about cy").rule == "not_heard_of"
    assert game.refusal("ask ada about jar by bo").rule == "not_heard_of"
    assert game.refusal("talk cy").rule == "nobody_here"
    enact(game, "regard ada -2")
    assert game.refusal("ask ada about bo").rule == "will_not_say"
    assert said(game.do("talk ada")) == [""]


def test_friends_take_it_to_heart_and_bring_it_up_once():
    game = start(FOLK)
    assert [event.person for event in told(enact(game, "regard bo 3"), "regard")] == ["bo"]
    assert so(game, "regard ada = 1")
    assert only(game.do("talk ada", "talk ada"), "recalled").how == "helped"
    enact(game, "murder bo", "meet bo")
    assert so(game, "regard ada = -3") and not so(game, "alive bo") and not so(game, "with bo")
    assert [event.how for event in told(game.do("talk ada"), "recalled")] == ["dead", "wronged"]


def test_a_walker_keeps_to_the_paths_unless_hindered_or_lodged():
    game = start(FOLK)
    trail = [directory.whereabouts(game, "bo")]
    for day in range(2, 7):
        game.wait_until(day)
        trail.append(directory.whereabouts(game, "bo"))
        assert trail[-1] in (trail[-2], *game.neighbours(trail[-2]))
    assert len(set(trail)) > 1
    enact(game, "meet bo", "hinder bo 2")
    game.wait_until(8)
    assert so(game, "with bo")
    enact(game, "lodge bo")
    game.wait_until(12)
    assert so(game, "with bo")


def test_a_companion_objects_once_a_day_and_leaves_when_regard_runs_out():
    game = start(FOLK)
    enact(game, "ally page")
    for foe in ("crab", "stoat", "stoat"):
        game.fire(Context(game.hero, other=foe), "slay")
    assert said(game.events) == ["Poor thing."] and so(game, "regard cy = -1")
    enact(game, "fame 9")
    events = game.do("rest")
    assert said(events) == ["You have changed."] and only(events, "befell").what == "left"
    assert not game.hero.allies and "talk cy" in legal(game)
    assert only(enact(game, "ally page"), "befell").what == "absent"


def test_a_companion_slain_is_mourned_by_name_and_stays_dead():
    grave = scene("grave", 'when = "companion_death"', 'cast.x = "companion"', text="{x}")
    wolf = '[monster.wolf]\nname = "Wolf"\ndanger = 1\ndamage = 1\nhp = 9\n'
    game = start(FOLK + grave + wolf + scene("b", 'when = "rest"', 'do = ["summon wolf"]'))
    enact(game, "ally page")
    events = game.do("rest")
    while game.state.battle:
        events += game.do(
            next((m for m in legal(game) if m.startswith("take") and "page" in m), legal(game)[0])
        )
    while game.asked != "move":
        events += game.do("pass")
    assert told(events, "scene")[-1].roles == (("x", "cy"),)
    assert not so(game, "alive cy")
    assert game.unaffordable(Context(game.hero), (parse_effect("ally page"),))


def test_a_pack_without_people_has_none_and_an_edit_can_remove_them():
    game = start(FOLK)
    game.do("talk ada")
    enact(game, "regard bo 2")
    plain = game.moved_to(start("").content)
    plain.verify()
    assert FEATURE not in plain.steps.features and "people" not in plain.view(0)
    assert not plain.state.people.lives and not plain.state.people.walks


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('home = "twon"', "no settlement, site or region `twon`"),
        ('home = "town"\nroute = ["wild"]', "a `home` or a `route`"),
        ('home = "town"\nif = ["with x"]', "comes round to `with x`"),
        (
            'wants = "y"\nsatisfied = ["with y"]\n[person.y]\nname = "Y"\nif = ["satisfied x"]',
            "comes round to `satisfied x`",
        ),
        ('answers.lamp = "Hm."', "give the answer a name"),
        ('answers.x = { name = "x", text = "Hm.", do = ["pay 1"] }', "asking is free"),
        ('opinions = [{ says = "Hm." }]', "nothing calls for this opinion"),
        ('opinions = [{ when = "hit", says = "Hm." }]', "no trigger `hit`"),
        ('opinions = [{ when = "slay", about = "baest", says = "Hm." }]', "never about `baest`"),
        ('ally = "mule"', "a companion is one person"),
        ('route = ["wild"]\nrival.warns = [3]', "warns"),
        ("rival = {}", "counts only with `route`"),
        ('route = ["wild"]\nrival.warns = ["{price}"]', "nothing fills in"),
    ],
)
def test_a_faulty_person_is_refused(fields, message):
    with pytest.raises(PackError) as caught:
        content_from(f'{LAND}{CARDS}[person.x]\nname = "X"\n{fields}\n')
    assert message in str(caught.value)


def test_people_are_named_as_a_player_would_and_outlast_a_save(tmp_path):
    pack = write_pack(tmp_path / "folk", LAND + CARDS + FOLK)
    lines = ["talk to loom", "ask Ada about the blue jar", "ask ada about bo"]
    text = run_realm("play", "--seed", 1, "--pack", pack, "--save", "folk", lines=lines).stdout
    assert (
        "Ada Loom: Morning." in text and "Take it." in text and re.search("Bo is at .*path", text)
    )
    resumed = run_realm("load", "folk", lines=["journal", "talk ada"]).stdout
    assert "Ada Loom: here; wants wool; has no view of you yet" in resumed and "Again." in resumed


def test_the_example_for_authors_loads():
    content = content_from(example("docs/world/people.md"), ("base",))
    assert content.person["vane"].rival.patience == 3


def test_a_companion_follows_until_they_depart():
    game = start(FOLK)
    assert not so(game, "follows cy")
    enact(game, "ally page")
    assert so(game, "follows cy") and not so(game, "gone cy")
    enact(game, "depart cy")
    assert so(game, "gone cy") and so(game, "alive cy") and not so(game, "follows cy")
    assert not game.hero.allies


def test_a_person_is_satisfied_once_they_have_what_they_want():
    game = start(FOLK.replace('wants = "wool"', 'wants = "wool"\nsatisfied = ["has vest"]'))
    assert not so(game, "satisfied ada")
    enact(game, "item vest")
    assert so(game, "satisfied ada") and not so(game, "satisfied bo")


@pytest.mark.parametrize("parting", ["dies cy", "depart cy", "lodge cy", "regard cy -5", "fight"])
def test_no_tavern_card_goes_astray_with_a_hired_companion(parting):
    game = start(FOLK.replace("copies = 0", "copies = 1") + "[settings.town]\nbenches = 4\n")
    game.do("hire page")
    if parting == "fight":
        hirelings.part(game, game.hero, game.hero.allies[0], None)
    else:
        enact(game, parting)
    game.do("rest")
    tavern = list(stocks(game))[-1]
    assert not game.hero.allies and tavern.held() == Counter(tavern.whole)


def test_a_companion_starts_with_only_one_hero():
    twins = "".join(f'[hero.{k}]\nname = "{k}"\nhp = 9\nallies = ["page", "mule"]\n' for k in "ab")
    parties = [hero.allies for hero in start(FOLK + twins, "a", "b").state.heroes]
    assert [[ally.id for ally in party] for party in parties] == [["page#1", "mule#2"], ["mule#3"]]
