"""The move that names each action, and the rule that forbids one."""

from functools import lru_cache

from realm.combat import rounds, tricks
from realm.combat.measures import NOBODY
from realm.combat.muster import FOES, PARTY
from realm.combat.rounds import ATTACK, Action
from realm.combat.state import FightState
from realm.core.errors import Refused
from realm.core.moves import Move

# The words that may follow each verb's object.
LINKS = {"attack": ("by",), "take": ("on",), "cast": ("on", "by"), "use": ("on", "by")}


@lru_cache(maxsize=1 << 12)
def _attack(side: int, actor: str, target: str) -> Move:
    if side == PARTY:
        return Move.of("attack", target, by=actor)
    return Move.of("take", actor, on=target)


def write(state: FightState, action: Action) -> Move:
    who, target, number = action
    profiles = state.roster.profiles
    actor = profiles[who]
    if number == ATTACK:
        return _attack(actor.side, actor.name, profiles[target].name)
    trick = actor.recruit.tricks[number]
    aim = None if target == NOBODY else profiles[target].name
    if actor.side == FOES:
        return Move.of("take", actor.name, on=aim)
    return Move.of(trick.typed, trick.card, on=aim, by=actor.name)


def listed(state: FightState) -> list[Move]:
    """The move of each action that is open."""
    profiles, moves = state.roster.profiles, []
    for who, target, number in rounds.actions(state):
        if number == ATTACK:
            actor = profiles[who]
            moves.append(_attack(actor.side, actor.name, profiles[target].name))
        else:
            moves.append(write(state, (who, target, number)))
    return moves


def read(state: FightState, move: Move) -> Action:
    """The action of a move that `write` wrote."""
    index = state.roster.index
    verb, args, clauses = move.verb, move.args, move.clauses
    if verb == "attack":
        return index[clauses[0][1]], index[args[0]], ATTACK
    if verb == "take":
        return _taken(state, index[args[0]], index[clauses[0][1]] if clauses else NOBODY)
    named = {link: index[name] for link, name in clauses}
    who, target = named["by"], named.get("on", NOBODY)
    return who, target, _trick_numbers(state, who, move.verb, move.arg)[0]


def _taken(state: FightState, who: int, target: int) -> Action:
    """What a foe does next, aimed at this target if it is aimed at all."""
    if not state.notes:
        return who, target, ATTACK
    _, aim, number = rounds.foe_actions(state, who)[0]
    return who, NOBODY if aim == NOBODY else target, number


def _trick_numbers(state: FightState, who: int, verb: str, card: str) -> list[int]:
    """Its tricks of that name, those with charges first."""
    own = state.roster.profiles[who].recruit.tricks
    numbers = [n for n, trick in enumerate(own) if (trick.typed, trick.card) == (verb, card)]
    return sorted(numbers, key=lambda number: bool(tricks.bar(state, who, number)))


def admit(state: FightState, move: Move) -> Move:
    """The one legal move that this can mean. Whatever it leaves out, anything may fill."""
    if state.result:
        raise Refused("fight_over")
    verb, thing = move.verb, move.arg or None
    if verb not in LINKS:
        raise Refused("in_fight", move=str(move))
    clauses = {link: words[0] for link, *words in move.clauses if len(words) == 1}
    if move.args[1:] or len(clauses) != len(move.clauses) or clauses.keys() - LINKS[verb]:
        raise Refused("fight_syntax", verb=verb)
    if verb == "attack":
        actors, aims = _named(state, clauses.get("by"), PARTY), _named(state, thing, FOES)
        meant = [(who, target, ATTACK) for who in actors for target in aims]
    elif verb == "take":
        actors, aims = _named(state, thing, FOES), _named(state, clauses.get("on"), PARTY)
        meant = [_taken(state, who, target) for who in actors for target in aims]
    else:
        meant = _tricks_meant(state, verb, thing, clauses)
    legal = set(rounds.actions(state))
    options = list(dict.fromkeys(write(state, action) for action in meant if action in legal))
    if len(options) > 1:
        raise Refused("ambiguous_move", options=list(map(str, options)))
    if not options:
        # Of several readings, explain the one that comes nearest to being legal.
        raise max((_objection(state, action) for action in meant), key=lambda pair: pair[0])[1]
    return options[0]


def _named(state: FightState, word: str | None, side: int) -> list[int]:
    """Those of a side that a name or a card's id can mean."""
    profiles = state.roster.profiles
    if word is None:
        return state.living[side]
    # A newcomer is `wolf-2` beside `wolf`, whose name must still mean that one alone.
    if (exact := state.roster.index.get(word, NOBODY)) in state.living[side]:
        return [exact]
    found = [who for who, one in enumerate(profiles) if word in (one.name, one.recruit.card)]
    if not found:
        names = [profiles[who].name for who in state.living[side]]
        raise Refused("no_such_combatant", name=word, options=names)
    if all(map(state.is_gone, found)):
        raise Refused("combatant_gone", name=profiles[found[0]].name)
    if all(profiles[who].side != side for who in found):
        raise Refused("not_a_foe" if side == FOES else "not_in_party", name=word)
    return [who for who in found if profiles[who].side == side]


def _tricks_meant(
    state: FightState, verb: str, card: str | None, clauses: dict[str, str]
) -> list[Action]:
    meant: list[Action] = []
    known = None
    for who in _named(state, clauses.get("by"), PARTY):
        for number, trick in enumerate(state.roster.profiles[who].recruit.tricks):
            if trick.typed != verb or card not in (None, trick.card):
                continue
            known = trick.card
            if trick.target in ("foe", "friend"):
                side = FOES if trick.target == "foe" else PARTY
                meant += [(who, aim, number) for aim in _named(state, clauses.get("on"), side)]
            elif "on" not in clauses:
                meant.append((who, NOBODY, number))
    if known is None:
        raise Refused("no_such_trick", verb=verb, card=card)
    if not meant:
        raise Refused("trick_takes_no_target", card=known)
    return meant


def _objection(state: FightState, action: Action) -> tuple[int, Refused]:
    """The first rule that forbids an illegal action, after how many rules it passed."""
    who, target, number = action
    profiles = state.roster.profiles
    actor = profiles[who]
    name, opponents = actor.name, 1 - actor.side
    if state.fleeing and actor.side == PARTY:
        return 0, Refused("fleeing")
    for one in (who, target):
        if one != NOBODY and not state.hp_left(one):
            return 1, Refused("combatant_dead", name=profiles[one].name)
    if "helpless" in actor.traits:
        return 2, Refused("helpless", name=name)
    if number != ATTACK and actor.side == PARTY:
        trick = actor.recruit.tricks[number]
        if rule := tricks.bar(state, who, number):
            return 2, Refused(rule, name=name, card=trick.card)
        if target not in tricks.aims(state, who, trick):
            return 2, Refused("unfit_target", card=trick.card)
    if not state.left[who]:
        return 3, Refused("no_attacks_left", name=name)
    if not state.attacks_left(who):
        return 4, Refused("stunned", name=name)
    if actor.ranged == state.melee:
        return 5, Refused("wrong_step", name=name, step="melee" if state.melee else "ranged")
    ready = rounds.ready(state)
    if who not in ready[actor.side]:
        first = [
            profiles[one].name for one in ready[opponents] if profiles[one].speed > actor.speed
        ]
        return 6, Refused("swift", name=name, first=first)
    if number != ATTACK and actor.side == FOES:
        allowed = [profiles[one].name for one in tricks.foe_aims(state, who, number)]
        return 8, Refused("must_aim", name=name, targets=allowed)
    if number != ATTACK:
        return 7, Refused("already_attacked", name=name)
    rule = "bodyguard" if rounds.guards(state, opponents) else "hunter"
    if rule == "hunter" and "unseen" in profiles[target].traits:
        rule = "must_aim"
    allowed = [profiles[one].name for one in rounds.targets(state, who)]
    return 8, Refused(rule, name=name, targets=allowed)
