"""Terrains, regions, kinds of path and sights."""

from realm.model.land import PathKind, Region, Sight, Terrain
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.encounters import labelled
from realm.prose.kinds.base import Words
from realm.prose.rules import rules_text
from realm.prose.words import count, name_of, series

_SHOWING = "region|terrain|site|monster|traveller|item|ally|weather|person|settlement"


class TerrainWords(Words[Terrain]):
    plural, synonyms = "terrains", ("terrain",)
    topic = "Each terrain has its own encounters, and a rule that holds while you are there."
    printed, no_numbers = "reference", True

    def text(self, card: Terrain) -> list[str]:
        shelter = ["The weather does not reach here."] * card.sheltered
        return ["Terrain", *rules_text(self.content, card.rules), *shelter]


class RegionWords(Words[Region]):
    plural = "regions"
    printed = "own pages"

    def text(self, card: Region) -> list[str]:
        def called(spot: str) -> str:
            return card.names.get(spot) or spot.replace("-", " ")

        terrain = self.content.terrain[card.terrain]
        numbers = (
            f"{called(spot)} {n if isinstance(n, int) else f'{n[0]} to {n[1]}'}"
            for spot, n in card.clearings.items()
        )
        sizes = f"{count(len(card.clearings), 'clearing')}, {count(len(card.exits), 'exit')}"
        return [
            f"{terrain.name}, {sizes}",
            f"Clearings: {', '.join(numbers)}.",
            *(
                f"{self.content.path[kind].name}: {called(one)} to {called(other)}."
                for kind, pairs in card.crossings.items()
                for one, other in pairs
            ),
            *(
                f"{self.content.site[site].name} stands at {called(spot)}."
                for spot, site in card.sites.items()
                if spot in card.clearings
            ),
            *rules_text(self.content, terrain.rules),
        ]


class PathKindWords(Words[PathKind]):
    plural, title = "crossings", "kinds of path"
    topic = (
        "Some paths ask something of whoever takes them, and weather may close them. A path that "
        "has no way round is never closed: it can be forced, at a price."
    )
    printed, no_numbers = "reference", True

    def text(self, card: PathKind) -> list[str]:
        content, lines = self.content, ["Path"]
        if card.toll:
            lines.append(f"To cross: {effects_text(content, card.toll)}.")
        if card.if_:
            opening = "Free" if card.toll else "Open only"
            lines.append(f"{opening} {conditions_text(content, card.if_)}.")
        skies = content.weather.values()
        if card.shut:
            opening = series([sky.name for sky in skies if card.id in sky.opens], "or")
            lines.append(f"Open only in {opening}." if opening else "Closed to walkers.")
        if closing := [sky.name for sky in skies if card.id in sky.closes]:
            lines.append(f"Closed by {series(closing)}.")
        if not card.shut and card.forced and (closing or (card.if_ and not card.toll)):
            lines.append(f"To force it: {effects_text(content, card.forced)}.")
        return lines + ["A boat crosses it freely."] * card.water


class SightWords(Words[Sight]):
    plural = "sights"
    printed, no_numbers = "reference", True

    def in_help(self, card: Sight) -> bool:
        return False

    def text(self, card: Sight) -> list[str]:
        content = self.content
        spot = f"{card.clearing.replace('-', ' ')}, " if card.clearing else ""
        only = [f"Only {conditions_text(content, card.if_)}."] if card.if_ else []
        return [
            "Something to look at",
            f"Found with: {spot}{name_of(content, _SHOWING, card.on)}.",
            *only,
            *labelled(content, "At the first look", card.do),
        ]
