"""The Workshop's pages, as data."""

import pytest

from realm.authoring.workshop import cards, stage
from realm.present.app.application import BadRequest
from realm.storage.packs.loading import read_packs
from tests.web.kit import commands, words


def test_cards_are_browsed_by_kind_and_searched(author):
    author = author()
    page = author.workshop(cards="", search="", most=2)
    counts = {each["kind"]: each["count"] for each in page["kinds"]}
    assert counts.items() >= {"hero": 2, "scene": 3, "monster": 1}.items()
    assert "campaign" not in counts and page["more"] == sum(counts.values()) - 2
    [rat] = author.workshop(cards="monster", search="FLOUR fat", most=9)["cards"]
    line = (author.folder / "cards.toml").read_text().split("\n").index("[monster.rat]") + 1
    assert rat["place"] == f"cards.toml:{line}" and rat["card"]["figures"][0]["value"] == 9
    assert not author.workshop(cards="hero", search="flour", most=9)["cards"]


def test_a_scene_offers_just_what_it_tests_with_its_own_conditions_met(author):
    scene = author().workshop(scene="miller")
    assert {field["name"]: field["value"] for field in scene["fields"]} == {
        "hero": "carter",
        "seen sack": "on",
        "count debt": "2",
        "marked floury": "",
        "chose sack.keep": "",
        "has lamp": "",
        "gold": "",
    }
    assert scene["unsettable"] == ["night"]


def test_a_jump_opens_the_scene_with_that_state_and_leaves_the_save(author):
    author = author("sack", save="tale")
    boxes = dict.fromkeys(["marked floury", "chose sack.keep", "has lamp"], "on")
    state = {"hero": "clerk", "count debt": "3", "gold": "49", **boxes}
    assert author.workshop(jump="miller", state=state) == {}
    view = author.application.session.view()
    assert view["counters"] == {"debt": 3} and author.state()["tally"]["gold"] == 49 + 1
    assert "choose settle" in commands(author.reply) and "sleeve" in author.shown()
    assert "Clerk" in words(list(author.reply["panels"].values()))
    author.workshop(jump="miller", state=state | {"gold": "48", "marked floury": ""})
    assert "choose settle" not in commands(author.reply) and "sleeve" not in author.shown()
    assert author.status().items() >= {"trial": True, "kept": "tale"}.items()
    assert author.workshop(do="back") == {} and author.reply["page"]["title"] == "A Sack"


@pytest.mark.parametrize(
    ("scene", "state", "cause"),
    [
        ("miler", {}, "miller"),
        ("miller", {"count debt": "9"}, "stops at 3"),
        ("miller", {"gold": "1e9"}, "whole number"),
        ("miller", {"hero": "king"}, "king"),
        ("miller", {"fame": "2"}, "does not test fame"),
    ],
)
def test_a_bad_jump_names_its_cause_and_keeps_the_game(author, scene, state, cause):
    author = author("sack")
    assert cause in author.workshop(jump=scene, state=state)["error"]
    assert author.reply["page"]["title"] == "A Sack"


def test_what_no_page_would_send_is_refused(author):
    preview = author().preview
    for request in ([], {}, {"do": "delete"}, {"jump": "sack", "state": {"hero": 1}}):
        with pytest.raises(BadRequest):
            preview.handle(request)


def test_the_graph_gives_each_part_a_place_of_its_own(author):
    author = author()
    graph = author.workshop(graph="")
    spots = {node["key"]: (node["column"], node["row"]) for node in graph["nodes"]}
    assert len(set(spots.values())) == len(spots) == 6
    assert spots["scene.sack"][0] < spots["scene.miller"][0] < spots["ending.mill"][0]
    links = [(link["source"], link["target"], link["choices"]) for link in graph["links"]]
    assert ("scene.miller", "ending.mill", "marry") in links
    assert len(author.workshop(graph="scene.notice")["nodes"]) == 1


def test_every_shipped_card_has_a_face_and_every_scene_a_stage():
    loaded = read_packs(["core", "tavern", "base"])
    page = cards.browse(loaded, lambda *_: None, "", "", 100_000)
    assert len(page["cards"]) > 1000 and all(each["card"]["name"]["text"] for each in page["cards"])
    for scene in list(loaded.content.scene.values())[::25]:
        state = {field.name: field.value for field in stage.stage_of(loaded.content, scene)[0]}
        assert stage.staged(loaded.content, scene.id, state).staging.scene == scene.id
