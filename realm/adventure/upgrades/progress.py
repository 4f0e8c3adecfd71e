"""Carrying what is in progress over to other packs, where that needs the old packs too."""

from collections.abc import Iterator

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.campaigns.deadlines import turns_until
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.campaigns.reachable import lost_goals
from realm.adventure.heroes.boons import term
from realm.adventure.heroes.sheet import charges
from realm.adventure.items.gear import settle
from realm.adventure.state import NemesisState
from realm.adventure.turn.agenda import HeroMove
from realm.core.errors import require
from realm.model.land import Secret
from realm.model.rules import options


def carry_over(old: BaseAdventure, new: BaseAdventure) -> None:
    """Finish the move to `new`, or raise `ImpossibleState` with what it would strand."""
    require(old.day == new.day, f"it is still day {old.day}")
    if new.state.ending:
        return
    _quests(old, new)
    _story(old, new)
    _secrets(old, new)
    for hero in new.living():
        for item in hero.items():
            newly_great = new.content.item[item].great and not old.content.item[item].great
            if newly_great and item not in new.state.unearthed:
                new.state.unearthed += (item,)
        for boon, last_turn in hero.boons.items():
            turns = term(new, new.content.boon[boon])
            if turns is None or last_turn is None:
                hero.boons[boon] = turns and new.state.turn + turns
        # At any other prompt, the hero's next move will see to it.
        if isinstance(new.task, HeroMove):
            settle(new, hero)
    if new.state.battle:
        _fight(old, new, new.state.battle.party)
    lost = lost_goals(old)
    for goal in lost_goals(new):
        named = " or ".join(f"{each.word} {each.ref}".strip() for each in options(goal))
        require(goal in lost, f"the goal `{named}` can be met")


def _quests(old: BaseAdventure, new: BaseAdventure) -> None:
    for key, entry in open_quests(new).items():
        was, quest = old.content.quest[key], new.content.quest[key]
        require(quest.task == was.task, f"the open quest {key} keeps its task, `{was.task}`")
        if was.tag in _tags_abroad(old) and was.tag:
            require(quest.tag in _tags_abroad(new), f"the open quest {key} has monsters to cull")
        if entry.last_day is not None:
            kept = turns_until(new, entry.last_day) >= turns_until(old, entry.last_day)
            require(kept, f"the open quest {key} keeps the turns that it has left")


def _tags_abroad(game: BaseAdventure) -> set[str]:
    """The tags of the monsters that are in the deck or on the map."""
    state = game.state
    groups = [*state.lurkers.values(), *(den.foes for dens in state.dens.values() for den in dens)]
    placed = {foe for group in groups for foe in group}
    monsters = game.content.monster.values()
    return {tag for each in monsters if each.copies or each.id in placed for tag in each.tags}


def _story(old: BaseAdventure, new: BaseAdventure) -> None:
    state, before, after = new.state, campaign.chapters(old), campaign.chapters(new)
    require(bool(before) == bool(after), "a campaign under way neither gains nor loses its ending")
    if not after:
        return
    require(state.chapter < len(after), "the chapter under way is still there")
    chapter, name = after[state.chapter], before[state.chapter].name
    moved = chapter.name != name and any(each.name == name for each in after)
    require(not moved, f"the chapter under way is still number {state.chapter + 1}")
    if chapter.days is None:
        state.last_day = None
    if chapter.nemeses and state.nemesis is None:
        state.nemesis = NemesisState(state.streams["story"].choice(chapter.nemeses), new.day)
    at_large = nemesis.at_large(new)
    if at_large and at_large.lair:
        same = (
            old.content.nemesis[at_large.card].monster == new.content.nemesis[at_large.card].monster
        )
        require(same, "a nemesis whose lair is known keeps its monster")


def _secrets(old: BaseAdventure, new: BaseAdventure) -> None:
    """A found secret is known by its number on the card, which an edit may shift."""
    world = new.state.world
    for tile_number, tile in enumerate(world.tiles[1:], 1):
        was, card = old.content.region[tile.card], new.content.region[tile.card]
        if was.secrets != card.secrets:
            spots = {world.clearing(c).spot for c in world.clearings_in(tile_number)}
            spots |= {secret.path or "" for secret in card.secrets}
            placed = all(secret.at in spots for secret in card.secrets)
            require(placed, f"the secrets of {tile.card} lie in clearings that are on the map")
    found = []
    for key in new.state.secrets:
        place, _, index = key.partition("/")
        region = world.tile_of(place).card
        before, after = old.content.region[region].secrets, new.content.region[region].secrets
        for number in _matches(before, after, int(index)):
            if f"{place}/{number}" not in found:
                found.append(f"{place}/{number}")
                break
    new.state.secrets = tuple(found)


def _matches(before: tuple[Secret, ...], after: tuple[Secret, ...], index: int) -> Iterator[int]:
    """The numbers that a secret may have after an edit, likeliest first."""
    secret = before[index]
    here = sorted((n for n, s in enumerate(after) if s.at == secret.at), key=lambda n: n != index)
    yield from (n for n in here if after[n] == secret)
    yield from (n for n in here if after[n].clue == secret.clue)
    yield from (n for n in here if n == index and after[n] not in before)


def _fight(old: BaseAdventure, new: BaseAdventure, party: tuple[int, ...]) -> None:
    """A fight goes on by the cards with which it began, and then hands back charges and wounds."""
    for number in party:
        was, hero = old.state.heroes[number], new.state.heroes[number]
        for card in (ally.card for ally in hero.allies):
            kept = new.content.ally[card].hp >= old.content.ally[card].hp
            require(kept, f"{card} keeps its hit points until the fight is over")
        for spell in hero.spells:
            if old.content.spell[spell].fight:
                same = charges(old, was, spell) == charges(new, hero, spell)
                require(same, f"{spell} keeps its charges until the fight is over")
