"""What each of the twenty actions does."""

from typing import cast

from realm.model.horde import ATTACKS, NAMING, ONLY_INTERRUPTS, Action
from realm.tavern.horde import events as ev
from realm.tavern.horde.base import BaseHorde
from realm.tavern.horde.cards import COLUMN, OWN, Choice, MonsterMove
from realm.tavern.horde.state import Attack, Play


def perform(game: BaseHorde, play: Play, move: MonsterMove, choice: Choice) -> None:
    """Do a move's next action, with one of its `choices`."""
    action, named = move.actions[play.step], move.named
    play.step += 1
    if action == "copy_cat":
        action, choice = cast(Action, choice[0]), choice[1:]
        if action in NAMING:
            named, choice = choice[0], choice[1:]
        game.events.append(ev.Copied(play.seat, play.column, play.card, action))
    word = choice[0] if choice else ""
    if action in ATTACKS:
        _attack(game, play, action, word)
    elif action in ONLY_INTERRUPTS:
        _answer(game, play, action)
    else:
        _other(game, play, move, action, named, word)


def _attack(game: BaseHorde, play: Play, action: Action, choice: str) -> None:
    state = game.state
    if action == "group_attack":
        attack = Attack([at for at, enemy in enumerate(state.sides[1 - play.seat].slots) if enemy])
    else:
        factor = game.cards.settings.super_attack if action == "super_attack" else 1
        attack = Attack([COLUMN[choice]], factor)
    if play.seat == state.active:
        state.attack = attack
    else:
        # Nobody interrupts on their own turn, so an attack within an interrupt lands at once.
        game.land(play, attack)


def _answer(game: BaseHorde, play: Play, action: Action) -> None:
    attack = game.state.attack
    assert attack is not None
    if action == "evolution":
        attack.targets = []
    elif action == "dodge":
        attack.targets.remove(play.column)
    else:
        attack.targets = [play.column]
        attack.countered = action == "counter_attack"
    game.events.append(ev.Answered(play.seat, play.column, play.card, action))


def _other(
    game: BaseHorde, play: Play, move: MonsterMove, action: Action, named: str, choice: str
) -> None:
    seat, column, enemy = play.seat, play.column, 1 - play.seat
    state, settings = game.state, game.cards.settings
    side = state.sides[seat]
    match action:
        case "single_heal":
            _heal(game, seat, COLUMN[choice], settings.single_heal)
        case "group_heal":
            for at, own in enumerate(side.slots):
                if own:
                    _heal(game, seat, at, settings.group_heal)
        case "pp_gift":
            for at, own in enumerate(side.slots):
                if own and at != column:
                    gained = min(move.pp, game.cards[own.card].pp - own.pp)
                    own.pp += gained
                    game.events.append(ev.Gifted(seat, at, own.card, gained, own.pp))
        case "power_up":
            owner = seat if choice in OWN else enemy
            target = state.sides[owner].at(COLUMN[choice])
            target.boost += settings.power_up
            atk = game.cards[target.card].atk + target.boost
            game.events.append(ev.PoweredUp(owner, COLUMN[choice], target.card, atk))
        case "shield_token":
            target = side.at(COLUMN[choice])
            target.shield = True
            game.events.append(ev.Shielded(seat, COLUMN[choice], target.card))
        case "trap":
            _trap(game, enemy, COLUMN[choice])
        case "evolution":
            if seat != state.active:
                _answer(game, play, action)
            discarded = choice != "deck" and named in side.discards
            game.remove(seat, column, "discarded")
            game.enter(seat, column, named, "discards" if discarded else "deck")
        case "revival_sacrifice":
            game.remove(seat, column, "discarded")
            game.enter(seat, column, choice, "discards")
        case "self_destruct":
            game.remove(seat, column, "discarded")
            game.remove(enemy, COLUMN[choice], "blown_up")
            game.refill(seat, column)
            game.refill(enemy, COLUMN[choice])
        case "redraw":
            replacement = side.deck.pop()
            # Drawing an unseen twin of the user leaves the user known to be in the deck.
            twin = replacement == play.card and replacement not in side.known
            game.remove(seat, column, "shuffled")
            game.enter(seat, column, replacement, "draw")
            if twin:
                side.known.append(replacement)
        case "summon" | "necromancy":
            game.remove(seat, COLUMN[choice], "shuffled")
            game.enter(seat, COLUMN[choice], named, "deck" if action == "summon" else "discards")
        case "monster_trade":
            at = COLUMN[choice]
            gave, took = game.lift(seat, at), game.lift(enemy, at)
            side.slots[at], state.sides[enemy].slots[at] = took, gave
            side.trades += bool(settings.trades)
            game.events.append(ev.Traded(seat, at, gave.card, took.card))


def _heal(game: BaseHorde, seat: int, column: int, most: int) -> None:
    target = game.state.sides[seat].at(column)
    amount = min(most, game.cards[target.card].hp - target.hp)
    target.hp += amount
    game.events.append(ev.Healed(seat, column, target.card, amount, target.hp))


def _trap(game: BaseHorde, owner: int, column: int) -> None:
    state, settings = game.state, game.cards.settings
    target = state.sides[owner].at(column)
    roll = state.dice.between(1, settings.trap_die)
    sprung = roll >= settings.trap_roll
    if sprung:
        target.trapped_until = state.turn + (2 if owner == state.active else 1)
    game.events.append(ev.TrapRolled(owner, column, target.card, roll, sprung))
