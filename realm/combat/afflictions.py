"""Status entries coming and going, and all else that is counted in rounds."""

from typing import TYPE_CHECKING, Literal

from realm.combat import ranks
from realm.combat.events import StatusChanged
from realm.combat.muster import GONE
from realm.combat.state import FightState

if TYPE_CHECKING:
    from realm.combat.triggers import Triggers


def is_immune(state: FightState, who: int, key: str) -> bool:
    one = state.roster.profiles[who]
    return key in one.immune or any(tag in one.tags for tag in state.supply.statuses[key].immune)


def give(run: "Triggers", who: int, key: str) -> None:
    state, status = run.state, run.state.supply.statuses[key]
    had = state.noted(who, "status").get(key)
    if had == 0:
        return
    if is_immune(state, who, key):
        _tell(run, who, key, "immune")
    elif not run.lucky(100 - status.resist, "status", key):
        _tell(run, who, key, "resisted")
    else:
        # A round in which its bearer has had its turn does not count.
        rounds = status.rounds + (not state.left[who]) if status.rounds else 0
        state.note(who, "status", key, max(rounds, had or 0))
        if had is None:
            _tell(run, who, key, "gained", status.rounds)
            _settle(run, who)


def lift(run: "Triggers", who: int, key: str) -> None:
    if key in run.state.noted(who, "status"):
        run.state.note(who, "status", key, None)
        _tell(run, who, key, "lost")
        _settle(run, who)


def _tell(
    run: "Triggers",
    who: int,
    key: str,
    change: Literal["gained", "lost", "resisted", "immune"],
    rounds: int | None = None,
) -> None:
    if run.log is not None:
        run.log.append(StatusChanged(run.state.name(who), key, change, rounds))


def _settle(run: "Triggers", who: int) -> None:
    """Give a fighter the rules and the side that its statuses call for."""
    state = run.state
    ranks.restate(state)
    one = state.roster.profiles[who]
    if "helpless" in one.traits:
        for card in state.noted(who, "intent"):
            state.note(who, "intent", card, None)
    if one.hero or (one.side == GONE and not state.noted(who, "home")):
        return
    home = state.noted(who, "home").get("", one.side)
    sides = {state.supply.statuses[key].side for key in state.noted(who, "status")}
    side = GONE if "absent" in sides else 1 - home if "turned" in sides else home
    state.note(who, "home", "", None if side == home else home)
    if side != one.side:
        ranks.change_side(state, who, side, run.log)
        state.left[who] = min(state.left[who], state.roster.profiles[who].attacks)


def age(run: "Triggers") -> None:
    """The end of a round. An intent that was due and not carried out is lost."""
    state = run.state
    for who, kind, name, number in state.notes:
        if kind == "wait":
            state.note(who, kind, name, number - 1 or None)
        elif kind == "intent":
            state.note(who, kind, name, number - 1 if number else None)
    for who, key in state.roster.held:
        left, status = state.noted(who, "status").get(key), state.supply.statuses[key]
        if left is None or not state.hp_left(who) or _has_left(state, who):
            continue
        if left == 1:
            lift(run, who, key)
            run.befall(status.then, who, "status", key)
        elif run.lucky(status.shake, "status", key):
            lift(run, who, key)
        elif left:
            state.note(who, "status", key, left - 1)


def _has_left(state: FightState, who: int) -> bool:
    return bool(state.noted(who, "fate").keys() - {"raised"})
