"""The moves of Lanes: what is on offer, the rule against the rest, and what each does."""

from collections.abc import Sequence
from functools import partial
from itertools import compress
from operator import not_
from typing import NoReturn

from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.moves import Move, Verb
from realm.model.content import Content, derived
from realm.model.lanes import LanesCard
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.base import BaseLanes, Source, passes_over
from realm.tavern.lanes.state import SLOT, SLOTS, Creature

END = Move("end")
# Straight ahead, by the attacker's slot.
ATTACKS = [Move("attack", (slot,)) for slot in SLOTS]
_SHIFTS = [[Move("shift", (slot, to)) for to in SLOTS] for slot in SLOTS]


# A card, its aim, and its moves, built once: with no slot, and with each.
_Offer = tuple[LanesCard, str | None, Move, list[Move]]


@derived
def _offers(content: Content) -> dict[str, _Offer]:
    offers: dict[str, _Offer] = {}
    for key, card in content.lanes_card.items():
        verb = "summon" if card.health else "cast"
        by_slot = [Move(verb, (key, slot)) for slot in SLOTS]
        offers[key] = card, card.aim(), Move(verb, (key,)), by_slot
    return offers


def card_moves(game: BaseLanes) -> list[Move]:
    """Summons and casts together, in the order of the hand."""
    state, offers = game.state, _offers(game.content)
    side = state.sides[state.active]
    energy = side.energy
    free = [*map(not_, side.slots)] if state.summoned < game.rules.summons else ()
    moves: list[Move] = []
    for key in dict.fromkeys(side.hand):
        card, aim, bare, by_slot = offers[key]
        if card.cost > energy or card.ritual > side.ritual:
            continue
        if card.health:
            if free:
                moves += compress(by_slot, free)
        elif aim:
            slots = state.sides[state.active ^ (aim == "enemy")].slots
            moves += compress(by_slot, slots)
        else:
            moves.append(bare)
    return moves


def _check_slots(move: Move, slots: Sequence[str], *lengths: int) -> None:
    if len(move.args) not in lengths:
        raise Refused(f"{move.verb}_syntax")
    for slot in slots:
        if slot not in SLOT:
            raise Refused("no_slot", slot=slot)


def _held(game: BaseLanes, move: Move) -> tuple[LanesCard, tuple[str, ...]]:
    """The card that any part of its name picks out, and the slot if any: `sally knight o1`."""
    state, cards, args = game.state, game.content.lanes_card, move.args
    side = state.sides[state.active]
    slot = args[1:][-1:] if args and args[-1][1:].isdigit() else ()
    typed = "-".join(args[: len(args) - len(slot)])
    _check_slots(move._replace(args=(typed, *slot) if typed else ()), slot, 1, 2)
    names = {key: "-".join(f"- {key} {cards[key].name}".lower().split()) for key in side.hand}
    meant = [key for key, name in names.items() if f"-{typed}" in name]
    # One card's whole id never stands for another card.
    key = meant[0] if len(meant) == 1 and typed not in cards else typed
    if key not in names:
        raise Refused("not_in_hand", card=key)
    card = cards[key]
    if bool(card.health) != (move.verb == "summon"):
        raise Refused("is_creature" if card.health else "is_spell", name=card.name)
    if card.health and state.summoned >= game.rules.summons:
        raise Refused("has_summoned", most=state.summoned)
    if card.cost > side.energy:
        raise Refused("low_energy", name=card.name, cost=card.cost, have=side.energy)
    if card.ritual > side.ritual:
        raise Refused("low_ritual", name=card.name, cost=card.ritual, have=side.ritual)
    return card, slot


def _admit_card(game: BaseLanes, move: Move) -> Move:
    card, slot = _held(game, move)
    if (meant := Move(move.verb, (card.id, *slot))) in game.legal():
        return meant
    if card.health:
        raise Refused("slot_taken", slot=slot[0]) if slot else Refused("summon_syntax")
    if card.aim() is None:
        raise Refused("takes_no_target", name=card.name)
    if not slot:
        raise Refused("needs_target", name=card.name)
    raise Refused(f"no_{card.aim()}", slot=slot[0])


def _pay(game: BaseLanes, key: str) -> LanesCard:
    side, card = game.state.sides[game.state.active], game.content.lanes_card[key]
    side.hand.remove(key)
    if key in side.shown:
        side.shown.remove(key)
    side.energy -= card.cost
    side.ritual -= card.ritual
    return card


def _summon(game: BaseLanes, move: Move) -> None:
    state, (key, slot) = game.state, move.args
    card = _pay(game, key)
    creature = Creature(key, card.attack, card.health, card.health, card.keywords, state.turn)
    state.sides[state.active].slots[SLOT[slot]] = creature
    state.summoned += 1
    game.events.append(ev.Summoned(state.active, key, slot))
    game.fire("play", state.active, SLOT[slot], creature)


def _cast(game: BaseLanes, move: Move) -> None:
    state, seat, card = game.state, game.state.active, _pay(game, move.args[0])
    _, aim, _, _ = _offers(game.content)[card.id]
    source, picked = Source(("lanes_card", card.id), seat), None
    if move.args[1:]:
        slot = SLOT[move.args[1]]
        picked = state.sides[seat ^ (aim == "enemy")].slots[slot]
        source = Source(source.by, seat, slot // 2, None, picked)
    game.events.append(ev.Cast(seat, card.id, picked.card if picked else None))
    game.enact(game.cards[card.id].get("play", []), source)
    state.sides[seat].abyss.append(card.id)


def _own(game: BaseLanes, move: Move, *lengths: int) -> tuple[Creature, str]:
    """The creature in the move's first slot, and its name."""
    _check_slots(move, move.args, *lengths)
    creature = game.state.sides[game.state.active].slots[SLOT[move.arg]]
    if creature is None:
        raise Refused("no_friend", slot=move.arg)
    return creature, game.content.lanes_card[creature.card].name


def _shifts(game: BaseLanes) -> list[Move]:
    moves: list[Move] = []
    state = game.state
    slots = state.sides[state.active].slots
    for slot, creature in enumerate(slots):
        if creature and "shift" in creature.keywords and creature.shifted != state.turn:
            moves += compress(_SHIFTS[slot], map(not_, slots))
    return moves


def _cannot_shift(game: BaseLanes, move: Move) -> NoReturn:
    creature, name = _own(game, move, 2)
    if "shift" not in creature.keywords:
        raise Refused("cannot_shift", name=name)
    if creature.shifted == game.state.turn:
        raise Refused("has_shifted", name=name)
    raise Refused("slot_taken", slot=move.args[1])


def _shift(game: BaseLanes, move: Move) -> None:
    state, (start, to) = game.state, move.args
    slots = state.sides[state.active].slots
    creature = slots[SLOT[start]]
    assert creature
    slots[SLOT[start]], slots[SLOT[to]], creature.shifted = None, creature, state.turn
    game.events.append(ev.Shifted(state.active, creature.card, to))


def _attacks(game: BaseLanes) -> list[Move]:
    state, moves = game.state, []
    turn, slots = state.turn, state.sides[state.active].slots
    for slot in range(1, len(slots), 2):
        creature = slots[slot]
        if (
            creature
            and creature.attacked != turn
            and (creature.entered != turn or "haste" in creature.keywords)
        ):
            moves.append(ATTACKS[slot])
            if "flank" in creature.keywords:
                beside = [near for near in (slot - 3, slot + 1) if 0 <= near < len(slots)]
                moves += [Move.of("attack", SLOTS[slot], SLOTS[near]) for near in beside]
            if "stalk" in creature.keywords and state.sides[1 - state.active].slots[slot]:
                moves.append(Move.of("attack", SLOTS[slot], SLOTS[slot]))
    return moves


def aim_of(attack: Move) -> int:
    """The enemy's slot at which an attack goes."""
    return SLOT[attack.args[1]] if len(attack.args) > 1 else SLOT[attack.args[0]] - 1


def _admit_attack(game: BaseLanes, move: Move) -> Move:
    (creature, name), slot = _own(game, move, 1, 2), SLOT[move.arg]
    if slot % 2 == 0:
        raise Refused("defender", name=name)
    if creature.attacked == game.state.turn:
        raise Refused("has_attacked", name=name)
    if creature.entered == game.state.turn and "haste" not in creature.keywords:
        raise Refused("just_entered", name=name)
    # Naming the slot straight ahead says nothing new.
    if aim_of(move) == slot - 1:
        return ATTACKS[slot]
    if aim_of(move) == slot and "stalk" in creature.keywords:
        raise Refused("no_enemy", slot=move.arg)
    raise Refused("out_of_reach", name=name, slot=move.args[1])


def _attack(game: BaseLanes, move: Move) -> None:
    state, slot, aimed = game.state, SLOT[move.args[0]], aim_of(move)
    seat, foe = state.active, 1 - state.active
    attacker, target = state.sides[seat].slots[slot], state.sides[foe].slots[aimed]
    assert attacker
    state.battle, attacker.attacked = True, state.turn
    over = None
    if target and aimed != slot and passes_over(attacker, target):
        over, target = target.card, None
    if target is None:
        harm = game.hit_base(foe, attacker.attack, breach="breach" in attacker.keywords)
        game.events.append(ev.Raided(seat, attacker.card, aimed // 2 + 1, over, *harm))
        game.fire("raid", seat, slot, attacker)
        return
    game.events.append(_blow(seat, attacker, target, aimed, back=False))
    if "riposte" in target.keywords and target.attack:
        game.events.append(_blow(foe, target, attacker, slot, back=True))
    if not (target.health and attacker.health):
        game.bury()


def _blow(seat: int, striker: Creature, target: Creature, slot: int, *, back: bool) -> Event:
    health = target.hurt(striker.attack)
    return ev.Attacked(seat, striker.card, target.card, SLOTS[slot], striker.attack, health, back)


def _cannot_end(game: BaseLanes, move: Move) -> NoReturn:
    raise Refused("end_syntax")


def _end(game: BaseLanes, move: Move) -> None:
    game.fire_turn("turn_end")
    if game.state.winner is None:
        game.begin_turn(1 - game.state.active)


def _card_offers(word: str, game: BaseLanes) -> list[Move]:
    return [move for move in card_moves(game) if move.verb == word]


SHIFT = Verb("shift", _shifts, _shift, _cannot_shift)
ATTACK = Verb("attack", _attacks, _attack, _admit_attack)
IN_BATTLE = (ATTACK, Verb("end", lambda _: (END,), _end, _cannot_end))
VERBS = (
    *IN_BATTLE,
    Verb("summon", partial(_card_offers, "summon"), _summon, _admit_card),
    Verb("cast", partial(_card_offers, "cast"), _cast, _admit_card),
    SHIFT,
)
