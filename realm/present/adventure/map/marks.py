"""What stands on the map, and the sign for each thing."""

from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.quests import destination, open_quests
from realm.prose.words import names
from realm.terminal.text import Span


class Sign(NamedTuple):
    drawn: str
    ascii: str
    style: str
    meaning: str

    def span(self, unicode: bool) -> Span:
        return self.style, self.drawn if unicode else self.ascii


HERO = Sign("@", "@", "hero", "you")
COMPANION = Sign("●", "%", "hero", "other hero")
LAIR = Sign("&", "&", "bad", "nemesis")
MONSTERS = Sign("!", "!", "bad", "monsters")
QUEST = Sign("*", "*", "gold title", "quest")
GUARDED = Sign("▲", "#", "warn", "guarded site")
HAVEN = Sign("⌂", "=", "good", "safe site")
SITE = Sign("◆", "^", "gold", "site")
UNEXPLORED = Sign("?", "?", "warn title", "unexplored")
# Where a clearing has no room for all its signs, the first are drawn.
SIGNS = (HERO, COMPANION, LAIR, MONSTERS, QUEST, GUARDED, HAVEN, SITE)


class Mark(NamedTuple):
    sign: Sign
    name: str


Marks = dict[str, list[Mark]]


def marks_of(game: BaseAdventure) -> Marks:
    """By clearing, in the order of `SIGNS`."""
    state, content = game.state, game.content
    found = [
        (hero.place, HERO if hero is game.hero else COMPANION, content.hero[hero.card].name)
        for hero in game.living() or [game.hero]
    ]
    for place, dens in state.dens.items():
        found += [(place, LAIR, content.nemesis[d.card].name) for d in dens if d.kind == "nemesis"]
    found += [(p, MONSTERS, names(content, "monster", foes)) for p, foes in state.lurkers.items()]
    for quest in open_quests(game):
        if goal := destination(game, quest):
            found.append((goal, QUEST, content.quest[quest].name))
    for place, tokens in state.sites.items():
        for site in (content.site[token.card] for token in tokens):
            sign = GUARDED if game.guarded(place, site.id) else HAVEN if site.safe else SITE
            found.append((place, sign, site.name))
    marks: Marks = {}
    for place, sign, name in sorted(found, key=lambda each: SIGNS.index(each[1])):
        marks.setdefault(place, []).append(Mark(sign, name))
    return marks


def signs_in(marks: Marks, places: list[str]) -> list[Sign]:
    present = {mark.sign for place in places for mark in marks.get(place, ())}
    return [sign for sign in SIGNS if sign in present]


def colour_of(game: BaseAdventure, region: int) -> str:
    terrain = game.state.world.tiles[region].terrain
    return game.content.terrain[terrain].colour if terrain else "dim"


def distances(game: BaseAdventure, origin: str) -> dict[str, int]:
    """Moves to each clearing, nearest first."""
    steps, queue = {origin: 0}, [origin]
    for place in queue:
        for other in game.neighbours(place):
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return steps
