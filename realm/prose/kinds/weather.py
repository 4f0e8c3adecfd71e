"""Weather and seasons."""

from realm.model.weather import Season, Weather
from realm.prose.kinds.base import Words
from realm.prose.rules import rules_text
from realm.prose.words import count, series


class WeatherWords(Words[Weather]):
    plural, synonyms = "weather", ("sky",)
    topic = (
        "The weather changes at dawn, and is foretold two days ahead in the `journal`. It can "
        "close a path or open a short cut, but never shuts you in."
    )
    printed = "reference"

    def text(self, card: Weather) -> list[str]:
        stays = f", {card.lingers}% likely to last another day" if card.lingers else ""
        lines = [f"Weather{stays}", *rules_text(self.content, card.rules)]
        for does, kinds in (("Closes", card.closes), ("Opens", card.opens)):
            if kinds:
                named = series(self.content.path[kind].name.lower() for kind in kinds)
                lines.append(f"{does} every {named}.")
        return lines


class SeasonWords(Words[Season]):
    plural, synonyms = "seasons", ("season", "feast")
    topic = "Each season has its own weather, its own meetings on the road, and a feast day."
    printed = "reference"

    def text(self, card: Season) -> list[str]:
        lines = [f"Season, {count(card.days, 'day')}", *rules_text(self.content, card.rules)]
        if card.weather:
            skies = sorted(card.weather, key=lambda key: -card.weather[key])
            named = ", ".join(self.content.weather[key].name for key in skies)
            lines.append(f"Weather, the commonest first: {named}.")
        if card.feast:
            lines.append(f"{card.feast.name} falls on its day {card.feast.day}.")
        return lines
