"""A published site in Chromium, whose renderer or whole browser is killed."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Error, Playwright, sync_playwright

from realm.core.rng import Rng
from realm.storage.saves.writing import Saved
from soak.kills.killing import PATIENCE, Gone
from soak.kills.processes import open_commands
from soak.trials import Counts, expect
from tests.web.browser import PHONE, find_chromium
from tests.web.published.kit import UNPAINTED, SiteTab, StaticHost, publish


class Browser:
    """Its profile is on the disk, so it outlives a kill."""

    # The share of the kills, in percent, that take every process and not only the renderers.
    wholly = 25

    def __init__(self, playwright: Playwright, profile: Path, address: str) -> None:
        self._playwright, self._profile, self.address = playwright, profile, address
        self.launch()

    def launch(self) -> None:
        path = find_chromium()
        if not path:
            raise LookupError("No Chromium: put it on the path, or name it in REALM_CHROMIUM.")
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=path,
            args=["--disable-gpu", "--disable-quic"],
            viewport=PHONE,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)

    def processes(self, kind: str) -> list[int]:
        """This browser's own, as it reports them."""
        assert self.context.browser
        session = self.context.browser.new_browser_cdp_session()
        found = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return [each["id"] for each in found if kind in ("all", each["type"])]

    def forget_saves(self) -> None:
        page = self.context.new_page()
        everything = {"origin": urljoin(self.address, "/").rstrip("/"), "storageTypes": "indexeddb"}
        self.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
        page.close()

    def close(self) -> None:
        with suppress(Error):
            self.context.close()


@contextmanager
def visited(pack: Path) -> Iterator[Browser]:
    """A browser that has been to the pack's site, since a first visit takes many seconds."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="realm-soak-")))
        host = stack.enter_context(StaticHost(publish(folder / "site", pack)))
        browser = Browser(stack.enter_context(sync_playwright()), folder / "profile", host.address)
        stack.callback(browser.close)
        tab = SiteTab(browser.context, host.address, UNPAINTED)
        tab.kept_for_offline()
        tab.page.close()
        yield browser


class Page:
    """A move is clicked, and is acknowledged when its reply is drawn."""

    def __init__(self, browser: Browser, link: str, rng: Rng) -> None:
        self._browser, self._link, self._rng = browser, link, rng
        browser.forget_saves()
        self._open()
        # The link begins the game. From then on it goes back to it.
        self._tab.started()

    def start(self) -> None:
        self._kind = "all" if self._rng.chance(self._browser.wholly) else "renderer"
        self._victims = self._browser.processes(self._kind)

    def offered(self) -> Sequence[str]:
        with self._alive():
            if not self._tab.reply["number"]:
                self._tab.started()
        return open_commands(self._tab.reply)

    def play(self, line: str) -> None:
        with self._alive():
            reply = self._tab.click(line)
            reply = self._tab.click("yes") if reply["mode"] == "confirm" else reply
        expect(reply["saved"] and not reply["error"], f"`{line}`: {reply['error'] or 'not saved'}")

    def kill(self) -> None:
        for process in self._victims:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)

    def left(self, counts: Counts) -> Saved:
        """Read by the next tab, while its Python starts."""
        self.close()
        if self._kind == "all":
            counts["kills of the whole browser"] += 1
            self._browser.close()
            self._browser.launch()
        else:
            # A tab that is given a dead spare renderer never opens, and Playwright waits for ever.
            while set(self._victims).intersection(self._browser.processes("renderer")):
                sleep(0.01)
        self._open()
        saves: list[Saved] = list(self._tab.stored().values())
        expect(saves, "the save is gone")
        # Once the game has ended, the link begins another.
        return max(saves, key=lambda each: len(each.history.moves))

    def close(self) -> None:
        with suppress(Error):
            self._tab.page.close()

    def _open(self) -> None:
        address = self._browser.address + self._link
        self._tab: Any = SiteTab(self._browser.context, address, UNPAINTED, playing=False)

    @contextmanager
    def _alive(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            raise Gone(error) from None
