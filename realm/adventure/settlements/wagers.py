"""Tavern games played for a stake, and the heroes' own decks for the duels."""

from collections.abc import Sequence
from importlib import import_module
from typing import Literal, cast

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.encounters import sites
from realm.adventure.events import Gained, Swapped, WagerBegan, WagerEnded
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.state import Prize, Task, Wager
from realm.core.deck import spread
from realm.core.errors import Refused
from realm.core.game import AnyGame, Outcome
from realm.core.games import TAVERN_GAMES, game_class
from realm.model.content import Content, derived

# Each duel, with the kind of its cards.
DUELS: dict[str, Literal["lanes_card", "horde_monster"]] = {
    "lanes": "lanes_card",
    "horde": "horde_monster",
}


@derived
def starter_decks(content: Content) -> dict[str, tuple[str, ...]]:
    """The first ready deck of each duel that has one."""
    firsts = {duel: list(getattr(content, f"{duel}_deck").values())[:1] for duel in DUELS}
    return {duel: tuple(spread(deck.cards)) for duel, decks in firsts.items() for deck in decks}


@derived
def _on_offer(content: Content) -> list[str]:
    games = [game for game in TAVERN_GAMES if game not in DUELS or game in starter_decks(content)]
    prizes = [f"{game} for rumour" for game in games]
    return games + prizes + [f"{game} for card" for game in games if game in DUELS]


def game_in_play(table: BaseAdventure) -> AnyGame | None:
    wager = table.state.wager
    if wager is None:
        return None
    name = next(name for name in TAVERN_GAMES if getattr(wager, name) is not None)
    return game_class(name)(table.content, getattr(wager, name))


def propose(table: BaseAdventure, hero: Adventurer, game: str, prize: Prize = "gold") -> None:
    if game in _on_offer(table.content):
        table.state.town.wager_day = table.day
        table.state.agenda.append(Task("wager", table.number(hero), (game,), prize=prize))


def sit_down(table: BaseAdventure, task: Task) -> None:
    name, state = task.cards[0], table.state
    rules = game_class(name)
    options = rules.options_class(**({"decks": (state.duel_decks[name],)} if name in DUELS else {}))
    game, events = rules.start(table.content, state.streams["town"].next(), options)
    state.wager = Wager(**{name: game.state})
    table.say(WagerBegan(name, table.settings.town.stake, task.prize))
    table.events += events


def settle_up(table: BaseAdventure, outcome: Outcome) -> None:
    hero, state = table.hero, table.state
    task, state.wager = state.agenda.pop(), None
    name, stake = task.cards[0], table.settings.town.stake
    table.say(WagerEnded(name, outcome))
    if outcome == "lost":
        tally.add(table, hero, "gold", -stake)
    elif outcome == "won" and task.prize == "gold":
        tally.add(table, hero, "gold", stake)
    elif outcome == "won" and task.prize == "rumour":
        sites.tell_rumour(table)
    elif outcome == "won":
        card = state.streams["town"].choice(sorted(table.content.table(DUELS[name])))
        state.spare_cards[name] = (*state.spare_cards.get(name, ()), card)
        table.say(Gained(hero.card, DUELS[name], card, drawn=True))


def duel_deck_faults(content: Content, duel: str, cards: Sequence[str]) -> list[Refused]:
    faults: list[Refused] = import_module(f"realm.tavern.{duel}.decks").deck_faults(content, cards)
    return faults


def _cannot_wager(table: BaseAdventure, _hero: Adventurer) -> Refused | None:
    if table.state.town.wager_day == table.day:
        return Refused("one_wager")
    return tally.too_dear(table, table.settings.town.stake)


def _no_prize(table: BaseAdventure, _hero: Adventurer, typed: str) -> Refused | None:
    return (
        Refused("no_rumours") if typed.endswith(" rumour") and not sites.has_rumour(table) else None
    )


def _wager(table: BaseAdventure, hero: Adventurer, typed: str) -> None:
    game, _, prize = typed.partition(" for ")
    propose(table, hero, game, cast(Prize, prize or "gold"))


def _swaps(table: BaseAdventure, _hero: Adventurer) -> list[str]:
    return [
        f"{old} for {new} in {duel}"
        for duel, spares in table.state.spare_cards.items()
        for new in dict.fromkeys(spares)
        for old in dict.fromkeys(table.state.duel_decks[duel])
        if old != new
    ]


def _replaced(cards: Sequence[str], old: str, new: str) -> tuple[str, ...]:
    at = cards.index(old)
    return (*cards[:at], new, *cards[at + 1 :])


def _cannot_swap(table: BaseAdventure, _hero: Adventurer, typed: str) -> Refused | None:
    old, new, duel = typed.split()[::2]
    faults = duel_deck_faults(
        table.content, duel, _replaced(table.state.duel_decks[duel], old, new)
    )
    return Refused("duel_deck", game=duel, fault=faults[0]) if faults else None


def _swap(table: BaseAdventure, _hero: Adventurer, typed: str) -> None:
    old, new, duel = typed.split()[::2]
    state = table.state
    state.duel_decks[duel] = _replaced(state.duel_decks[duel], old, new)
    state.spare_cards[duel] = _replaced(state.spare_cards[duel], new, old)
    table.say(Swapped(duel, old, new))


VERBS = (
    Verb(
        "wager",
        lambda t, _h: _on_offer(t.content),
        _wager,
        "no_such_wager",
        _no_prize,
        takes_turn=True,
        bars=_cannot_wager,
    ),
    Verb("swap", _swaps, _swap, "no_such_swap", _cannot_swap),
)
