"""Buying and selling, in a settlement's market and at sites."""

from collections.abc import Callable, Collection
from functools import cache, partial

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.sites import open_sites
from realm.adventure.events import Gained, Sold
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.heroes.tally import pay, too_dear
from realm.adventure.items.gear import gain_item, in_bag, take_away
from realm.adventure.settlements.directory import card_at, card_of, times
from realm.adventure.settlements.state import Settlement
from realm.adventure.state import PlacedSite
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.content import Content, derived


@derived
def list_prices(content: Content) -> Callable[[str], int]:
    return cache(partial(list_price, content))


def list_price(content: Content, ware: str) -> int:
    if ware in content.spell:
        return content.spell[ware].price
    item = content.item[ware]
    if item.price is not None:
        return item.price
    return item.class_.treasure * content.settings.town.prices[item.class_.rarity]


def discounted(
    game: BaseAdventure, hero: Adventurer, price: int, faction: str | None, percent: int = 100
) -> int:
    """Nothing is ever cheaper than the best discount, or it could be sold again at a profit."""
    town = game.settings.town
    off = bonus(game, hero, "discount") + 100 - percent
    if faction:
        off += game.state.standing[faction] * town.standing_discount
    return _less(price, min(off, town.best_discount)) if off else price


def faction_at(game: BaseAdventure, place: str) -> str | None:
    """Outside a settlement, Town's."""
    card = None if place == game.home else card_at(game, place)
    return card.faction if card else game.settings.town.faction


def local_price(game: BaseAdventure, hero: Adventurer, price: int, faction: str | None) -> int:
    card = card_at(game, hero.place)
    percent = card.prices * times(game, card.id).prices // 100 if card else 100
    return discounted(game, hero, price, faction, percent)


def price(game: BaseAdventure, hero: Adventurer, ware: str) -> int:
    listed = list_price(game.content, ware)
    if hero.place in game.state.sites and (seller := _seller(game, hero.place, ware)):
        return discounted(game, hero, listed, game.content.site[seller.card].faction)
    return local_price(game, hero, listed, faction_at(game, hero.place))


def resale(content: Content, item: str) -> int:
    """Always below the best price that the item can be bought for."""
    town, listed = content.settings.town, list_price(content, item)
    return max(0, min(listed * town.sell // 100, _less(listed, town.best_discount) - 1))


def wares(game: BaseAdventure, hero: Adventurer) -> Collection[str]:
    market = _market(game, hero.place)
    found = dict.fromkeys((*market.stalls, *_staples(game, market)) if market else ())
    for placed in open_sites(game, hero.place):
        found |= dict.fromkeys(placed.wares)
    return found


def _staples(game: BaseAdventure, market: Settlement) -> tuple[str, ...]:
    return card_of(game.content, market.card).wares + times(game, market.card).wares


def has_buyer(game: BaseAdventure, place: str) -> bool:
    sites = game.content.site
    return bool(_market(game, place)) or any(sites[s.card].wares for s in open_sites(game, place))


def _market(game: BaseAdventure, place: str) -> Settlement | None:
    settlement = game.state.settlements.get(place)
    return settlement if settlement and "market" in settlement.services else None


def _less(price: int, percent: int) -> int:
    return -(-price * (100 - percent) // 100)


def _seller(game: BaseAdventure, place: str, ware: str) -> PlacedSite | None:
    return next((placed for placed in open_sites(game, place) if ware in placed.wares), None)


def _cannot_buy(game: BaseAdventure, hero: Adventurer, ware: str) -> Refused | None:
    if ware in hero.spells:
        return Refused("spell_known", spell=ware)
    if ware in game.state.unearthed:
        return Refused("one_of_a_kind", item=ware)
    return too_dear(game, price(game, hero, ware))


def learn_spell(game: BaseAdventure, hero: Adventurer, spell: str) -> None:
    if spell not in hero.spells:
        hero.spells[spell] = 0
        game.say(Gained(hero.card, "spell", spell))


def _buy(game: BaseAdventure, hero: Adventurer, ware: str) -> None:
    state, place = game.state, hero.place
    pay(game, hero, "ware", ware, price(game, hero, ware))
    if seller := _seller(game, place, ware):
        at = seller.wares.index(ware)
        left = evolve(seller, wares=seller.wares[:at] + seller.wares[at + 1 :])
        here = list(state.sites[place])
        here[here.index(seller)] = left
        state.sites[place] = tuple(here)
    elif ware in state.settlements[place].stalls:
        state.settlements[place].stalls.remove(ware)
        state.settlements[place].market.discards.append(ware)
    (learn_spell if ware in game.content.spell else gain_item)(game, hero, ware)


def _no_buyer(game: BaseAdventure) -> Refused | None:
    return None if has_buyer(game, game.hero.place) else Refused("no_buyer")


def _sell(game: BaseAdventure, hero: Adventurer, item: str) -> None:
    gold = resale(game.content, item)
    take_away(hero, item)
    game.state.tally["gold"] += gold
    game.say(Sold(hero.card, item, gold))


VERBS = (
    verb("buy", wares, _buy, "not_for_sale", _cannot_buy),
    verb("sell", in_bag, _sell, "not_in_bag", bars=_no_buyer, worn="worn"),
)
