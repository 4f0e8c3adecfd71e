"""The weather, its forecast, the seasons and their feasts."""

from collections.abc import Sequence

from realm.adventure.weather import events as e
from realm.adventure.weather.sky import feast_day
from realm.model.content import Content
from realm.present.adventure.position import Position
from realm.present.adventure.words import JOURNAL, STATUS, Telling, tells
from realm.present.blocks import Block, prose
from realm.present.text import Text, headed, styled
from realm.prose.kinds.weather import WeatherWords
from realm.prose.rules import rules_text
from realm.prose.words import series


def _effects(content: Content, key: str) -> str:
    return "".join(f" {line}" for line in WeatherWords(content).text(content.weather[key])[1:])


def _coming(content: Content, key: str, before: str) -> str:
    """`storm (closes every ford)`, if that is news."""
    sky, changes = content.weather[key], []
    for does, kinds in (("closes", sky.closes), ("opens", sky.opens)):
        if kinds and key != before:
            changes.append(f"{does} every {series(content.path[k].name.lower() for k in kinds)}")
    return sky.name.lower() + (f" ({'; '.join(changes)})" if changes else "")


def _forecast(content: Content, today: str, ahead: Sequence[str]) -> str:
    tomorrow, after = ahead
    if tomorrow == after:
        return f"The next two days: {_coming(content, tomorrow, today)}."
    return (
        f"Tomorrow {_coming(content, tomorrow, today)}, then {_coming(content, after, tomorrow)}."
    )


@tells(e.Foretold)
def _foretold(telling: Telling, event: e.Foretold) -> list[Text]:
    content = telling.voice.content
    sky = content.weather[event.today]
    line = [("cyan", f"{sky.name}." if event.changed else f"{sky.name} again.")]
    if event.changed:
        line += [*telling.flavour("weather", sky.id), ("", _effects(content, sky.id))]
    return [[*line, ("dim", f" {_forecast(content, event.today, event.ahead)}")]]


@tells(e.SeasonBegan)
def _season(telling: Telling, event: e.SeasonBegan) -> list[Text]:
    content = telling.voice.content
    season = content.season[event.season]
    rules = "".join(f" {line}" for line in rules_text(content, season.rules))
    return [[("gold", f"{season.name}."), *telling.flavour("season", season.id), ("", rules)]]


@tells(e.FeastBegan)
def _feast(telling: Telling, event: e.FeastBegan) -> list[Text]:
    feast = telling.voice.content.season[event.season].feast
    assert feast is not None
    return [[("gold", f"It is {feast.name}."), ("", f" {feast.text}".rstrip())]]


@tells(e.Excused)
def _excused(telling: Telling, event: e.Excused) -> list[Text]:
    name = telling.voice.name("quest", event.quest)
    return [styled("good", f"In this weather, {name} can wait until day {event.last_day}.")]


def _status(position: Position) -> list[Text]:
    today = position.state.weather.today
    return [position.voice.name("weather", today).lower()] if today else []


def _almanac(position: Position) -> list[Block]:
    content, sky, game = position.content, position.state.weather, position.game
    lines: list[Text] = []
    if sky.today:
        today = f"{content.weather[sky.today].name}.{_effects(content, sky.today)}"
        lines.append(
            headed("Weather", f"{today} {_forecast(content, sky.today, sky.ahead)}", "cyan")
        )
    if sky.season:
        season, day = content.season[sky.season], feast_day(game) or 0
        when = "today" if day == game.day else f"on day {day}"
        feast = f" {season.feast.name} is {when}." if season.feast and day >= game.day else ""
        lines.append(headed("Season", f"{season.name}.{feast}", "gold"))
    return prose(lines)


STATUS.append(_status)
JOURNAL.append(_almanac)
