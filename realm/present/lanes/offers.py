"""Which moves are worth offering, and what lies ahead. All of it works on an imagined game."""

from collections.abc import Callable
from itertools import takewhile

from realm.bots.lanes.heuristics import in_rotation, next_attack, weighed
from realm.core.events import Event
from realm.core.rng import Rng
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.game import Lanes

BATTLE = "battle"
# Every playable card is offered; other slots and single attacks fill the list up to this.
OFFERED = 6


def imagined(game: Lanes) -> Lanes:
    return game.imagine(game.seat(), Rng(0))


def _battle_wins(game: Lanes) -> bool:
    after = imagined(game)
    return bool(fight(after)) and after.outcome(game.seat()) == "won"


def shortlist(game: Lanes) -> list[str]:
    """Cards first, each at its best slot or target, then attacks, and `end` last."""
    if not game.legal():
        return []
    if _battle_wins(game):
        return [BATTLE]
    main, attacks = weighed(imagined(game))
    plays = [move for move, gain in main.items() if gain > 0 or not move.startswith("shift")]
    bests = _firsts(plays, lambda words: words[:2])
    # A creature is also offered in its other row, which is the real choice.
    rows = _firsts(plays, lambda words: [*words[:2], *(word[0] for word in words[2:])])
    battle = [BATTLE] * any(gain > 0 for gain in attacks.values())
    extras = [*rows, *in_rotation(attacks), *in_rotation(m for m in plays if main[m] > 0)]
    room = max(len(bests), OFFERED - len(battle) - 1)
    picked = list(dict.fromkeys([*bests, *extras]))[:room]
    subjects = [move.split()[:2] for move in bests]
    cards = [move for move in plays if move in picked]
    cards.sort(key=lambda move: subjects.index(move.split()[:2]))
    # The first option is never one that does more harm than good.
    good = [move for move in cards if main[bests[subjects.index(move.split()[:2])]] > 0]
    rest = [*(move for move in attacks if move in picked), *cards[len(good) :]]
    return [*good, *battle, *rest, "end"] if good or battle else ["end", *rest]


def _firsts(moves: list[str], key: Callable[[list[str]], list[str]]) -> list[str]:
    firsts: dict[tuple[str, ...], str] = {}
    for move in moves:
        firsts.setdefault(tuple(key(move.split())), move)
    return list(firsts.values())


def routine(game: Lanes) -> str | None:
    """`battle` if it wins; or it or `end`, when no card is left and no attack costs anything."""
    if _battle_wins(game):
        return BATTLE
    after, seat = imagined(game), game.seat()
    main, attacks = weighed(after)
    if not game.legal() or any(
        gain > 0 or not move.startswith("shift") for move, gain in main.items()
    ):
        return None
    if not attacks:
        return "end"
    harmed = any(
        event.back if isinstance(event, ev.Attacked) else event.seat == seat
        for event in fight(after)
        if isinstance(event, ev.Attacked | ev.Damaged | ev.Destroyed)
    )
    return None if harmed or max(attacks.values()) <= 0 else BATTLE


def fight(game: Lanes) -> list[Event]:
    """Make the attacks that `battle` would."""
    events: list[Event] = []
    while game.legal() and (move := next_attack(game)) != "end":
        events += game.apply(move)
    return events


def reply(game: Lanes) -> tuple[list[Event], list[Event]]:
    """End the turn: its last events, and the attacks of the enemies that are on the table."""
    if not game.legal():
        return [], []
    ending = takewhile(lambda event: not isinstance(event, ev.TurnBegan), game.apply("end"))
    return list(ending), fight(game)


def warning(game: Lanes, move: str) -> str | None:
    """For a move that loses at once, or gives up the last chance to stop a fatal attack."""
    after, seat = imagined(game), game.seat()
    cards_left = any(legal.split()[0] not in ("attack", "end") for legal in game.legal())
    if move != "end":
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
