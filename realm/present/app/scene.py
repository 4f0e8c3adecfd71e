"""All that one reply shows, and the same as JSON data."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from realm.model.content import Content
from realm.present.app.library import Library
from realm.present.app.map_data import MapData
from realm.present.app.pictures import illustrate
from realm.present.blocks import Block
from realm.present.map_block import Map
from realm.present.page import Action, Page, as_data


class Prompt(NamedTuple):
    """A command that is sent with the text typed in a field."""

    command: str
    label: str
    field: str


class Scene(NamedTuple):
    screen: Literal["menu", "setup", "game", "ended"]
    page: Page
    # The game in front: in a wager, the tavern's.
    game: str | None = None
    mode: Literal["position", "opened", "confirm", "handover"] = "position"
    fight: bool = False
    # What the last line brought, and the last few paragraphs with those among them.
    news: Sequence[Block] = ()
    log: Sequence[Block] = ()
    remark: Sequence[Block] = ()
    error: str | None = None
    save_error: str | None = None
    # The name of the save.
    saved: str | None = None
    events: Sequence[dict[str, Any]] = ()
    panels: Mapping[str, Sequence[Block]] = {}
    # Commands that keep their place from page to page.
    tools: Sequence[Action] = ()
    prompts: Sequence[Prompt] = ()
    # The packs that the entries are of. They are not sent.
    content: Content | None = None

    def as_data(self, library: Library, maps: MapData) -> dict[str, Any]:
        data: dict[str, Any] = as_data(self._replace(content=None, panels={}))
        del data["content"]
        first = next(iter(self.panels.get("map", ())), None)
        drawn = maps.of(first if isinstance(first, Map) else None)
        data["panels"] = {
            name: [drawn if drawn and block is first else as_data(block) for block in blocks]
            for name, blocks in self.panels.items()
        }
        data["pictures"], data["faces"] = {}, {}
        if self.content:
            illustrate(data, self.content, library)
        return data
