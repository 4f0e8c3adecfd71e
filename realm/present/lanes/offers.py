"""Which moves are worth offering, and what lies ahead. All of it works on an imagined game."""

from itertools import takewhile

from realm.bots.lanes.heuristics import in_rotation, next_attack, weighed
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.tavern.duels import firsts, imagined
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import SLOT
from realm.tavern.lanes.verbs import END

BATTLE = Move("battle")
# Every playable card is offered; other slots and single attacks fill the list up to this.
OFFERED = 6


def _battle_wins(game: Lanes) -> bool:
    after = imagined(game)
    return bool(fight(after)) and after.outcome(game.seat()) == "won"


def _subject(move: Move) -> tuple[str, str]:
    return move.verb, move.arg


def shortlist(game: Lanes) -> list[Move]:
    """Cards first, each at its best slot or target, then attacks, and `end` last."""
    if not game.legal():
        return []
    if _battle_wins(game):
        return [BATTLE]
    main, attacks = weighed(imagined(game))
    plays = [move for move, gain in main.items() if gain > 0 or move.verb != "shift"]
    bests = firsts(plays, _subject)
    # A creature is also offered in its other row, which is the real choice.
    rows = firsts(plays, lambda move: (_subject(move), *(SLOT[at] % 2 for at in move.args[1:])))
    battle = [BATTLE] * any(gain > 0 for gain in attacks.values())
    extras = [*rows, *in_rotation(attacks), *in_rotation(m for m in plays if main[m] > 0)]
    room = max(len(bests), OFFERED - len(battle) - 1)
    picked = list(dict.fromkeys([*bests, *extras]))[:room]
    subjects = [_subject(move) for move in bests]
    cards = [move for move in plays if move in picked]
    cards.sort(key=lambda move: subjects.index(_subject(move)))
    # The first option is never one that does more harm than good.
    good = [move for move in cards if main[bests[subjects.index(_subject(move))]] > 0]
    rest = [*(move for move in attacks if move in picked), *cards[len(good) :]]
    return [*good, *battle, *rest, END] if good or battle else [END, *rest]


def routine(game: Lanes) -> Move | None:
    """`battle` if it wins; or it or `end`, when no card is left and no attack costs anything."""
    if _battle_wins(game):
        return BATTLE
    after, seat = imagined(game), game.seat()
    main, attacks = weighed(after)
    if not game.legal() or any(gain > 0 or move.verb != "shift" for move, gain in main.items()):
        return None
    if not attacks:
        return END
    harmed = any(
        event.back if isinstance(event, ev.Attacked) else event.seat == seat
        for event in fight(after)
        if isinstance(event, ev.Attacked | ev.Damaged | ev.Destroyed)
    )
    return None if harmed or max(attacks.values()) <= 0 else BATTLE


def fight(game: Lanes) -> list[Event]:
    """Make the attacks that `battle` would."""
    events: list[Event] = []
    while game.legal() and (move := next_attack(game)) != END:
        events += game.apply(move)
    return events


def reply(game: Lanes) -> tuple[list[Event], list[Event]]:
    """End the turn: its last events, and the attacks of the enemies that are on the table."""
    if not game.legal():
        return [], []
    ending = takewhile(lambda event: not isinstance(event, ev.TurnBegan), game.apply(END))
    return list(ending), fight(game)


def warning(game: Lanes, move: Move) -> str | None:
    """For a move that loses at once, or gives up the last chance to stop a fatal attack."""
    after, seat = imagined(game), game.seat()
    cards_left = any(legal.verb not in ("attack", "end") for legal in game.legal())
    if move != END:
        after.apply(move)
        if after.outcome(seat) == "lost":
            return "That would cost you your last life."
        if not after.state.battle:
            return None
        fight(after)
    reply(after)
    if cards_left and after.outcome(seat) == "lost":
        return "The enemies on the table would then destroy your base, and you can still play."
    return None
