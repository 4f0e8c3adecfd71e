"""What effects bring about, and the prices that cannot be paid."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import evolve

from realm.adventure import events as e
from realm.adventure.scenes.events import Counted
from realm.core.events import Event
from realm.core.games import DUELS
from realm.present.adventure.wares import boon_gist, commands_text, prospect_of
from realm.present.adventure.words import REFUSALS, TELLERS, Telling, tells
from realm.present.text import Span, Text, joined, styled
from realm.present.voice import Voice
from realm.prose.cards import ware_gist
from realm.prose.words import capital, count

_ELSE = "Choose something else, or move on."
_LATER = "Take another offer, or come back when that has changed."
_IN_NEED = "Try again when you have need."
REFUSALS |= {
    "too_dear": "That costs {price} gold, and you have {gold}. Sell something or earn more first.",
    "would_kill": "That costs {wounds}, which would kill you. Heal first, or take another offer.",
    "not_carried": "That takes {item}, which you do not carry. " + _LATER,
    "too_few": "That takes {needed} of {item}, and you have only {carried}. " + _LATER,
    "too_much": "That would do more than one move can. " + _ELSE,
    "no_treasure": "There are not enough great treasures left to find. " + _ELSE,
    "no_items": "There is no item that it could bring. " + _ELSE,
    "no_time": "The campaign has too little time left for {quest}. " + _ELSE,
    "no_day_limit": "There is no day limit to move. " + _ELSE,
    "in_town": "You are in {town} already. " + _ELSE,
    "best_standing": "Your standing with {faction} can rise no higher. " + _ELSE,
    "no_change": "That would change nothing. " + _ELSE,
    "no_duel_deck": "These packs have no deck for {game}. " + _ELSE,
    "boon_held": "You have {boon} already. " + _IN_NEED,
    "no_wounds": "Nobody is wounded. " + _IN_NEED,
    "no_curse": "You are under no curse. " + _IN_NEED,
    "no_spell_spent": "You have spent no charge of any spell. " + _IN_NEED,
    "stat_limit": "At your level, {stat} can be trained no higher than {most}. "
    "Try again at a higher level.",
}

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
    "boon": "gain the boon",
    "perk": "learn",
    **{duel.cards: f"win the {duel.title} card" for duel in DUELS.values()},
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
        hero = event.identity is None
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


def _listed(phrases: Sequence[Span]) -> list[Span]:
    return [*joined([phrase] for phrase in phrases), ("", ".")]


def _for(voice: Voice, hero: str) -> str:
    return "" if voice.solo else f" for {voice.who(hero)}"


def gathered(events: Sequence[Event]) -> dict[int, list[Event]]:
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


def _small(telling: Telling, event: Small) -> list[Text]:
    if not (run := telling.gathered.get(id(event), [event])):
        return []
    (style, text), *rest = (_phrase(telling.voice, one) for one in _summed(run))
    return [_listed([(style, capital(text)), *rest])]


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


TELLERS |= dict.fromkeys((e.Changed, e.Health, e.Recharged), _small)


@tells(e.Triggered)
def _trigger(telling: Telling, event: e.Triggered) -> list[Text]:
    source, run = telling.voice.source(event.kind, event.card), telling.gathered.get(id(event), [])
    if changes := [_phrase(telling.voice, one) for one in _summed(run)]:
        return [[("", f"{capital(source)}: "), *_listed(changes)]]
    events = telling.game.events
    following = [after for before, after in pairwise(events) if before is event]
    # A counter's line names it, which says enough.
    if following and isinstance(following[0], Counted):
        return []
    return [f"By the rule of {source}:"]


@tells(e.CutOff)
def _cut_off(telling: Telling, event: e.CutOff) -> list[Text]:
    if event.kind == "effect":
        return [styled("warn", f"One move cannot do so much, so some `{event.card}` is left out.")]
    source = telling.voice.source(event.kind, event.card)
    endless = f"Rules kept setting each other off, so that of {source} was stopped"
    return [styled("warn", f"{endless}, and all that it did in this move is undone.")]


@tells(e.Gained)
def _gained(telling: Telling, event: e.Gained) -> list[Text]:
    voice, kind, key = telling.voice, event.kind, event.card
    content = voice.content
    deed, style, gist = _GAINS[kind], "gold", ""
    if kind == "boon":
        boon = content.boon[key]
        gist = boon_gist(content, key)
        deed, style = ("are cursed with", "bad") if boon.curse else (deed, style)
    elif kind in ("item", "spell"):
        hero = next(hero for hero in telling.game.state.heroes if hero.card == event.hero)
        gist = prospect_of(telling.game, hero, key) if kind == "spell" else ware_gist(content, key)
        deed += " the great treasure" if kind == "item" and content.item[key].great else ""
    told = [("", voice.does(event.hero, f"{deed} ")), (style, voice.name(kind, key))]
    talents = getattr(content, kind)[key].talents if kind in ("perk", "boon", "item") else ()
    close = (f" ({gist})." if gist else ".") + commands_text(content, talents)
    return [[*told, ("", close), *telling.flavour(kind, key)]]


@tells(e.Lost)
def _lost(telling: Telling, event: e.Lost) -> list[Text]:
    voice, name = telling.voice, telling.voice.name(event.kind, event.card)
    if event.kind == "item":
        return [voice.does(event.hero, f"part with {name}.")]
    deed = "are free of" if voice.content.boon[event.card].curse else "lose the boon"
    return [voice.does(event.hero, f"{deed} {name}.")]


@tells(e.Exhausted)
def _exhausted(telling: Telling, event: e.Exhausted) -> list[Text]:
    return [_EXHAUSTED[event.what]]
