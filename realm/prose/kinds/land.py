"""Terrains and regions."""

from realm.model.land import Region, Terrain
from realm.prose.kinds.base import Words
from realm.prose.rules import rules_text
from realm.prose.words import count


class TerrainWords(Words[Terrain]):
    plural, synonyms = "terrains", ("terrain",)
    topic = "Each terrain has its own encounters, and a rule that holds while you are there."
    printed, no_numbers = "reference", True

    def text(self, card: Terrain) -> list[str]:
        return ["Terrain", *rules_text(self.content, card.rules)]


class RegionWords(Words[Region]):
    plural = "regions"
    printed = "own pages"

    def text(self, card: Region) -> list[str]:
        terrain = self.content.terrain[card.terrain]
        numbers = (
            f"{spot.replace('-', ' ')} {n if isinstance(n, int) else f'{n[0]} to {n[1]}'}"
            for spot, n in card.clearings.items()
        )
        sizes = f"{count(len(card.clearings), 'clearing')}, {count(len(card.exits), 'exit')}"
        return [
            f"{terrain.name}, {sizes}",
            f"Clearings: {', '.join(numbers)}.",
            *rules_text(self.content, terrain.rules),
        ]
