"""What the player can work out before a move, from public knowledge alone."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.dealer import fitter
from realm.adventure.fights.muster import muster
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.items.gear import wear
from realm.adventure.state import Den
from realm.combat.fight import Fight
from realm.model.content import encounters


class Risk(NamedTuple):
    """What entering a clearing would mean. The chances are exact for the cards left to deal."""

    danger: int
    safe: bool
    quiet: bool
    lurkers: tuple[str, ...]
    empty: Fraction


def standing_at(hero: Adventurer, place: str) -> Adventurer:
    twin = hero.clone()
    twin.place, twin.kit = place, None
    return twin


def wearing(table: BaseAdventure, hero: Adventurer, item: str) -> Adventurer:
    """The hero as they would be with an item equipped, or carried if it has no slot."""
    twin = hero.clone()
    if table.content.item[item].slot is None:
        twin.bag.append(item)
        twin.kit = None
    else:
        wear(table, twin, item)
    fit_wounds(table, twin)
    return twin


def risk(table: BaseAdventure, place: str) -> Risk:
    """For the asked hero arriving this turn, or staying."""
    danger, safe, quiet = table.danger(place), table.safe(place), table.quiet(place)
    lurkers = () if safe else table.state.lurkers.get(place, ())
    if lurkers or safe or quiet:
        return Risk(danger, safe, quiet, lurkers, Fraction(not lurkers))
    return Risk(danger, safe, quiet, lurkers, empty_chance(table, place))


def empty_chance(table: BaseAdventure, place: str) -> Fraction:
    """The chance that a deal keeps nothing: that the first card to fit is already too much."""
    danger, deck, cards = table.danger(place), table.state.encounters, encounters(table.content)
    others = [h for h in table.living() if h is not table.hero and h.place == place]
    fits = fitter(table, standing_at(table.hero, place), table.terrain(place), danger, others)
    fitting = list(filter(fits, deck.pile)) or list(filter(fits, deck.discards))
    if not fitting:
        return Fraction(1)
    return Fraction(sum(cards[card].danger > danger for card in fitting), len(fitting))


def fight_at(
    table: BaseAdventure,
    place: str,
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
) -> Fight:
    """The fight that the asked hero, and any others already there, would have in a clearing."""
    party = [h for h in table.living() if h is table.hero or h.place == place]
    party = [h if h.place == place else standing_at(h, place) for h in party]
    for hero in party:
        fit_wounds(table, hero)
    return muster(table, party, foes, den, hidden)[0]
