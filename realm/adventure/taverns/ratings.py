"""How good a card of a duel is, by its printed numbers. Only cards of one sort are compared."""

from operator import ge
from typing import NamedTuple

from realm.model.content import Content
from realm.model.horde import ATTACKS, HordeMonster
from realm.model.lanes import LanesCard, LanesEffect

_FAR = 100
_KEYWORDS = {"haste": 14, "flying": 12, "breach": 8, "riposte": 6}
_POINTS = {
    "damage": 12, "heal": 3, "attack": 12, "health": 5, "destroy": 50, "recall": 20, "strip": 5,
    "blast": 9, "life": 5, "barrier": 6, "ritual": 8, "energy": 6, "draw": 10, "exhume": 10,
}  # fmt: skip


class Rating(NamedTuple):
    sort: str
    worth: int
    # A better card costs no more, and unless it is far better gives up none of these strengths.
    costs: tuple[int, ...] = ()
    strengths: tuple[int, ...] = ()

    def over(self, other: "Rating") -> int:
        """How much better this card is; 0 if the two cannot be compared."""
        gain = self.worth - other.worth
        fit = self.sort == other.sort and all(map(ge, other.costs, self.costs))
        return gain * (fit and (gain >= _FAR or all(map(ge, self.strengths, other.strengths))))


def rating(content: Content, duel: str, card: str) -> Rating:
    if duel == "lanes":
        return _lanes(content.lanes_card[card])
    return _horde(content.horde_monster[card]) if duel == "horde" else Rating("", 0)


def _lanes(card: LanesCard) -> Rating:
    worth = 20 * card.attack + 7 * card.health + sum(map(_lanes_effect, card.effects))
    worth += sum(_KEYWORDS.get(keyword, 3) for keyword in card.keywords)
    # Dearer or weaker cards, however good, cost a deck more games than they win.
    strengths = (
        card.attack,
        *(keyword in card.keywords for keyword in ("haste", "breach", "flying")),
        *(sum(getattr(e, name) for e in card.effects) for name in ("damage", "blast", "ritual")),
    )
    sort = "creature" if card.health else "spell"
    return Rating(sort, worth - 8 * card.cost, (card.cost, card.ritual), strengths)


def _lanes_effect(effect: LanesEffect) -> int:
    worth = sum(points * abs(getattr(effect, name)) for name, points in _POINTS.items())
    worth -= 2 * _POINTS["life"] * max(0, -effect.life)
    if effect.to in ("self", "friend", "friends", "partner") and (effect.damage or effect.destroy):
        return 0
    repeats = effect.when in ("raid", "turn_start", "turn_end")
    return worth * (2 + repeats + (effect.to in ("enemies", "friends")) - effect.control) // 2


def _horde(card: HordeMonster) -> Rating:
    """Its hit points, by the best blow that it has."""
    blows = {action for move in card.moves for action in move.do if action in ATTACKS}
    force = 3 if blows - {"single_attack"} else 2 if blows else 1
    return Rating("monster", card.hp * card.atk * force + card.pp)
