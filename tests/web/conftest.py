import os
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browser import AXE, DESKTOP, Tab, find_chromium, launch
from tests.web.kit import ADVENTURE, SOLDIER, Server, Visitor, opening


@pytest.fixture
def visit():
    """Opens the application, and closes it after the test."""
    visitors = []

    def open_application(*arguments, **wishes):
        visitors.append(Visitor(*arguments, **wishes))
        return visitors[-1]

    yield open_application
    for visitor in visitors:
        visitor.application.close()


@pytest.fixture
def playing(visit):
    visitor = visit(options=SOLDIER, seed=1, save="tale")
    visitor.click(*opening())
    return visitor


def require(present, reason):
    """CI has everything, so there a lack is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    require(path, "No Chromium was found: put it on the path, or name it in REALM_CHROMIUM.")
    with sync_playwright() as playwright, closing(launch(playwright, path)) as browser:
        yield browser


@pytest.fixture
def axe():
    require(AXE.exists(), "axe-core is not installed: run `npm ci` in frontend/.")


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(Server(*flags))


@pytest.fixture
def server(serve):
    return serve(*ADVENTURE).past_opening()


@pytest.fixture
def browse(serve, chromium):
    """Opens a tab. Afterwards, none may have had an error or asked another host for anything."""
    tabs = []

    def open_tab(server, size=DESKTOP, motion="reduce"):
        context = chromium.new_context(viewport=size, reduced_motion=motion)
        context.set_default_timeout(20_000)
        tabs.append((Tab(context, server.address), f"http://127.0.0.1:{server.port}/"))
        return tabs[-1][0]

    yield open_tab
    for tab, _ in tabs:
        tab.page.context.close()
    for tab, home in tabs:
        assert not tab.faults
        assert all(url.removeprefix("blob:").startswith((home, "data:")) for url in tab.requests)
