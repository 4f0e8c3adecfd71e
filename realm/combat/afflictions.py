"""Status entries coming and going, and all else that is counted in rounds."""

from typing import Literal

from realm.combat import ranks
from realm.combat.events import StatusChanged
from realm.combat.measures import contested
from realm.combat.muster import GONE
from realm.combat.state import FightState
from realm.combat.use import Run
from realm.model.vocabulary.effects import MOST_DOSES


def is_immune(state: FightState, who: int, key: str) -> bool:
    one = state.roster.profiles[who]
    return key in one.immune or any(tag in one.tags for tag in state.supply.statuses[key].immune)


def give(run: Run, who: int, key: str, giver: int, doses: int = 0) -> None:
    """`doses` add to those that it has. With none, it has one or keeps its own."""
    state, status = run.state, run.state.supply.statuses[key]
    had = state.noted(who, "status").get(key)
    before = state.roster.held.count((who, key))
    after = min(max(1, before + doses), MOST_DOSES)
    if had == 0 and after == before:
        return
    odds = 100 - status.resist
    if state.sides[giver] != state.sides[who]:
        odds = odds * (100 - min(100, state.roster.profiles[who].steadfast)) // 100
        for defied, chance in state.roster.profiles[who].defies:
            odds = odds * (100 - chance * (defied == key)) // 100
    if is_immune(state, who, key):
        _tell(run, who, key, "immune")
    elif not run.lucky(contested(state, odds, giver, who), "status", key):
        _tell(run, who, key, "resisted")
    else:
        for bearer, other in _focused(state, giver) if status.focus else ():
            if other != key:
                lift(run, bearer, other)
        if not state.hp_left(who) or _has_left(state, who):
            return
        state.note(who, "giver", key, giver)
        # A round in which its bearer has had its turn does not count.
        rounds = status.rounds + (not state.left[who]) if status.rounds else 0
        state.note(who, "status", key, max(rounds, had or 0))
        if had is None:
            _tell(run, who, key, "gained", status.rounds)
        if after > 1:
            _count_doses(run, who, key, after)
        if after != before:
            _settle(run, who)


def stack(run: Run, who: int, key: str, giver: int, doses: int) -> None:
    if doses > 0:
        give(run, who, key, giver, doses)
    elif (left := run.state.roster.held.count((who, key)) + doses) <= 0:
        lift(run, who, key)
    elif doses:
        _count_doses(run, who, key, left)
        _settle(run, who)


def _count_doses(run: Run, who: int, key: str, doses: int) -> None:
    if doses - 1 != run.state.noted(who, "doses").get(key, 0):
        run.state.note(who, "doses", key, doses - 1 or None)
        if run.log is not None:
            run.log.append(StatusChanged(run.state.name(who), key, "stacked", doses=doses))


def lift(run: Run, who: int, key: str) -> None:
    if key in run.state.noted(who, "status"):
        run.state.note(who, "status", key, None)
        run.state.note(who, "giver", key, None)
        run.state.note(who, "doses", key, None)
        _tell(run, who, key, "lost")
        _settle(run, who)
        if after := run.state.supply.statuses[key].after:
            run.once(("after", who, key), lambda: run.befall(after, who, "status", key))


def _focused(state: FightState, giver: int) -> list[tuple[int, str]]:
    return [
        (who, key)
        for who, kind, key, by in state.notes
        if kind == "giver" and by == giver and state.supply.statuses[key].focus
    ]


def distract(run: Run, giver: int) -> None:
    """A wound may end all that its victim holds by focus."""
    if held := _focused(run.state, giver):
        key = held[0][1]
        if run.lucky(run.state.supply.statuses[key].focus, "status", key):
            for who, key in held:
                lift(run, who, key)


def release(run: Run) -> None:
    """End the bound statuses whose givers can no longer keep them up."""
    state = run.state
    for who, kind, key, giver in state.notes:
        if kind == "giver" and state.supply.statuses[key].bound and state.hp_left(who):
            idle = giver != who and "helpless" in state.roster.profiles[giver].traits
            if idle or not state.hp_left(giver) or (giver != who and state.is_gone(giver)):
                lift(run, who, key)


def _tell(
    run: Run,
    who: int,
    key: str,
    change: Literal["gained", "lost", "resisted", "immune"],
    rounds: int | None = None,
) -> None:
    if run.log is not None:
        run.log.append(StatusChanged(run.state.name(who), key, change, rounds))


def _settle(run: Run, who: int) -> None:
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


def age(run: Run) -> None:
    """The end of a round. An intent that was due and not carried out is lost."""
    state = run.state
    release(run)
    for who, kind, name, number in state.notes:
        if kind == "wait":
            state.note(who, kind, name, number - 1 or None)
        elif kind == "intent":
            state.note(who, kind, name, number - 1 if number else None)
    for who, key in dict.fromkeys(state.roster.held):
        left, status = state.noted(who, "status").get(key), state.supply.statuses[key]
        if left is None or not state.hp_left(who) or _has_left(state, who):
            continue
        giver = state.noted(who, "giver").get(key, who)
        if left == 1:
            lift(run, who, key)
            run.befall(status.then, who, "status", key)
        elif run.lucky(contested(state, status.shake, who, giver), "status", key):
            lift(run, who, key)
        elif left:
            state.note(who, "status", key, left - 1)


def _has_left(state: FightState, who: int) -> bool:
    return bool(state.noted(who, "fate").keys() - {"raised"})
