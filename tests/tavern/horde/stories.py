"""Stacked games with monsters of the tests' own, each named for what it does."""

import json

from realm.core.rng import Rng
from realm.model.horde import ACTIONS, NAMING
from realm.tavern.horde.game import Horde
from realm.tavern.horde.state import HordeState, InPlay, Side
from tests.helpers import content_from
from tests.tavern.duels import play

ELEMENTS = "beast plant sky fire metal ice water electricity fairy void death"
PAIRS = {
    "nurse": ["pp_gift", "single_heal"],
    "host": ["pp_gift", "group_heal"],
    "brawler": ["single_attack", "single_attack"],
    "zealot": ["power_up", "single_attack"],
    "thief": ["single_attack", "redraw"],
    "turtle": ["meat_shield", "shield_token"],
    "ghost": ["dodge", "redraw"],
    "duellist": ["dodge", "single_attack"],
    "snare": ["dodge", "trap"],
    "armourer": ["shield_token", "shield_token"],
}


def monster(key, actions=(), element="beast", hp=10, atk=3):
    """It has `hit` for free and, given actions, `go` for 3 of its 6 PP."""
    named = ', monster = "giant"' if set(actions) & set(NAMING) else ""
    go = f'{{ name = "Go", pp = 3, do = {json.dumps(actions)}{named} }}' if actions else ""
    return (
        f'[horde_monster.{key}]\nname = "{key.title()}"\nelement = "{element}"\n'
        f"hp = {hp}\natk = {atk}\npp = 6\n"
        f'moves = [{{ name = "Hit", do = ["single_attack"] }}, {go}]\n'
    )


CARDS = "".join(
    [
        monster("dummy"),
        monster("mime").replace("single_attack", "copy_cat"),
        monster("giant", hp=20, atk=5),
        monster("gnat", element="sky", atk=2),
        monster("blaze", ["super_attack"], "fire"),
        monster("bramble", ["counter_attack"], "plant"),
        *(monster(element, element=element) for element in ELEMENTS.split()),
        *(monster(action, [action]) for action in ACTIONS),
        *(monster(key, actions) for key, actions in PAIRS.items()),
    ]
)


def side(layout):
    """`slots / deck, top first / discards`. A slot is `card`, `card:hp`, `card:hp:pp` or `-`."""
    slots, deck, discards = (part.split() for part in (layout + "//").split("/")[:3])
    filled = []
    for slot in [*slots, "-", "-"][:3]:
        card, hp, pp = [*slot.split(":"), "", ""][:3]
        full = 20 if card == "giant" else 10
        filled.append(None if card == "-" else InPlay(card, int(hp or full), int(pp or 6)))
    made = Side((), filled, deck[::-1], discards)
    made.brought = tuple(sorted(made.shown() + deck))
    return made


def duel(own, enemy, *moves, settings="", dice=0, sudden_death=False):
    """A game on seat 0's first turn, after these moves."""
    state = HordeState([side(own), side(enemy)], Rng(0), Rng(dice), sudden_death, 0, [False] * 3)
    game = Horde(content_from(f"{CARDS}[settings.horde]\n{settings}"), state)
    play(game, *moves)
    return game


def row(game, seat, field="hp"):
    return [getattr(slot, field) if slot else None for slot in game.state.sides[seat].slots]


def rolling(face):
    """A state of the dice whose next roll is this."""
    return next(state for state in range(99) if Rng(state).between(1, 6) == face)
