"""The application, from the menu to the end of a game and back."""

import json
import random
import re
from collections import Counter

import pytest

from realm.adventure.options import AdventureOptions
from realm.core.games import DUELS, TAVERN_GAMES
from realm.present.app.application import BadRequest
from realm.present.app.markdown import titled_blocks
from realm.present.chrome import WORDS
from realm.present.page import as_data
from realm.storage.saves.reading import read_saved
from tests.helpers import write_pack
from tests.web.kit import SOLDIER, commands, words


def test_it_opens_on_the_menu_unless_the_hero_and_campaign_are_named(visit, saves_folder):
    reply = visit().reply
    assert reply["screen"] == "menu"
    assert commands(reply) == ["new", "tutorial", "tavern", "daily", "fame"]
    assert not saves_folder.exists()
    reply = visit(options=SOLDIER, seed=7).reply
    assert (reply["screen"], reply["game"], reply["saved"]) == ("game", "adventure", "soldier")
    assert "seed 7" in words(reply["news"])


def test_a_party_its_goals_and_a_deck_are_chosen_by_clicks(visit, saves_folder):
    visitor = visit(seed=3, save="tale")
    heroes = visitor.click("new")["page"]["actions"]
    assert heroes[0]["entry"] == ["hero", "soldier"]
    visitor.click("poacher", "heroes", "remove poacher")
    assert "done" not in commands(visitor.reply)
    assert visitor.type("done")["error"] == "Choose at least one hero."
    visitor.click("add tinker", "add soldier", "done", "goals")
    before = {meter["label"]: meter["value"] for meter in visitor.reply["page"]["blocks"][1:]}
    assert "more gold" not in commands(visitor.reply)
    assert "done" not in commands(visitor.click("less fame"))
    visitor.click("more gold", "done", "deck", "draft", "build")
    assert not {"add", "remove", "save"} & {*commands(visitor.reply)}
    card = next(each for each in commands(visitor.reply) if each.startswith("remove ")).split()[1]
    visitor.click(f"remove {card}", f"add {card}", "done", "ironman", "begin")
    saved = read_saved(saves_folder / "tale.json")
    assert saved.options.heroes == ("tinker", "soldier")
    assert saved.options.goals["gold"] == before["gold"] + 1
    assert saved.options.decks[0].draft and card in saved.options.decks[1].cards
    assert (saved.history.seed, saved.history.ironman) == (3, True)


@pytest.mark.parametrize("game", DUELS)
def test_a_duels_deck_is_built_by_clicks(visit, game, saves_folder):
    visitor = visit()
    ready = commands(visitor.click("tavern", game, "plain", "random"))[0]
    visitor.click("build", "back", "build", ready)
    card = next(each for each in commands(visitor.reply) if each.startswith("remove ")).split()[1]
    before = visitor.reply["page"]["status"]
    visitor.click(f"remove {card}")
    assert visitor.reply["page"]["status"] != before
    cards = visitor.reply["page"]["blocks"][-1]["cards"]
    assert all(each["rules"] and each["moves"] for each in cards)
    assert "done" not in commands(visitor.click("clear"))
    visitor.click("back", "build", ready, f"remove {card}")
    for other in [each[4:] for each in commands(visitor.reply) if each.startswith("add ")]:
        if other != card and "done" in commands(visitor.click(f"add {other}")):
            break
        if other != card:
            visitor.click(f"remove {other}")
    visitor.click("done")
    while visitor.reply["screen"] == "setup":
        visitor.type("")
    saved = read_saved(saves_folder / f"{game}.json")
    expected = Counter(saved.game.content.table(DUELS[game].decks)[ready].cards)
    assert Counter(saved.options.decks[0]) == expected - Counter([card]) + Counter([other])


def test_a_hero_is_named_in_a_field_and_one_who_leaves_takes_the_name_along(visit, saves_folder):
    visitor = visit(save="tale")
    assert not visitor.click("new", "soldier", "heroes", "add tinker", "done")["prompts"]
    assert visitor.click("name")["prompts"] == [{"command": "", "label": "Done", "field": "Name"}]
    for name in ("Wren", "Osric"):
        assert visitor.type(name)["error"] is None
    visitor.click("heroes", "remove tinker", "done", "begin")
    assert read_saved(saves_folder / "tale.json").options.names == ("Wren",)
    assert "Wren" in words(visitor.reply["panels"]["hero"])


def test_every_question_has_a_way_back_to_the_menu(visit):
    visitor = visit()
    for clicks in (("new", "quit"), ("tavern", "back"), ("tavern", "lanes", "quit")):
        assert visitor.click(*clicks)["screen"] == "menu"
    assert visitor.type("quit")["screen"] == "menu"


def test_the_tutorial_has_its_coach(visit):
    reply = visit().click("tutorial")
    assert (reply["game"], reply["screen"]) == ("adventure", "game")
    assert commands(reply)[0] in words(reply["page"]["blocks"][-1:])


def test_an_adventure_ends_in_its_chronicle_and_the_hall_of_fame(visit, saves_folder):
    visitor, rng = visit(options=SOLDIER, seed=2, save="tale"), random.Random(2)
    types = set()
    while visitor.reply["screen"] != "ended":
        offered = commands(visitor.reply)
        bold = [each for each in offered if each.split()[0] in ("yes", "auto", "explore", "hunt")]
        visitor.type(rng.choice(bold or offered))
        types |= {event["type"] for event in visitor.reply["events"]}
        for blow in (event for event in visitor.reply["events"] if event["type"] == "attack"):
            assert {blow["attacker"], blow["target"]} <= visitor.reply["faces"].keys()
        assert "has a bug" not in json.dumps(visitor.reply)
    assert {"deal", "attack"} <= types
    assert "number 1 in the hall of fame" in words(visitor.reply["news"])
    assert commands(visitor.reply) == ["chronicle", "fame", "again", "quit"]
    page = visitor.click("chronicle")["page"]
    assert page["title"].startswith("Soldier: ") and "Day 1." in words(page["blocks"])
    assert not {"*", "#", "|"} & {*words(page["blocks"])}
    assert (saves_folder / "tale.chronicle.md").exists()
    assert "soldier lost" in words(visitor.click("fame")["page"]["blocks"])
    assert "continue" not in commands(visitor.click("quit"))
    assert "soldier lost" in words(visitor.click("fame")["page"]["blocks"])


def test_a_game_that_has_ended_leads_straight_to_another(visit):
    visitor = visit()
    visitor.click("tavern", "gambit", "house", "20")
    while visitor.reply["screen"] != "ended":
        visitor.type(commands(visitor.reply)[0])
    assert visitor.click("again")["page"]["status"][1]["text"] == "12 spells left"


def test_a_spent_option_keeps_its_name(playing):
    ware = playing.type("market")["page"]["actions"][0]
    spent = playing.click(ware["command"])["page"]["actions"][0]
    assert spent["label"] == ware["label"] and spent["closed"]


def test_the_chronicles_marks_become_roles_and_its_escapes_the_packs_own_words():
    text = (
        "# A \\<b\\>\n\n**Day 1.** \\*x\\*\n\n- [x] Slay\n\n| For | Points |\n|---|--:|\n| a | 2 |"
    )
    title, (day, goal, score) = titled_blocks(text)
    assert title == "A <b>"
    assert day.text == [("gold", "Day 1."), ("", " *x*")]
    assert as_data(goal)["text"]["text"] == "Done: Slay"
    assert words(as_data(score.rows)) == "a 2"


@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_a_tavern_game_is_set_up_played_out_and_offered_again(visit, game):
    visitor, rng = visit(seed=1), random.Random(1)
    visitor.click("tavern", game)
    while visitor.reply["screen"] == "setup":
        visitor.type("random" if "random" in commands(visitor.reply) else "")
    assert (visitor.reply["game"], visitor.reply["panels"]) == (game, {})
    while visitor.reply["screen"] == "game":
        visitor.click(rng.choice(commands(visitor.reply)))
    assert commands(visitor.reply) == ["again", "quit"]
    assert visitor.click("quit", "again")["game"] == game


@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_two_people_at_one_screen_are_sent_nothing_of_the_others(visit, game):
    visitor, rng = visit(seed=4), random.Random(4)
    visitor.click("tavern", game)
    while visitor.reply["screen"] == "setup":
        visitor.type("human" if "human" in commands(visitor.reply) else "")
    sitting = visitor.application._sitting
    session, logs = sitting.session, {0: [], 1: []}
    for _ in range(40):
        reply = visitor.reply
        if reply["screen"] != "game":
            break
        if reply["mode"] == "handover":
            assert commands(reply) == ["ready"]
            assert not any(reply[key] for key in ("log", "events", "panels", "pictures"))
            assert visitor.ask({"complete": ""}) == {"completions": []}
            logs[1 - session.viewer] += reply["news"]
        else:
            logs[session.viewer] += reply["news"]
            assert all(block in logs[session.viewer] for block in reply["log"])
        told = len(session.moves)
        before = session.game.clone()
        reply = visitor.click(rng.choice(commands(reply)))
        played = [e for move in session.moves[told:] for e in before.apply(before.read(move))]
        public = [e.seen_by(0).to_json() for e in played if e.seen_by(0) == e.seen_by(1) != None]  # noqa: E711
        assert all(event in json.loads(json.dumps(public)) for event in reply["events"])


def test_a_hand_is_not_sent_before_its_owner_is_at_the_screen(visit):
    visitor = visit(seed=4)
    visitor.click("tavern", "lanes", "plain", "human", "ember-road", "barrow-choir")
    lanes = visitor.application._sitting.session.game.content
    decks = [
        {lanes.lanes_card[card].name for card in lanes.lanes_deck[deck].cards}
        for deck in ("ember-road", "barrow-choir")
    ]

    def shown():
        replies = visitor.reply, visitor.ask({})
        # The controls' words never change, and an icon's author may share a card's name.
        assert all(reply["words"] == WORDS for reply in replies)
        sent = json.dumps([reply | {"words": None} for reply in replies])
        own = decks[0] - decks[1], decks[1] - decks[0]
        return [any(name in sent for name in deck) for deck in own]

    seen = []
    for command in ("ready", "end", "ready", "end"):
        seen.append(shown())
        visitor.click(command)
    assert seen[0] == seen[2] == shown() == [False, False]
    assert sorted([seen[1], seen[3]]) == [[False, True], [True, False]]


def test_the_panels_show_the_hero_and_the_whole_map(playing):
    panels = playing.reply["panels"]
    card, health, *_ = panels["hero"]
    assert card["entry"] == ["hero", "soldier"] and len(card["figures"]) == 6
    assert health["value"] == health["most"] > 0
    assert panels["map"][0]["here"] == "town" and len(panels["map"][0]["regions"]) == 7
    assert all(card["rules"] for card in panels["hand"][0]["cards"])
    assert {"gear", "goals", "tally", "nemesis"} <= panels.keys()
    step = next(each for each in commands(playing.reply) if each.startswith("go "))
    assert playing.click(step)["panels"]["map"][0]["here"] == step.split()[1]


def test_a_front_end_that_holds_the_last_map_is_sent_only_what_changed(playing):
    before = playing.reply["panels"]["map"][0]
    step = next(each for each in commands(playing.reply) if each.startswith("go "))
    request = {"line": step, "number": playing.reply["number"], "held": True}
    sent = playing.ask(request)["panels"]["map"][0]
    assert None in sent["regions"] and None in sent["paths"] and any(sent["clearings"])
    for name in ("regions", "clearings", "paths", "exits"):
        sent[name] = [part or before[name][index] for index, part in enumerate(sent[name])]
    assert sent == playing.ask({})["panels"]["map"][0] == playing.ask(request)["panels"]["map"][0]


def test_a_menus_options_have_their_names(visit):
    visitor = visit()
    gambit = visitor.click("tavern")["page"]["actions"][0]
    assert (gambit["label"], gambit["entry"]) == ("Goblin Gambit", ["game", "gambit"])
    assert visitor.reply["pictures"]["game/gambit"]["icon"]
    deck = visitor.click("lanes", "plain", "random")["page"]["actions"][0]
    assert (deck["command"], deck["entry"][0]) == ("ember-road", "lanes_deck")
    assert "-" not in deck["label"]


def test_a_ware_has_its_rules_and_flavour(playing):
    blocks = playing.click("market")["page"]["blocks"]
    cards = [card for block in blocks if block["kind"] == "cards" for card in block["cards"]]
    assert cards and all(card["rules"] and card["flavour"] for card in cards)


def test_a_hireling_has_its_rules_and_what_the_purse_cannot_buy_says_so(playing):
    for counter, verb in (("market", "buy"), ("tavern", "hire")):
        page = playing.click(counter)["page"]
        dear = {action["command"] for action in page["actions"] if action["price"]}
        cards = [card for block in page["blocks"] for card in block.get("cards", ())]
        tagged = {f"{verb} {c['entry'][1]}" for c in cards if ["bad", "too dear"] in c["tags"]}
        assert tagged and tagged <= dear and all(card["rules"] for card in cards)
        assert not re.search(r"\d gold|Sold in", words([card["rules"] for card in cards]))
        assert not any(card["moves"] for card in cards if f"{verb} {card['entry'][1]}" in tagged)
        playing.click("leave")


def test_each_part_of_the_journal_is_a_click_from_any_other(playing):
    assert "journal nemesis" not in commands(playing.reply)
    assert "omen" in words(playing.click("journal", "journal nemesis")["page"]["blocks"]).lower()
    assert playing.click("journal goals", "journal all")["mode"] == "opened"


def test_a_spell_for_sale_has_the_number_that_its_button_has(visit):
    visitor = visit(options=AdventureOptions(heroes=("conjuror",), campaign="short"), seed=2)
    visitor.click("market")
    blocks = visitor.reply["page"]["blocks"]
    cards = [card for block in blocks if block["kind"] == "cards" for card in block["cards"]]
    (spell,) = [card for card in cards if card["entry"] == ["spell", "firebolt"]]
    assert any("deal 9 wounds" in rule["text"] for rule in spell["rules"])


def test_a_route_is_shown_without_moving_and_its_command_sets_out_along_it(playing):
    clearings = playing.reply["panels"]["map"][0]["clearings"]
    near, far = (next(c["id"] for c in clearings if c["distance"] == n) for n in (1, 2))
    assert playing.ask({"route": near})["route"]["command"] == f"go {near}"
    assert playing.ask({"route": "town"})["route"]["closed"]
    assert playing.ask({"route": "nowhere"}) == {"route": None}
    route = playing.ask({"route": far})["route"]
    assert route["path"][0] == "town" and route["path"][-1] == far
    assert "steps, worst danger" in route["detail"]["text"]
    assert playing.ask({})["number"] == playing.reply["number"]
    assert playing.type(route["command"])["panels"]["map"][0]["here"] in route["path"][1:]


def test_every_tool_works_and_a_paper_closes(playing):
    tools = {tool["command"]: tool["closed"] for tool in playing.reply["tools"]}
    assert {"sheet", "journal", "help", "hint", "chronicle", "quit"} <= tools.keys()
    assert tools["undo"]
    assert playing.click("sheet")["mode"] == "opened"
    assert playing.click("look")["mode"] == "position"
    for tool in tools.keys() - {"undo", "quit", "why"}:
        playing.click(tool)
    assert playing.ask({"complete": "shee"})["completions"][0]["command"] == "sheet"


def test_a_packs_icon_comes_with_its_entry(visit, tmp_path):
    pack = write_pack(tmp_path / "p", '[hero.soldier]\nchange = true\nicon = "boots"', ["base"])
    pictures = visit([str(pack)], options=SOLDIER).reply["pictures"]
    assert pictures["hero/soldier"] == {"icon": "boots", "art": None}


def test_a_pack_that_cannot_be_read_is_said_on_the_menu(visit, tmp_path):
    pack = write_pack(tmp_path / "p", "[monster", ["base"])
    visitor = visit([str(pack)])
    assert "cards.toml" in visitor.type("new")["error"]
    assert visitor.click("tutorial")["screen"] == "game"


@pytest.mark.parametrize(
    "request_", [[], None, {"line": "new"}, {"line": 1, "number": 1}, {"x": 1}]
)
def test_a_malformed_request_changes_nothing(visit, request_):
    visitor = visit()
    with pytest.raises(BadRequest):
        visitor.ask(request_)
    assert visitor.ask({}) == visitor.reply


def test_help_that_names_more_help_has_a_button_for_it(playing):
    playing.type("help rules")
    assert "Rules: " in words(playing.click("help topics")["page"]["blocks"])
    assert playing.click("help commands")["page"]["title"] == "Help: commands"


def test_no_page_that_clicks_reach_tells_the_player_to_type(playing):
    for command in ("journal", "sheet", "hand", "look", "wager gambit", "concede"):
        reply = playing.click(command)
        assert not re.search(r"\b[Tt]ype\b", words([reply["page"]["blocks"], reply["news"]]))


@pytest.mark.parametrize(("packs", "first"), [((), "tutorial"), (("post",), "new")])
def test_a_newcomer_is_led_to_the_game_that_they_came_for(visit, packs, first):
    actions = visit(packs).reply["page"]["actions"]
    assert [action["command"] for action in actions if action["default"]] == [first]
