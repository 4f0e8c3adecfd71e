"""What a settlement has on its stalls, its benches and its board."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.deadlines import timely
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import card_of, fortune_of
from realm.adventure.settlements.state import Settlement
from realm.adventure.settlements.trade import list_prices
from realm.core.deck import Deck, spread
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.settlements import BESIEGED
from realm.world.pieces import TOWN

# The cards looked through to fill a row, however large a pack makes it.
_MOST_DRAWS = 50_000


@derived
def _common_market(content: Content) -> list[str]:
    items = {
        key: int(item.class_.rarity == 0 and not item.great) if item.market is None else item.market
        for key, item in content.item.items()
    }
    return spread(items | {key: spell.market for key, spell in content.spell.items()})


@derived
def _common_tavern(content: Content) -> list[str]:
    return spread({key: ally.copies for key, ally in content.ally.items()})


@derived
def _common_board(content: Content) -> list[str]:
    return sorted(key for key, quest in content.quest.items() if quest.board)


def market_cards(content: Content, settlement: str = TOWN) -> list[str]:
    return spread(card_of(content, settlement).market) or _common_market(content)


def tavern_cards(content: Content, settlement: str = TOWN) -> list[str]:
    return spread(card_of(content, settlement).hirelings) or _common_tavern(content)


def board_cards(content: Content, settlement: str) -> list[str]:
    return sorted(set(card_of(content, settlement).quests)) or _common_board(content)


def restock(game: BaseAdventure) -> None:
    for place in game.state.settlements:
        restock_at(game, place)


def restock_at(game: BaseAdventure, place: str) -> None:
    """The oldest wares, hireling and notice make way for new ones."""
    content, rules, here = game.content, game.settings.town, game.state.settlements[place]
    if "market" in here.services and fortune_of(game, here.card) != BESIEGED:
        _refill(game, here.stalls, here.market, rules.restock, rules.stalls, list_prices(content))
    if "hirelings" in here.services:
        _refill(game, here.benches, here.tavern, 1, rules.benches, lambda a: content.ally[a].cost)
    if "board" in here.services and not game.focused:
        _post_notices(game, place, here)


def _refill(
    game: BaseAdventure,
    row: list[str],
    deck: Deck,
    stale: int,
    size: int,
    price: Callable[[str], int],
) -> None:
    if len(row) >= size:
        deck.discards += row[:stale]
        del row[:stale]
    purse, rng = game.settings.adventure.gold + game.day - 1, game.state.streams["town"]
    choice = min(game.settings.town.choice, _MOST_DRAWS // max(1, size))
    while len(row) < size and (card := _nearest(deck, choice, price, purse, rng)):
        row.append(card)


def _post_notices(game: BaseAdventure, place: str, here: Settlement) -> None:
    heroes = [Context(hero) for hero in game.living()]
    fit, journal, quests = [], game.state.journal, game.content.quest
    for key in board_cards(game.content, here.card):
        for hero in heroes if key not in journal else ():
            if holds(game, hero, quests[key].if_):
                fit.append(key)
                break
    fit = timely(game, fit, place)
    here.notices = [key for key in here.notices[1:] if key in fit]
    fresh, room = [key for key in fit if key not in here.notices], game.settings.town.notices
    here.notices += game.state.streams["town"].sample(fresh, room - len(here.notices))


def _nearest(
    deck: Deck, count: int, price: Callable[[str], int], purse: int, rng: Rng
) -> str | None:
    """Of the top cards, the one that best suits the purse, so that the stock keeps pace."""
    drawn = [card for _ in range(count) if (card := deck.draw(rng))]
    if not drawn:
        return None
    drawn.sort(key=lambda card: abs(price(card) - purse))
    deck.discards += drawn[1:]
    return drawn[0]
