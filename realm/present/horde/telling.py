"""Events as sentences."""

from realm.core.events import Event
from realm.model.horde import ATTACKS
from realm.present.horde.position import label
from realm.present.tavern.voice import Voice
from realm.present.text import Span, Text
from realm.prose.horde import action_name
from realm.prose.words import capital, series
from realm.tavern.horde import events as ev

_ANSWERS = {
    "meat_shield": "take{s} the attack on {itself}",
    "counter_attack": "take{s} the attack on {itself}, and will strike back",
    "dodge": "dodge{s} the attack",
    "evolution": "begin{s} to change, and the attack is cancelled",
}
_FATES = {
    "destroyed": "",
    "blown_up": "{is} destroyed by the blast",
    "discarded": "{is} discarded",
    "shuffled": "{is} shuffled into the deck",
}


def tell(voice: Voice, event: Event) -> list[Text]:
    of_monster = isinstance(event, ev.MonsterEvent) and _of_monster(voice, event)
    role, text = of_monster or _of_game(voice, event)
    return [[(role, capital(text))]] if text else []


def _of_game(voice: Voice, event: Event) -> Span:
    match event:
        case ev.Began():
            aim = "Destroy every enemy monster to win."
            if event.sudden_death:
                aim = "Sudden death: the first who cannot refill a slot loses."
            return "", f"{aim} {voice.does(event.first, 'go')} first."
        case ev.TurnBegan():
            # The page announces the reader's own turn.
            theirs = f"{voice.whose(event.seat)} turn {event.round}."
            return "dim", "" if event.seat == voice.seat else theirs
        case ev.Passed():
            labels = series([label(voice, event.seat, column) for column in event.columns])
            columns = "columns" if event.columns[1:] else "column"
            return "dim", f"{voice.does(event.seat, 'pass')} with {columns} {labels}."
        case ev.Traded():
            gave, took = voice.name(event.gave), voice.creature(1 - event.seat, event.took)
            return "warn", f"{voice.does(event.seat, 'trade')} {gave} for {took}."
    assert isinstance(event, ev.Ended)
    return "title", ending(voice, event)


def ending(voice: Voice, event: ev.Ended) -> str:
    if event.ending == "turn_limit":
        return f"A draw: both have had {voice.content.settings.horde.turn_limit} turns."
    sudden = event.ending == "sudden_death"
    if event.winner is None:
        return f"A draw: neither side {'can refill its slot' if sudden else 'has a monster left'}."
    fate = "deck cannot refill a slot" if sudden else "last monster is gone"
    return capital(f"{voice.whose(1 - event.winner)} {fate}. {voice.does(event.winner, 'win')}.")


def _of_monster(voice: Voice, event: ev.MonsterEvent) -> Span:
    it = voice.creature(event.seat, event.card)
    forms = voice.forms(voice.name(event.card))
    s, is_, has, its = (forms[field] for field in ("s", "is", "has", "its"))
    harm = voice.harm(event.seat)
    match event:
        case ev.Entered():
            return "", _entered(voice, event)
        case ev.Left():
            fate = _FATES[event.fate].format(**forms)
            return harm if event.fate == "blown_up" else "", fate and f"{it} {fate}."
        case ev.Used():
            # The blow itself says enough about a bare attack.
            role = "dim" * all(action in ATTACKS for action in event.actions)
            verb = f"interrupt{s} with" if event.interrupt else f"use{s}"
            cost = f" ({event.pp} PP)" if event.pp else ""
            return "warn" if event.interrupt else role, f"{it} {verb} {event.move}{cost}."
        case ev.Copied():
            return "", f"{it} {voice.verb(event.card, 'copy')} {action_name(event.action)}."
        case ev.Fizzled():
            return "dim", f"{it} {has} nothing left to use {action_name(event.action)} on."
        case ev.Answered():
            return "", f"{voice.name(event.card)} {_ANSWERS[event.action].format(**forms)}."
        case ev.Hit():
            by = voice.creature(1 - event.seat, event.by)
            hits = voice.verb(event.by, "counter" if event.counter else "hit")
            blow = f"{by} {hits} {voice.name(event.card)}"
            result = f"{event.hp} HP left" if event.hp else "destroyed"
            return "" if event.hp else harm, f"{blow} for {_damage(event)}: {result}."
        case ev.Absorbed():
            loss = f"lose{s} {its} shield token to {voice.name(event.by)}"
            return "", f"{it} {loss}, and {is_} unhurt."
        case ev.Healed():
            healed = f"heal{s} {event.amount}, to {event.hp} HP"
            healed = healed if event.amount else f"{is_} at full HP"
            return "" if event.amount else "dim", f"{it} {healed}."
        case ev.Gifted():
            gained = f"gain{s} {event.amount} PP, to {event.pp}"
            gained = gained if event.amount else f"{is_} at full PP"
            return "" if event.amount else "dim", f"{it} {gained}."
        case ev.PoweredUp():
            return "", f"{it} {has} {event.atk} ATK until the turn ends."
        case ev.Shielded():
            return "", f"{it} get{s} a shield token."
    assert isinstance(event, ev.TrapRolled)
    if event.sprung:
        misses = voice.verb(event.card, f"miss {its} next turn")
        return harm, f"The trap rolls {event.roll}: {it} {is_} trapped, and {misses}."
    return "dim", f"The trap rolls {event.roll}: {it} stay{s} free."


def _entered(voice: Voice, event: ev.Entered) -> str:
    name, slot = voice.name(event.card), f"column {label(voice, event.seat, event.column)}"
    if event.origin == "setup":
        return ""
    if event.origin == "draw":
        return f"{voice.does(event.seat, 'draw')} {name} into {slot}."
    comes = voice.verb(event.card, "come")
    return f"{name} {comes} from {voice.whose(event.seat)} {event.origin} into {slot}."


def _damage(hit: ev.Hit) -> str:
    """The total, with its working if there is any."""
    working = f"{hit.atk} x {hit.factor}" if hit.factor > 1 else str(hit.atk)
    if hit.strong:
        working += f" + {hit.strong} strong"
    if hit.resisted:
        working += f" - {hit.resisted} resisted"
    return working if working.isdigit() else f"{hit.damage} ({working})"
