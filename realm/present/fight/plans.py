"""Plans: ways to play a whole fight that spend different things."""

from collections.abc import Mapping
from typing import NamedTuple

from realm.combat.fight import Fight
from realm.combat.forecast import Forecast, first_sight, kept_forecast
from realm.combat.muster import PARTY
from realm.combat.tactics import quick_forecast

_MOST_PLANS = 3
# At this chance of a hero's death, there is no talk of saving anything else.
GRAVE = 0.1


class Manner(NamedTuple):
    gist: str
    # The kinds of trick that it does not spend, and whether heroes take the hirelings' wounds.
    keep: tuple[str, ...] = ()
    shield: bool = False


MANNERS = {
    "steel": Manner("weapons alone", ("use", "cast", "act")),
    "shield": Manner("sparing your hirelings", shield=True),
    "spells": Manner("spending only spells", ("use", "act")),
    "items": Manner("spending only items", ("cast", "act")),
    "knack": Manner("spending only your own resources", ("use", "cast")),
    "all": Manner("spending whatever helps"),
}


def foretold(fight: Fight, effort: int, name: str) -> Forecast:
    manner = MANNERS[name]
    return kept_forecast(fight.preferring(manner.keep, manner.shield), effort, name)


def _price(outlook: Forecast) -> tuple[int, ...]:
    """What it spends, to the nearest whole wound, life and charge."""
    deaths = sum(outlook.deaths.values())
    return round(outlook.wounds_after), round(outlook.ally_wounds), round(deaths)


def no_dearer(one: Forecast, other: Forecast) -> bool:
    return all(a <= b for a, b in zip(_price(one), _price(other), strict=True)) and all(
        round(used) <= round(other.tricks.get(card, 0)) for card, used in one.tricks.items()
    )


def alternatives(
    fight: Fight, effort: int, plain: Forecast, utmost: Forecast
) -> Mapping[str, Forecast]:
    """The plans that win as safely as `auto`, and each save something that the others spend.

    `plain` is what `auto` plays, and `utmost` the best play at any price.
    """
    found: dict[str, Forecast] = {}
    if not plain.won or plain.hero_death >= GRAVE or not (utmost.tricks or plain.ally_wounds):
        return found
    profiles, tried = fight.roster.profiles, set[tuple[frozenset[str], bool]]()
    tricks = [
        trick
        for who in fight.living[PARTY]
        for trick, n in zip(profiles[who].recruit.tricks, fight.charges[who], strict=True)
        if n
    ]
    held = {trick.verb for trick in tricks}
    spent = {trick.verb for trick in tricks if trick.card in utmost.tricks}
    if plain == utmost:
        tried.add((frozenset(), False))
    for name, manner in MANNERS.items():
        # To withhold what best play leaves unspent changes nothing.
        withheld = held.intersection(manner.keep) if spent.intersection(manner.keep) else ()
        kind = frozenset(withheld), manner.shield
        if kind in tried or not (plain.ally_wounds if manner.shield else utmost.tricks):
            continue
        tried.add(kind)
        # Two looks, the quicker first, spare the long search that a deadly plan would get.
        frugal = fight.preferring(manner.keep, manner.shield)
        if (
            quick_forecast(frugal).hero_death > plain.hero_death
            or first_sight(frugal, effort, name).hero_death > plain.hero_death
        ):
            continue
        plan = foretold(fight, effort, name)
        safe = plan.won >= plain.won and plan.hero_death <= plain.hero_death
        if safe and not any(no_dearer(other, plan) for other in (plain, *found.values())):
            found[name] = plan
    return dict(list(found.items())[:_MOST_PLANS])
