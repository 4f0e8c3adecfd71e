"""What each action may be aimed at. Legal moves, refusals and resolution all ask here."""

from collections.abc import Sequence
from itertools import compress

from realm.model.horde import INTERRUPTS, NAMING, ONLY_INTERRUPTS, Action
from realm.tavern.horde.cards import ENEMY, OWN, Cards, Move
from realm.tavern.horde.state import HordeState

# The one choice of an action that takes no target.
PLAIN = ("",)

_AT_AN_ENEMY = frozenset(("single_attack", "super_attack", "self_destruct", "trap"))
_UNAIMED = frozenset(("group_attack", "group_heal", "pp_gift", "counter_attack"))


def choices(
    cards: Cards, state: HordeState, seat: int, column: int, move: Move, action: Action, named: str
) -> Sequence[str]:
    """The words that can complete this action; none if it cannot be done."""
    if action in _AT_AN_ENEMY:
        return [*compress(ENEMY, state.sides[1 - seat].slots)]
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
            return [OWN[at] for at, own in enumerate(slots) if own and at != barred]
        case "shield_token":
            return [OWN[at] for at, own in enumerate(slots) if own and not own.shield]
        case "power_up":
            return [*compress(OWN, slots), *compress(ENEMY, state.sides[1 - seat].slots)]
        case "evolution":
            if named in side.deck:
                return ("discards", "deck") if named in side.discards else PLAIN
            return PLAIN if named in side.discards else ()
        case "redraw":
            return PLAIN if side.deck else ()
        case "revival_sacrifice":
            return sorted(set(side.discards))
        case "monster_trade":
            enemies = state.sides[1 - seat].slots
            return [OWN[at] for at, own in enumerate(slots) if own and enemies[at]]
        case "summon" | "necromancy":
            summon = action == "summon"
            waiting = named in (side.deck if summon else side.discards)
            # A summons may call back the very monster that it has just shuffled in.
            return [
                OWN[at]
                for at, own in enumerate(slots)
                if own and at != column and (waiting or (summon and own.card == named))
            ]
    return _copies(cards, state, seat, column, move)


def _copies(cards: Cards, state: HordeState, seat: int, column: int, move: Move) -> list[str]:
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
    found = []
    for action, named in offered:
        head = f"{action} {named}" if named else action
        for choice in choices(cards, state, seat, column, move, action, named):
            found.append(f"{head} {choice}" if choice else head)
    return found


def listed(cards: Cards, state: HordeState) -> list[str]:
    """The moves that can begin, or if an attack waits the interrupts; and last, doing nothing."""
    interrupting = state.attack is not None
    seat = state.active ^ interrupting
    found: list[str] = []
    for column, monster in enumerate(state.sides[seat].slots):
        if not monster or monster.trapped_until >= state.turn:
            continue
        if interrupting:
            moves = cards[monster.card].interrupts
        elif state.acted[column]:
            continue
        else:
            moves = cards[monster.card].on_turn
        for move in moves:
            if move.pp > monster.pp:
                continue
            actions = move.actions
            if len(actions) > 1 and blocked(cards, state, seat, column, move, actions[1:]):
                continue
            lines = move.lines[interrupting][column]
            for choice in choices(cards, state, seat, column, move, actions[0], move.named):
                found.append(lines[choice])
    found.append("allow" if interrupting else "end")
    return found


def blocked(
    cards: Cards, state: HordeState, seat: int, column: int, move: Move, actions: Sequence[Action]
) -> Action | None:
    """The first of these actions that cannot be done, which bars the whole move."""
    for action in actions:
        if not choices(cards, state, seat, column, move, action, move.named):
            return action
    return None
