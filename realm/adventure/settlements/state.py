"""What a save holds of the settlements, and of what the heroes have built and heard."""

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.deck import Deck
from realm.core.records import define
from realm.model.settings import Service
from realm.model.settlements import USUAL_SERVICES
from realm.world.pieces import TOWN


@define
class Settlement(Cloneable):
    """A settlement on the map, and the stock that its services draw on."""

    market: Deck
    tavern: Deck
    stalls: list[str] = Factory(list)
    benches: list[str] = Factory(list)
    notices: list[str] = Factory(list)
    # The last day on which a rumour was bought here.
    rumour_day: int = 0
    # As its card, its fortune and the settings leave them.
    services: tuple[Service, ...] = USUAL_SERVICES
    safe: bool = True
    # Town has this id even where no pack has an entry for it.
    card: str = TOWN
    # Companions who were hired here and will never be again. Their cards go back to no deck.
    lost: tuple[str, ...] = ()


@define
class HoldingsState(Cloneable):
    # By settlement still to be found: its bearing from Town, in degrees clockwise from north.
    hidden: dict[str, int] = Factory(dict)
    # By settlement, on the map or not: any fortune but thriving.
    fortunes: dict[str, str] = Factory(dict)
    visited: tuple[str, ...] = ()
    # How many regions have been looked over for settlements.
    surveyed: int = 0
    # The regions whose signposts have been read.
    signposts: tuple[int, ...] = ()
    # The clearing of the heroes' holding, and its stages so far.
    seat: str = ""
    stages: tuple[str, ...] = ()
    roads: int = 0
    # By hero's card.
    tales: dict[str, tuple[str, ...]] = Factory(dict)
