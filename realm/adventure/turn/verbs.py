"""The shapes of verb that a hero has: with no argument, with one, or with clauses."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.core.errors import Refused
from realm.core.moves import Move, Verb

HeroVerb = Verb[BaseAdventure]
Bars = Callable[[BaseAdventure], Refused | None]
Arguments = Callable[[BaseAdventure, Adventurer], Iterable[str]]
Forbids = Callable[[BaseAdventure, Adventurer, str], Refused | None]


def clause_verb(
    word: str,
    offers: Callable[[BaseAdventure], Iterable[Move]],
    does: Callable[[BaseAdventure, Adventurer, Move], None],
    missing: str,
    forbids: Callable[[BaseAdventure, Move], Refused | None] | None = None,
    bars: Bars | None = None,
    takes_turn: bool = False,
    links: tuple[str, ...] = (),
    worn: str = "",
) -> HeroVerb:
    """A move that is not on offer breaks the rule `missing`, or `worn` if its item is equipped."""

    def play(game: BaseAdventure, move: Move) -> None:
        hero = game.hero
        if takes_turn:
            game.state.agenda.pop()
            hero.step, hero.aim, hero.due = "stay", "", True
            for step in game.steps.turn_spent:
                step(game, hero, word)
        does(game, hero, move)

    def admit(game: BaseAdventure, move: Move) -> Move:
        if worn and move.arg in game.hero.equipped.values() and move.arg not in game.hero.bag:
            raise Refused(worn, verb=word, item=move.arg)
        given, *offered = (" ".join(each.words()[1:]) for each in (move, *offers(game)))
        raise Refused(missing, verb=word, given=given, offers=offered)

    return Verb(word, offers, play, admit, bars, forbids, links)


class _QuickVerb(HeroVerb):
    """Has a `listed` of its own, made for its shape: listing is a third of a move."""


def _lister(
    word: str, offers: Arguments, bars: Bars | None, forbids: Forbids | None
) -> Callable[[BaseAdventure], Iterable[Move]]:
    move = lru_cache(1024)(lambda arg: Move(word, (arg,)))

    def listed(game: BaseAdventure) -> Iterable[Move]:
        state = game.state
        hero = state.heroes[state.agenda[-1].hero]
        offered = offers(game, hero)
        if not offered or (bars and bars(game)):
            return ()
        if forbids is None:
            return map(move, offered)
        found = []
        for arg in offered:
            if forbids(game, hero, arg) is None:
                found.append(move(arg))
        return found

    return listed


def verb(
    word: str,
    offers: Arguments,
    does: Callable[[BaseAdventure, Adventurer, str], None],
    missing: str,
    forbids: Forbids | None = None,
    **traits: Any,
) -> HeroVerb:
    """A verb with one argument, such as a card or a clearing. `traits` are `clause_verb`'s."""
    made = _QuickVerb._make(
        clause_verb(
            word,
            lambda game: [Move.of(word, arg) for arg in offers(game, game.hero)],
            lambda game, hero, move: does(game, hero, move.arg),
            missing,
            (lambda game, move: forbids(game, game.hero, move.arg)) if forbids else None,
            **traits,
        )
    )
    made.listed = _lister(word, offers, made.bars, forbids)  # type: ignore[method-assign, assignment]
    return made


def bare_verb(
    word: str, does: Callable[[BaseAdventure, Adventurer], None], **traits: Any
) -> HeroVerb:
    only = (Move(word),)
    made = _QuickVerb._make(
        clause_verb(
            word, lambda _: only, lambda game, hero, _: does(game, hero), "takes_nothing", **traits
        )
    )
    bars = made.bars
    made.listed = lambda game: () if bars and bars(game) else only  # type: ignore[method-assign]
    return made
