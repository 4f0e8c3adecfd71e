"""How a fight on the map is played unless the player says otherwise: with the road in mind."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from attrs import evolve

from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, first_sight, kept_forecast
from realm.combat.muster import PARTY
from realm.combat.recruit import Trick

# A hero must be left with at least one part in this many of their hit points.
_MARGIN = 4
_FREAK = Fraction(1, 100_000)


def _is_precious(trick: Trick) -> bool:
    """An item or a hero's resource, which no rest need bring back and a scene may ask for."""
    return trick.verb == "use" or bool(trick.cost)


def _sparing(fight: Fight) -> Fight:
    copy = fight.clone()
    copy.charges = tuple(
        tuple(
            0 if one.side == PARTY and _is_precious(trick) else left
            for trick, left in zip(one.recruit.tricks, held, strict=True)
        )
        for one, held in zip(fight.roster.profiles, fight.charges, strict=True)
    )
    return copy


def _is_safe(fight: Fight, plain: Forecast, best: Forecast) -> bool:
    profiles = fight.roster.profiles
    spare = min(
        fight.hp_left(who) - profiles[who].hp // _MARGIN
        for who in fight.roster.heroes
        if fight.hp_left(who)
    )
    return (
        plain.won == 1
        and not plain.any_death
        and plain.curses <= best.curses
        and sum(plain.escort_wounds.values()) <= sum(best.escort_wounds.values())
        and plain.worst_hero_wounds <= max(spare, best.worst_hero_wounds)
    )


def _without_freaks(plain: Forecast) -> Forecast:
    """A foe that may be missed can be missed for ever. Long before that, `auto` would spend."""
    if not 0 < 1 - plain.won + plain.any_death < _FREAK:
        return plain
    never, worst = Fraction(0), min(plain.worst_hero_wounds, ceil(2 * plain.hero_wounds))
    return evolve(
        plain, exact=False, won=Fraction(1), lost=never, standoff=never, hero_death=never,
        any_death=never, deaths={}, worst_hero_wounds=worst,
    )  # fmt: skip


def usual_forecast(
    fight: Fight, effort: int, foresee: Callable[[Fight, int], Forecast] = kept_forecast
) -> Forecast:
    """Best play, but spending nothing precious on a fight that is safely won without it."""
    best = foresee(fight, effort)
    tricks = (trick for one in fight.party for trick in one.tricks)
    if best.won < 1 or not any(
        trick.card in best.tricks and _is_precious(trick) for trick in tricks
    ):
        return best
    plain = _without_freaks(first_sight(_sparing(fight), effort, "sparing"))
    return plain if _is_safe(fight, plain, best) else best
