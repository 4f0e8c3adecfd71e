"""The real server watching a real folder, and the real page."""

import json
import shutil
import signal
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from realm.cli.web import _previewed
from realm.storage.packs.cache import SHIPPED
from tests.web.browser import DESKTOP, PHONE
from tests.web.preview.kit import PICTURE, mill, rewrite

MARKUP = "<img src=x onerror=document.title=1>"
EXTRA = '[scene.extra]\nname = "Extra"\ndanger = 1\ntext = "More."\n'
PATIENCE = {"timeout": 30_000}


def until(stream, wanted):
    while not wanted(status := json.loads(stream.readline().removeprefix(b"data:"))):
        stream.readline()
    stream.readline()
    return status


def test_files_that_come_and_go_reach_a_guarded_stream(serve, folder, tmp_path):
    server = serve("--pack", folder, "--scene", "sack")
    request = json.dumps({"scenes": ""})
    for headers in ({"Origin": "http://other.test"}, {"Host": "other.test"}, {}):
        query = server.query if headers else ""
        assert server.fetch(f"/preview{query}", **headers).status == 403
        assert server.fetch(f"/workshop{query}", request, **headers).status == 403
    assert server.fetch(f"/workshop{server.query}", " " * 20_000).status == 413

    def scenes():
        return len(json.loads(server.fetch(f"/workshop{server.query}", request).body)["scenes"])

    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", f"/preview{server.query}")
        stream = connection.getresponse()
        (tmp_path / "v1.0").mkdir()
        (tmp_path / "v1.0" / "extra.toml").write_text(EXTRA)
        (tmp_path / "v1.0").rename(folder / "v1.0")
        until(stream, lambda status: status["changed"] == ["scene.extra"] and scenes() == 4)
        (folder / "v1.0").rename(tmp_path / "v1.0")
        until(stream, lambda _: scenes() == 3)
        shutil.rmtree(folder)
        until(stream, lambda status: status["slipped"])
        mill(folder)
        until(stream, lambda status: not status["slipped"])
        test = '[test.rich]\nscene = "sack"\nthen = ["gold > 900"]\n[ending.mill]'
        rewrite(folder / "story.toml", "[ending.mill]", test)
        status = until(stream, lambda status: status["errors"])
        assert "the test fails" in json.dumps(status["problems"]) and not status["slipped"]
        if sys.platform != "win32":
            server.process.send_signal(signal.SIGINT)
            assert server.process.communicate(timeout=30)[1] == ""
            assert server.process.returncode == 0


def test_only_an_authors_folder_is_previewed(folder, tmp_path):
    bundle = shutil.make_archive(tmp_path / "bundle", "zip", folder)
    assert not any(map(_previewed, ([], ["base"], [str(SHIPPED / "post")], [bundle])))
    assert _previewed([str(folder)]) and _previewed([str(folder / "pack.toml")])


@pytest.mark.usefixtures("axe")
def test_an_edit_a_slip_and_the_workshop_reach_the_page(serve, browse, folder):
    story, picture = folder / "story.toml", folder / "carter.svg"
    picture.write_text(PICTURE.format(10))
    rewrite(folder / "cards.toml", "hp = 12", 'hp = 12\nart = "carter.svg"')
    tab = browse(serve("--pack", folder, "--scene", "sack", "--seed", "1"))
    page = tab.page
    slip = page.locator("[data-preview=slip]")

    def is_sound(size):
        page.set_viewport_size(size)
        assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
        assert not tab.violations()

    rewrite(story, "It is flour.", MARKUP)
    expect(page.locator(".passage")).to_contain_text(MARKUP, **PATIENCE)
    picture.write_text(PICTURE.format(20))
    expect(page.locator("img.art").first).to_have_js_property("naturalWidth", 20, **PATIENCE)
    rewrite(story, '"later miller 1"] }', f'"later miler 1"] }} # {MARKUP}')
    expect(slip).to_contain_text("story.toml:12:", **PATIENCE)
    expect(slip).to_contain_text("did you mean miller?")
    expect(slip.locator("pre")).to_contain_text(MARKUP)
    expect(slip.locator("mark")).to_have_text('"later miler 1"')
    is_sound(PHONE)
    page.click("[data-command='choose keep']")
    expect(page.locator("main")).to_contain_text("It is heavy.", **PATIENCE)
    rewrite(story, '"later miler 1"', '"later miller 1", "mark idle"')
    expect(slip).to_have_count(0, **PATIENCE)
    page.press("[data-preview=warnings]", "Enter")
    expect(page.locator("dialog .problems")).to_contain_text("idle", **PATIENCE)

    page.press("[data-section=cards]", "Enter")
    page.fill("dialog input", "onerror")
    expect(page.locator("dialog .face")).to_have_count(1, **PATIENCE)
    expect(page.locator("dialog .face")).to_contain_text(MARKUP)
    is_sound(DESKTOP)
    page.press("[data-section=story]", "Enter")
    page.locator("[data-node='scene.miller']").wait_for()
    is_sound(DESKTOP)
    page.press("[data-node='scene.miller']", "Enter")
    page.press("[name='marked floury']", " ")
    is_sound(PHONE)
    page.fill("[name=gold]", "30")
    page.press("[name=gold]", "Enter")
    expect(page.locator(".passage")).to_contain_text("He eyes your sleeve.", **PATIENCE)
    expect(page.locator("dialog")).to_have_count(0)
    assert "31" in page.inner_text("header") and page.title() != "1"
