"""`python -m benchmarks.taverns [PART...]`: what a tell, a champion and a found card are worth."""

import sys
from collections.abc import Sequence
from statistics import fmean
from typing import Any, get_args

from benchmarks.counters import COUNTERS
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.taverns import decks
from realm.bots.leanings import Habit, narrowed
from realm.bots.opponents import best_of
from realm.core.deck import spread
from realm.core.game import AnyGame
from realm.core.games import DUELS, game_class
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.taverns import Leaning
from realm.storage.packs import load_packs

# A game of the Horde costs five times as much as any other.
GAMES = {"lanes": 200, "horde": 100, "atlantis": 200, "gambit": 200}
CHAMPION_GAMES = {"lanes": 20, "horde": 20, "atlantis": 150}
CARDS_FOUND = (0, 5, 10)


def played(
    content: Content,
    name: str,
    seed: int,
    leanings: Sequence[str] = (),
    counter: Habit | None = None,
    *,
    lane: int = 2,
    bot: str = "greedy",
    **options: Any,
) -> AnyGame:
    """Under house rules. The last seat is the `bot`, with the leanings, and the other is greedy."""
    rules, rng = game_class(name), Rng(seed)
    game = rules.start(content, seed, rules.options_class(variant="house", **options))[0]
    if name == "gambit":
        game.state.limit = 999
    while moves := game.legal():
        if theirs := game.seat() == game.seats() - 1:
            moves = narrowed(game, leanings, lane)
        elif counter:
            moves = counter(game, moves, lane) or moves
        game.apply(
            best_of(game, moves, bot if theirs else "greedy", rng) if moves[1:] else moves[0]
        )
    return game


def share(content: Content, name: str, games: int, *habits: Any, **options: Any) -> float:
    ends = (played(content, name, seed, *habits, **options) for seed in range(games))
    return sum(end.outcome(0) == "won" for end in ends) / games


def tells(content: Content) -> None:
    print("| game | leaning | not knowing | following the tell | the same, with no such leaning |")
    for (name, leaning), counter in COUNTERS.items():
        habits = ([leaning], None), ([leaning], counter), ([], counter)
        shares = (f"{share(content, name, GAMES[name], *each):.0%}" for each in habits)
        print("|", " | ".join([name, leaning, *shares]), "|", flush=True)


def limits(content: Content) -> None:
    for leanings in ([], *([each] for each in get_args(Leaning))):
        ends = (played(content, "gambit", seed, leanings) for seed in range(GAMES["gambit"]))
        print("gambit", *leanings, f"{fmean(end.state.penalty for end in ends):.0f}")


def champions(content: Content) -> None:
    """Each at their favourite duel, against the heroes' first deck."""
    for card in content.opponent.values():
        if not card.champion or (name := card.games[0]) == "gambit":
            continue
        options: dict[str, Any] = {"lane": card.lane}
        options["bot"] = "expert" if card.skill == "expert" else "greedy"
        if key := card.deck(name):
            theirs = tuple(spread(content.table(DUELS[name].decks)[key].cards))
            options["decks"] = decks.starter_decks(content)[name], theirs
        blind, knowing = (
            share(content, name, CHAMPION_GAMES[name], card.leanings, counter, **options)
            for counter in (None, COUNTERS[name, card.leanings[0]])
        )
        print(f"{card.id}, {name}: {blind:.0%}, and {knowing:.0%} following the tell", flush=True)


def with_cards(content: Content, duel: str, cards: int, games: int) -> float:
    """Each game has other cards, and meets one of the ready decks."""
    wins = 0
    for seed in range(games):
        game = Adventure.start(content, seed, AdventureOptions())[0]
        for _ in range(cards):
            decks.gain_by_lot(game, duel)
        end = played(content, duel, seed, decks=(game.state.duel_decks[duel],))
        wins += end.outcome(0) == "won"
    return wins / games


def found(content: Content) -> None:
    for duel in DUELS:
        for cards in CARDS_FOUND:
            wins = with_cards(content, duel, cards, 2 * GAMES[duel])
            print(f"{duel}, {cards} cards by lot: {wins:.0%}", flush=True)


PARTS = {part.__name__: part for part in (tells, limits, champions, found)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part](load_packs(["base"]))
