"""Damage to gear, loads, single charges, proofs, bans and afflicted monsters."""

from collections import Counter

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, measure
from realm.adventure.rules.context import Context
from realm.adventure.statuses import events
from realm.model.content import Content
from realm.model.gear import WEAPON
from realm.model.rules import Condition, leaves, scale_of
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import REFUSALS, SHEET, STATUS, Telling, tells
from realm.present.blocks import Block, Prose, Row, Table
from realm.present.text import Text, headed, styled
from realm.prose.words import count, names

REFUSALS |= {
    "forbidden": "You cannot {verb} as you are. Type sheet to see what stops you.",
    "nothing_to_mend": "You have no damaged gear. Try again when you have need.",
    "none_to_afflict": "No monster near enough would be the worse. Try again closer to one.",
    "few_charges": "That takes charges of spells, {needed} in all. Rest to restore them.",
    "not_followed": "That takes {ally}, who does not follow you. Choose something else.",
    "nobody_fallen": "Nobody has fallen who could be brought back. Choose something else.",
}


def _points(content: Content, item: str, points: int) -> str:
    return f"{points} {'damage' if content.item[item].slot == WEAPON else 'armor'}"


@tells(events.Marred)
def _marred(telling: Telling, event: events.Marred) -> list[Text]:
    voice, name = telling.voice, telling.voice.name("item", event.item)
    points = _points(voice.content, event.item, abs(event.points))
    if event.broken:
        return [styled("bad", voice.clause(name, "fall to pieces."))]
    if event.points < 0:
        return [styled("good", voice.clause(name, f"are mended, and the better by {points}."))]
    return [styled("warn", voice.clause(name, f"are the worse by {points}, until mended."))]


@tells(events.Refreshed)
def _refreshed(telling: Telling, event: events.Refreshed) -> list[Text]:
    voice, charges = telling.voice, count(abs(event.charges), "charge")
    deed = "regain" if event.charges > 0 else "lose"
    return [voice.does(event.hero, f"{deed} {charges} of {voice.name('ware', event.card)}.")]


@tells(events.Withstood)
def _withstood(telling: Telling, event: events.Withstood) -> list[Text]:
    name = telling.voice.name(event.kind, event.card)
    return [styled("good", telling.voice.does(event.hero, f"are proof against {name}."))]


@tells(events.Afflicted)
def _afflicted(telling: Telling, event: events.Afflicted) -> list[Text]:
    foes = names(telling.voice.content, "monster", event.foes)
    where, state = called(telling.game, event.clearing), telling.voice.name("status", event.status)
    return [styled("good", f"{state} through day {event.last_day}: {foes}, at {where}.")]


def _load(position: Position, hero: Adventurer) -> list[Block]:
    """Shown only to a hero with a rule that turns on it."""
    active = active_rules(position.game, hero)
    rules = [one.rule for powers in (active.fight, *active.triggers.values()) for one in powers]
    parts = [(rule.if_, effect) for rule in rules for effect in rule.do]
    parts += [part for varying in active.varying.values() for part in varying]
    words = {one.word for conditions, _ in parts for one in leaves(conditions)}
    words.update(scale_of(effect.scale).word for _, effect in parts if effect.scale)
    if "load" not in words and "bear" not in active.flat:
        return []
    load = measure(position.game, Context(hero), Condition("load"))
    return [Prose(headed("Load", f"{load}. Each item counts its heft, and at least 1."))]


def _damaged(position: Position, hero: Adventurer) -> list[Block]:
    content, rows = position.content, []
    for key, points in Counter(hero.marred).items():
        note = f"{_points(content, key, points)} less, until it is mended"
        rows.append(Row(styled("warn", content.item[key].name), (), note, ("item", key)))
    return [Table("Damaged", rows)] if rows else []


SHEET.extend((_load, _damaged))
STATUS.append(lambda position: [styled("warn", "gear damaged")] * bool(position.hero.marred))
