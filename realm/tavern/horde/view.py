"""What a seat knows: the table, the discards, and what its own deck holds, but in no order."""

from collections import Counter

from realm.core.game import View
from realm.core.rng import Rng
from realm.core.stored import plain
from realm.tavern.horde.base import BaseHorde
from realm.tavern.horde.cards import Cards
from realm.tavern.horde.decks import copy_limit
from realm.tavern.horde.state import HordeState, InPlay


def view(cards: Cards, state: HordeState, seat: int) -> View:
    def monster(shown: InPlay) -> View:
        card = cards[shown.card]
        return {
            **plain(shown),
            "element": card.element,
            "max_hp": card.hp,
            "max_pp": card.pp,
            "atk": card.atk + shown.boost,
            "trapped": shown.trapped_until >= state.turn,
        }

    return {
        "game": "horde",
        "seat": seat,
        "variant": state.variant,
        "turn": state.turn,
        "active": state.active,
        "acted": state.acted[:],
        "sudden_death": state.sudden_death,
        "sides": [
            {
                "slots": [monster(slot) if slot else None for slot in side.slots],
                "deck": len(side.deck),
                "known": sorted(side.known),
                "discards": side.discards[:],
                "trades": side.trades,
            }
            for side in state.sides
        ],
        "brought": list(state.sides[seat].brought),
        "deck": sorted(state.sides[seat].deck),
        "move": plain(state.move),
        "attack": plain(state.attack),
        "interrupt": plain(state.interrupt),
        "ending": state.ending,
        "winner": state.winner,
    }


def redeal(game: BaseHorde, seat: int, rng: Rng) -> HordeState:
    """A copy in which the enemy's unseen monsters are guessed and both decks are shuffled."""
    state = game.state.clone()
    own, enemy = state.sides[seat], state.sides[1 - seat]
    seen = Counter(own.shown() + own.deck + enemy.shown() + enemy.known)
    seen -= Counter(own.brought)
    unseen = _guess(game, seen, len(enemy.deck) - len(enemy.known), rng)
    enemy.brought = tuple(sorted([*seen.elements(), *unseen]))
    enemy.deck = enemy.known + unseen
    for side in state.sides:
        side.deck.sort()
        side.known.sort()
        rng.shuffle(side.deck)
    state.shuffles, state.dice = Rng(rng.next()), Rng(rng.next())
    return state


def _guess(game: BaseHorde, seen: Counter[str], count: int, rng: Rng) -> list[str]:
    """The rest of a ready deck that fits what was seen, or else of any legal deck."""
    if not count:
        return []
    fitting = [
        deck
        for deck in game.ready_decks(game.in_force()).values()
        if all(deck.count(card) >= copies for card, copies in seen.items())
    ]
    if fitting:
        return list((Counter(rng.choice(fitting)) - seen).elements())
    pool = [
        card
        for card in sorted(game.content.horde_monster)
        for _ in range(copy_limit(game.in_force(), card) - seen[card])
    ]
    monsters, most = game.content.horde_monster, game.cards.settings.levels
    if not most:
        return rng.sample(pool, count)
    spare = most - sum(monsters[card].level for card in seen.elements())
    rng.shuffle(pool)
    guessed: list[str] = []
    for left in reversed(range(count)):
        # Each monster takes no more than leaves room for the lowest of the rest.
        room = spare - sum(sorted(monsters[card].level for card in pool)[:left])
        card = min(pool, key=lambda card: max(monsters[card].level, room))
        pool.remove(card)
        guessed.append(card)
        spare -= monsters[card].level
    return guessed
