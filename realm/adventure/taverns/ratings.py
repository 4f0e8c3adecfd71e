"""How good a card of a duel is, by its printed numbers. Only cards of one sort are compared.

The points are rounded from a regression on the margins of greedy bots' games with random decks.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from realm.model.content import Content, derived
from realm.model.horde import ATTACKS, HordeMonster
from realm.model.lanes import LanesCard, LanesEffect

_KEYWORDS = {"haste": 40, "flank": 25, "riposte": 15, "stalk": 10, "flying": -15, "breach": -20}
_POINTS = {
    "damage": 25, "heal": 3, "attack": 45, "health": 3, "destroy": 140, "recall": 190, "strip": 5,
    "blast": 20, "life": 8, "barrier": 25, "ritual": 5, "draw": 10, "energy": -20,
}  # fmt: skip
_GRANT = 40
_ACTIONS = {
    "counter_attack": 14, "copy_cat": 12, "self_destruct": 12, "shield_token": 8, "dodge": 8,
    "group_attack": 6, "super_attack": 6, "monster_trade": 6,
}  # fmt: skip


class Rating(NamedTuple):
    sort: str
    worth: int
    # A smaller gain than this is within the rating's error, and is no reason to change a deck.
    doubt: int = 0

    def over(self, other: "Rating") -> int:
        """How much better this card is; 0 if the two cannot be compared or told apart."""
        gain = self.worth - other.worth
        return 0 if self.sort != other.sort or 0 < gain < self.doubt else gain


def rating(content: Content, duel: str, card: str) -> Rating:
    return _ratings(content)(duel, card)


@derived
def _ratings(content: Content) -> Callable[[str, str], Rating]:
    @cache
    def rated(duel: str, card: str) -> Rating:
        if duel == "lanes":
            return _lanes(content.lanes_card[card])
        return _horde(content.horde_monster[card]) if duel == "horde" else Rating("", 0)

    return rated


def _lanes(card: LanesCard) -> Rating:
    worth = 14 * card.attack + 3 * card.health + sum(map(_lanes_effect, card.effects))
    worth += sum(_KEYWORDS.get(keyword, 0) for keyword in card.keywords)
    # Games are short, so energy is dear.
    cost = (28 if card.health else 18) * card.cost + 30 * card.ritual
    return Rating("creature" if card.health else "spell", worth - cost, doubt=35)


def _lanes_effect(effect: LanesEffect) -> int:
    worth = sum(points * abs(getattr(effect, name)) for name, points in _POINTS.items())
    worth -= 2 * _POINTS["life"] * max(0, -effect.life)
    # Blunting an enemy is worth far less than sharpening a friend.
    worth -= 2 * _POINTS["attack"] * max(0, -effect.attack) // 3
    worth += _GRANT * (effect.grant in ("flying", "haste"))
    worth *= 4 if effect.to == "friends" else 1
    harms = effect.damage or effect.destroy or effect.recall
    if harms and effect.to in ("self", "friend", "friends", "partner", "all"):
        return 0
    # What waits for its moment often never has one.
    return worth if effect.when == "play" else worth // 2


def _horde(card: HordeMonster) -> Rating:
    blows = [move for move in card.moves if any(action in ATTACKS for action in move.do)]
    worth = 4 * card.hp + card.pp
    if blows:
        worth += 9 * card.atk - 7 * min(move.pp for move in blows)
        worth += 8 * any(len(move.do) > 1 and "trap" not in move.do for move in blows)
    actions = {action for move in card.moves for action in move.do}
    return Rating("monster", worth + sum(_ACTIONS.get(action, 0) for action in actions))
