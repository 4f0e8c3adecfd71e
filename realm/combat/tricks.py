"""Spells, items, actions and ground: when each is open, on whom, and what foes intend."""

from collections.abc import Sequence

from realm.combat.events import Intent, TrickPlayed
from realm.combat.measures import NOBODY, passes, reach, visible
from realm.combat.muster import PARTY
from realm.combat.recruit import ENDLESS, Trick
from realm.combat.state import FightState, replaced
from realm.combat.triggers import Triggers


def counter_left(state: FightState, who: int, counter: str) -> int:
    """What has been paid follows from the charges that are gone."""
    recruit = state.roster.profiles[who].recruit
    return dict(recruit.counters).get(counter, 0) - sum(
        (trick.charges - left) * dict(trick.cost).get(counter, 0)
        for trick, left in zip(recruit.tricks, state.charges[who], strict=True)
        # A plan withholds an endless action by taking its charges away, which pays nothing.
        if left or trick.charges != ENDLESS
    )


def bar(state: FightState, who: int, number: int) -> str:
    """The rule that closes a trick now, if any does."""
    profile = state.roster.profiles[who]
    trick = profile.recruit.tricks[number]
    if not state.charges[who][number]:
        return "no_charges"
    if _is_silenced(state, who, trick):
        return "silenced"
    if state.notes and trick.card in state.noted(who, "wait"):
        return "cooling_down"
    for counter, price in trick.cost:
        if price > counter_left(state, who, counter):
            return "cannot_pay"
    return "" if passes(state, trick.conditions, who) else "not_now"


def _is_silenced(state: FightState, who: int, trick: Trick) -> bool:
    magic = trick.verb == "cast" or (trick.verb == "act" and "magic" in trick.tags)
    return magic and "silenced" in state.roster.profiles[who].traits


def reached(state: FightState, who: int, trick: Trick, aim: int) -> Sequence[int]:
    line = reach(state, trick.target, who, aim)
    if trick.only:
        line = [one for one in line if passes(state, trick.only, one)]
    return line[: trick.most]


def aims(state: FightState, who: int, trick: Trick) -> list[int]:
    """Whom it can be aimed at: `NOBODY` if it takes no aim and would reach somebody."""
    if trick.target not in ("foe", "friend"):
        return [NOBODY] if reached(state, who, trick, NOBODY) else []
    line = reach(state, "foes" if trick.target == "foe" else "side", who, NOBODY)
    fit = [one for one in line if passes(state, trick.only, one)] if trick.only else [*line]
    return visible(state, fit) if trick.target == "foe" and state.roster.unseen else fit


def foe_aims(state: FightState, who: int, number: int) -> list[int]:
    """The player aims a foe's action at the party. An action with nobody to reach is wasted."""
    profile = state.roster.profiles[who]
    trick = profile.recruit.tricks[number]
    fit = aims(state, who, trick) if trick.target == "foe" else []
    heroes = [one for one in fit if profile.hunter and state.roster.profiles[one].hero]
    return heroes or fit or [NOBODY]


def due(state: FightState, who: int) -> int | None:
    """The number of the action that a foe takes next, in place of an attack."""
    if not state.fleeing:
        for card, rounds in state.noted(who, "intent").items():
            if not rounds:
                return [t.card for t in state.roster.profiles[who].recruit.tricks].index(card)
    return None


def intend(run: Triggers) -> None:
    """As a round opens, each foe settles on the first of its actions that is open."""
    state = run.state
    for who in state.roster.plotters:
        profile = state.roster.profiles[who]
        if not state.hp_left(who) or "helpless" in profile.traits:
            continue
        for number, trick in enumerate(profile.recruit.tricks):
            if state.noted(who, "intent"):
                break
            if bar(state, who, number) or not aims(state, who, trick):
                continue
            if run.lucky(trick.chance, "action", trick.card):
                state.note(who, "intent", trick.card, trick.windup)
                if run.log is not None:
                    run.log.append(Intent(profile.name, trick.card, trick.windup))
        for rounds in state.noted(who, "intent").values():
            state.left[who] = 0 if rounds else profile.turns


def play(run: Triggers, who: int, number: int, target: int) -> None:
    state = run.state
    profile = state.roster.profiles[who]
    trick = profile.recruit.tricks[number]
    charges = replaced(state.charges[who], number, state.charges[who][number] - 1)
    state.charges = replaced(state.charges, who, charges)
    if trick.cooldown or profile.is_free(trick):
        state.note(who, "wait", trick.card, trick.cooldown + 1)
    if profile.side != PARTY:
        state.note(who, "intent", trick.card, None)
        state.left[who] = min(state.left[who], profile.attacks)
        if trick.target == "friend":
            target = max(aims(state, who, trick), key=state.wounds.__getitem__, default=NOBODY)
    if run.log is not None:
        aim = None if target == NOBODY else state.name(target)
        run.log.append(TrickPlayed(profile.name, trick.typed, trick.card, aim, charges[number]))
    if not _is_silenced(state, who, trick):
        run.work(trick, who, target, reached(state, who, trick, target))
        if "acted" in state.roster.triggers and state.hp_left(who):
            run.follow(trick, who, target)
