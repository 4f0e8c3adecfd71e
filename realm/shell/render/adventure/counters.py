"""The market, the tavern and the quest board. Stepping up to one puts its moves in the options."""

from collections.abc import Callable
from typing import NamedTuple

from realm.adventure import town, trade
from realm.adventure.hirelings import wage
from realm.adventure.party import Hireling
from realm.core.errors import Refused
from realm.prose.encounters import quest_gist
from realm.prose.words import count
from realm.shell.render.adventure import describing, wares
from realm.shell.render.adventure.columns import Entry, table
from realm.shell.render.adventure.refusals import refusal
from realm.shell.render.adventure.sight import Sight
from realm.shell.render.adventure.voice import headed
from realm.shell.text import Line
from realm.world.pieces import TOWN


class Counter(NamedTuple):
    help: str
    is_open: Callable[[Sight], bool]
    gist: Callable[[Sight], str]
    # What is on show but closed to the hero; the options give the rest.
    closed: Callable[[Sight], list[Entry]]
    moves: Callable[[Sight], list[str]]


def why_not(sight: Sight, move: str) -> str:
    """The rule against a move, in words; empty if it is legal."""
    try:
        sight.game.resolve(move)
    except Refused as refused:
        return refusal(sight.content, refused, {})
    return ""


def listing(sight: Sight, name: str, whole: bool) -> list[Line]:
    """With `whole`, what can be had as well, for a reader who is shown no options."""
    counter = COUNTERS[name]
    entries = counter.closed(sight)
    if whole:
        moves = counter.moves(sight)
        entries += [Entry(("move", move), [""], describing.describe(sight, move)) for move in moves]
    heading = headed(name.capitalize(), f"{counter.gist(sight)}.")
    return [heading, *table(entries, sight.voice.screen)]


def _in_town(sight: Sight) -> bool:
    return sight.hero.place == TOWN


def _stock(sight: Sight) -> str:
    stock = list(trade.wares(sight.game, sight.hero))
    gold = sight.state.tally["gold"]
    return f"{count(len(stock), 'ware')}, {len(sight.moves('buy'))} to be had for your {gold} gold"


def _closed_wares(sight: Sight) -> list[Entry]:
    game, hero = sight.game, sight.hero
    return [
        Entry(
            ("dim", ware),
            [f"{trade.price(game, hero, ware)} gold"],
            "known already" if ware in hero.spells else wares.prospect_of(game, hero, ware),
        )
        for ware in trade.wares(game, hero)
        if f"buy {ware}" not in sight.legal
    ]


def _trades(sight: Sight) -> list[str]:
    game, hero = sight.game, sight.hero
    buys = sorted(sight.moves("buy"), key=lambda m: -wares.advantage(game, hero, m.split()[1]))
    return [*buys, *sight.moves("sell")]


def _company(sight: Sight) -> str:
    parts = [f"{len(set(sight.state.town.benches))} for hire"]
    parts += ["a rumour"] if "rumour" in sight.legal else []
    return ", ".join(parts + (["card games"] if sight.moves("wager") else []))


def _closed_benches(sight: Sight) -> list[Entry]:
    game, hero = sight.game, sight.hero
    entries = []
    for ally in dict.fromkeys(sight.state.town.benches):
        if f"hire {ally}" not in sight.legal:
            cost = town.hiring_price(game, hero, ally)
            terms = f"{cost} gold, {wage(game, hero, Hireling(ally))} a day"
            dear = cost > sight.state.tally["gold"]
            bar = "" if dear else f". {why_not(sight, f'hire {ally}')}"
            entries.append(Entry(("dim", ally), [terms], describing.hireling(sight, ally) + bar))
    return entries


def _pastimes(sight: Sight) -> list[str]:
    wagers = [move for move in sight.moves("wager") if not move.endswith(" rumour")]
    return [*sight.moves("hire"), *sight.moves("rumour"), *wagers, *sight.moves("swap")[:1]]


def _notices(sight: Sight) -> str:
    notices = sight.state.town.notices
    full = ", but your journal is full" if notices and not sight.moves("accept") else ""
    return f"{count(len(notices), 'quest')} posted{full}"


def _closed_notices(sight: Sight) -> list[Entry]:
    return [
        Entry(("dim", key), [""], quest_gist(sight.content, sight.content.quest[key]))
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
