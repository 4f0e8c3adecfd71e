"""The shapes of verb that a hero has: with no argument, with one, or with clauses."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.core.errors import Refused
from realm.core.moves import Move, Verb

Bars = Callable[[BaseAdventure], Refused | None]
Arguments = Callable[[BaseAdventure, Adventurer], Iterable[Any]]
Forbids = Callable[[BaseAdventure, Adventurer, str], Refused | None]
# A verb's arguments, the rules against them, and what turns one into a move. A bare verb has no
# arguments, and its move comes last. One of any other shape has its listed moves for arguments.
Parts = tuple[Arguments | None, Bars | None, Forbids | None, Any]


class HeroVerb(Verb[BaseAdventure]):
    @cached_property
    def parts(self) -> Parts:
        return (lambda game, _hero: self.listed(game)), None, None, None


def listing(game: BaseAdventure, verbs: Iterable[Parts]) -> list[Move]:
    """What `listed` gives for each verb, in one loop: listing is a third of a move."""
    hero, moves = game.hero, []
    for offers, bars, forbids, move in verbs:
        if offers is None:
            if not (bars and bars(game)):
                moves.append(move)
        elif (offered := offers(game, hero)) and not (bars and bars(game)):
            if forbids is None:
                moves += map(move, offered) if move else offered
                continue
            for arg in offered:
                if forbids(game, hero, arg) is None:
                    moves.append(move(arg))
    return moves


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

    return HeroVerb(word, offers, play, admit, bars, forbids, links)


def verb(
    word: str,
    offers: Callable[[BaseAdventure, Adventurer], Iterable[str]],
    does: Callable[[BaseAdventure, Adventurer, str], None],
    missing: str,
    forbids: Forbids | None = None,
    **traits: Any,
) -> HeroVerb:
    """A verb with one argument, such as a card or a clearing. `traits` are `clause_verb`'s."""
    made = clause_verb(
        word,
        lambda game: [Move.of(word, arg) for arg in offers(game, game.hero)],
        lambda game, hero, move: does(game, hero, move.arg),
        missing,
        (lambda game, move: forbids(game, game.hero, move.arg)) if forbids else None,
        **traits,
    )
    made.parts = offers, made.bars, forbids, cache(lambda arg: Move(word, (arg,)))
    return made


def bare_verb(
    word: str, does: Callable[[BaseAdventure, Adventurer], None], **traits: Any
) -> HeroVerb:
    only = Move(word)
    made = clause_verb(
        word, lambda _: (only,), lambda game, hero, _: does(game, hero), "takes_nothing", **traits
    )
    made.parts = None, made.bars, None, only
    return made
