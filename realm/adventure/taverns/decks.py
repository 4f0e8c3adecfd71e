"""The heroes' own decks for the duels. A better card goes in by itself, and a deck stays legal."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.taverns.events import CardGained, Swapped
from realm.adventure.taverns.opponents import next_luck
from realm.adventure.taverns.ratings import rating
from realm.adventure.turn.verbs import clause_verb, verb
from realm.core.deck import spread
from realm.core.errors import Refused
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.model.content import Content, derived
from realm.tavern.duels import duel_class
from realm.tavern.variants import under

# A card by lot is the pick of so many.
_PICK_OF = 4
_DECKS_KEPT = 512


@derived
def starter_decks(content: Content) -> dict[str, tuple[str, ...]]:
    """The first ready deck of each duel that has one."""
    ready: dict[str, Any] = {duel: content.table(each.decks) for duel, each in DUELS.items()}
    firsts = {duel: next(iter(decks.values())) for duel, decks in ready.items() if decks}
    return {duel: tuple(spread(deck.cards)) for duel, deck in firsts.items()}


def faults(content: Content, duel: str, cards: Sequence[str]) -> list[Refused]:
    """Under the written rules, or those that taverns play."""
    return _judge(content)(duel, tuple(cards))


@derived
def _judge(content: Content) -> Callable[[str, tuple[str, ...]], list[Refused]]:
    """Every swap is judged whenever the moves are listed."""

    @lru_cache(_DECKS_KEPT)
    def judged(duel: str, cards: tuple[str, ...]) -> list[Refused]:
        judge = duel_class(duel).deck_faults
        return judge(content, cards) or judge(under(content, content.settings.town.variant), cards)

    return judged


def _replaced(cards: Sequence[str], old: str, new: str) -> tuple[str, ...]:
    at = cards.index(old)
    return (*cards[:at], new, *cards[at + 1 :])


def gain_of(content: Content, duel: str, old: str, new: str) -> int:
    return rating(content, duel, new).over(rating(content, duel, old))


def place_for(game: BaseAdventure, duel: str, new: str) -> str | None:
    """The weakest card that this one betters, and can take the place of."""
    content, deck = game.content, game.state.duel_decks[duel]
    gains = {old: gain_of(content, duel, old, new) for old in sorted(set(deck))}
    worse = sorted((old for old in gains if gains[old] > 0), key=lambda old: -gains[old])
    return next((o for o in worse if not faults(content, duel, _replaced(deck, o, new))), None)


def _exchange(game: BaseAdventure, duel: str, old: str, new: str) -> None:
    state = game.state
    state.duel_decks[duel] = _replaced(state.duel_decks[duel], old, new)
    state.spare_cards[duel] = _replaced(state.spare_cards[duel], new, old)


def gain(game: BaseAdventure, duel: str, card: str) -> None:
    state = game.state
    if duel not in state.duel_decks:
        return
    state.spare_cards[duel] = (*state.spare_cards.get(duel, ()), card)
    old = None if duel in state.taverns.by_hand else place_for(game, duel, card)
    if old:
        _exchange(game, duel, old, card)
    game.say(CardGained(duel, card, old))


def gain_by_lot(game: BaseAdventure, duel: str) -> None:
    """Whichever of a few does most for the deck. Most cards would do nothing for a ready one."""
    if duel not in game.state.duel_decks:
        return

    def merit(card: str) -> int:
        old = place_for(game, duel, card)
        return gain_of(game.content, duel, old, card) if old else 0

    cards, luck = sorted(game.content.table(DUELS[duel].cards)), next_luck(game, duel)
    gain(game, duel, max((luck.choice(cards) for _ in range(_PICK_OF)), key=merit))


def _swaps(game: BaseAdventure) -> list[Move]:
    return [
        Move.of("swap", old, for_=new, in_=duel)
        for duel, spares in game.state.spare_cards.items()
        for new in dict.fromkeys(spares)
        for old in dict.fromkeys(game.state.duel_decks[duel])
        if old != new
    ]


def _cannot_swap(game: BaseAdventure, move: Move) -> Refused | None:
    old, new, duel = move.arg, move.after("for"), move.after("in")
    found = faults(game.content, duel, _replaced(game.state.duel_decks[duel], old, new))
    return Refused("duel_deck", game=duel, fault=found[0]) if found else None


def _swap(game: BaseAdventure, _hero: Adventurer, move: Move) -> None:
    old, new, duel = move.arg, move.after("for"), move.after("in")
    taverns = game.state.taverns
    taverns.by_hand = tuple(dict.fromkeys((*taverns.by_hand, duel)))
    _exchange(game, duel, old, new)
    game.say(Swapped(duel, old, new))


def _tidy(game: BaseAdventure, _hero: Adventurer, duel: str) -> None:
    state = game.state
    state.taverns.by_hand = tuple(each for each in state.taverns.by_hand if each != duel)
    spares = sorted(state.spare_cards[duel], key=lambda c: -rating(game.content, duel, c).worth)
    for new in spares:
        if old := place_for(game, duel, new):
            _exchange(game, duel, old, new)
            game.say(Swapped(duel, old, new))


VERBS = (
    clause_verb("swap", _swaps, _swap, "no_such_swap", _cannot_swap, links=("for", "in")),
    verb("tidy", lambda game, _hero: game.state.taverns.by_hand, _tidy, "nothing_to_tidy"),
)
