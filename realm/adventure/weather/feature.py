"""How weather and seasons join the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.turn.feature import Feature
from realm.adventure.weather import sky
from realm.core.errors import require
from realm.core.game import View


def _view(game: BaseAdventure) -> View:
    state = game.state.weather
    seen: View = {}
    if state.today:
        seen["weather"] = {"today": state.today, "ahead": list(state.ahead)}
    if state.season:
        seen["season"] = {"id": state.season, "feast_day": sky.feast_day(game)}
    return seen


def _verify(game: BaseAdventure) -> None:
    state = game.state.weather
    game.require_known("season", filter(None, [state.season]))
    require(1 <= state.since <= game.day, "the season has begun")
    require(len(state.ahead) == sky.DAYS_FORETOLD * bool(state.today), "the weather is foretold")
    game.require_known("weather", [state.today, *state.ahead] if state.today else ())


FEATURE = Feature(
    used=lambda content: content.weather or content.season,
    start=sky.start,
    dawn=sky.daybreak,
    view=_view,
    verify=_verify,
    refit=sky.fill_in,
)
