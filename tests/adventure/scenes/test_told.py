"""What the player reads of a story, and what they never do."""

import json
import re

from realm.prose.casting import narrated
from realm.prose.encounters import choice_gist
from realm.storage.packs import load_packs
from tests.adventure.scenes.story import LIGHT, TO_THE_SHIP, scene, start
from tests.adventure.vale import CARDS, LAND
from tests.docs.pages import example
from tests.helpers import content_from, run_realm, write_pack

QUEST = """
[campaign.tale]
name = "Tale"
chapters = [{ name = "One", goals = ["marked sold-tea", "count faith >= 2"], aims = ["sell up"] }]
"""
PLAY = ("play", "--seed", 1, "--hero", "dancer", "--campaign", "tale", "--pack")


def test_a_scene_is_told_once_with_no_spoiler_and_again_on_resuming(tmp_path):
    pack, save = write_pack(tmp_path / "light", LAND + CARDS + LIGHT + QUEST), "light"
    asked = ["choose climb", "why", "journal", "help topics", "help a second cup", "help counters"]
    text = run_realm(*PLAY, pack, "--save", save, lines=[*TO_THE_SHIP, *asked]).stdout
    assert text.count("A bell is ringing") == text.count("The lamp is out") == 1
    assert text.count("It comes off the sea.") == 2 and "More of it comes." in text
    assert "Go to bed: this ends the game" in text and "sell up" in text
    assert not re.search("sold.tea|faith|wreck.night|pardoned|Second Cup|Driftwood|bug", text)
    resumed = run_realm("load", save).stdout
    assert resumed.count("The tower smells of breakfast.") == 1 and "The fog 3/3" in resumed


def test_pages_and_views_hold_no_spoiler_and_hints_win(tmp_path):
    pack = write_pack(tmp_path / "light", LAND + CARDS + LIGHT + QUEST)
    lines = [*TO_THE_SHIP, "page", "hint", "choose own", "hint"]
    replies = [
        json.loads(x) for x in run_realm(*PLAY, pack, "--json", lines=lines).stdout.splitlines()
    ]
    events = [event for reply in replies for event in reply["events"]]
    assert [e["command"] for e in events if e["type"] == "hint"] == ["choose own", "choose climb"]
    [page] = [event["page"] for event in events if event["type"] == "page"]
    assert page["blocks"][0]["kind"] == "passage"
    shown = json.dumps([page, *(reply["view"] for reply in replies)])
    assert not re.search("sold.tea|faith|wreck.night", shown)


def test_a_role_is_named_with_its_pronouns_and_verbs():
    twins = '[ally.twins]\nname = "The Twins"\ncost = 1\ndamage = 1\nhp = 1\n'
    content = start(twins + scene("a", 'cast.x = "hireling"')).content
    text = "{x} {x.nods/nod}. {x.they} {x.is/are} sure of {x.themself}."

    def told(*roles):
        return narrated(content, content.scene["a"], roles, text)

    assert told(("x", "mule")) == "Mule nods. They are sure of themself."
    assert told(("x", "twins")) == "The Twins nod. They are sure of themselves."
    assert told().startswith("Someone nods.")


def test_a_surprise_hides_a_reward_but_not_its_cost():
    box = 'choices.open = { text = "Open", do = ["pay 2", "item vest"], surprise = true }'
    content = start(scene("a", box)).content
    assert choice_gist(content, content.scene["a"].choices["open"]) == "pay 2 gold"


def test_two_packs_have_a_mark_each_unless_one_only_tests_it(tmp_path):
    def pack(name, *fields):
        toml = scene(name, 'when = "rest"', 'if = ["marked met"]', *fields)
        return write_pack(tmp_path / name, toml, pack_id=name)

    sets = 'do = ["mark met"]'
    scenes = load_packs([pack("one", sets), pack("two", sets), pack("three")]).scene
    assert scenes["one"].if_ == scenes["three"].if_ != scenes["two"].if_
    assert scenes["two"].if_[0].ref == scenes["two"].do[0].ref


def test_the_authors_example_loads():
    assert content_from(example("docs/world/scenes.md"), ("base",)).ending["mill"].won
