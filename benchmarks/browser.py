"""What a player in a browser waits for: each click."""

import os
import random
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import realm
from benchmarks.growth import LARGE, grown
from benchmarks.measure import Finding, Unavailable, duration, lacking, percentile
from tests.web.browser import DESKTOP, Tab, find_chromium, launch
from tests.web.kit import ADVENTURE, Server, commands

TARGET = 0.1
LARGE_MAP_CLICKS = 30
# For each click that sends a command: the seconds until its reply is painted, and the server's.
_STOPWATCH = """() => {
  window.waits = [];
  performance.setResourceTimingBufferSize(1e5);
  let began = 0;
  addEventListener("click", (event) => { began = event.timeStamp; }, true);
  new MutationObserver(([change]) => {
    if (change.oldValue === document.body.dataset.number) return;
    const clicked = began;
    window.painted = new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
      const asked = performance.getEntriesByType("resource").findLast((r) => /api\\?/.test(r.name));
      waits.push([(performance.now() - clicked) / 1000, asked.duration / 1000]);
      done();
    })));
  }).observe(document.body, { attributeFilter: ["data-number"], attributeOldValue: true });
}"""


def click() -> Iterator[Finding]:
    path = find_chromium()
    if missing := lacking("playwright") or (not path and "needs Chromium"):
        raise Unavailable(missing)
    from playwright.sync_api import sync_playwright

    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        closing(launch(playwright, path)) as chromium,
        Server(*ADVENTURE, env=os.environ | {"REALM_SAVES": folder}) as server,
    ):
        tab = Tab(chromium.new_context(viewport=DESKTOP), server.address)
        tab.page.evaluate(_STOPWATCH)
        session = realm.start(seed=1, heroes=["soldier"], campaign="standard")
        while session.legal():
            _click(tab, line := session.hint())
            if tab.reply["mode"] == "confirm":
                _click(tab, "yes")
            session.play(line)
        yield _finding("a click in a standard campaign", tab, TARGET)
        with realm.start(seed=1, campaign="endless") as session:
            session.game = grown(session.game.content, LARGE)
            session.save_to(Path(folder) / "large")
        for line in ("quit", "continue"):
            _click(tab, line)
        tab.page.evaluate("waits.length = 0")
        rng = random.Random(0)
        for _ in range(LARGE_MAP_CLICKS):
            offered = commands(tab.reply)
            walks = [each for each in offered if each.split()[0] in ("go", "auto")]
            _click(tab, rng.choice(walks or offered))
        yield _finding(f"a click on {LARGE} regions", tab, TARGET)


def _click(tab: Tab, line: str) -> None:
    if error := tab.click(line)["error"]:
        raise RuntimeError(f"The browser could not play {line}: {error}")
    tab.page.evaluate("window.painted")


def _finding(what: str, tab: Tab, target: float) -> Finding:
    waits, served = zip(*tab.page.evaluate("waits"), strict=True)
    return Finding(
        f"{what} ({len(waits)} clicks)",
        f"median {duration(median(waits))}; 95% within {duration(percentile(waits, 95))}",
        f"{duration(median(served))}, the server's part",
        target=f"median within {duration(target)}",
        met=median(waits) <= target,
    )
