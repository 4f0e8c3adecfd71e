"""The real page, against the real server."""

import random
import re
import sys
from itertools import cycle

import pytest
from playwright.sync_api import expect

from realm.core.games import TAVERN_GAMES
from realm.storage.saves.reading import read_saved
from tests.helpers import write_pack
from tests.present.kit import STORY, VALE
from tests.web.browser import DESKTOP, PHONE, control
from tests.web.kit import ADVENTURE, Server, commands, opening, saved_moves

both_sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
# What brings an adventure to its end soonest, by way of fights.
BOLD = ("yes", "auto", "explore", "loot", "pass", "go")
MARKUP = "<img src=x onerror=document.title=1><b>&amp;"
OUTING = """
[campaign.outing]
name = "An Outing"
chapters = [{ name = "Out", days = 2, goals = ["gold >= 999"] }]

[weather.drizzle]
name = "Drizzle"
"""


def boldly(reply, rng):
    def daring(action):
        verb = action["command"].split()[0]
        danger = re.search(r"danger (\d+)", action["detail"]["text"])
        rank = -BOLD.index(verb) if verb in BOLD else -len(BOLD)
        return not action["closed"], rank, int(danger[1] if danger else 0) + 3 * rng.random()

    return max(reply["page"]["actions"], key=daring)["command"]


def leading(reply):
    """What the page puts first, which is sensible enough to end a card game."""
    return commands(reply)[0]


def play_out(tab, choose):
    """At each size in turn. Gives the sorts of screen, each checked with axe at both sizes."""
    seen, found, sizes = set(), [], cycle([PHONE, DESKTOP])
    for clicks in range(600):
        sort = tab.reply["screen"], tab.reply["mode"], tab.reply["fight"]
        if sort not in seen:
            seen.add(sort)
            found += tab.violations()
            tab.page.set_viewport_size(next(sizes))
            found += tab.violations()
        elif clicks % 4 == 0:
            tab.page.set_viewport_size(next(sizes))
        if tab.reply["screen"] == "ended":
            assert not found
            return seen
        assert tab.click(choose(tab.reply))["error"] is None
    pytest.fail("The game did not end.")


@both_sizes
def test_the_shipped_realm_starts_by_clicks(serve, browse, axe, size):
    tab = browse(serve("--seed", 1), size)
    found = tab.violations()
    for command in ("new", "soldier", "begin", *opening(), "market", "sheet", "look", "leave"):
        tab.click(command)
        found += tab.violations() if command in ("new", "market", "sheet") else []
    assert not found


def test_it_plays_where_the_systems_table_of_types_is_wrong(browse, tmp_path):
    table = tmp_path / "mime.types"
    table.write_text("text/plain js mjs wasm css html svg json woff2\n")
    program = "import mimetypes, sys; mimetypes.init([sys.argv.pop(1)]); "
    program += "from realm.cli import main; main()"
    with Server(command=[sys.executable, "-c", program, table, "web", "--no-open"]) as server:
        tab = browse(server)
        assert tab.click("new")["screen"] == "setup"
        assert tab.page.evaluate("document.styleSheets[0].cssRules.length")


def test_a_whole_adventure_by_clicks(serve, browse, axe, saves_folder, tmp_path):
    pack = write_pack(tmp_path / "pack", VALE + STORY + OUTING)
    flags = "--hero", "scout", "--campaign", "outing", "--seed", 1, "--save", "tale"
    tab, rng = browse(serve("--pack", pack, *flags)), random.Random(1)
    assert tab.page.locator(".news .passage").inner_text().endswith("Every bird is up.")
    expect(tab.page.locator(".weather")).to_contain_text("Drizzle")
    tab.click("rest")
    assert tab.page.text_content("main").count("A hand comes out.") == 1
    assert ("game", "position", True) in play_out(tab, lambda reply: boldly(reply, rng))
    assert len(read_saved(saves_folder / "tale.json").history.moves) > 5
    tab.click("chronicle")
    assert "Day 1." in tab.text()
    assert tab.click("quit")["screen"] == "menu"


@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_a_whole_tavern_game_by_clicks(serve, browse, axe, game):
    tab = browse(serve("--seed", 1))
    tab.click("tavern", game)
    while tab.reply["screen"] == "setup":
        tab.click(leading(tab.reply))
    play_out(tab, leading)
    assert "game over" in tab.text().lower()


def test_two_people_see_no_hand_while_the_screen_changes_hands(serve, browse, axe):
    tab = browse(serve("--seed", 4))
    tab.click("tavern", "lanes", "plain", "human", "ember-road", "barrow-choir", "ready")
    *_, hand = (block for block in tab.reply["page"]["blocks"] if block["kind"] == "cards")
    names = [card["name"]["text"].removesuffix(" x2") for card in hand["cards"]]
    assert names and all(name in tab.page.content() for name in names)
    assert tab.click("end")["mode"] == "handover"
    assert not tab.violations()
    for look in (tab.page.content, tab.reload, lambda: tab.click("ready")):
        look()
        assert not any(name in tab.page.content() for name in names)


def tab_to(tab, command):
    for _ in range(80):
        if tab.page.evaluate("document.activeElement.dataset.command") == command:
            tab.page.keyboard.press("Enter")
            return tab.settle()
        tab.page.keyboard.press("Tab")
    return pytest.fail(f"Tab does not reach {command}.")


def numbered(tab):
    return [action["command"] for action in tab.reply["page"]["actions"] if action["first"]]


def test_the_keyboard_alone_starts_and_plays_a_game(serve, browse, saves_folder):
    tab = browse(serve("--seed", 1, "--save", "tale"))
    keyboard = tab.page.keyboard
    for command in ("new", "soldier", "begin", *opening()):
        tab_to(tab, command)
    assert tab_to(tab, "sheet")["mode"] == "opened"
    keyboard.press("Escape")
    assert tab.settle()["mode"] == "position"
    keyboard.press("/")
    keyboard.type("rest\n")
    tab.settle()
    keyboard.press(str(numbered(tab).index("paths") + 1))
    tab.settle()
    step = next(each for each in numbered(tab) if each.startswith("go "))
    keyboard.press(str(numbered(tab).index(step) + 1))
    news = tab.settle()["news"][0]["text"]["text"]
    assert saved_moves(saves_folder) == ["rest", step]
    expect(tab.page.locator("[aria-live], [role=status]").filter(has_text=news)).not_to_have_count(
        0
    )


def test_a_click_on_the_map_shows_the_route_and_another_travels(server, browse, saves_folder):
    tab = browse(server, motion="no-preference")
    clearings = server.ask()["panels"]["map"][0]["clearings"]
    far = next(each["id"] for each in clearings if each["distance"] == 2)
    route = server.ask(route=far)["route"]
    tab.page.click(f"[data-place='{far}']")
    expect(tab.page.locator("body")).to_contain_text(route["detail"]["text"])
    assert saved_moves(saves_folder) == []
    tab.page.click(f"[data-place='{far}']")
    tab.settle()
    assert saved_moves(saves_folder)[0] == f"go {route['path'][1]}"


def test_a_double_click_a_second_tab_and_a_reload_repeat_no_move(server, browse, saves_folder):
    tab, other = browse(server), browse(server)
    tab.press("[data-more]")
    tab.page.locator(control("rest")).first.dblclick(delay=150)
    reply = tab.settle()
    assert other.click("rest")["stale"]
    assert other.reply["page"] == tab.reload()["page"] == reply["page"]
    assert saved_moves(saves_folder) == ["rest"]


def test_a_lost_reply_is_said_and_trying_again_repeats_no_move(server, browse, saves_folder):
    tab = browse(server)
    alert, words = tab.page.get_by_role("alert"), server.ask()["words"]
    tab.page.route("**/api?*", lambda route: (route.fetch(), route.abort()), times=1)
    tab.press("[data-more]")
    tab.press(control("rest"))
    expect(alert.filter(has_text=words["lost"])).to_be_visible()
    alert.get_by_role("button").click()
    tab.settle()
    assert saved_moves(saves_folder) == ["rest"]
    assert words["lost"] not in tab.text()
    server.kill()
    tab.press(control("sheet"))
    expect(alert.filter(has_text=words["lost"])).to_be_visible()


def test_a_failed_save_is_said_on_the_page(server, browse, saves_folder):
    tab = browse(server)
    saves_folder.rename(saves_folder.with_name("moved"))
    saves_folder.write_text("not a folder")
    failure = tab.click("rest")["save_error"]
    expect(tab.page.get_by_role("alert").filter(has_text=failure)).to_be_visible()


def test_names_stay_text_and_a_packs_svg_runs_no_script(serve, browse, tmp_path):
    toml = f"[hero.soldier]\nchange = true\nname = '{MARKUP}'\ntext = '{MARKUP}'\nart = 'a.svg'"
    pack = write_pack(tmp_path / "pack", toml, ["base"])
    script = "document.documentElement.id = 'ran'"
    (pack / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="{script}">'
        f"<script>{script}</script></svg>"
    )
    server = serve(*ADVENTURE, "--pack", pack)
    tab = browse(server)
    for command in ("sheet", "chronicle"):
        tab.click(command)
        assert MARKUP in tab.page.text_content("body")
        assert tab.page.locator("img[src=x], #ran").count() == 0
    art = f"art/hero/soldier{server.query}"
    assert any(url.endswith(art) for url in tab.requests)
    alone = tab.page.context.new_page()
    alone.goto(f"http://127.0.0.1:{server.port}/{art}")
    assert alone.evaluate("[document.documentElement.tagName, document.documentElement.id]") == [
        "svg",
        "",
    ]
