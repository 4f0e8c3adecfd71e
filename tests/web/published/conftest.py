from contextlib import closing
from typing import NamedTuple

import pytest

from tests.web.browser import PHONE
from tests.web.published.kit import SiteTab, StaticHost, publish


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`base`, published two folders below the top of a host. No test changes it."""
    return publish(tmp_path_factory.mktemp("host") / "my games" / "realm")


class Profile(NamedTuple):
    context: object
    host: StaticHost
    address: str
    # What the page said while Python started for the first time.
    stages: list


@pytest.fixture(scope="session")
def profile(chromium, site):
    """A browser that has been to the site before, since a first visit takes many seconds."""
    with (
        StaticHost(site.parents[1]) as host,
        closing(chromium.new_context(viewport=PHONE, reduced_motion="reduce")) as context,
    ):
        context.set_default_timeout(20_000)
        tab = SiteTab(context, address := f"{host.address}my games/realm/")
        tab.kept_for_offline()
        stages = tab.page.evaluate("[...stages]")
        tab.page.close()
        yield Profile(context, host, address, stages)


@pytest.fixture
def visit_site(profile):
    """Opens a tab. Afterwards, none may have had an error or asked another host for anything."""
    tabs = []

    def open_tab(address="", script="", playing=True):
        whole = address if "://" in address else profile.address + address
        tabs.append(SiteTab(profile.context, whole, script, playing))
        return tabs[-1]

    yield open_tab
    profile.host.down, profile.host.missing = False, ()
    for tab in tabs:
        tab.page.close()
    with closing(profile.context.new_page()) as page:
        everything = {"origin": profile.host.address.rstrip("/"), "storageTypes": "indexeddb"}
        profile.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
    for tab in tabs:
        assert not tab.faults
        local = (profile.host.address, "data:", "file:")
        assert all(url.removeprefix("blob:").startswith(local) for url in tab.requests)
