"""A published site in Chromium, and each way in which such sites go wrong."""

import os
import re
import shutil
from contextlib import closing
from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

import realm
from realm.storage.packs.bundles import zipped
from tests.helpers import ROOT, write_pack
from tests.present.kit import VALE
from tests.web.browser import control
from tests.web.kit import SOLDIER, commands
from tests.web.published.kit import LINK, StaticHost, play, publish

slow = pytest.mark.skipif(
    not os.environ.get("REALM_SLOW_TESTS"),
    reason="It starts Pyodide again: set REALM_SLOW_TESTS=1.",
)
SCOUT = "index.html?seed=2&hero=scout&campaign=endless"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
PAINTED = VALE.replace('name = "Scout"', 'name = "Scout"\nart = "scout.svg"')
DENIED = """
const deny = () => { throw new DOMException("Denied.", "SecurityError"); };
indexedDB.open = deny;
navigator.locks.request = async () => deny();
Object.defineProperty(navigator, "serviceWorker", { get: deny });
"""
WASM = "pyodide.asm.wasm"
# Chromium promises to keep the storage of a site that it has visited often enough.
UNKEPT = "navigator.storage.persist = async () => false"
ONLINE_ONLY = "delete Navigator.prototype.serviceWorker"
# The next `failures` writes of a file throw.
FAILING = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (this.name === "files" && window.failures-- > 0) throw new DOMException("", "UnknownError");
  return put.apply(this, given);
};
"""
# A transaction that stays open until `blocked` is cleared, behind which every other must wait.
BLOCK = """() => new Promise((resolve) => {
  window.blocked = true;
  indexedDB.open("realm:vale").onsuccess = ({ target: { result } }) => {
    const facts = result.transaction("facts", "readwrite").objectStore("facts");
    const spin = () => { facts.get("owner").onsuccess = () => window.blocked && spin(); };
    resolve(spin());
  };
})"""
# Every long wait of the page ends soon.
HURRY = """() => {
  const wait = window.patient = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms > 2000 && ms < 30000 ? 50 : ms, ...rest);
}"""


def moves_in(tab, name="scout"):
    return tab.stored()[name].history.moves


def loaded(data, folder):
    (file := folder / "exported.json").write_bytes(data)
    with realm.load(file) as session:
        return session


def width_of_portrait(tab):
    return tab.page.locator("img.art").first.evaluate("i => i.decode().then(() => i.naturalWidth)")


def test_a_link_starts_a_game_that_goes_on_offline_and_after_a_crash(visit_site, twin, profile):
    assert profile.stages == ["fetching", "preparing"]
    tab = visit_site(SCOUT + "&utm_source=friend")
    assert tab.page.title().endswith("Test")
    assert not tab.page.evaluate("stages.size"), "Python did not start from its image"
    play(tab, twin, "rest", twin.hint())
    assert moves_in(tab) == twin.moves
    shown = tab.reply
    tab.kill()
    profile.host.down = True
    tab = visit_site(SCOUT)
    assert tab.reply["page"]["status"] == shown["page"]["status"]
    assert set(commands(tab.reply)) == set(commands(shown))
    assert list(tab.stored()) == ["scout"]


def test_the_same_lines_give_the_same_events_as_native_python(visit_site, visit):
    native, lines, replies = visit(options=SOLDIER, seed=31), [], []
    session = native.application.session
    # Loot may come from foes that are got past without a blow.
    awaited = {"attack", "loot"}
    while len(lines) < 25 or awaited - {e["type"] for r in replies for e in r["events"]}:
        lines.append("yes" if native.reply["mode"] == "confirm" else session.hint())
        reply = native.type(lines[-1])
        replies.append({key: reply[key] for key in ("events", "error", "page", "news")})
    assert {"deal", "attack"} <= {event["type"] for reply in replies for event in reply["events"]}
    tab = visit_site(f"../base/{LINK}")
    for line, theirs, ours in zip(lines, tab.unseen(lines), replies, strict=True):
        assert theirs["events"] == ours["events"], line
        assert theirs == ours, line


@pytest.mark.parametrize("cut", ["engine.zip", WASM])
def test_a_file_is_downloaded_a_second_time_only_if_the_first_broke(visit_site, profile, site, cut):
    # At a new address there is an image of Python, but no service worker to mend the type.
    folder = shutil.copytree(site.with_name("vale"), site.parents[1] / f"cut {cut}")
    profile.host.cut.add(cut)
    tab = visit_site(f"{profile.host.address}{folder.name}/{SCOUT}", ONLINE_ONLY)
    assert not profile.host.cut
    assert (sum(url.endswith(WASM) for url in tab.requests) > 1) == (cut == WASM)


@slow
def test_saves_move_both_ways_as_files_of_any_name_and_as_text(visit_site, twin, tmp_path, axe):
    twin.play("rest")
    native = twin.save("from home").read_bytes()
    tab = visit_site("?hero=scuot&campaign=endless", UNKEPT)
    assert "Did you mean scout?" in tab.reply["error"]
    tab.button("Import and export saves").click()
    assert tab.page.get_attribute("input[type=file]", "accept") is None
    tab.pick("cut.json", native[:5000])
    expect(tab.page.locator(".problems")).to_have_text("cut.json is damaged: it is cut short.")
    tab.pick("old.bin", (ROOT / "saves" / "sample-format-1.json").read_bytes())
    expect(tab.page.get_by_text("Imported as old.bin.")).to_be_visible(timeout=60_000)
    for name in ("home", "home-2"):
        tab.pick("home.json.txt", native)
        expect(tab.page.get_by_text(f"Imported as {name}.")).to_be_visible(timeout=60_000)
    assert not tab.violations()
    for word in ("Delete", "Delete for good"):
        tab.page.locator("[data-save=home-2]").get_by_text(word).click()
    expect(tab.page.locator("[data-save]")).to_have_count(2)
    tab.button("Close").click()
    tab.settle()
    tab.click("continue")
    play(tab, twin, "rest")

    assert "never exported" in tab.notice("unkept")
    tab.button("Export").click()
    data = tab.download("home")
    assert loaded(data, tmp_path).view() == twin.view()
    today = date.today()
    assert f"last export was on {today.day} {today:%B %Y}" in tab.notice("unkept")
    tab.page.locator("[data-save=home]").get_by_text("As text").click()
    assert tab.page.input_value("textarea[readonly]").encode() == data
    tab.page.evaluate(
        "t => { document.querySelector('.prompt textarea').value = t }", data.decode()
    )
    tab.button("Import").click()
    expect(tab.page.get_by_text("Imported as pasted.")).to_be_visible(timeout=60_000)
    assert moves_in(tab, "pasted") == twin.moves


@slow
def test_with_storage_denied_it_plays_says_so_and_exports(visit_site, twin, tmp_path):
    tab = visit_site(SCOUT, DENIED)
    play(tab, twin, "rest")
    assert "does not let the game save" in tab.notice("denied")
    tab.button("Export").click()
    assert loaded(tab.download("scout"), tmp_path).moves == twin.moves


@slow
def test_a_move_is_shown_once_it_is_stored_or_with_the_news_that_it_is_not(
    visit_site, twin, tmp_path
):
    tab = visit_site(SCOUT, FAILING)
    tab.page.evaluate(BLOCK)
    twin.play("rest")
    number = tab.reply["number"]
    tab.press("[data-more]")
    assert tab.press(control("rest"))
    tab.page.wait_for_function(f"() => lastReply.number > {number}")
    tab.page.wait_for_timeout(100)
    assert tab.page.evaluate("[+document.body.dataset.number, window.blocked = false][0]") == number
    tab.settle()
    assert moves_in(tab) == twin.moves

    tab.page.evaluate("window.failures = 2")
    play(tab, twin, "rest")
    assert moves_in(tab) == twin.moves
    assert not tab.page.query_selector("[data-notice=unwritten]")

    for spoil, mend in (
        ("window.failures = 99", "window.failures = 0"),
        (BLOCK, "blocked = false"),
    ):
        tab.page.evaluate(spoil)
        tab.page.evaluate(HURRY)
        play(tab, twin, "rest")
        assert "could not store" in tab.notice("unwritten")
        tab.button("Export").click()
        assert loaded(tab.download("scout"), tmp_path).moves == twin.moves
        tab.button("Close").click()
        tab.page.evaluate(f"() => {{ window.setTimeout = patient; {mend} }}")
        tab.page.evaluate("document.querySelector('[data-notice=unwritten] button + *')?.click()")
        expect(tab.page.locator("[data-notice=unwritten]")).to_have_count(0, timeout=60_000)
        assert moves_in(tab) == twin.moves


@slow
def test_two_tabs_cannot_overwrite_each_other(visit_site, twin):
    first = visit_site(SCOUT)
    play(first, twin, "rest")
    second = visit_site(SCOUT, playing=False)
    assert "Only one tab" in second.notice("elsewhere")
    with second.page.expect_navigation():
        second.button("Play here instead").click()
    second.started()
    assert first.notice("elsewhere")

    # Over plain HTTP a browser has no locks.
    third = visit_site(SCOUT, "delete Navigator.prototype.locks")
    play(third, twin, "rest")
    second.page.locator(".action:enabled").first.focus()
    second.page.keyboard.press("/")
    second.page.keyboard.type("rest\n")
    assert second.notice("elsewhere")
    assert moves_in(third) == twin.moves


@slow
def test_a_worker_that_stops_or_cannot_be_fetched_is_said_and_loses_nothing(
    visit_site, twin, profile, site, tmp_path, axe
):
    tab = visit_site(SCOUT)
    play(tab, twin, "rest")
    tab.page.workers[-1].evaluate("setTimeout(() => { throw new Error('Out of memory') })")
    assert "goes on from the last move" in tab.notice("stopped")
    assert "Out of memory" in tab.text()
    assert not tab.violations()
    tab.button("Export saves").click()
    assert loaded(tab.download("scout"), tmp_path).moves == twin.moves
    tab.button("Close").click()
    tab.button("Try again").click()
    tab.started()
    play(tab, twin, "rest")
    assert moves_in(tab) == twin.moves

    tab.kill_worker()
    tab.page.evaluate(HURRY)
    tab.page.locator(".action:enabled").first.click()
    assert "start it again" in tab.notice("slow")
    tab.page.close()

    shutil.copytree(site.with_name("vale"), site.parents[1] / "half uploaded")
    profile.host.missing = ["engine.zip"]
    tab = visit_site(f"{profile.host.address}half uploaded/", playing=False)
    assert "Check your connection" in tab.notice("unfetched")
    assert "engine.zip: HTTP 404" in tab.text()
    tab.button("Export saves").click()
    assert loaded(tab.download("scout"), tmp_path).moves == twin.moves


def test_a_host_with_the_wrong_type_for_scripts_is_named_as_the_cause(chromium, site):
    with StaticHost(site) as host:
        host.types[".js"] = "text/plain"
        with closing(chromium.new_page()) as page:
            page.goto(host.address)
            assert "text/javascript" in page.inner_text("[data-notice=mistyped]", timeout=60_000)
            assert "worker.js: text/plain" in page.inner_text(".problem")


def test_a_file_address_gets_a_plain_message(visit_site, site):
    tab = visit_site((site / "index.html").as_uri(), playing=False)
    assert "will not run this game from a file" in tab.notice("file")


@slow
def test_games_on_one_host_keep_apart_and_one_reload_brings_a_new_version(
    visit_site, profile, tmp_path
):
    other = visit_site(SCOUT)
    other.share_image("dale")
    pack = write_pack(tmp_path / "dale", PAINTED, pack_id="dale")
    (pack / "scout.svg").write_text(PICTURE.format(10))
    folder = publish(profile.host.folder / "dale", pack)
    tab = visit_site(f"{profile.host.address}dale/?seed=2&hero=scout&campaign=endless")
    tab.click("rest")
    tab.kept_for_offline()
    ours, theirs = tab.stored(), other.stored()
    assert (ours["scout"].history.moves, theirs["scout"].history.moves) == (["rest"], [])
    assert ours["scout"].id != theirs["scout"].id, "chance was frozen in the image"
    assert width_of_portrait(tab) == 10

    (pack / "scout.svg").write_text(PICTURE.format(20))
    (pack / "pack.toml").write_text('[pack]\nid = "dale"\nname = "</script> & Dale"')
    publish(folder, pack)
    for profile.host.down in (False, True):
        tab.reload()
        assert tab.page.title().endswith("</script> & Dale")
        assert (width_of_portrait(tab), moves_in(tab, "scout")) == (20, ["rest"])
        tab.kept_for_offline()
    versions = [each.settings()["version"] for each in (other, tab)]
    assert {key for key in tab.page.evaluate("caches.keys()") if ":base:" not in key} == {
        *("realm:vale:python", f"realm:vale:site:{versions[0]}"),
        *("realm:dale:python", f"realm:dale:site:{versions[1]}"),
    }


@slow
def test_a_bundle_opens_from_the_menu_with_its_art_or_gives_its_problems(visit_site, axe):
    book, saved = Workbook(), BytesIO()
    book.active.append(["id", "name", "danger", "damage", "hp"])
    book.active.append(["gnat", "Gnat", 1, 1, 3.0])
    book.save(saved)
    sheets = b'sheets = { ally = "a.csv", monster = "m.xlsx" }'
    files = {
        "vale/pack.toml": b'[pack]\nid = "vale"\nname = "The Vale"\n' + sheets,
        "vale/m.xlsx": saved.getvalue(),
        "vale/a.csv": b"id,name,cost,damage,hp\nmule,Mule,1,1,2\n",
        "vale/cards.toml": PAINTED.encode(),
        "vale/scout.svg": PICTURE.format(30).encode(),
    }
    tab = visit_site()
    assert not tab.violations()
    tab.button("Open a bundle").click()
    slip = files | {"vale/cards.toml": PAINTED.replace("hp = 8", 'hp = "<b>"').encode()}
    for data, problem in (
        (zipped(files | {"vale/m.xlsx": b"PK\3\4"}), r"vale\.zip/vale/m\.xlsx.*: error: "),
        (b"words", r"vale\.zip:1:1: error: the zip is damaged"),
        (zipped(slip), r'vale\.zip/vale/cards\.toml:\d+:\d+: error: hero\.scout.*hp = "<b>"'),
    ):
        tab.pick("vale.zip", data)
        expect(tab.page.locator(".problem")).to_have_text(re.compile(problem, re.S), timeout=60_000)
    tab.pick("vale.zip", zipped(files))
    assert tab.settle()["page"]["title"] == "The Vale"
    tab.click("new", "scout")
    while tab.reply["screen"] == "setup":
        tab.click(next(a["command"] for a in tab.reply["page"]["actions"] if a["default"]))
    content = tab.stored()["scout"].game.content
    assert (content.ally["mule"].hp, content.monster["gnat"].hp) == (2, 3)
    tab.reload()
    assert width_of_portrait(tab) == 30
    assert "continue" in commands(tab.click("quit"))
    assert tab.reply["page"]["title"] == "Test"
    with tab.page.expect_popup() as opened:
        tab.page.get_by_role("link", name="Licences").click()
    assert "Mozilla Public License" in opened.value.inner_text("body")
    opened.value.close()
