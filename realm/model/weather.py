"""Weather and seasons."""

from __future__ import annotations

from typing import Annotated

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error
from realm.model.fields import Count, Entry, Positive, Range, Ref, Traits
from realm.model.land import PathId
from realm.model.rules import Rules, WorldEffects


@frozen(kw_only=True, repr=False, eq=False)
class Weather(Entry):
    """A day's weather. It is foretold two days ahead."""

    traits = Traits(reserved=())

    weight: Annotated[Count, "How often it comes, in a season that lists no `weather`."] = 1
    lingers: Annotated[int, Range(0, 90), "The percent chance that it stays another day."] = 0
    rules: Annotated[Rules, "In force for every hero who is not in a `sheltered` terrain."] = ()
    closes: Annotated[tuple[PathId, ...], "The kinds of path that it closes."] = ()
    opens: Annotated[tuple[PathId, ...], "The kinds of path that it makes free to all."] = ()

    def in_supply(self) -> bool:
        return True

    @error
    def _is_one_thing(self, _: Packs) -> Flaws:
        for index, kind in enumerate(self.opens):
            if kind in self.closes:
                yield Flaw(("opens", index), f"it also closes `{kind}`", "leave out one of the two")


@frozen(kw_only=True)
class Feast:
    """A season's feast day."""

    name: Annotated[str, "The name that the player sees."]
    text: Annotated[str, "Told at its dawn."] = ""
    day: Annotated[int, Range(2, 9999), "Which day of the season it is."]
    do: Annotated[WorldEffects, "What its dawn brings, once, to the first living hero."] = ()


@frozen(kw_only=True, repr=False, eq=False)
class Season(Entry):
    """A game starts on the first day of one, drawn by lot. They follow in the order written."""

    traits = Traits(reserved=())

    days: Annotated[Positive, "How long it lasts."] = 30
    weather: Annotated[
        dict[Annotated[str, Ref("weather")], Positive],
        "How often each weather comes. A game opens with the commonest. Left out: by `weight`.",
    ] = Factory(dict)
    rules: Annotated[Rules, "In force for every hero."] = ()
    feast: Annotated[Feast | None, "Its feast day."] = None

    def in_supply(self) -> bool:
        return True

    @error
    def _keeps_its_feast(self, _: Packs) -> Flaws:
        if self.feast and self.feast.day > self.days:
            cause = f"the season has only {self.days} days"
            yield Flaw(("feast", "day"), cause, "hold the feast earlier, or raise `days`")


class WeatherKinds:
    """Change the routes and the odds from day to day: weather, seasons and feasts."""

    weather: dict[str, Weather]
    season: dict[str, Season]
