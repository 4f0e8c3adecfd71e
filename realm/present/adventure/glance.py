"""Whether a distant den is deadly. Every page asks, so it gets no more than a glance."""

from functools import lru_cache

from realm.adventure.journeys.risk import fight_at
from realm.adventure.state import Den
from realm.combat.fight import Fight
from realm.combat.forecast import glance
from realm.combat.recruit import Recruit, Supply
from realm.present.adventure.position import Position
from realm.present.fight.odds import FATAL

# A short climb hardly ever turns a loss that leaves the foes more than this of their hit points.
_NARROW = 0.15


def is_deadly(position: Position, place: str, den: Den) -> bool:
    fight = fight_at(position.game, place, den.foes, den)
    return _is_deadly(fight.party, fight.foes, fight.standoff_rounds, fight.supply)


@lru_cache(maxsize=64)
def _is_deadly(
    party: tuple[Recruit, ...], foes: tuple[Recruit, ...], standoff_rounds: int, supply: Supply
) -> bool:
    return glance(Fight.likely(party, foes, standoff_rounds, supply), _NARROW).hero_death >= FATAL
