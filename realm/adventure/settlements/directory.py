"""Which settlement is where, and what its card and its fortune make of it."""

from typing import NamedTuple, get_args

from realm.adventure.base import BaseAdventure
from realm.adventure.settlements.events import FortuneChanged
from realm.adventure.settlements.state import Settlement
from realm.model import settlements as cards
from realm.model.content import Content, derived
from realm.model.settings import Service
from realm.model.settlements import BESIEGED, FALLEN, THRIVING
from realm.world.pieces import TOWN


class Times(NamedTuple):
    """What a fortune does to a settlement."""

    closes: tuple[Service, ...] = ()
    prices: int = 100
    wares: tuple[str, ...] = ()
    safe: bool = True


_TIMES = {
    THRIVING: Times(),
    BESIEGED: Times(("games", "teacher", "works"), 150),
    FALLEN: Times(get_args(Service), safe=False),
}


@derived
def _plain_town(content: Content) -> cards.Settlement:
    town = content.settings.town
    return cards.Settlement(id=TOWN, name=town.name, text=town.text, faction=town.faction)


def card_of(content: Content, key: str) -> cards.Settlement:
    return content.settlement.get(key) or _plain_town(content)


def card_at(game: BaseAdventure, place: str) -> cards.Settlement | None:
    here = game.state.settlements.get(place)
    return card_of(game.content, here.card) if here else None


def known(game: BaseAdventure) -> dict[str, str]:
    """The clearing of each settlement on the map, by its id."""
    return {here.card: place for place, here in game.state.settlements.items()}


def fortune_of(game: BaseAdventure, key: str) -> str:
    return game.state.holdings.fortunes.get(key, THRIVING)


def times(game: BaseAdventure, key: str) -> Times:
    fortune = fortune_of(game, key)
    if fortune in _TIMES:
        return _TIMES[fortune]
    own = game.content.fortune[fortune]
    return Times(own.closes, own.prices, own.wares, own.safe)


def set_fortune(game: BaseAdventure, key: str, fortune: str) -> None:
    """Of a settlement by its id. The player hears of it only if the place is on the map."""
    if fortune == fortune_of(game, key):
        return
    fortunes = game.state.holdings.fortunes
    fortunes.pop(key, None)
    if fortune != THRIVING:
        fortunes[key] = fortune
    if place := known(game).get(key):
        open_doors(game, game.state.settlements[place])
        game.say(FortuneChanged(key, fortune))


def open_doors(game: BaseAdventure, here: Settlement) -> None:
    now, rules = times(game, here.card), game.settings.town
    listed = dict.fromkeys(card_of(game.content, here.card).services)
    here.services = tuple(each for each in listed if rules.offers(each) and each not in now.closes)
    here.safe = now.safe or here.card == TOWN
