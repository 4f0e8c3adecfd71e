"""Charges that come back with a rest or a new day, and monsters' statuses that run out."""

from realm.adventure.base import BaseAdventure
from realm.adventure.rules.context import Context
from realm.adventure.statuses import lingering, terms, wear  # noqa: F401
from realm.adventure.statuses.charges import restore
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View


def _dawn(game: BaseAdventure) -> None:
    for hero in game.living():
        restore(game, hero, "day")


def _rested(game: BaseAdventure, context: Context, _trigger: str) -> None:
    restore(game, context.hero, "rest")


def _upkeep(game: BaseAdventure) -> None:
    if game.state.charges.afflicted:
        lingering.prune(game)


def _view(game: BaseAdventure) -> View:
    found = [
        {"clearing": one.place, "monster": one.card, "statuses": dict(one.statuses)}
        for one in game.state.charges.afflicted
    ]
    return {"afflicted": found} if found else {}


def _verify(game: BaseAdventure) -> None:
    spent = game.state.charges
    game.require_known("item", spent.items)
    game.require_known("action", [key.rpartition("/")[2] for key in spent.actions])
    game.require_on_map([*spent.ground, *(one.place for one in spent.afflicted)])
    game.require_known("status", [key for one in spent.afflicted for key, _ in one.statuses])
    for hero in game.state.heroes:
        game.require_known("item", hero.marred)
    counts = [*spent.items.values(), *spent.actions.values()]
    require(min(counts, default=1) > 0, "charges are only spent")


def _refit(game: BaseAdventure) -> None:
    spent, content = game.state.charges, game.content
    spent.items = {key: n for key, n in spent.items.items() if key in content.item}
    for hero in game.state.heroes:
        hero.marred = tuple(item for item in hero.marred if item in content.item)
    _upkeep(game)
    spent.actions = {
        key: n for key, n in spent.actions.items() if key.rpartition("/")[2] in content.action
    }


FEATURE = Feature(
    dawn=_dawn,
    upkeep=_upkeep,
    triggered=_rested,
    triggers=("rest",),
    view=_view,
    verify=_verify,
    refit=_refit,
)
