"""Buying and selling, in Town's market and at sites."""

from collections.abc import Collection

from attrs import evolve

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.encounters.sites import open_sites
from realm.adventure.events import Gained, Sold
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.heroes.tally import pay, too_dear
from realm.adventure.items.gear import gain_item, in_bag, take_away
from realm.adventure.state import PlacedSite
from realm.core.errors import Refused
from realm.model.content import Content
from realm.world.pieces import TOWN


def list_price(content: Content, ware: str) -> int:
    if ware in content.spell:
        return content.spell[ware].price
    item = content.item[ware]
    if item.price is not None:
        return item.price
    return item.class_.treasure * content.settings.town.prices[item.class_.rarity]


def discounted(table: BaseAdventure, hero: Adventurer, price: int, faction: str | None) -> int:
    town = table.settings.town
    off = bonus(table, hero, "discount")
    if faction:
        off += table.state.standing[faction] * town.standing_discount
    return _less(price, min(off, town.best_discount)) if off else price


def price(table: BaseAdventure, hero: Adventurer, ware: str) -> int:
    seller = _seller(table, hero.place, ware)
    faction = table.content.site[seller.card].faction if seller else table.settings.town.faction
    return discounted(table, hero, list_price(table.content, ware), faction)


def resale(content: Content, item: str) -> int:
    """Always below the best price that the item can be bought for."""
    town, listed = content.settings.town, list_price(content, item)
    return max(0, min(listed * town.sell // 100, _less(listed, town.best_discount) - 1))


def wares(table: BaseAdventure, hero: Adventurer) -> Collection[str]:
    if hero.place == TOWN:
        return dict.fromkeys(table.state.town.stalls)
    return dict.fromkeys(ware for token in open_sites(table, hero.place) for ware in token.wares)


def has_buyer(table: BaseAdventure, place: str) -> bool:
    sites = table.content.site
    return place == TOWN or any(sites[token.card].wares for token in open_sites(table, place))


def _less(price: int, percent: int) -> int:
    return -(-price * (100 - percent) // 100)


def _seller(table: BaseAdventure, place: str, ware: str) -> PlacedSite | None:
    if place == TOWN:
        return None
    return next((token for token in open_sites(table, place) if ware in token.wares), None)


def _cannot_buy(table: BaseAdventure, hero: Adventurer, ware: str) -> Refused | None:
    if ware in hero.spells:
        return Refused("spell_known", spell=ware)
    if ware in table.state.unearthed:
        return Refused("one_of_a_kind", item=ware)
    return too_dear(table, price(table, hero, ware))


def learn_spell(table: BaseAdventure, hero: Adventurer, spell: str) -> None:
    if spell not in hero.spells:
        hero.spells[spell] = 0
        table.say(Gained(hero.card, "spell", spell))


def _buy(table: BaseAdventure, hero: Adventurer, ware: str) -> None:
    state, place = table.state, hero.place
    pay(table, hero, "ware", ware, price(table, hero, ware))
    if seller := _seller(table, place, ware):
        at = seller.wares.index(ware)
        left = evolve(seller, wares=seller.wares[:at] + seller.wares[at + 1 :])
        tokens = list(state.sites[place])
        tokens[tokens.index(seller)] = left
        state.sites[place] = tuple(tokens)
    else:
        state.town.stalls.remove(ware)
        state.town.market.discards.append(ware)
    (learn_spell if ware in table.content.spell else gain_item)(table, hero, ware)


def _no_buyer(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    return None if has_buyer(table, hero.place) else Refused("no_buyer")


def _sell(table: BaseAdventure, hero: Adventurer, item: str) -> None:
    gold = resale(table.content, item)
    take_away(hero, item)
    table.state.tally["gold"] += gold
    table.say(Sold(hero.card, item, gold))


VERBS = (
    Verb("buy", wares, _buy, "not_for_sale", _cannot_buy),
    Verb("sell", in_bag, _sell, "not_in_bag", bars=_no_buyer),
)
