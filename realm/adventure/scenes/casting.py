"""Filling a scene's roles from the game in hand. A role is filled by the id of an entry."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context, Roles
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.rewriting import renamed
from realm.model.rules import Clause, Conditions, Effects, options, role_in
from realm.model.scenes import Role, Scene
from realm.model.vocabulary.roles import ROLES

Candidates = Callable[[BaseAdventure, Context], Iterable[str]]

# Casts that are tried for one scene, however many roles and candidates it has.
_MOST_TRIES = 500


def _foes(game: BaseAdventure, context: Context) -> list[str]:
    met = [annal.card for annal in game.state.annals if annal.kind in ("slain", "fled")]
    return [context.other] if context.other in game.content.monster else met


def _quests(game: BaseAdventure, context: Context) -> list[str]:
    journal = game.state.journal
    return [key for key, entry in journal.items() if entry.status == "open" or key == context.other]


# By kind of role, as declared in `ROLES`: who could fill it now.
CASTS: dict[str, Candidates] = {
    "hero": lambda _g, c: [c.hero.card],
    "hireling": lambda _g, c: [ally.card for ally in c.hero.allies],
    "item": lambda _g, c: c.hero.items(),
    "foe": _foes,
    "nemesis": lambda g, _c: [g.state.nemesis.card] if g.state.nemesis else [],
    "site": lambda g, _c: [site.card for sites in g.state.sites.values() for site in sites],
    "region": lambda g, c: {g.state.world.tile_of(c.place).card} & g.content.region.keys(),
    "quest": _quests,
}


def cast(
    game: BaseAdventure, context: Context, scene: Scene, rng: Rng | None = None
) -> Roles | None:
    """A whole cast for which the scene's `if` holds, drawn by lot if there is an `rng`."""
    if not scene.cast:
        return () if holds(game, context, scene.if_) else None
    if not holds(game, context, _judgeable(scene.if_, ())):
        return None
    for roles, fit in islice(_tries(game, context, scene, (), rng), _MOST_TRIES):
        if fit and len(roles) == len(scene.cast):
            return roles
    return None


def best_cast(game: BaseAdventure, context: Context, scene: Scene, rng: Rng) -> Roles:
    """For a scene that must open: a fit cast, or else whoever there is.

    Roles that come with the context keep their players.
    """
    if not scene.cast:
        return ()
    if (whole := cast(game, context, scene, rng)) is not None:
        return whole
    roles: Roles = ()
    for name, role in scene.roles().items():
        roles += tuple((name, key) for key in _free(game, context, name, role, roles, rng)[:1])
    return roles


def _tries(
    game: BaseAdventure, context: Context, scene: Scene, roles: Roles, rng: Rng | None
) -> Iterator[tuple[Roles, bool]]:
    for name, role in list(scene.roles().items())[len(roles) :][:1]:
        for key in _free(game, context, name, role, roles, rng):
            more = (*roles, (name, key))
            yield more, (fit := holds(game, context, _judgeable(scene.if_, more)))
            if fit:
                yield from _tries(game, context, scene, more, rng)


def _free(
    game: BaseAdventure, context: Context, name: str, role: Role, roles: Roles, rng: Rng | None
) -> list[str]:
    """Who may take a role beside those already cast. Whoever the trigger is about comes first."""
    entries = game.content.table(ROLES[role.is_].kind)
    if (kept := dict(context.roles).get(name)) in entries:
        return [kept]
    taken = {key for _, key in roles}
    found = [
        key
        for key in sorted(set(CASTS[role.is_](game, context)) - taken)
        if role.admits(entries[key])
    ]
    if rng:
        rng.shuffle(found)
    return sorted(found, key=lambda key: key != context.other)


def _judgeable(conditions: Conditions, roles: Roles) -> Conditions:
    """The clauses that name no role but these, with their players in place."""
    return tuple(clause for clause in _filled(conditions, roles) if not _names_role(clause))


def _filled(conditions: Conditions, roles: Roles) -> Conditions:
    players = dict(roles)
    filled: Conditions = renamed(conditions, lambda _, it: players.get(role_in(it), it.ref))
    return filled


def _names_role(clause: Clause) -> bool:
    return any(map(role_in, options(clause)))


def played(content: Content, key: str, roles: Roles) -> Scene:
    """The scene with its players in place of its roles.

    A line or a choice that tests an empty role is left out, and so is an effect on one.
    """
    scene = content.scene[key]
    return _stage(content)(key, roles) if scene.cast else scene


@derived
def _stage(content: Content) -> Callable[[str, Roles], Scene]:
    def possible(effects: Effects) -> Effects:
        return tuple(effect for effect in effects if not role_in(effect))

    @lru_cache(256)
    def stage(key: str, roles: Roles) -> Scene:
        players = dict(roles)
        scene: Scene = renamed(content.scene[key], lambda _, it: players.get(role_in(it), it.ref))
        choices = {
            word: evolve(c, do=possible(c.do), then=possible(c.then), else_=possible(c.else_))
            for word, c in scene.choices.items()
            if not any(map(_names_role, c.if_))
        }
        return evolve(scene, do=possible(scene.do), choices=choices)

    return stage


def held(game: BaseAdventure, context: Context, scene: Scene) -> Conditions:
    """The clauses of a played scene's text that hold now."""
    clauses = dict.fromkeys(clause for line in scene.lines() for clause in line.if_)
    return tuple(c for c in clauses if not _names_role(c) and holds(game, context, (c,)))
