"""What the page itself decides: where things are drawn, and what a click on a card means."""

from itertools import pairwise

from playwright.sync_api import expect

import realm
from benchmarks.growth import grown
from tests.web.browser import control
from tests.web.kit import ADVENTURE, commands

# The regions' names that the stroke of some path runs through.
CROSSED = """() => {
  const points = [...document.querySelectorAll(".verge, .shut")].flatMap((path) =>
    Array.from({ length: path.getTotalLength() / 3 }, (_, at) =>
      path.getPointAtLength(3 * at).matrixTransform(path.getScreenCTM())));
  return [...document.querySelectorAll(".region-name")].filter((name) => {
    const { left, right, top, bottom } = name.getBoundingClientRect();
    return points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
  }).map((name) => name.textContent);
}"""


def test_no_path_crosses_a_regions_name(serve, browse):
    tab = browse(serve(*ADVENTURE))
    tab.page.evaluate("document.fonts.ready")
    assert tab.page.locator(".region:has(.region-name)").count() == 6
    assert tab.page.evaluate(CROSSED) == []


def test_a_drag_moves_the_chart_and_picks_no_place(serve, browse):
    page = browse(serve(*ADVENTURE)).page
    town = page.locator("[data-place=town]")
    town.hover()
    before = town.bounding_box()
    page.mouse.down()
    page.mouse.move(before["x"] + 150, before["y"], steps=4)
    page.mouse.up()
    town.hover()
    assert town.bounding_box()["x"] > before["x"] + 50
    expect(page.locator(".plan")).to_have_count(0)


def test_a_large_map_is_drawn_only_as_far_as_it_is_in_view(serve, browse, saves_folder):
    saves_folder.mkdir(exist_ok=True)
    with realm.start(seed=1, campaign="endless") as session:
        session.game = grown(session.game.content, 90)
        session.save_to(saves_folder / "large")
        laid = len(session.game.state.world.tiles)
    tab = browse(serve())
    tab.click("continue")
    regions = tab.page.locator(".region")
    expect(tab.page.locator("[data-place=town]")).to_be_visible()
    assert regions.count() < laid
    tab.page.locator(".chart-tools button").nth(2).click()
    expect(regions).to_have_count(laid)


def test_a_party_of_four_sees_its_whole_hand_its_foes_and_flee(serve, browse, saves_folder):
    saves_folder.mkdir(exist_ok=True)
    with realm.start(seed=3, heroes=["soldier", "poacher", "conjuror", "captain"]) as session:
        session.game.state.lurkers["1b"] = ("ogre", "troll")
        session.game = session.game.clone()
        while session.game.hero.card != "captain":
            session.play("go 1b" if "go 1b" in session.legal() else session.legal()[0])
        session.save_to(saves_folder / "four")
    tab = browse(serve(), {"width": 1366, "height": 768})
    tab.click("continue")
    faces = [face.bounding_box() for face in tab.page.locator(".hand .face").all()]
    assert len(faces) == 5
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(faces))
    tab.click("go 1b")
    while not tab.reply["fight"]:
        tab.click(commands(tab.reply)[0])
    assert tab.page.locator(".fight .friend").count() >= 4
    for part in (".fight .card:not(.friend)", ".choices [data-command^=flee]"):
        expect(tab.page.locator(part).first).to_be_in_viewport(ratio=1)


def test_a_card_in_hand_narrows_the_moves_and_a_square_plays_one(serve, browse):
    tab = browse(serve("--seed", 1))
    tab.click("tavern", "gambit")
    while not tab.reply["game"]:
        tab.click(commands(tab.reply)[0])
    spell = tab.reply["page"]["blocks"][2]["cards"][0]
    tab.page.locator(".held .pick").first.click()
    offered = tab.page.locator(".chooser .action")
    assert offered.evaluate_all("all => all.map(one => one.dataset.command)") == spell["moves"]
    tab.page.locator(f".board {control(spell['moves'][0])}").click()
    assert tab.settle()["page"]["status"][1]["text"] == "11 spells left"


def test_a_deal_is_shown_unless_motion_is_reduced_and_can_be_skipped(serve, browse):
    for motion, shown in (("no-preference", 1), ("reduce", 0)):
        tab = browse(serve(), motion=motion)
        tab.click("tutorial")
        tab.click("talk miller")
        tab.click("choose word")
        tab.page.clock.install(time=0)
        tab.page.clock.pause_at(60)
        tab.page.keyboard.press("1")
        expect(tab.page.locator(".fighting")).to_have_count(1)
        assert tab.page.locator(".reel").count() == shown
        tab.page.keyboard.press("Space")
        expect(tab.page.locator(".reel")).to_have_count(0)
