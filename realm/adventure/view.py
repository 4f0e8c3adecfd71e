"""What the player may know, as JSON data. The whole map is a view of its own."""

from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis, quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import charges, measure, sheet
from realm.adventure.items.loot import Looting
from realm.adventure.journeys.exploring import secrets_at, sneak_limit
from realm.adventure.rules.context import Context
from realm.adventure.settlements import trade
from realm.adventure.settlements.town import for_hire, hiring_price
from realm.core.game import View
from realm.core.stored import plain
from realm.model.land import EDGES
from realm.model.rules import Clause, Condition
from realm.model.vocabulary.scenes import is_secret


def view(game: BaseAdventure, seat: int) -> View:
    state, hero, inner = game.state, game.hero, game.inner()
    task = state.agenda[-1] if state.agenda else None
    drops = task.drops if isinstance(task, Looting) else ()
    return {
        "campaign": state.campaign,
        "difficulty": state.difficulty,
        "chapter": state.chapter,
        "day": game.day,
        "last_day": state.last_day,
        "turn": state.turn,
        "night": game.night,
        "question": task
        and {"kind": task.kind, "cards": list(task.cards), "drops": list(map(str, drops))},
        "hero": hero.card,
        "heroes": [_hero(game, other) for other in state.heroes],
        **state.tally,
        "standing": dict(state.standing),
        "goals": [_goal(game, goal) for goal in campaign.goals(game)],
        "nemesis": state.nemesis
        and {**plain(state.nemesis), "next_omen": nemesis.next_omen_day(game)},
        "quests": {
            key: {**plain(entry), "place": quests.destination(game, key)}
            for key, entry in state.journal.items()
        },
        "here": _here(game, hero),
        "town": {
            "wares": state.town.stalls[:],
            "hirelings": for_hire(game, game.home),
            "notices": state.town.notices[:],
        },
        "paths": [_place(game, place) for place in game.neighbours(hero.place)],
        "fight": state.battle and state.battle.fight.view(),
        "wager": inner and {"game": inner.name, **inner.view(game.inner_seat(seat))},
        "score": campaign.score(game),
    }


def map_view(game: BaseAdventure) -> dict[str, Any]:
    world = game.state.world
    return {
        "town": game.home,
        "clearings": [
            {"region": clearing.region, "number": clearing.number, **_place(game, clearing.id)}
            for clearing in world.clearings[1:]
        ],
        "paths": plain(world.paths),
        "regions": [{"id": n, **plain(tile)} for n, tile in enumerate(world.tiles) if n],
    }


def _goal(game: BaseAdventure, goal: Clause) -> dict[str, Any]:
    if isinstance(goal, Condition):
        now = measure(game, Context(game.hero), goal)
        if is_secret(game.content, goal):
            return {"met": goal.met_by(now)}
        return {**plain(goal), "now": now, "met": goal.met_by(now)}
    options = [_goal(game, option) for option in goal.options]
    return {"options": options, "met": any(option["met"] for option in options)}


def _hero(game: BaseAdventure, hero: Adventurer) -> dict[str, Any]:
    return {
        "id": hero.card,
        "place": hero.place,
        "alive": hero.alive,
        "wounds": hero.wounds,
        "spared": hero.spared,
        **sheet(game, hero)._asdict(),
        "level": hero.level,
        "xp": hero.xp,
        "next_level": next_level_at(game, hero),
        "sneak": sneak_limit(game, hero),
        "equipped": dict(hero.equipped),
        "bag": hero.bag[:],
        "hand": hero.hand[:],
        "deck": len(hero.deck.pile),
        "discards": hero.deck.discards[:],
        "spells": {spell: charges(game, hero, spell) for spell in hero.spells},
        "perks": list(hero.perks),
        "boons": dict(hero.boons),
        "allies": plain(hero.allies),
    }


def _place(game: BaseAdventure, place: str) -> dict[str, Any]:
    state = game.state
    return {
        "id": place,
        "terrain": game.terrain(place) or None,
        "danger": game.danger(place),
        "safe": game.safe(place),
        "quiet": game.quiet(place),
        "exits": [EDGES[side] for side in state.world.open_sides(place)],
        "lurkers": list(state.lurkers.get(place, ())),
        "sites": [placed.card for placed in state.sites.get(place, ())],
        "dens": plain(state.dens.get(place, ())),
    }


def _here(game: BaseAdventure, hero: Adventurer) -> dict[str, Any]:
    here = game.state.settlements.get(hero.place)
    benches, notices = for_hire(game, hero.place), here.notices if here else []
    return {
        **_place(game, hero.place),
        "clues": [{"clue": s.clue, "wits": s.wits} for s in secrets_at(game, hero.place).values()],
        "wares": {ware: trade.price(game, hero, ware) for ware in trade.wares(game, hero)},
        "hirelings": {ally: hiring_price(game, hero, ally) for ally in benches},
        "notices": notices[:],
    }
