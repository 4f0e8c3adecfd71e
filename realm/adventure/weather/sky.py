"""The passing of the seasons, and each day's weather."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import turns_until
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.journeys import crossings
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.weather.events import Excused, FeastBegan, Foretold, SeasonBegan
from realm.model.rules import Effect
from realm.model.weather import Season

DAYS_FORETOLD = 2


def season_on(game: BaseAdventure, day: int) -> tuple[Season, int] | None:
    """The season of today or a later day, and the day on which it begins."""
    sky, seasons = game.state.weather, game.content.season
    if sky.season not in seasons:
        return None
    key, since, order = sky.season, sky.since, list(seasons)
    while day >= since + seasons[key].days:
        key, since = order[(order.index(key) + 1) % len(order)], since + seasons[key].days
    return seasons[key], since


def feast_day(game: BaseAdventure) -> int | None:
    """The day of the game on which this season's feast falls."""
    sky = game.state.weather
    feast = game.content.season[sky.season].feast if sky.season else None
    return sky.since + feast.day - 1 if feast else None


def _weights(game: BaseAdventure, day: int) -> dict[str, int]:
    found, skies = season_on(game, day), game.content.weather
    if found and found[0].weather:
        return found[0].weather
    return {k: sky.weight for k, sky in skies.items() if sky.weight} or dict.fromkeys(skies, 1)


def _foretell(game: BaseAdventure) -> None:
    sky, rng = game.state.weather, game.state.streams["weather"]
    while sky.today and len(sky.ahead) < DAYS_FORETOLD:
        last = (sky.today, *sky.ahead)[-1]
        weights = _weights(game, game.day + len(sky.ahead) + 1)
        if last in weights and rng.chance(game.content.weather[last].lingers):
            sky.ahead += (last,)
        else:
            sky.ahead += (rng.choice([k for k, n in weights.items() for _ in range(n)]),)


def fill_in(game: BaseAdventure) -> None:
    """Give a game the season and the weather that its packs call for, and drop any other."""
    sky, content = game.state.weather, game.content
    if sky.season not in (content.season or {""}):
        rng = game.state.streams["weather"]
        sky.season, sky.since = rng.choice(list(content.season)) if content.season else "", game.day
    if not {sky.today, *sky.ahead} <= content.weather.keys():
        weights = _weights(game, game.day)
        sky.today, sky.ahead = max(weights, key=weights.__getitem__, default=""), ()
    _foretell(game)


def start(game: BaseAdventure) -> None:
    fill_in(game)
    sky = game.state.weather
    if sky.season:
        game.say(SeasonBegan(sky.season))
    if sky.today:
        game.say(Foretold(sky.today, sky.ahead, changed=True))
        crossings.settle(game, game.hero)


def daybreak(game: BaseAdventure) -> None:
    sky, fired = game.state.weather, []
    if (found := season_on(game, game.day)) and found[1] != sky.since:
        sky.season, sky.since = found[0].id, found[1]
        game.say(SeasonBegan(sky.season))
        fired.append(("season", sky.season))
    if sky.today:
        today, sky.ahead = sky.ahead[0], sky.ahead[1:]
        if _turn_to(game, today):
            fired.append(("weather", today))
    if found and (feast := found[0].feast) and feast_day(game) == game.day:
        game.say(FeastBegan(sky.season))
        game.enact(Context(game.living()[0], other=sky.season), feast.do)
        fired.append(("feast", sky.season))
    for trigger, about in fired:
        for hero in game.living():
            game.fire(Context(hero, other=about), trigger)


def _turn_to(game: BaseAdventure, weather: str) -> bool:
    """Returns whether that is a change."""
    sky = game.state.weather
    changed = weather != sky.today
    old, new = game.content.weather[sky.today], game.content.weather[weather]
    before = _ways_to_quests(game) if changed and (new.closes or old.opens) else {}
    sky.today = weather
    _foretell(game)
    game.say(Foretold(sky.today, sky.ahead, changed))
    for key, turns in (_ways_to_quests(game) if before else {}).items():
        entry = game.state.journal[key]
        assert entry.last_day is not None
        left = turns_until(game, entry.last_day)
        if before[key] <= left + 1 and (short := min(turns - before[key], turns - left)) > 0:
            last_day = entry.last_day - (-short // game.settings.adventure.turns_per_day)
            game.state.journal[key] = evolve(entry, last_day=last_day)
            game.say(Excused(key, last_day))
    crossings.settle(game, None)
    return changed


def _ways_to_quests(game: BaseAdventure) -> dict[str, int]:
    """The turns that each quest with a time limit still takes, with one for each hard path."""
    found, world = {}, game.state.world
    for key, entry in quests.open_quests(game).items():
        if entry.last_day is not None and (goal := quests.destination(game, key)):
            quest = game.content.quest[key]
            hero = min(game.living(), key=lambda hero: hero.card != entry.hero)
            crossings.settle(game, hero)
            route = world.route(hero.place, goal, lambda _place: 1)
            if quest.task == "fetch" and not entry.progress:
                route += world.route(goal, game.home, lambda _place: 1)[1:]
            walk = sum(1 + (world.order(*path) in world.hard) for path in pairwise(route))
            found[key] = walk + game.guarded(goal, key) + (quest.task == "find")
    return found


@declare(
    "weather",
    renews="weather",
    needless=when(lambda b, e: b.game.state.weather.today == e.ref, "no_change"),
)
def _weather(game: BaseAdventure, context: Context, effect: Effect) -> Iterator[str]:
    if game.state.weather.today not in ("", effect.ref):
        _turn_to(game, effect.ref)
        crossings.settle(game, context.hero)
        yield "weather"


MEASURES |= {
    "weather": lambda g, _c, card: g.state.weather.today == card,
    "season": lambda g, _c, card: g.state.weather.season == card,
    "feast": lambda g, _c, _r: feast_day(g) == g.day,
}
