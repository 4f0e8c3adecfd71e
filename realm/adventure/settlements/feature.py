"""How settlements, holdings and tales join the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.rules.context import Context
from realm.adventure.settlements import holdings, placing, tales, terms, visits  # noqa: F401
from realm.adventure.settlements.directory import fortune_of, known, open_doors
from realm.adventure.settlements.events import Arrived
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View
from realm.model.settlements import BESIEGED, FALLEN


def _start(game: BaseAdventure) -> None:
    game.state.holdings.visited = (game.home,)
    _refit(game)


def _refit(game: BaseAdventure) -> None:
    """A game under way keeps the bearings that it has, and gains any if it had none."""
    state, content = game.state, game.content
    for here in state.settlements.values():
        open_doors(game, here)
    # The packs may have put a settlement in a region that is laid already.
    unsettled = {s.region for key, s in content.settlement.items() if key not in known(game)}
    laid = [at for at, tile in enumerate(state.world.tiles) if tile.card in unsettled]
    state.holdings.surveyed = min([state.holdings.surveyed, *laid])
    hidden = state.holdings.hidden
    state.holdings.hidden = {key: hidden[key] for key in hidden if key in content.settlement}
    if not state.holdings.hidden:
        placing.hide(game, state.streams["town"])


def _entered(game: BaseAdventure, context: Context, _trigger: str) -> None:
    state, hero = game.state, context.hero
    placing.settle(game)
    if here := state.settlements.get(hero.place):
        first = here.card not in state.holdings.visited and hero.place != game.home
        if here.card not in state.holdings.visited:
            state.holdings.visited += (here.card,)
        if hero.place != game.home:
            game.say(Arrived(hero.card, here.card, first))
        game.fire(Context(hero, other=here.card), "arrive")
    elif state.holdings.hidden and not game.focused:
        placing.read_signpost(game, hero.place)
    if game.content.tale:
        tales.overhear(game, hero)


def _overhear(game: BaseAdventure) -> None:
    for hero in game.living():
        tales.overhear(game, hero)


def _view(game: BaseAdventure) -> View:
    state, content = game.state, game.content
    seen: View = {}
    if content.settlement:
        seen["settlements"] = {
            key: {
                "clearing": place,
                "fortune": fortune_of(game, key),
                "services": list(state.settlements[place].services),
            }
            for key, place in known(game).items()
        }
    if stage := holdings.present_stage(game):
        seen["holding"] = {"card": stage.id, "clearing": state.holdings.seat}
    return seen


def _verify(game: BaseAdventure) -> None:
    state, held, found = game.state, game.state.holdings, known(game)
    require(len(found) == len(state.settlements), "a settlement is in one place")
    require(found.get(game.home) == game.home, "Town is in the middle")
    named = (*found, *held.hidden, *held.fortunes, *held.visited)
    game.require_known("settlement", (key for key in named if key != game.home))
    require(held.hidden.keys().isdisjoint(found), "no settlement is both hidden and found")
    game.require_known("fortune", set(held.fortunes.values()) - {BESIEGED, FALLEN})
    game.require_known("holding", held.stages)
    require(bool(held.seat) == bool(held.stages), "a holding has a clearing")
    game.require_on_map([held.seat or None])
    game.require_known("tale", (key for keys in held.tales.values() for key in keys))
    require(held.roads >= 0, "roads are counted from none")
    require(0 <= held.surveyed <= len(state.world.tiles), "only laid regions are looked over")


FEATURES = (
    Feature(
        start=_start, triggered=_entered, triggers=("enter",), view=_view, verify=_verify,
        refit=_refit,
    ),
    Feature(
        used=lambda content: content.settlement, before_move=placing.settle, redeal=placing.redeal
    ),
    Feature(used=lambda content: content.settlement or content.holding, verbs=visits.VERBS),
    Feature(
        used=lambda content: content.holding, verbs=holdings.VERBS, dawn=holdings.yield_at_dawn
    ),
    Feature(used=lambda content: content.tale, upkeep=_overhear),
)  # fmt: skip
