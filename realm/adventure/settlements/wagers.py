"""Tavern games played for a stake, and the heroes' own decks for the duels."""

from collections.abc import Sequence
from typing import Any, Literal, cast

from attrs import frozen

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters import sites
from realm.adventure.events import Gained, Swapped, WagerBegan, WagerEnded
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.settlements.directory import card_at
from realm.adventure.state import Wager
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import bare_verb, clause_verb
from realm.core.deck import spread
from realm.core.errors import Refused, require
from realm.core.game import AnyGame, Outcome
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.core.moves import Move
from realm.model.content import Content, derived
from realm.tavern.duels import duel_class

Prize = Literal["gold", "rumour", "card"]
CONCEDE = Move("concede")


@derived
def starter_decks(content: Content) -> dict[str, tuple[str, ...]]:
    """The first ready deck of each duel that has one."""
    ready: dict[str, Any] = {duel: content.table(each.decks) for duel, each in DUELS.items()}
    firsts = {duel: next(iter(decks.values())) for duel, decks in ready.items() if decks}
    return {duel: tuple(spread(deck.cards)) for duel, deck in firsts.items()}


def playable(content: Content) -> list[str]:
    rules = content.settings.town
    allowed = [name for name in TAVERN_GAMES if name in rules.games and rules.offers("games")]
    return [name for name in allowed if name not in DUELS or name in starter_decks(content)]


def winnings(game: BaseAdventure, hero: Adventurer, name: str) -> int:
    """A settlement's favourite game pays double."""
    card = card_at(game, hero.place)
    return game.settings.town.stake * (2 if card and card.game == name else 1)


@derived
def _on_offer(content: Content) -> list[Move]:
    return [
        Move.of("wager", name, for_=prize)
        for prize in (None, "rumour", "card")
        for name in playable(content)
        if prize != "card" or name in DUELS
        if prize != "rumour" or content.settings.town.offers("rumours")
    ]


def propose(game: BaseAdventure, hero: Adventurer, name: str, prize: Prize = "gold") -> None:
    if name in playable(game.content):
        game.state.wager_day = game.day
        game.state.agenda.append(Wagering(game.number(hero), name, prize))


def _settle_up(game: BaseAdventure, hero: Adventurer, outcome: Outcome = "lost") -> None:
    state, task, stake = game.state, game.question(Wagering), game.settings.town.stake
    state.agenda.pop()
    state.wager = None
    game.say(WagerEnded(task.game, outcome))
    if outcome == "lost":
        tally.add(game, hero, "gold", -stake)
    elif outcome == "won" and task.prize == "gold":
        tally.add(game, hero, "gold", winnings(game, hero, task.game))
    elif outcome == "won" and task.prize == "rumour":
        sites.tell_rumour(game)
    elif outcome == "won":
        kind = DUELS[task.game].cards
        card = state.streams["town"].choice(sorted(game.content.table(kind)))
        state.spare_cards[task.game] = (*state.spare_cards.get(task.game, ()), card)
        game.say(Gained(hero.card, kind, card, drawn=True))


@frozen
class Wagering(Task):
    """A tavern game, whose own moves are played in the adventure's `inner` game."""

    kind = "wager"
    answers = (bare_verb(CONCEDE.verb, _settle_up),)

    game: str
    prize: Prize = "gold"

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.game,)

    def run(self, game: BaseAdventure) -> bool:
        if game.state.wager is None:
            # Nobody plays without the stake, whatever rule called for the game.
            if tally.too_dear(game, game.settings.town.stake):
                game.state.agenda.pop()
                return False
            self._sit_down(game)
        if outcome := _in_play(game).outcome(0):
            _settle_up(game, game.hero, outcome)
        return not outcome

    def _sit_down(self, game: BaseAdventure) -> None:
        name, state, rules = self.game, game.state, game_class(self.game)
        decks = {"decks": (state.duel_decks[name],)} if name in DUELS else {}
        seed = state.streams["town"].next()
        begun, events = rules.start(game.content, seed, rules.options_class(**decks))
        state.wager = Wager(name, begun.state)
        game.events += [WagerBegan(name, game.settings.town.stake, self.prize), *events]

    def moves(self, game: BaseAdventure) -> list[Move]:
        inner = _in_play(game)
        return inner.legal() if inner.seat() else [*inner.legal(), CONCEDE]

    def verify(self, game: BaseAdventure) -> None:
        require(self.game in TAVERN_GAMES, "a wager is on one game")
        require(self.prize != "card" or self.game in DUELS, "only duels pay in cards")
        if self is game.task and (wager := game.state.wager):
            require(wager.game == self.game, "the wager is on the game being played")
            _in_play(game).verify()


def _in_play(game: BaseAdventure) -> AnyGame:
    inner = game.inner()
    assert inner is not None
    return inner


def _cannot_wager(game: BaseAdventure) -> Refused | None:
    if game.state.wager_day == game.day:
        return Refused("one_wager")
    return tally.too_dear(game, game.settings.town.stake)


def _no_prize(game: BaseAdventure, move: Move) -> Refused | None:
    unknown = move.after("for") == "rumour" and not sites.has_rumour(game)
    return Refused("no_rumours") if unknown else None


def _wager(game: BaseAdventure, hero: Adventurer, move: Move) -> None:
    propose(game, hero, move.arg, cast(Prize, move.after("for") or "gold"))


def _swaps(game: BaseAdventure) -> list[Move]:
    return [
        Move.of("swap", old, for_=new, in_=duel)
        for duel, spares in game.state.spare_cards.items()
        for new in dict.fromkeys(spares)
        for old in dict.fromkeys(game.state.duel_decks[duel])
        if old != new
    ]


def _replaced(cards: Sequence[str], old: str, new: str) -> tuple[str, ...]:
    at = cards.index(old)
    return (*cards[:at], new, *cards[at + 1 :])


def _cannot_swap(game: BaseAdventure, move: Move) -> Refused | None:
    old, new, duel = move.arg, move.after("for"), move.after("in")
    deck = _replaced(game.state.duel_decks[duel], old, new)
    faults = duel_class(duel).deck_faults(game.content, deck)
    return Refused("duel_deck", game=duel, fault=faults[0]) if faults else None


def _swap(game: BaseAdventure, _hero: Adventurer, move: Move) -> None:
    old, new, duel = move.arg, move.after("for"), move.after("in")
    state = game.state
    state.duel_decks[duel] = _replaced(state.duel_decks[duel], old, new)
    state.spare_cards[duel] = _replaced(state.spare_cards[duel], new, old)
    game.say(Swapped(duel, old, new))


VERBS = (
    clause_verb(
        "wager",
        lambda game: _on_offer(game.content),
        _wager,
        "no_such_wager",
        _no_prize,
        takes_turn=True,
        bars=_cannot_wager,
        links=("for",),
    ),
    clause_verb("swap", _swaps, _swap, "no_such_swap", _cannot_swap, links=("for", "in")),
)
