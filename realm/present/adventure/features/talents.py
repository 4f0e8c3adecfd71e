"""Talents, backgrounds, traits and the hero's day."""

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import sized
from realm.adventure.scenes.counters import value
from realm.adventure.talents import day, events
from realm.adventure.talents.doing import cannot_do, talents_of
from realm.adventure.talents.ways import short_cut
from realm.core.moves import Move
from realm.model.rules import Effect
from realm.model.scenes import Counter
from realm.present.adventure import wares
from realm.present.adventure.position import Position
from realm.present.adventure.refusals import reason
from realm.present.adventure.words import REFUSALS, SHEET, SPARE, STATUS, Telling, tells, verb
from realm.present.blocks import Block, Meter, Prose, Row, Table, prose
from realm.present.text import Text, headed, styled
from realm.prose.kinds.talents import gifts_gist, pace, talent_gist
from realm.prose.rules import powers_text
from realm.prose.words import count, paragraphs, sentence

REFUSALS |= {
    "spell_needed": "That takes the spell {spell}. Choose something else.",
    "no_lesson": "There is no spell that you are ready to learn. Try again with more Wits.",
    "no_prowlers": "Nothing is prowling near enough. Try again when you have need.",
    "no_short_cut": "No short cut can be made from here. Try where the road goes a long way round.",
    "long_name": "A name can have {most} characters at most. Give a shorter one.",
    "unprintable_name": "That name has a character that cannot be shown. Type it again without.",
    "name_twice": "Two heroes cannot share a name. Give each their own.",
    "more_than_heroes": "There are more {what} than heroes, who number {heroes}. "
    "Give one for each hero at most.",
}
_ALLOWANCES = {
    "free_step": ("free step", "free steps"),
    "free_rest": ("free rest", "free rests"),
    "free_search": ("free search", "free searches"),
    "free_sneak": ("free turn of creeping", "free turns of creeping"),
    "free_turn": ("free turn", "free turns"),
    "slip": ("step unseen", "steps unseen"),
}


def _effects(position: Position, move: Move) -> tuple[Effect, ...]:
    written = position.content.talent[move.arg].do
    return tuple(sized(position.game, position.hero, effect) for effect in written)


@verb(
    "do TALENT",
    "Use a talent of your own. The sheet lists them.",
    "{talent}",
    outcomes=lambda position, move: [
        # A talent that takes the turn risks what losing one would.
        _effects(position, move)
        + (Effect("delay", amount=1),) * position.content.talent[move.arg].takes_turn
    ],
    refusals={
        "no_talent": "{which}Your talents: {offers}.",
        "not_until": "You cannot do that again until day {day}. Type sheet to see what you can.",
        "once_a_turn": "You have done that once this turn. Try again next turn.",
    },
)
def _do(position: Position, move: Move) -> str:
    effects = _effects(position, move)
    gist = wares.glossed(position.game, position.hero, position.voice.effects(effects), effects)
    if any(effect.verb == "breach" for effect in effects):
        end = short_cut(position.game, position.hero.place)
        gist += f" (a path to {end})" if end else ""
    return "; ".join([gist, *pace(position.content.talent[move.arg])])


@tells(events.Did)
def _did(telling: Telling, event: events.Did) -> list[Text]:
    voice = telling.voice
    whose = "" if voice.solo else f" ({voice.who(event.hero)})"
    name = voice.name("talent", event.talent)
    return [[("hero", f"{name}{whose}."), *telling.flavour("talent", event.talent)]]


@tells(events.Became)
def _became(telling: Telling, event: events.Became) -> list[Text]:
    voice, content = telling.voice, telling.voice.content
    noun, gist = event.kind, ""
    if event.kind == "talent":
        gist = talent_gist(content, content.talent[event.card])
    else:
        trait = content.trait[event.card]
        noun = "scar" if trait.scar else noun
        lasts = [count(trait.days, "day")] if trait.days else []
        gist = "; ".join([*gifts_gist(content, trait), *lasts])
    name = ("bad" if noun == "scar" else "gold", voice.name(event.kind, event.card))
    if event.lost:
        return [[("", voice.does(event.hero, f"lose the {noun} ")), name, ("", ".")]]
    told = [("", voice.does(event.hero, f"gain the {noun} ")), name]
    talents = (event.card,) if event.kind == "talent" else content.trait[event.card].talents
    close = (f" ({gist})." if gist else ".") + wares.commands_text(content, talents)
    return [[*told, ("", close), *telling.flavour(event.kind, event.card)]]


@tells(events.Allowed)
def _allowed(telling: Telling, event: events.Allowed) -> list[Text]:
    voice, nouns = telling.voice, _ALLOWANCES[event.what]
    if event.amount > 0:
        return [voice.does(event.hero, f"have {count(event.amount, *nouns)} more today.")]
    deed = "pass unseen." if event.what == "slip" else f"take a {nouns[0]}."
    return [styled("dim", voice.does(event.hero, deed))]


@tells(events.Scattered)
def _scattered(telling: Telling, event: events.Scattered) -> list[Text]:
    return [f"Driven off: {telling.voice.foes(event.foes)}."]


@tells(events.Breached)
def _breached(telling: Telling, event: events.Breached) -> list[Text]:
    end = telling.voice.place(telling.game, event.end)
    return [styled("good", f"A new path runs from {event.origin} to {end}.")]


def _resource(position: Position, hero: Adventurer) -> tuple[Counter, int] | None:
    key = position.content.hero[hero.card].resource
    return (position.content.counter[key], value(position.game, hero, key)) if key else None


def _purse(position: Position, hero: Adventurer) -> list[Block]:
    if not (held := _resource(position, hero)):
        return []
    counter, now = held
    level = Meter(counter.name, now, counter.most, "hero") if counter.most else None
    return [level or Prose(headed(counter.name, f"{now}.")), *prose(paragraphs(counter.text))]


def _sheet(position: Position, hero: Adventurer) -> list[Block]:
    game, content = position.game, position.content
    talents, past = [], []
    for key in talents_of(game, hero):
        talent, closed = content.talent[key], cannot_do(game, hero, key)
        note = sentence(talent_gist(content, talent))
        if closed and closed.rule == "not_until":
            note += f" {reason(content, closed)}"
        name = styled("dim" if closed else "good", talent.name)
        talents.append(Row(name, [f"do {talent.name.lower()}"], note, ("talent", key)))
    if hero.background:
        was = content.background[hero.background]
        note = " ".join([was.text, *powers_text(content, was)])
        note += wares.commands_text(content, was.talents)
        past.append(Row(was.name, ["background"], note, ("background", was.id)))
    for key, last in hero.traits.items():
        trait = content.trait[key]
        note = "; ".join([*gifts_gist(content, trait), *([f"through day {last}"] if last else [])])
        name = styled("bad" if trait.scar else "good", trait.name)
        noun = "scar" if trait.scar else "trait"
        past.append(Row(name, [noun], note or trait.text, ("trait", key)))
    return [Table(title, rows) for title, rows in (("Talents", talents), ("Past", past)) if rows]


def _status(position: Position) -> list[Text]:
    left = {what: day.left_today(position.game, position.hero, what) for what in _ALLOWANCES}
    parts: list[Text] = [styled("good", count(n, *_ALLOWANCES[w])) for w, n in left.items() if n]
    if held := _resource(position, position.hero):
        counter, now = held
        parts.insert(0, f"{counter.name} {now}" + (f"/{counter.most}" if counter.most else ""))
    return parts


SHEET.extend((_purse, _sheet))
STATUS.append(_status)
SPARE.append(lambda position: position.moves("do"))
