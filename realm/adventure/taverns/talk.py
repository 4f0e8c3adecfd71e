"""Table talk: the moments of a game, judged by what lies open on the table."""

from collections.abc import Callable
from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.taverns import opponents
from realm.adventure.taverns.events import TableTalked
from realm.adventure.taverns.state import Wager
from realm.core.game import AnyGame

# In hundredths of what both sides have: a clear lead, and a big play's swing.
_CLEAR, _SWING = 20, 10
# The moves of a game that it takes to see an opponent's leanings.
_WATCHED = 24


def _share(mine: int, theirs: int) -> int:
    return 100 * (mine - theirs) // max(12, mine + theirs)


def _lanes(game: Any) -> int:
    return _share(*(
        side.life + side.barrier + sum(c.attack + c.health // 2 for c in side.slots if c)
        for side in game.state.sides
    ))  # fmt: skip


def _horde(game: Any) -> int:
    return _share(*(
        sum(game.cards[key].hp for key in side.deck) + sum(m.hp for m in side.slots if m)
        for side in game.state.sides
    ))  # fmt: skip


def _gambit(game: Any) -> int:
    """The room that is left, against what an even pace would have left."""
    left = game.casts_left()
    casts = left + len(game.state.discards) // 4
    return _share(max(0, game.room()), game.state.limit * left // casts)


_LEADS: dict[str, Callable[[Any], int]] = {
    "lanes": _lanes,
    "horde": _horde,
    "gambit": _gambit,
    "atlantis": lambda game: _share(*(diver.power for diver in game.state.divers)),
}


def lead(inner: AnyGame) -> int:
    """How far the hero is ahead, from -100 to 100."""
    return _LEADS[inner.name](inner) if inner.name in _LEADS else 0


def speak(game: BaseAdventure, opponent: str, *moments: str) -> None:
    """At the first of these moments for which they have a line."""
    talk, score = game.content.opponent[opponent].talk, opponents.score(game, opponent)
    for moment in moments:
        if lines := getattr(talk, moment):
            turn = {"gloats": score.losses, "sulks": score.wins}.get(
                moment, score.wins + score.losses
            )
            game.say(TableTalked(opponent, lines[turn % len(lines)]))
            return


def greet(game: BaseAdventure, opponent: str) -> None:
    last = opponents.score(game, opponent).last
    broke = game.content.opponent[opponent].purse and not opponents.purse(game, opponent)
    memory = {"won": "after_losing", "lost": "after_winning"}.get(last or "", "start")
    speak(game, opponent, *["broke"] * bool(broke), memory, "start")


def remark(game: BaseAdventure, wager: Wager, inner: AnyGame, opponent: str) -> None:
    """After a move. Each moment is remarked on once in a game."""
    before, wager.lead = wager.lead, lead(inner)
    moments = {
        "stung": wager.lead - before >= _SWING,
        "big_play": before - wager.lead >= _SWING,
        "behind": wager.lead >= _CLEAR,
        "ahead": wager.lead <= -_CLEAR,
    }
    for moment, come in moments.items():
        if come and moment not in wager.remarked:
            wager.remarked += (moment,)
            speak(game, opponent, moment)
            break
    if wager.moves >= _WATCHED:
        opponents.learn_tell(game, opponent)
