"""The market."""

from collections.abc import Callable

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.items.gear import too_heavy
from realm.adventure.settlements import trade
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.model.gear import Item
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.words import SHOPS, PageParts, Shop, Telling, tells, verb
from realm.present.presenter import Command, Step
from realm.present.text import Text
from realm.prose.words import count, names

UNLOAD = Move("unload")
_PAYMENTS = {"healer": "to the healer", "rumour": "for a rumour", "wages": "in wages"}


def _stock(position: Position) -> str:
    stock = count(len(position.offers("buy")), "ware")
    gold = position.state.tally["gold"]
    return f"{stock}, {len(position.moves('buy')) or 'none'} to be had for your {gold} gold"


def _market(position: Position) -> PageParts:
    game, hero = position.game, position.hero
    buys = sorted(position.moves("buy"), key=lambda move: -position.advantage(move.arg))
    sales = [move for move in position.moves("sell") if trade.resale(game.content, move.arg)]
    moves = [*buys, *([UNLOAD] if len(_junk(position)) > 1 else []), *sales]
    cards = position.offered("ware", "buy", lambda ware: trade.price(game, hero, ware))
    return PageParts("Market", [cards], moves, position.closed("buy"))


SHOPS["market"] = Shop(
    "Buy and sell, in a settlement or at a site that trades.",
    lambda position: trade.has_buyer(position.game, position.hero.place),
    _stock,
    _market,
    order=1,
)


@verb(
    "buy WARE",
    "Buy an item or a spell.",
    "Buy {ware}",
    refusals={
        "not_for_sale": "{which}For sale: {offers}.",
        "spell_known": "You know {spell} already. Choose something else.",
        "one_of_a_kind": "Somebody has found {item} already, and there is no other. "
        "Choose something else.",
    },
)
def _buy(position: Position, move: Move) -> str:
    game, hero, ware = position.game, position.hero, move.arg
    return f"{trade.price(game, hero, ware)} gold: {wares.on_offer(game, hero, ware)}"


@verb(
    "sell ITEM",
    "Sell an item from the bag.",
    "Sell {item}",
    in_full=True,
    refusals={"no_buyer": "Nobody here is buying. Go first to a market, or to a site that trades."},
)
def _sell(position: Position, move: Move) -> str:
    great = "; a great treasure" if position.content.item[move.arg].great else ""
    price = trade.resale(position.content, move.arg)
    return (
        f"for {price} gold" if price else "give it away; it is too cheap to fetch a coin"
    ) + great


def _junk(position: Position) -> list[str]:
    """What can be sold here and would not be missed: mere goods, and gear worse than that worn."""
    game, hero, items = position.game, position.hero, position.content.item

    def spare(item: Item) -> bool:
        if item.great or item.field or item.fight or Move.of("sell", item.id) not in position.legal:
            return False
        if item.slot is None:
            return not (item.rules or item.keywords)
        worn = hero.equipped.get(item.slot)
        if not worn or items[worn].class_.treasure < item.class_.treasure:
            return False
        return not too_heavy(game, hero, item.id) and position.advantage(item.id) <= 0

    return [item for item in hero.bag if spare(items[item])]


def unload_command(position_of: Callable[[Adventure], Position]) -> Command:
    def steps(game: Adventure, _: Move) -> Step:
        sales = (Move.of("sell", item) for item in _to_unload(position_of(game)))
        return lambda _events: next(sales, None)

    def takings(game: Adventure) -> dict[str, str]:
        items = _junk(position_of(game))
        gold = sum(trade.resale(game.content, item) for item in items)
        return {"": f"for {gold} gold: {names(game.content, 'item', items)}"} if items else {}

    about = "Sell all mere goods, and all gear that is worse than what is equipped."
    return Command("unload", "unload", about, steps=steps, complete=takings, in_full=True)


def _to_unload(position: Position) -> list[str]:
    position.require_freedom("unload")
    if items := _junk(position):
        return items
    if not trade.has_buyer(position.game, position.hero.place):
        raise RealmError("Nobody here is buying. Go first to a market, or to a site that trades.")
    raise RealmError("There is nothing to unload that you would not miss. Type sell and an item.")


@tells(e.Paid)
def _paid(telling: Telling, event: e.Paid) -> list[Text]:
    kind = "ally" if event.for_ == "hireling" else "ware"
    reason = f"for {telling.voice.name(kind, event.card)}" if event.card else _PAYMENTS[event.for_]
    return [telling.voice.does(event.hero, f"pay {event.gold} gold {reason}.")]


@tells(e.Sold)
def _sold(telling: Telling, event: e.Sold) -> list[Text]:
    item = telling.voice.name("item", event.item)
    return [telling.voice.does(event.hero, f"sell {item} for {event.gold} gold.")]
