from contextlib import closing
from typing import NamedTuple

import pytest

import realm
from tests.helpers import write_pack
from tests.present.kit import VALE
from tests.web.browser import PHONE
from tests.web.published.kit import UNPAINTED, SiteTab, StaticHost, publish


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`base`, published two folders below the top of a host. No test changes it."""
    return publish(tmp_path_factory.mktemp("host") / "my games" / "base")


@pytest.fixture(scope="session")
def vale(site, tmp_path_factory):
    """A pack whose pages and saves are small. It is published beside `base`."""
    pack = write_pack(tmp_path_factory.mktemp("packs") / "vale", VALE, pack_id="vale")
    publish(site.with_name("vale"), pack)
    return realm.load_packs([pack])


@pytest.fixture
def twin(vale):
    """The game that `SCOUT` begins, in native Python."""
    with realm.start(content=vale, seed=2, heroes=["scout"], campaign="endless") as session:
        yield session


class Profile(NamedTuple):
    context: object
    host: StaticHost
    address: str
    # What the page said while Python started for the first time.
    stages: list


@pytest.fixture(scope="session")
def profile(chromium, site, vale):
    """A browser that has been to the site before, since a first visit takes many seconds."""
    with (
        StaticHost(site.parents[1]) as host,
        closing(chromium.new_context(viewport=PHONE, reduced_motion="reduce")) as context,
    ):
        context.set_default_timeout(20_000)
        tab = SiteTab(context, address := f"{host.address}my games/vale/", UNPAINTED)
        tab.kept_for_offline()
        stages = tab.page.evaluate("[...stages]")
        tab.share_image("base")
        tab.page.close()
        yield Profile(context, host, address, stages)


@pytest.fixture
def visit_site(profile):
    """Opens a tab. Afterwards, none may have had an error or asked another host for anything."""
    tabs = []

    def open_tab(address="", script="", playing=True):
        whole = address if "://" in address else profile.address + address
        tabs.append(SiteTab(profile.context, whole, UNPAINTED + script, playing))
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
