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
            for feature in game.features:
                if feature.turn_spent:
                    feature.turn_spent(game, hero, word)
        does(game, hero, move)

    def admit(game: BaseAdventure, move: Move) -> Move:
        if worn and move.arg in game.hero.equipped.values() and move.arg not in game.hero.bag:
            raise Refused(worn, verb=word, item=move.arg)
        given, *offered = (" ".join(each.words()[1:]) for each in (move, *offers(game)))
        raise Refused(missing, verb=word, given=given, offers=offered)

    return Verb(word, offers, play, admit, bars, forbids, links)


class _ArgumentVerb(HeroVerb):
    """Lists by its arguments, in one pass: listing is a third of what a move costs."""

    arguments: Arguments
    forbids_argument: Forbids | None
    move: Callable[[str], Move]

    def listed(self, game: BaseAdventure) -> Iterable[Move]:
        hero = game.hero
        offered = self.arguments(game, hero)
        if not offered or (self.bars and self.bars(game)):
            return ()
        if (forbids := self.forbids_argument) is None:
            return map(self.move, offered)
        return [self.move(arg) for arg in offered if forbids(game, hero, arg) is None]


def verb(
    word: str,
    offers: Arguments,
    does: Callable[[BaseAdventure, Adventurer, str], None],
    missing: str,
    forbids: Forbids | None = None,
    **traits: Any,
) -> HeroVerb:
    """A verb with one argument, such as a card or a clearing. `traits` are `clause_verb`'s."""
    made = _ArgumentVerb._make(
        clause_verb(
            word,
            lambda game: [Move.of(word, arg) for arg in offers(game, game.hero)],
            lambda game, hero, move: does(game, hero, move.arg),
            missing,
            (lambda game, move: forbids(game, game.hero, move.arg)) if forbids else None,
            **traits,
        )
    )
    made.arguments, made.forbids_argument = offers, forbids
    made.move = lru_cache(1024)(lambda arg: Move(word, (arg,)))
    return made


def bare_verb(
    word: str, does: Callable[[BaseAdventure, Adventurer], None], **traits: Any
) -> HeroVerb:
    only = (Move(word),)
    return clause_verb(
        word, lambda _game: only, lambda game, hero, _: does(game, hero), "takes_nothing", **traits
    )
