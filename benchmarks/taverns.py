"""`python -m benchmarks.taverns [GAMES]`: what a leaning costs, and what better cards are worth."""

import sys
from collections.abc import Sequence
from typing import Any, get_args

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.taverns import decks
from realm.bots.leanings import narrowed
from realm.bots.opponents import best_of
from realm.core.game import AnyGame
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.taverns import Leaning
from realm.storage.packs import load_packs

CARDS_FOUND = 10


def played(
    content: Content, name: str, seed: int, leanings: Sequence[str] = (), **options: Any
) -> AnyGame:
    """By greedy bots, under house rules. The last seat has the leanings."""
    rules, rng = game_class(name), Rng(seed)
    game = rules.start(content, seed, rules.options_class(variant="house", **options))[0]
    if name == "gambit":
        game.state.limit = 999
    while game.legal():
        moves = narrowed(game, leanings if game.seat() == game.seats() - 1 else (), 2)
        game.apply(best_of(game, moves, "greedy", rng) if moves[1:] else moves[0])
    return game


def against(content: Content, name: str, leanings: Sequence[str], games: int) -> str:
    ends = [played(content, name, seed, leanings) for seed in range(games)]
    if name == "gambit":
        return f"{sum(end.state.penalty for end in ends) / games:.0f}"
    return f"{sum(end.outcome(0) == 'won' for end in ends) / games:.0%}"


def with_cards(content: Content, duel: str, cards: int, games: int) -> str:
    wins = 0
    for seed in range(games):
        game = Adventure.start(content, seed, AdventureOptions())[0]
        for _ in range(cards):
            decks.gain_by_lot(game, duel)
        wins += (
            played(content, duel, seed, decks=(game.state.duel_decks[duel],)).outcome(0) == "won"
        )
    return f"{wins / games:.0%}"


def main(games: int = 100) -> None:
    content, habits = load_packs(["base"]), [[], *([each] for each in get_args(Leaning))]
    print("| game | none |", " | ".join(f"`{each}`" for each in get_args(Leaning)), "|")
    for name in TAVERN_GAMES:
        print("|", " | ".join([name, *(against(content, name, h, games) for h in habits)]), "|")
    for duel in DUELS:
        first, grown = (with_cards(content, duel, cards, games) for cards in (0, CARDS_FOUND))
        print(f"{duel}: the first deck wins {first}, and {grown} after {CARDS_FOUND} cards by lot")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
