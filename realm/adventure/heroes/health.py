"""Wounds under hit points that can change."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, hit_points


def fit_wounds(game: BaseAdventure, hero: Adventurer) -> None:
    """Losing hit points never kills, and regaining them never heals.

    Wounds that the hero can no longer bear are set aside, and return as the hit points do.
    """
    if not hero.alive or not (hero.wounds or hero.spared):
        return
    total = hero.wounds + hero.spared
    if hero.spared:
        hero.wounds += min(hero.spared, max(0, hit_points(game, hero) - hero.spared_at))
    # A rule may make the hit points depend on the wounds, so no more are set aside than must be.
    while hero.wounds >= (most := hit_points(game, hero)):
        hero.wounds = hero.wounds - 1 if "hp" in active_rules(game, hero).varying else most - 1
    hero.spared = total - hero.wounds
    hero.spared_at = most if hero.spared else 0
