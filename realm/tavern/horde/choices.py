"""What each action may be aimed at. Legal moves, refusals and resolution all ask here."""

from collections.abc import Sequence
from itertools import compress

from realm.model.horde import INTERRUPTS, NAMING, ONLY_INTERRUPTS, Action
from realm.tavern.horde.cards import ENEMY, OWN, Cards, Choice, MonsterMove
from realm.tavern.horde.state import HordeState

# The one choice of an action that takes no target.
PLAIN = ((),)
_OWN, _ENEMY = [*zip(OWN)], [*zip(ENEMY)]

AT_AN_ENEMY = frozenset(("single_attack", "super_attack", "self_destruct", "trap"))
_UNAIMED = frozenset(("group_attack", "group_heal", "pp_gift", "counter_attack"))


def choices(
    cards: Cards,
    state: HordeState,
    seat: int,
    column: int,
    move: MonsterMove,
    action: Action,
    named: str,
) -> Sequence[Choice]:
    """The ways to complete this action; none if it cannot be done."""
    if action in AT_AN_ENEMY:
        return [*compress(_ENEMY, state.sides[1 - seat].slots)]
    if action in _UNAIMED:
        return PLAIN
    side = state.sides[seat]
    slots = side.slots
    match action:
        case "dodge":
            return PLAIN if state.attack and column in state.attack.targets else ()
        case "meat_shield":
            return PLAIN if state.attack and state.attack.targets != [column] else ()
        case "single_heal":
            barred = column if "pp_gift" in move.actions else None
            return [_OWN[at] for at, own in enumerate(slots) if own and at != barred]
        case "shield_token":
            return [_OWN[at] for at, own in enumerate(slots) if own and not own.shield]
        case "power_up":
            return [*compress(_OWN, slots), *compress(_ENEMY, state.sides[1 - seat].slots)]
        case "evolution":
            if named in side.deck:
                return (("discards",), ("deck",)) if named in side.discards else PLAIN
            return PLAIN if named in side.discards else ()
        case "redraw":
            return PLAIN if side.deck else ()
        case "revival_sacrifice":
            return [(card,) for card in sorted(set(side.discards))]
        case "monster_trade":
            if 0 < cards.settings.trades <= side.trades:
                return ()
            enemies = state.sides[1 - seat].slots
            return [_OWN[at] for at, own in enumerate(slots) if own and enemies[at]]
        case "summon" | "necromancy":
            summon = action == "summon"
            waiting = named in (side.deck if summon else side.discards)
            # A summons may call back the very monster that it has just shuffled in.
            return [
                _OWN[at]
                for at, own in enumerate(slots)
                if own and at != column and (waiting or (summon and own.card == named))
            ]
    return _copies(cards, state, seat, column, move)


def _copies(
    cards: Cards, state: HordeState, seat: int, column: int, move: MonsterMove
) -> list[Choice]:
    """Each is an action, then the monster that it names if any, then that action's own choice."""
    user = state.sides[seat].slots[column]
    interrupting = seat != state.active
    offered = {
        (action, named if action in NAMING else ""): None
        for side in state.sides
        for other in side.slots
        if other and other is not user
        for action, named in cards[other.card].copyable
        if (action in INTERRUPTS if interrupting else action not in ONLY_INTERRUPTS)
    }
    return [
        (action, named, *choice) if named else (action, *choice)
        for action, named in offered
        for choice in choices(cards, state, seat, column, move, action, named)
    ]


def blocked(
    cards: Cards,
    state: HordeState,
    seat: int,
    column: int,
    move: MonsterMove,
    actions: Sequence[Action],
) -> Action | None:
    """The first of these actions that cannot be done, which bars the whole move."""
    for action in actions:
        if not choices(cards, state, seat, column, move, action, move.named):
            return action
    return None
