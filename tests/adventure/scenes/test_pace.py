"""A pace keeps unasked scenes apart."""

from realm.adventure.people import talking
from realm.adventure.rules.context import Context
from realm.storage.packs import load_packs
from realm.storage.phrases import parse_effect
from tests.adventure.scenes.story import opened, scene, start
from tests.adventure.vale import told
from tests.helpers import write_pack

PACE, DEALT = "pace = 3", "danger = 1"
ERRAND = '[quest.errand]\nname = "Errand"\ntask = "deliver"\nboard = true\nreward = ["fame 2"]\n'


def enact(game, *effects):
    game.enact(Context(game.hero), tuple(map(parse_effect, effects)))
    return game


def test_follow_ups_that_fall_due_together_open_one_to_a_turn():
    game = start("".join(scene(key, PACE) for key in "abc"))
    enact(game, "later a 0", "later b 0", "later c 0")
    assert [opened(game.do("rest")) for _ in range(4)] == [["a"], ["b"], ["c"], []]


def test_without_a_pace_they_open_at_once():
    game = enact(start(scene("a") + scene("b")), "later a 0", "later b 0")
    assert opened(game.do("rest")) == ["a", "b"]


def test_a_stranger_needs_a_lull_and_goes_back_unspent():
    game = start(scene("a", PACE, 'when = "rest"', "repeat = true"))
    assert [opened(game.do("rest")) for _ in range(6)] == [[], [], ["a"]] * 2


def test_a_dealt_stranger_goes_back_and_keeps_its_lure():
    game = enact(start(scene("stile", PACE, DEALT)), "lure scene")
    assert opened(game.deal("stile").do("go 1a", "rest")) == []
    assert game.state.story.lures == ("scene",)
    assert opened(game.deal("stile").do("hunt")) == ["stile"]


def test_the_dealers_pace_hastens_a_dealt_stranger_and_no_other():
    quick = "[settings.dealer]\npace = 1\n"
    game = start(quick + scene("stile", PACE, DEALT) + scene("nap", PACE, 'when = "rest"'))
    assert opened(game.do("rest")) == []
    assert opened(game.deal("stile").do("go 1a")) == ["stile"]


def test_a_stranger_gives_way_to_an_appointment():
    game = start(scene("stranger", PACE, 'when = "rest"') + scene("sequel", PACE))
    game.do("rest", "rest")
    assert opened(enact(game, "later sequel 0").do("rest")) == ["sequel"]


def test_a_deal_opens_its_follow_up_and_not_its_stranger():
    game = start(scene("ash", PACE, DEALT) + scene("elm", PACE, DEALT, 'if = ["marked sown"]'))
    enact(game, "mark sown").do("rest", "rest", "rest")
    assert opened(game.deal("ash", "elm").do("go 1a")) == ["elm"]


def halfway():
    turns = (scene(key, PACE, 'when = "midway"', f'about = "{key}"') for key in ("errand", "chore"))
    game = start(ERRAND + ERRAND.replace("errand", "chore") + "".join(turns))
    game.do("accept errand", "accept chore")
    game.state.story.midways = {"errand": 99, "chore": 99}
    first = next(place for place in game.neighbours("town") if game.danger(place))
    for entry in game.state.journal:
        assert game.state.journal[entry].place != first
    assert opened(game.do(f"go {first}")) == ["errand"]
    return game


def test_a_turn_in_a_quest_waits_for_the_next_arrival_in_the_wild():
    game = halfway()
    wild = game.hero.place
    assert opened(game.do("go town")) == []
    assert opened(game.do(f"go {wild}")) == ["chore"]


def test_a_quest_takes_no_turn_in_a_settlement_on_the_way():
    game = start(ERRAND + scene("turn", 'when = "midway"', 'about = "errand"'))
    wild = next(place for place in game.neighbours("town") if game.danger(place))
    game.do("accept errand")
    game.state.story.midways = {}
    game.do(f"go {wild}")
    game.state.story.midways = {"errand": 99}
    assert opened(game.do("go town")) == []
    assert opened(game.do(f"go {wild}")) == ["turn"]


def test_a_turn_that_waits_lapses_with_its_quest():
    game = enact(halfway(), "fail chore")
    assert opened(game.do("go town", f"go {game.hero.place}")) == []


def test_one_stranger_in_a_few_days_puts_a_story_forward_but_any_will_tell_it():
    folk = "".join(
        f'[person.{key}]\nname = "{key}"\nhome = "town"\n'
        + scene(f"{key}-tale", PACE, 'when = "talk"', f'about = "{key}"')
        for key in ("ada", "bo", "cy")
    )
    game = start(folk)
    assert not talking.holds_back(game, game.hero, "bo")
    game.do("talk ada")
    assert talking.holds_back(game, game.hero, "bo")
    assert opened(game.do("talk bo")) == ["bo-tale"]
    game.wait_until(3)
    assert talking.holds_back(game, game.hero, "cy")
    game.wait_until(4)
    assert not talking.holds_back(game, game.hero, "cy")


def test_a_pack_paces_only_its_own_scenes(tmp_path):
    slow = write_pack(tmp_path / "slow", scene("a") + scene("b", "pace = 0"), pack_id="slow")
    manifest = tmp_path / "slow" / "pack.toml"
    manifest.write_text(manifest.read_text().replace("[pack]", "[pack]\npace = 4"))
    scenes = load_packs([slow, write_pack(tmp_path / "quick", scene("c"), pack_id="quick")]).scene
    assert [scenes[key].pace for key in "abc"] == [4, 0, 0]


def test_travellers_can_be_counted_with_scenes():
    folk = "".join(
        f'[traveller.{key}]\nname = "{key}"\ndanger = 1\n'
        'choices.nod = { text = "Nod", do = ["xp 1"] }\n'
        for key in ("ada", "bo")
    )
    game = start("[settings.dealer]\nmeetings = 1\n" + folk + scene("sequel", PACE))
    assert len(told(game.deal("ada", "bo").do("go 1a", "pass"), "meet")) == 1
    events = enact(game, "later sequel 0").deal("bo").do("hunt")
    assert opened(events) == ["sequel"] and not told(events, "meet")


def test_a_traveller_is_not_met_twice_in_a_day():
    ada = '[traveller.ada]\nname = "Ada"\ndanger = 1\nchoices.nod = { text = "Nod" }\n'
    game = start("[settings.dealer]\nmeetings = 1\n" + ada)
    assert told(game.deal("ada").do("go 1a", "pass"), "meet")
    assert not told(game.deal("ada").do("hunt"), "meet")
    game.state.turn += game.content.settings.adventure.turns_per_day
    assert told(game.deal("ada").do("hunt"), "meet")
