"""What a player of a published site waits for, and has to download."""

import gzip
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Finding, Unavailable, duration, in_turn, lacking, within
from benchmarks.terminal import Terminal
from tests.web.browser import DESKTOP, find_chromium

ROUNDS = 7
LARGEST = 16_000_000
_PLAY = ("play", "--seed", "1", "--hero", "soldier", "--campaign", "standard")
# The seconds from the start of the navigation until the first reply is painted.
_STOPWATCH = """
window.painted = new Promise((done) => new MutationObserver(() => {
  requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
}).observe(document, { subtree: true, attributeFilter: ["data-number"] }));
"""


def published() -> Iterator[Finding]:
    path = find_chromium()
    if missing := lacking("playwright") or (not path and "needs Chromium"):
        raise Unavailable(missing)
    from playwright.sync_api import sync_playwright

    from tests.web.published.kit import LINK, SiteTab, StaticHost, publish

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = publish(Path(folder, "site"))
        size = sum(len(gzip.compress(f.read_bytes())) for f in site.rglob("*") if f.is_file())
        target = f"at most {LARGEST / 1e6:g} MB"
        what = "the site of `base`, gzipped"
        yield Finding(what, f"{size / 1e6:.1f} MB", target=target, met=size <= LARGEST)
        # A profile on the disk, as a player has. Any other keeps its caches in memory.
        browser = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=path, args=["--disable-gpu"], viewport=DESKTOP
        )
        with closing(browser), StaticHost(site) as host:

            def visit() -> float:
                tab = SiteTab(browser, host.address + LINK, _STOPWATCH)
                with closing(tab.page):
                    seconds = tab.page.evaluate("painted")
                    tab.kept_for_offline()
                return seconds

            first = visit()
            second, native = in_turn(ROUNDS, visit, _native)
    baseline = f"{duration(native)}, the native start"
    yield within("a second visit, to the game", duration(second), baseline, second / native, 3)
    yield Finding("a first visit, from loopback", duration(first), baseline, first / native)


def _native() -> float:
    with Terminal("-m", "realm", *_PLAY) as terminal:
        return terminal.until_prompt()
