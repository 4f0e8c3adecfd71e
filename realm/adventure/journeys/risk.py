"""What the player can work out before a move, from public knowledge alone."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.dealer import first_among, fitter
from realm.adventure.encounters.foresight import awaiting
from realm.adventure.fights.muster import muster
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.items.gear import wear
from realm.adventure.sieges.regions import patrol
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
    twin.place = place
    return twin


def wearing(game: BaseAdventure, hero: Adventurer, item: str) -> Adventurer:
    """The hero as they would be with an item equipped, or carried if it has no slot."""
    twin = hero.clone()
    if game.content.item[item].slot is None:
        twin.bag.append(item)
    else:
        wear(game, twin, item)
    fit_wounds(game, twin)
    return twin


def risk(game: BaseAdventure, place: str) -> Risk:
    """For the asked hero arriving this turn, or staying."""
    danger, safe, quiet = game.danger(place), game.safe(place), game.quiet(place)
    lurkers = () if safe else game.state.lurkers.get(place, ())
    if lurkers or safe or quiet:
        return Risk(danger, safe, quiet, lurkers, Fraction(not lurkers))
    return Risk(danger, safe, quiet, lurkers, empty_chance(game, place))


def empty_chance(game: BaseAdventure, place: str) -> Fraction:
    """The chance that a deal keeps nothing: that the first card to fit is already too much."""
    if patrol(game, place):
        return Fraction(0)
    if place in game.state.geography.foreseen:
        return Fraction(not awaiting(game, standing_at(game.hero, place), place))
    danger, cards = game.danger(place), encounters(game.content)
    others = [h for h in game.living() if h is not game.hero and h.place == place]
    fits = fitter(game, standing_at(game.hero, place), game.terrain(place), danger, others)
    fitting = first_among(game, fits)
    if not fitting:
        return Fraction(1)
    return Fraction(sum(cards[card].danger > danger for card in fitting), len(fitting))


def fight_at(
    game: BaseAdventure,
    place: str,
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
) -> Fight:
    """The fight that the asked hero, and any others already there, would have in a clearing."""
    party = [h for h in game.living() if h is game.hero or h.place == place]
    party = [h if h.place == place else standing_at(h, place) for h in party]
    for hero in party:
        fit_wounds(game, hero)
    return muster(game, party, foes, den, hidden)[0]
