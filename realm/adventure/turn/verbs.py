"""The shapes of verb that a hero has: with no argument, with one, or with clauses."""

from collections.abc import Callable, Iterable

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.core.errors import Refused
from realm.core.moves import Move, Verb

HeroVerb = Verb[BaseAdventure]
Bars = Callable[[BaseAdventure], Refused | None]


def clause_verb(
    word: str,
    offers: Callable[[BaseAdventure], Iterable[Move]],
    does: Callable[[BaseAdventure, Adventurer, Move], None],
    missing: str,
    forbids: Callable[[BaseAdventure, Move], Refused | None] | None = None,
    bars: Bars | None = None,
    takes_turn: bool = False,
    links: tuple[str, ...] = (),
) -> HeroVerb:
    """A move that is not on offer breaks the rule `missing`."""

    def play(game: BaseAdventure, move: Move) -> None:
        hero = game.hero
        if takes_turn:
            game.state.agenda.pop()
            hero.step, hero.aim, hero.due = "stay", "", True
        does(game, hero, move)

    def admit(game: BaseAdventure, move: Move) -> Move:
        given, *offered = (" ".join(each.words()[1:]) for each in (move, *offers(game)))
        raise Refused(missing, verb=word, given=given, offers=offered)

    return Verb(word, offers, play, admit, bars, forbids, links)


def verb(
    word: str,
    offers: Callable[[BaseAdventure, Adventurer], Iterable[str]],
    does: Callable[[BaseAdventure, Adventurer, str], None],
    missing: str,
    forbids: Callable[[BaseAdventure, Adventurer, str], Refused | None] | None = None,
    bars: Bars | None = None,
    takes_turn: bool = False,
) -> HeroVerb:
    """A verb with one argument, such as a card or a clearing."""
    move_of = Move.of
    return clause_verb(
        word,
        lambda game: [move_of(word, arg) for arg in offers(game, game.hero)],
        lambda game, hero, move: does(game, hero, move.args[0]),
        missing,
        (lambda game, move: forbids(game, game.hero, move.args[0])) if forbids else None,
        bars,
        takes_turn,
    )


def bare_verb(
    word: str,
    does: Callable[[BaseAdventure, Adventurer], None],
    bars: Bars | None = None,
    takes_turn: bool = False,
) -> HeroVerb:
    only = (Move(word),)
    return clause_verb(
        word,
        lambda _game: only,
        lambda game, hero, _move: does(game, hero),
        "takes_nothing",
        bars=bars,
        takes_turn=takes_turn,
    )
