"""A hero as practice knows them: rested and in Town, on the first day of a new game.

A build holds all that its practice depends on, so results are kept by it and cannot go stale.
"""

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from realm.adventure.fights.muster import recruit_party
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import active_rules
from realm.adventure.state import NemesisState
from realm.bots.adventure.practice import Sparring, sample_deals
from realm.core.deck import Deck
from realm.model.content import Content, derived

# Bonuses that practice fights do not show.
_SKILLS = {
    "wits": 6.0, "hand": 4.0, "cycles": 2.0, "loot": 6.0, "notice": 2.0, "recovery": 5.0,
    "learning": 0.6, "discount": 0.3, "wages": -4.0, "party": 4.0, "strength": 3.0, "sneak": 0.2,
    "luck": 0.4, "knack": 0.2, "free_sneak": 2.0, "free_turn": 10.0, "bear": 0.5,
}  # fmt: skip
# The same for those with no size.
_GIFTS = {"truce": 4.0, "key": 3.0, "proof": 2.0, "cannot": -6.0}
_MOST_REMEMBERED = 2000

Ids = tuple[str, ...]


class Build(NamedTuple):
    card: str
    level: int
    gains: tuple[tuple[str, int], ...]
    equipped: tuple[tuple[str, str], ...]
    carried: Ids = ()
    perks: Ids = ()
    boons: Ids = ()
    background: str | None = None
    traits: Ids = ()
    spells: Ids = ()
    # Each hireling's card, and the quest on which it is escorted.
    allies: tuple[tuple[str, str | None], ...] = ()
    # The campaign and the difficulty, if not the usual ones; the nemesis at large and its omens.
    terms: tuple[str, str] | None = None
    menace: tuple[str, int] | None = None


class Trainee(NamedTuple):
    """What a build comes to. `skills` is the worth of all that its fights do not show."""

    sparring: Sparring
    hp: int
    skills: float


def build_of(game: Adventure, hero: Adventurer) -> Build:
    state, foe = game.state, game.state.nemesis
    return Build(
        hero.card,
        hero.level,
        tuple(hero.gains.items()),
        tuple(sorted(hero.equipped.items())),
        tuple(sorted(_charms(game.content).intersection(hero.bag))),
        hero.perks,
        tuple([boon for boon, last in hero.boons.items() if last is None]),
        hero.background,
        tuple(hero.traits),
        tuple(hero.spells),
        tuple([(ally.card, ally.quest) for ally in hero.allies]),
        (state.campaign, state.difficulty),
        (foe.card, foe.omens) if foe and foe.omens and not foe.slain else None,
    )


@derived
def _charms(content: Content) -> frozenset[str]:
    """The items that work from the bag."""
    items = content.item.values()
    return frozenset(i.id for i in items if not i.slot and (i.keywords or i.all_rules()))


@derived
def trainees(content: Content) -> Callable[[Build], Trainee]:
    deals = sample_deals(content)
    usual = deals.game.state.campaign, deals.game.state.difficulty

    @cache
    def world_of(terms: tuple[str, str], menace: tuple[str, int] | None) -> Adventure:
        world = Adventure(content, copy(deals.game.state))
        world.state.campaign, world.state.difficulty = terms
        world.state.nemesis = menace and NemesisState(menace[0], 1, menace[1])
        return world

    @lru_cache(_MOST_REMEMBERED)
    def trainee(build: Build) -> Trainee:
        world = world_of(build.terms or usual, build.menace)
        party = recruit_party(world, hero := _adventurer(build))
        return Trainee(deals.sparring(party), party[0].hp, _skills(world, hero))

    return trainee


def _adventurer(build: Build) -> Adventurer:
    return Adventurer(
        build.card, Deck([], []), 0, level=build.level, gains=dict(build.gains),
        perks=build.perks, boons=dict.fromkeys(build.boons), equipped=dict(build.equipped),
        bag=list(build.carried), spells=dict.fromkeys(build.spells, 0),
        allies=[Hireling(card, quest=quest) for card, quest in build.allies],
        background=build.background, traits=dict.fromkeys(build.traits),
    )  # fmt: skip


def _skills(game: Adventure, hero: Adventurer) -> float:
    rules = active_rules(game, hero)
    flat = fsum(_SKILLS.get(name.partition(" ")[0], 0) * n for name, n in rules.flat.items())
    flat += fsum(_GIFTS.get(name.partition(" ")[0], 0) for name in rules.flat)
    return flat + 4 * len(rules.triggers) + _SKILLS["wits"] * hero.gains.get("wits", 0)
