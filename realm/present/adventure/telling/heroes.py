"""What heroes gain, lose, spend and carry."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure import events as e
from realm.core.events import Event
from realm.present.adventure.telling.context import Gathered, Tellers, TellingContext
from realm.present.adventure.voice import Voice, joined, styled
from realm.present.adventure.wares import boon_gist
from realm.prose.cards import ware_gist
from realm.prose.words import capital, count, names, series
from realm.terminal.text import Line, Span

TELLERS = Tellers()

Small = e.Changed | e.Health | e.Recharged

_UNITS = {
    "xp": ("experience", "experience"),
    "discoveries": ("discovery", "discoveries"),
    "hp": ("hit point", "hit points"),
    "days": ("day before the limit", "days before the limit"),
}
_PERSONAL = ("xp", "strength", "agility", "wits", "hp", "delay")
_GAINS = {
    "item": "gain",
    "spell": "learn",
    "ally": "are joined by",
    "boon": "are blessed with",
    "perk": "learn",
    "lanes_card": "win the Lanes card",
    "horde_monster": "win the Horde card",
}
_HANDLINGS = {
    "equipped": "equip {}.",
    "unequipped": "put {} away.",
    "outgrown": "are too weak now for {}, which must go in the bag.",
    "cycled": "discard {}.",
    "drafted": "shuffle {} into the gear deck.",
    "received": "receive {}.",
}
_PAYMENTS = {"healer": "to the healer", "rumour": "for a rumour", "wages": "in wages"}
_PARTINGS = {
    "dismissed": "take leave of you.",
    "unpaid": "walk off, unpaid.",
    "escorted": "part company with you.",
    "leaderless": "slip away, with nobody left to follow.",
    "no_room": "find no room to join you.",
}
_EXHAUSTED = {
    "rumour": "There are no rumours left to hear.",
    "treasure": "Every great treasure has been found already.",
    "find": "There is nothing to be found.",
    "draft": "There is no card to draft.",
}


def _phrase(voice: Voice, event: Small) -> Span:
    if isinstance(event, e.Recharged):
        return "good", "spells restored" + _for(voice, event.hero)
    if isinstance(event, e.Health):
        hero = event.who in voice.content.hero
        whom = _for(voice, event.who) if hero else f" for {voice.name('ally', event.who)}"
        wounds = count(abs(event.wounds), "wound")
        return ("bad", wounds + whom) if event.wounds > 0 else ("good", f"{wounds} healed{whom}")
    what, amount = event.what, event.amount
    whom = _for(voice, event.hero) if what in _PERSONAL else ""
    if what == "delay":
        return "warn", f"{count(amount, 'turn')} lost{whom}"
    unit = _UNITS[what][abs(amount) != 1] if what in _UNITS else what
    if event.faction:
        unit += f" with {voice.name('faction', event.faction)}"
    elif what in ("strength", "agility", "wits"):
        unit = capital(unit)
    return "warn" if amount < 0 else "gold" if what == "gold" else "", f"{amount:+} {unit}{whom}"


def _for(voice: Voice, hero: str) -> str:
    return "" if voice.solo else f" for {voice.who(hero)}"


def gathered(events: Sequence[Event]) -> Gathered:
    """A run of small changes makes one line, apart from those that a rule is named for."""
    lines: dict[int, list[Event]] = {}
    line: list[Event] | None = None
    of_rule = False
    for event in events:
        if isinstance(event, e.Triggered):
            line = lines[id(event)] = []
            of_rule = True
        elif not isinstance(event, Small):
            line = None
        # A rule is named for one change, or for a healing of the whole party.
        elif line is None or (of_rule and line and not (_heals(line[0]) and _heals(event))):
            line = lines[id(event)] = [event]
            of_rule = False
        else:
            line.append(event)
            lines[id(event)] = []
    return lines


def _heals(event: Event) -> bool:
    return isinstance(event, e.Health) and event.wounds < 0


def _small(tale: TellingContext, event: Small) -> list[Line]:
    if not (run := tale.gathered.get(id(event), [event])):
        return []
    (style, text), *rest = (_phrase(tale.voice, one) for one in _summed(run))
    return [[*joined([(style, capital(text)), *rest]), ("", ".")]]


def _summed(events: Sequence[Event]) -> list[Small]:
    """The small changes that these events begin with, those to one number added up."""
    run: dict[object, Small] = {}
    for at, event in enumerate(events):
        if not isinstance(event, Small):
            break
        key = (
            (event.hero, event.what, event.faction, event.amount > 0)
            if isinstance(event, e.Changed)
            else at
        )
        if isinstance(earlier := run.get(key), e.Changed) and isinstance(event, e.Changed):
            run[key] = evolve(earlier, amount=earlier.amount + event.amount)
        else:
            run[key] = event
    return list(run.values())


TELLERS.update(dict.fromkeys((e.Changed, e.Health, e.Recharged), _small))


@TELLERS.of(e.Triggered)
def _trigger(tale: TellingContext, event: e.Triggered) -> list[Line]:
    source, run = tale.voice.source(event.kind, event.card), tale.gathered.get(id(event), [])
    if changes := [_phrase(tale.voice, one) for one in _summed(run)]:
        return [[("", f"{capital(source)}: "), *joined(changes), ("", ".")]]
    return [f"By the rule of {source}:"]


@TELLERS.of(e.CutOff)
def _cut_off(tale: TellingContext, event: e.CutOff) -> list[Line]:
    if event.kind == "effect":
        return [styled("warn", f"One move cannot do so much, so some `{event.card}` is left out.")]
    source = tale.voice.source(event.kind, event.card)
    endless = f"Rules kept setting each other off, so that of {source} was stopped"
    return [styled("warn", f"{endless}, and all that it did in this move is undone.")]


@TELLERS.of(e.Gained)
def _gained(tale: TellingContext, event: e.Gained) -> list[Line]:
    voice, kind, key = tale.voice, event.kind, event.card
    content = voice.content
    deed, style, gist = _GAINS[kind], "gold", ""
    if kind == "boon":
        boon = content.boon[key]
        gist = boon_gist(content, key)
        deed, style = ("are cursed with", "bad") if boon.curse else (deed, style)
    elif kind in ("item", "spell"):
        gist = ware_gist(content, key)
        deed += " the great treasure" if kind == "item" and content.item[key].great else ""
    told = [("", voice.does(event.hero, f"{deed} ")), (style, voice.name(kind, key))]
    return [[*told, ("", f" ({gist})." if gist else "."), *tale.prose(kind, key)]]


@TELLERS.of(e.Lost)
def _lost(tale: TellingContext, event: e.Lost) -> list[Line]:
    voice, name = tale.voice, tale.voice.name(event.kind, event.card)
    if event.kind == "item":
        return [voice.does(event.hero, f"part with {name}.")]
    deed = "are free of" if voice.content.boon[event.card].curse else "lose the blessing of"
    return [voice.does(event.hero, f"{deed} {name}.")]


@TELLERS.of(e.Used)
def _used(tale: TellingContext, event: e.Used) -> list[Line]:
    verb = "cast" if event.kind == "spell" else "use"
    return [tale.voice.does(event.hero, f"{verb} {tale.voice.name(event.kind, event.card)}.")]


@TELLERS.of(e.Exhausted)
def _exhausted(tale: TellingContext, event: e.Exhausted) -> list[Line]:
    return [_EXHAUSTED[event.what]]


@TELLERS.of(e.Loot)
def _loot(tale: TellingContext, event: e.Loot) -> list[Line]:
    name = ("gold", tale.voice.name("item", event.item))
    spent = f" ({event.class_}) from a {event.drop} drop."
    deed = tale.voice.does(event.hero, "loot ")
    return [[("", deed), name, ("", spent), *tale.prose("item", event.item)]]


@TELLERS.of(e.Drew)
def _drew(tale: TellingContext, event: e.Drew) -> list[Line]:
    items = tale.voice.content.item
    cards = series(f"{items[card].name} ({items[card].class_})" for card in event.cards)
    return [tale.voice.does(event.hero, f"draw {cards}.")]


@TELLERS.of(e.Handled)
def _handled(tale: TellingContext, event: e.Handled) -> list[Line]:
    deed = _HANDLINGS[event.how].format(tale.voice.name("item", event.item))
    return [tale.voice.does(event.hero, deed)]


@TELLERS.of(e.LevelGained)
def _level(tale: TellingContext, event: e.LevelGained) -> list[Line]:
    more = tale.voice.content.settings.levels.hp
    reached = ("good", tale.voice.does(event.hero, f"reach level {event.level}!"))
    return [[reached, ("", f" +{count(more, 'hit point')}." if more else "")]]


@TELLERS.of(e.Offered)
def _offered(tale: TellingContext, event: e.Offered) -> list[Line]:
    agenda = tale.game.state.agenda
    if agenda and agenda[-1].cards == event.cards:
        # The scene is about to ask.
        return []
    kind = "item" if event.for_ == "draft" else "perk"
    return [f"On offer: {names(tale.voice.content, kind, event.cards)}."]


@TELLERS.of(e.Paid)
def _paid(tale: TellingContext, event: e.Paid) -> list[Line]:
    kind = "ally" if event.for_ == "hireling" else "ware"
    reason = f"for {tale.voice.name(kind, event.card)}" if event.card else _PAYMENTS[event.for_]
    return [tale.voice.does(event.hero, f"pay {event.gold} gold {reason}.")]


@TELLERS.of(e.Sold)
def _sold(tale: TellingContext, event: e.Sold) -> list[Line]:
    item = tale.voice.name("item", event.item)
    return [tale.voice.does(event.hero, f"sell {item} for {event.gold} gold.")]


@TELLERS.of(e.Parted)
def _parted(tale: TellingContext, event: e.Parted) -> list[Line]:
    style = "" if event.why in ("dismissed", "escorted") else "warn"
    return [
        styled(style, tale.voice.clause(tale.voice.name("ally", event.ally), _PARTINGS[event.why]))
    ]
