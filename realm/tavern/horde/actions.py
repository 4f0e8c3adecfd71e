"""What each of the twenty actions does."""

from typing import cast

from realm.model.horde import ATTACKS, NAMING, ONLY_INTERRUPTS, Action
from realm.tavern.horde.board import Table
from realm.tavern.horde.cards import COLUMN, OWN, Move
from realm.tavern.horde.events import (
    Answered,
    Copied,
    Gifted,
    Healed,
    PoweredUp,
    Shielded,
    Traded,
    TrapRolled,
)
from realm.tavern.horde.state import Attack, Play


def copied(choice: str) -> tuple[Action, str, str]:
    """A copy cat's choice as the action, the monster that it names, and its own choice."""
    action, _, rest = choice.partition(" ")
    named = ""
    if action in NAMING:
        named, _, rest = rest.partition(" ")
    return cast(Action, action), named, rest


def perform(table: Table, play: Play, move: Move, action: Action, choice: str) -> None:
    """Do one action, with one of its `choices`."""
    named = move.named
    if action == "copy_cat":
        action, named, choice = copied(choice)
        table.events.append(Copied(play.seat, play.column, play.card, action))
    if action in ATTACKS:
        _attack(table, play, action, choice)
    elif action in ONLY_INTERRUPTS:
        _answer(table, play, action)
    else:
        _other(table, play, move, action, named, choice)


def _attack(table: Table, play: Play, action: Action, choice: str) -> None:
    state = table.state
    if action == "group_attack":
        attack = Attack([at for at, enemy in enumerate(state.sides[1 - play.seat].slots) if enemy])
    else:
        factor = table.cards.settings.super_attack if action == "super_attack" else 1
        attack = Attack([COLUMN[choice]], factor)
    if play.seat == state.active:
        state.attack = attack
    else:
        # Nobody interrupts on their own turn, so an attack within an interrupt lands at once.
        table.land(play, attack)


def _answer(table: Table, play: Play, action: Action) -> None:
    attack = table.state.attack
    assert attack is not None
    if action == "evolution":
        attack.targets = []
    elif action == "dodge":
        attack.targets.remove(play.column)
    else:
        attack.targets = [play.column]
        attack.countered = action == "counter_attack"
    table.events.append(Answered(play.seat, play.column, play.card, action))


def _other(table: Table, play: Play, move: Move, action: Action, named: str, choice: str) -> None:
    seat, column, enemy = play.seat, play.column, 1 - play.seat
    state, settings = table.state, table.cards.settings
    side = state.sides[seat]
    match action:
        case "single_heal":
            _heal(table, seat, COLUMN[choice], settings.single_heal)
        case "group_heal":
            for at, own in enumerate(side.slots):
                if own:
                    _heal(table, seat, at, settings.group_heal)
        case "pp_gift":
            for at, own in enumerate(side.slots):
                if own and at != column:
                    gained = min(move.pp, table.cards[own.card].pp - own.pp)
                    own.pp += gained
                    table.events.append(Gifted(seat, at, own.card, gained, own.pp))
        case "power_up":
            owner = seat if choice in OWN else enemy
            target = state.sides[owner].at(COLUMN[choice])
            target.boost += settings.power_up
            atk = table.cards[target.card].atk + target.boost
            table.events.append(PoweredUp(owner, COLUMN[choice], target.card, atk))
        case "shield_token":
            target = side.at(COLUMN[choice])
            target.shield = True
            table.events.append(Shielded(seat, COLUMN[choice], target.card))
        case "trap":
            _trap(table, enemy, COLUMN[choice])
        case "evolution":
            if seat != state.active:
                _answer(table, play, action)
            discarded = choice != "deck" and named in side.discards
            table.remove(seat, column, "discarded")
            table.enter(seat, column, named, "discards" if discarded else "deck")
        case "revival_sacrifice":
            table.remove(seat, column, "discarded")
            table.enter(seat, column, choice, "discards")
        case "self_destruct":
            table.remove(seat, column, "discarded")
            table.remove(enemy, COLUMN[choice], "blown_up")
            table.refill(seat, column)
            table.refill(enemy, COLUMN[choice])
        case "redraw":
            replacement = side.deck.pop()
            # Drawing an unseen twin of the user leaves the user known to be in the deck.
            twin = replacement == play.card and replacement not in side.known
            table.remove(seat, column, "shuffled")
            table.enter(seat, column, replacement, "draw")
            if twin:
                side.known.append(replacement)
        case "summon" | "necromancy":
            table.remove(seat, COLUMN[choice], "shuffled")
            table.enter(seat, COLUMN[choice], named, "deck" if action == "summon" else "discards")
        case "monster_trade":
            at = COLUMN[choice]
            gave, took = table.lift(seat, at), table.lift(enemy, at)
            side.slots[at], state.sides[enemy].slots[at] = took, gave
            table.events.append(Traded(seat, at, gave.card, took.card))


def _heal(table: Table, seat: int, column: int, most: int) -> None:
    target = table.state.sides[seat].at(column)
    amount = min(most, table.cards[target.card].hp - target.hp)
    target.hp += amount
    table.events.append(Healed(seat, column, target.card, amount, target.hp))


def _trap(table: Table, owner: int, column: int) -> None:
    state, settings = table.state, table.cards.settings
    target = state.sides[owner].at(column)
    roll = state.dice.between(1, settings.trap_die)
    sprung = roll >= settings.trap_roll
    if sprung:
        target.trapped_until = state.turn + (2 if owner == state.active else 1)
    table.events.append(TrapRolled(owner, column, target.card, roll, sprung))
