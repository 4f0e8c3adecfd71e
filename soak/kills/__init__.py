"""SIGKILL at random moments. No acknowledged move may be lost, and the save must always open."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import realm
from realm.core.games import TAVERN_GAMES
from realm.core.rng import Rng
from realm.session.session import Session
from soak.games.setups import packs
from soak.kills.killing import FrontEnd, kill_repeatedly
from soak.kills.processes import Server, Terminal
from soak.trials import Counts, Series
from tests.helpers import content_from, write_pack
from tests.present.kit import VALE

if TYPE_CHECKING:
    from soak.kills.page import Browser

# A trial kills so many processes in a row, on one save.
IN_A_ROW = 5
_browsers: list["Browser"] = []


def _scout(seed: int) -> Session:
    """On a small pack, so that a start is cheap, and in a campaign that does not end."""
    return realm.start(content=content_from(VALE), seed=seed, heroes=["scout"], campaign="endless")


def _game(seed: int) -> Session:
    if seed % 20 == 19:
        return realm.start(content=packs("base"), seed=seed)
    if seed % 4 == 1:
        name = Rng(seed).choice([name for name in TAVERN_GAMES if name != "gambit"])
        return realm.start(name, packs("tavern"), seed=seed, seats=["human", "random"])
    return _scout(seed)


def kill_program(
    program: Callable[[Path], FrontEnd], seed: int, counts: Counts, kills: int = IN_A_ROW
) -> None:
    with _game(seed) as twin:
        save = twin.save("game")
    kill_repeatedly(program(save), twin, kills, Rng(seed), counts)
    # No lock or half-made file keeps the player out.
    realm.load("game").close()


def kill_page(browser: "Browser", seed: int, counts: Counts, kills: int = IN_A_ROW) -> None:
    from soak.kills.page import Page

    rng, link = Rng(seed), f"index.html?seed={seed}&hero=scout&campaign=endless"
    with closing(Page(browser, link, Rng(rng.next()))) as page:
        kill_repeatedly(page, _scout(seed), kills, rng, counts)


@contextmanager
def _in_a_browser() -> Iterator[None]:
    from soak.kills.page import visited

    with (
        TemporaryDirectory(prefix="realm-soak-") as folder,
        visited(write_pack(Path(folder) / "vale", VALE, pack_id="vale")) as browser,
    ):
        _browsers[:] = [browser]
        yield


SERIES = (
    Series("kills.terminal", lambda *given: kill_program(Terminal, *given), 1000 // IN_A_ROW, 10),
    Series("kills.server", lambda *given: kill_program(Server, *given), 200 // IN_A_ROW, 4),
    Series(
        "kills.page",
        lambda *given: kill_page(_browsers[0], *given),
        200 // IN_A_ROW,
        10,
        _in_a_browser,
    ),
)
