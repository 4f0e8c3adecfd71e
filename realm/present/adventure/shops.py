"""The market, the tavern and the quest board. Stepping up to one puts its moves in the options."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from realm.adventure.campaigns.quests import journal_full
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.hirelings import wage
from realm.adventure.items.gear import too_heavy
from realm.adventure.settlements import town, trade
from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.model.gear import Item
from realm.present.adventure import describing, paths, wares
from realm.present.adventure.columns import Entry, table
from realm.present.adventure.position import Position
from realm.present.adventure.refusals import reason, refusal
from realm.present.adventure.voice import headed
from realm.present.presenter import Command
from realm.prose.encounters import quest_gist
from realm.prose.words import count, names
from realm.terminal.text import Line
from realm.world.pieces import TOWN


class Counter(NamedTuple):
    help: str
    is_open: Callable[[Position], bool]
    gist: Callable[[Position], str]
    # What is on show but closed to the hero; the options give the rest.
    closed: Callable[[Position], list[Entry]]
    moves: Callable[[Position], list[str]]


def why_not(sight: Position, move: str) -> str:
    """The rule against a move, in words; empty if it is legal."""
    try:
        sight.game.resolve(move)
    except Refused as refused:
        return reason(sight.content, refused)
    return ""


def require_freedom(sight: Position, verb: str) -> None:
    """Refuse a command that needs the hero to be free to move."""
    if sight.state.ending:
        raise Refused("game_over")
    if sight.question != "move":
        refused = Refused("answer_first", verb=verb, question=sight.question)
        raise RealmError(refusal(sight.content, refused, {}))


def heading(sight: Position, name: str, more: str = "") -> Line:
    return headed(name.capitalize(), f"{COUNTERS[name].gist(sight)}.{more}")


def listing(sight: Position, name: str, whole: bool = False) -> list[Line]:
    """With `whole`, what can be had as well, for a reader who is shown no options."""
    counter = COUNTERS[name]
    entries = counter.closed(sight)
    if whole:
        moves = [move for move in counter.moves(sight) if move in sight.legal]
        entries += [Entry(("move", move), [""], describing.describe(sight, move)) for move in moves]
    beyond = " Out of reach:" if entries and not whole else ""
    return [heading(sight, name, beyond), *table(entries, sight.voice.screen)]


def hearsay(sight: Position, name: str) -> list[Line]:
    """What Town has today, so that nobody walks there for nothing."""
    visit = sight.game.clone()
    visit.hero.place, visit.hero.kit = TOWN, None
    away = f"There is no {name} here. Word from {sight.voice.town} ({paths.journey(sight, TOWN)}):"
    return [away, *listing(Position(sight.voice, visit), name, whole=True)]


def _in_town(sight: Position) -> bool:
    return sight.hero.place == TOWN


def _stock(sight: Position) -> str:
    stock = list(trade.wares(sight.game, sight.hero))
    gold = sight.state.tally["gold"]
    return f"{count(len(stock), 'ware')}, {len(sight.moves('buy'))} to be had for your {gold} gold"


def _closed_wares(sight: Position) -> list[Entry]:
    game, hero = sight.game, sight.hero
    return [
        Entry(
            ("dim", sight.voice.name("ware", ware)),
            [f"{trade.price(game, hero, ware)} gold"],
            "known already" if ware in hero.spells else wares.prospect_of(game, hero, ware),
        )
        for ware in trade.wares(game, hero)
        if f"buy {ware}" not in sight.legal
    ]


def junk(sight: Position) -> list[str]:
    """What can be sold here and would not be missed: mere goods, and gear worse than that worn."""
    game, hero = sight.game, sight.hero

    def spare(item: Item) -> bool:
        if item.great or item.field or item.fight or f"sell {item.id}" not in sight.legal:
            return False
        if item.slot is None:
            return not (item.rules or item.keywords)
        worn = hero.equipped.get(item.slot)
        outclassed = worn and sight.content.item[worn].class_.treasure >= item.class_.treasure
        return (
            bool(outclassed)
            and not too_heavy(game, hero, item.id)
            and sight.advantage(item.id) <= 0
        )

    return [item for item in hero.bag if spare(sight.content.item[item])]


def unload_command(sight_of: Callable[[Adventure], Position]) -> Command:
    def steps(game: Adventure, _: str) -> Callable[[Sequence[Event]], str | None]:
        sales = (f"sell {item}" for item in _to_unload(sight_of(game)))
        return lambda _events: next(sales, None)

    def takings(game: Adventure) -> dict[str, str]:
        items = junk(sight_of(game))
        gold = sum(trade.resale(game.content, item) for item in items)
        return {"": f"for {gold} gold: {names(game.content, 'item', items)}"} if items else {}

    about = "Sell all mere goods, and all gear that is worse than what is equipped."
    return Command("unload", "unload", about, steps=steps, complete=takings)


def _to_unload(sight: Position) -> list[str]:
    require_freedom(sight, "unload")
    if items := junk(sight):
        return items
    if not trade.has_buyer(sight.game, sight.hero.place):
        raise RealmError(f"Nobody here is buying. Unload in {sight.voice.town}, or at a trader's.")
    raise RealmError("There is nothing to unload that you would not miss. Type sell and an item.")


def _trades(sight: Position) -> list[str]:
    buys = sorted(sight.moves("buy"), key=lambda m: -sight.advantage(m.split()[1]))
    return [*buys, *(["unload"] if len(junk(sight)) > 1 else []), *sight.moves("sell")]


def _company(sight: Position) -> str:
    parts = [f"{len(set(sight.state.town.benches))} for hire"]
    parts += ["a rumour"] if "rumour" in sight.legal else []
    return ", ".join(parts + (["card games"] if sight.moves("wager") else []))


def _closed_benches(sight: Position) -> list[Entry]:
    game, hero = sight.game, sight.hero
    entries = []
    for ally in dict.fromkeys(sight.state.town.benches):
        if f"hire {ally}" not in sight.legal:
            cost = town.hiring_price(game, hero, ally)
            terms = f"{cost} gold, {wage(game, hero, Hireling(ally))} a day"
            dear = cost > sight.state.tally["gold"]
            bar = "" if dear else f". {why_not(sight, f'hire {ally}')}"
            entries.append(
                Entry(
                    ("dim", sight.voice.name("ally", ally)),
                    [terms],
                    describing.hireling(sight, ally) + bar,
                )
            )
    return entries


def _pastimes(sight: Position) -> list[str]:
    wagers = [move for move in sight.moves("wager") if not move.endswith(" rumour")]
    decks = ["decks"] if sight.moves("swap") else []
    return [*sight.moves("hire"), *sight.moves("rumour"), *wagers, *decks]


def _notices(sight: Position) -> str:
    notices = sight.state.town.notices
    full = ", but your journal is full" if notices and journal_full(sight.game, sight.hero) else ""
    return f"{count(len(notices), 'quest')} posted{full}"


def _closed_notices(sight: Position) -> list[Entry]:
    return [
        Entry(
            ("dim", sight.voice.name("quest", key)),
            [""],
            quest_gist(sight.content, sight.content.quest[key]),
        )
        for key in sight.state.town.notices
        if f"accept {key}" not in sight.legal
    ]


COUNTERS = {
    "market": Counter(
        "Buy and sell, in town or at a site that trades.",
        lambda sight: trade.has_buyer(sight.game, sight.hero.place),
        _stock,
        _closed_wares,
        _trades,
    ),
    "tavern": Counter(
        "Hirelings, rumours and card games, in town.",
        _in_town,
        _company,
        _closed_benches,
        _pastimes,
    ),
    "board": Counter(
        "The quests posted in town.",
        _in_town,
        _notices,
        _closed_notices,
        lambda sight: sight.moves("accept"),
    ),
}
