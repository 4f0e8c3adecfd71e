"""What comes of overcoming foes without killing them."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.events import Plundered
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import experience, gain_xp
from realm.adventure.items.loot import Looting
from realm.adventure.journeys.places import add_den, remove_den
from realm.adventure.rules.context import Context
from realm.adventure.sieges.lieutenants import oust
from realm.adventure.state import Den


class Spoils(NamedTuple):
    """By monster: whose experience is given, at what percentage; whose drops and rewards."""

    shares: Sequence[tuple[str, int]]
    drops: Sequence[str]
    rewards: Sequence[str]

    def xp(self, game: BaseAdventure, hero: Adventurer) -> int:
        monsters = game.content.monster
        total = sum(experience(game, hero, monsters[foe].danger) * n for foe, n in self.shares)
        return -(-total // 100)


def award(
    game: BaseAdventure, party: Sequence[Adventurer], hero: Adventurer, spoils: Spoils
) -> None:
    monsters = game.content.monster
    for foe in spoils.rewards:
        game.enact(Context(hero, other=foe), monsters[foe].reward)
    for member in party:
        gain_xp(game, member, spoils.xp(game, member))
    if drops := tuple(loot for foe in spoils.drops if (loot := monsters[foe].loot)):
        numbers = tuple(map(game.number, party))
        game.state.agenda.append(Looting(numbers[0], numbers, drops))


def thin_den(
    game: BaseAdventure, hero: Adventurer, place: str, den: Den, left: tuple[str, ...]
) -> Den | None:
    """Leave a den with these foes. With none, its hoard or its quest falls to the hero."""
    if den not in game.state.dens.get(place, ()):
        return None
    if den.kind == "lieutenant" and game.content.lieutenant[den.card].monster not in left:
        oust(game, hero, den.card)
        return None
    remove_den(game, place, den)
    if left:
        den = evolve(den, foes=left)
        add_den(game, place, den)
        return den
    if den.kind == "site":
        game.say(Plundered(den.card))
        game.enact(Context(hero, other=den.card), game.content.site[den.card].hoard)
    elif den.kind == "quest":
        quests.cleared(game, hero, den.card)
    return None
