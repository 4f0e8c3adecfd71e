"""The statuses, monsters and actions that a fight's cards name, and all that those name."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.fights.settling import as_trick, left_open, numbered, settled
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import measure
from realm.adventure.rules.context import Context
from realm.adventure.statuses.charges import action_charges
from realm.combat.recruit import ENDLESS, NO_SUPPLY, Recruit, StatusCard, Supply, Trick
from realm.model.content import powers_of
from realm.model.rules import Condition, Conditions, Effect, Effects, Power, Rule

_NAMING = frozenset(("status", "stack", "call", "perform", "action"))
# An action, and what must hold for a fighter to have it.
Grant = tuple[str, Conditions]


@lru_cache(maxsize=512)
def _named(recruit: Recruit) -> Effects:
    found = _in_powers(recruit.powers)
    for trick in recruit.tricks:
        found += [effect for effect in trick.all_effects() if effect.verb in _NAMING]
    return tuple(found)


def _in_powers(powers: Iterable[Power]) -> list[Effect]:
    return [e for one in powers for e in one.rule.do + one.rule.else_ if e.verb in _NAMING]


def _grants(powers: Iterable[Power], *whose: str) -> list[Grant]:
    return [
        (effect.ref, power.rule.if_)
        for power in powers
        for effect in power.rule.do
        if effect.verb == "action" and power.rule.who in whose
    ]


def _granted(
    game: BaseAdventure, hero: Adventurer, recruit: Recruit, grants: Iterable[Grant]
) -> Recruit:
    tricks, known = list(recruit.tricks), {trick.card for trick in recruit.tricks}
    for key, needs in grants:
        card, left = game.content.action[key], action_charges(game, recruit.identity, key)
        if key not in known and (recruit.role == "hero" or not card.cost):
            known.add(key)
            tricks += as_trick(game, hero, "act", card, ENDLESS if left is None else left, needs)
    if len(tricks) == len(recruit.tricks):
        return recruit
    owner = next((one for one in game.state.heroes if one.card == recruit.identity), hero)
    counters = {
        counter: measure(game, Context(owner), Condition("count", counter))
        for trick in tricks
        for counter, _ in trick.cost
    }
    return evolve(recruit, tricks=tuple(tricks), counters=tuple(counters.items()))


def _status(game: BaseAdventure, hero: Adventurer, key: str) -> StatusCard:
    card, lift = game.content.status[key], (Effect("lift", key),)
    ends = [Rule(when=trigger, do=lift) for trigger in card.ends]
    if card.until and (until := left_open(game, hero, card.until)) is not None:
        ends.append(Rule(when="round_end", if_=until, do=lift))
    powers = (
        *powers_of(game.content, [("status", card)]),
        *(Power("status", key, r) for r in ends),
    )
    return StatusCard(
        card.rounds, settled(game, hero, powers), card.shake, card.resist, card.immune, card.side,
        card.shape, numbered(game, hero, card.then), card.bound or bool(card.focus), card.focus,
        numbered(game, hero, card.after),
    )  # fmt: skip


def _gather(
    game: BaseAdventure, hero: Adventurer, wanted: list[Effect], monster: Callable[[str], Recruit]
) -> Supply:
    supply, seen = Supply(), set[tuple[str, str]]()
    while wanted:
        effect = wanted.pop()
        verb, key = "status" if effect.verb == "stack" else effect.verb, effect.ref
        if verb not in _NAMING or (verb, key) in seen:
            continue
        seen.add((verb, key))
        if verb == "status":
            status = supply.statuses[key] = _status(game, hero, key)
            wanted += [*_in_powers(status.powers), *status.then, *status.after]
            wanted += [Effect("call", status.shape)] if status.shape else []
        elif verb == "call":
            supply.monsters[key] = monster(key)
            wanted += _named(supply.monsters[key])
        else:
            found = as_trick(game, hero, "act", game.content.action[key], ENDLESS)
            trick = found[0] if found else Trick("act", key, 0, "self", ())
            wanted += trick.all_effects()
            if verb == "perform":
                supply.actions[key] = trick
    return supply


def supplied(
    game: BaseAdventure,
    hero: Adventurer,
    party: Sequence[Recruit],
    foes: Sequence[Recruit],
    monster: Callable[[str], Recruit],
) -> tuple[Sequence[Recruit], Sequence[Recruit], Supply]:
    """Both sides with every action that they have or may come to have, and the fight's supply."""
    wanted: list[Effect] = []
    for one in (*party, *foes):
        if one.powers or one.tricks:
            wanted += _named(one)
    if not wanted:
        return party, foes, NO_SUPPLY
    supply = _gather(game, hero, wanted, monster)
    latent: list[Grant] = []
    for key, status in supply.statuses.items():
        shaped = supply.monsters[status.shape].powers if status.shape else ()
        for action, needs in _grants((*status.powers, *shaped), "self", "side", "all"):
            latent.append((action, (Condition("status", key), *needs)))

    def armed(one: Recruit, side: Sequence[Recruit], others: Sequence[Recruit]) -> Recruit:
        grants = _grants(one.powers, "self", "side", "all")
        for friend in side:
            grants += _grants(friend.powers, "allies", "side", "all") if friend is not one else []
        for foe in others:
            grants += _grants(foe.powers, "foes", "all")
        return _granted(game, hero, one, grants + latent)

    supply.monsters.update({key: armed(one, (), ()) for key, one in supply.monsters.items()})
    return [armed(o, party, foes) for o in party], [armed(o, foes, party) for o in foes], supply
