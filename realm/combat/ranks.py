"""Fighters join, leave and change sides. Each keeps its index and its name for the whole fight."""

from typing import Literal

from realm.combat.events import ChangedSide, Fate, Joined, Log
from realm.combat.muster import GONE, SIDES
from realm.combat.recruit import Recruit
from realm.combat.state import FightState, replaced


def join(
    state: FightState,
    recruit: Recruit,
    side: int,
    log: Log,
    how: Literal["called", "split", "raised"] = "called",
) -> None:
    """It first acts in the next round."""
    state.joined += (recruit,)
    _regroup(state, (*state.sides, side))
    if log is not None:
        log.append(Joined(state.entrant(len(state.sides) - 1), how))


def change_side(state: FightState, who: int, side: int, log: Log, fate: Fate = "") -> None:
    """It keeps its wounds. Unless it is `GONE`, it keeps its statuses and its attacks too."""
    for card in state.noted(who, "intent"):
        state.note(who, "intent", card, None)
    if fate:
        state.note(who, "fate", fate, 0)
    _regroup(state, replaced(state.sides, who, side))
    if side == GONE:
        state.stand_down(who)
    if log is not None:
        log.append(ChangedSide(state.name(who), SIDES[side], fate))


def restate(state: FightState) -> None:
    """Settle the rules again, once a status has come or gone."""
    before = state.roster.profiles
    _regroup(state, state.sides)
    for who, (old, new) in enumerate(zip(before, state.roster.profiles, strict=True)):
        if state.left[who] and new.attacks > old.attacks > 0:
            state.left[who] += new.attacks - old.attacks


def _regroup(state: FightState, sides: tuple[int, ...]) -> None:
    """Standing rules reach whom they now should. Losing one never kills, nor gaining one raises."""
    before, state.sides = state.roster.profiles, sides
    mustered = state.party + state.foes
    state.roster = state.roster.regrouped(mustered, state.joined, sides, state.held())
    for who, (old, new) in enumerate(zip(before, state.roster.profiles, strict=False)):
        alive = state.wounds[who] < old.hp
        state.wounds[who] = min(state.wounds[who], new.hp - 1) if alive else new.hp
        state.worst[who] = min(max(state.worst[who], state.wounds[who]), new.hp)
        state.left[who] = min(
            state.left[who], new.turns if new.attacks == old.attacks else new.attacks
        )
        state.damage[who] += new.damage - old.damage
        state.armor[who] += new.armor - old.armor
    state.line_up()
