"""The heroes' own seat, founded in an empty clearing and built up by stages."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import unmet
from realm.adventure.rules.context import Context
from realm.adventure.settlements.events import HoldingBuilt
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.content import Content, derived
from realm.model.settlements import Holding


@derived
def _after(content: Content) -> dict[str | None, list[str]]:
    stages: dict[str | None, list[str]] = {}
    for key, card in sorted(content.holding.items()):
        stages.setdefault(card.grows_from, []).append(key)
    return stages


def present_stage(game: BaseAdventure) -> Holding | None:
    stages = game.state.holdings.stages
    return game.content.holding[stages[-1]] if stages else None


def next_stages(game: BaseAdventure) -> list[str]:
    stages = game.state.holdings.stages
    return _after(game.content).get(stages[-1] if stages else None, [])


def is_site_for(game: BaseAdventure, place: str) -> bool:
    """Whether the next stage could be built here."""
    state = game.state
    if state.holdings.seat:
        return place == state.holdings.seat
    return not (
        place in state.settlements
        or place in state.sites
        or place in state.dens
        or place in state.lurkers
    )


def _offers(game: BaseAdventure, hero: Adventurer) -> list[str]:
    return next_stages(game) if is_site_for(game, hero.place) else []


def cannot_build(game: BaseAdventure, hero: Adventurer, key: str) -> Refused | None:
    card = game.content.holding[key]
    if refused := tally.too_dear(game, card.cost):
        return refused
    condition = unmet(game, Context(hero, other=key), card.if_)
    return Refused("unmet", condition=condition) if condition else None


def _found(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    holdings, card = game.state.holdings, game.content.holding[key]
    tally.add(game, hero, "gold", -card.cost)
    holdings.seat, holdings.stages = hero.place, (*holdings.stages, key)
    game.say(HoldingBuilt(hero.card, key, hero.place))
    game.enact(Context(hero, other=key), card.do)


def yield_at_dawn(game: BaseAdventure) -> None:
    if (card := present_stage(game)) and card.each_dawn:
        game.enact(Context(game.living()[0], other=card.id), card.each_dawn)


VERBS = (verb("found", _offers, _found, "no_such_holding", cannot_build, takes_turn=True),)
