"""What the player may know, as JSON data. The whole map is a view of its own."""

from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis, quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import charges, measure, sheet
from realm.adventure.journeys.exploring import secrets_at, sneak_limit
from realm.adventure.settlements import trade
from realm.adventure.settlements.town import hiring_price
from realm.core.events import plain
from realm.core.game import View
from realm.model.land import EDGES
from realm.world.pieces import TOWN


def view(table: BaseAdventure, seat: int) -> View:
    state, hero, inner = table.state, table.hero, table.inner()
    task = state.agenda[-1] if state.agenda else None
    return {
        "campaign": state.campaign,
        "difficulty": state.difficulty,
        "chapter": state.chapter,
        "day": table.day,
        "last_day": state.last_day,
        "turn": state.turn,
        "night": table.night,
        "question": task
        and {"kind": task.kind, "cards": list(task.cards), "drops": list(map(str, task.drops))},
        "hero": hero.card,
        "heroes": [_hero(table, other) for other in state.heroes],
        **state.tally,
        "standing": dict(state.standing),
        "goals": [
            {**plain(goal), "now": (now := measure(table, hero, goal)), "met": goal.met_by(now)}
            for goal in campaign.goals(table)
        ],
        "nemesis": state.threat
        and {**plain(state.threat), "next_omen": nemesis.next_omen_day(table)},
        "quests": {
            key: {**plain(errand), "place": quests.destination(table, key)}
            for key, errand in state.journal.items()
        },
        "here": _here(table, hero),
        "town": {
            "wares": state.town.stalls[:],
            "hirelings": state.town.benches[:],
            "notices": state.town.notices[:],
        },
        "paths": [_place(table, place) for place in table.neighbours(hero.place)],
        "fight": state.battle and state.battle.fight.view(),
        "wager": inner and {"game": inner.name, **inner.view(seat)},
        "score": campaign.score(table),
    }


def map_view(table: BaseAdventure) -> dict[str, Any]:
    world = table.state.world
    return {
        "town": TOWN,
        "clearings": [
            {"region": clearing.region, "number": clearing.number, **_place(table, clearing.id)}
            for clearing in world.clearings[1:]
        ],
        "paths": plain(world.paths),
        "regions": [{"id": n, **plain(tile)} for n, tile in enumerate(world.tiles) if n],
    }


def _hero(table: BaseAdventure, hero: Adventurer) -> dict[str, Any]:
    return {
        "id": hero.card,
        "place": hero.place,
        "alive": hero.alive,
        "wounds": hero.wounds,
        "spared": hero.spared,
        **sheet(table, hero)._asdict(),
        "level": hero.level,
        "xp": hero.xp,
        "next_level": next_level_at(table, hero),
        "sneak": sneak_limit(table, hero),
        "equipped": dict(hero.equipped),
        "bag": hero.bag[:],
        "hand": hero.hand[:],
        "deck": len(hero.deck.pile),
        "discards": hero.deck.discards[:],
        "spells": {spell: charges(table, hero, spell) for spell in hero.spells},
        "perks": list(hero.perks),
        "boons": dict(hero.boons),
        "allies": plain(hero.allies),
    }


def _place(table: BaseAdventure, place: str) -> dict[str, Any]:
    state = table.state
    return {
        "id": place,
        "terrain": table.terrain(place) or None,
        "danger": table.danger(place),
        "safe": table.safe(place),
        "quiet": table.quiet(place),
        "exits": [EDGES[side] for side in state.world.atlas.open_sides.get(place, ())],
        "lurkers": list(state.lurkers.get(place, ())),
        "sites": [token.card for token in state.sites.get(place, ())],
        "dens": plain(state.dens.get(place, ())),
    }


def _here(table: BaseAdventure, hero: Adventurer) -> dict[str, Any]:
    town, in_town = table.state.town, hero.place == TOWN
    return {
        **_place(table, hero.place),
        "clues": [{"clue": s.clue, "wits": s.wits} for s in secrets_at(table, hero.place).values()],
        "wares": {ware: trade.price(table, hero, ware) for ware in trade.wares(table, hero)},
        "hirelings": {ally: hiring_price(table, hero, ally) for ally in town.benches if in_town},
        "notices": town.notices[:] if in_town else [],
    }
