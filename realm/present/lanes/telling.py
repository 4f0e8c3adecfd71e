"""Events as sentences."""

from realm.core.events import Event
from realm.present.lanes.voice import LanesVoice
from realm.present.tavern.duels import agreeing
from realm.prose.lanes import objective_text
from realm.prose.words import capital, is_plural, series
from realm.tavern.lanes import events as ev
from realm.terminal.text import Line, Span


def tell(voice: LanesVoice, event: Event, plain: bool) -> list[Line]:
    if isinstance(event, ev.Dealt):
        return _opening(voice, event)
    style, text = (
        _of_player(voice, event, plain)
        or _of_creature(voice, event, plain)
        or _of_table(voice, event)
    )
    return [[(style, capital(text))]] if text else []


def _opening(voice: LanesVoice, event: ev.Dealt) -> list[Line]:
    first = voice.does(event.first, "go")
    lines: list[Line] = [f"Bring the enemy's life to 0 to win. {first} first."]
    for lane, key in enumerate(event.objectives, 1):
        if key:
            objective = voice.content.lanes_objective[key]
            rule = " ".join(objective_text(objective))
            lines.append([("gold", f"{objective.name}, lane {lane}. "), ("", rule)])
    return lines


def ending(voice: LanesVoice, winner: int) -> str:
    return capital(f"{voice.whose(1 - winner)} base has fallen. {voice.does(winner, 'win')}.")


def _harm(voice: LanesVoice, seat: int) -> str:
    return "bad" if seat == voice.seat else "good"


def _of_player(voice: LanesVoice, event: Event, plain: bool) -> Span | None:
    match event:
        case ev.TurnBegan():
            # The scene announces the reader's own turn.
            theirs = f"{voice.whose(event.seat)} turn {(event.turn + 1) // 2}."
            return "dim", "" if event.seat == voice.seat else theirs
        case ev.Drew():
            card = voice.name(event.card) if event.card else "a card"
            drew = f"{voice.does(event.seat, 'draw')} {card}"
            if event.by:
                return "", f"{drew} ({voice.cause(event.by)})."
            return "", f"{drew}." if event.card or plain else ""
        case ev.Fatigued():
            empty = f"{voice.whose(event.seat)} deck is empty"
            return _harm(voice, event.seat), f"{empty}: -{event.lost} life, {event.life} left."
        case ev.Summoned():
            printed = voice.content.lanes_card[event.card]
            numbers = f"{printed.attack}/{printed.health}"
            if plain:
                numbers = f"attack {printed.attack}, health {printed.health}"
            it = f"{printed.name} ({', '.join((numbers, *printed.keywords))})"
            return "", f"{voice.does(event.seat, 'summon')} {it} to {event.slot}."
        case ev.Cast():
            spell = voice.content.lanes_card[event.card]
            # On a screen, rows are scarce, and the blow that follows names the spell.
            if not plain and event.target and any(effect.damage for effect in spell.effects[:1]):
                return "", ""
            owner = event.seat ^ (spell.aim() == "enemy")
            target = f" on {voice.creature(owner, event.target)}" if event.target else ""
            return "", f"{voice.does(event.seat, 'cast')} {spell.name}{target}."
        case ev.BaseHit():
            style = _harm(voice, event.seat) if event.lost else ""
            cause = voice.cause(event.by)
            return style, f"{cause} {_base(voice, event.seat, event, cause)}."
        case ev.Gained():
            gain = f"{voice.does(event.seat, 'gain')} {event.amount} {event.what}"
            return "", f"{gain} from {voice.cause(event.by)}: now {event.total}."
    return None


def _base(voice: LanesVoice, seat: int, blow: ev.BaseHit | ev.Raided, name: str) -> str:
    whose = voice.whose(seat)
    strips, does, hits = (agreeing(voice.content, name, verb) for verb in ("strip", "do", "hit"))
    if not blow.lost:
        stripped = f"{strips} {blow.stripped} of {whose} barrier"
        return stripped if blow.stripped else f"{does} no harm"
    hit = f"{hits} {whose} base for {blow.lost}: {blow.life} left"
    return f"{strips} {blow.stripped} barrier and {hit}" if blow.stripped else hit


def _wound(voice: LanesVoice, seat: int, card: str, text: str, damage: int, health: int) -> Span:
    death = "they die" if is_plural(voice.content, voice.name(card)) else "it dies"
    result = f"{health} left" if health else death
    return "" if health else _harm(voice, seat), f"{text} for {damage}: {result}."


def _of_creature(voice: LanesVoice, event: Event, plain: bool) -> Span | None:
    match event:
        case ev.Shifted():
            return "", voice.creature_does(event.seat, event.card, f"shift to {event.slot}.")
        case ev.Attacked():
            verb = "strike back at" if event.back else "hit"
            blow = voice.creature_does(event.seat, event.card, f"{verb} {voice.name(event.target)}")
            return _wound(voice, 1 - event.seat, event.target, blow, event.damage, event.health)
        case ev.Raided():
            it, foe = voice.creature(event.seat, event.card), 1 - event.seat
            flies = voice.verb(event.card, "fly")
            flight = f" {flies} over {voice.name(event.over)} and" if event.over else ""
            style = _harm(voice, foe) if event.lost else ""
            return style, f"{it}{flight} {_base(voice, foe, event, voice.name(event.card))}."
        case ev.Damaged():
            blow = voice.cause_does(event.by, f"hit {voice.creature(event.seat, event.card)}")
            return _wound(voice, event.seat, event.card, blow, event.damage, event.health)
        case ev.Changed():
            has = [f"{event.attack} attack", f"{event.health} health"]
            has += [event.keyword] if event.keyword else []
            it = voice.creature(event.seat, event.card)
            now = voice.verb(event.card, f"have {series(has)}")
            return "", f"{it} now {now} ({voice.cause(event.by)})."
        case ev.Destroyed():
            it = voice.creature(event.seat, event.card)
            return _harm(voice, event.seat), voice.cause_does(event.by, f"destroy {it}.")
        case ev.Died():
            # On a screen the blow has said so, and the slot is seen to be empty.
            gone = voice.creature_does(event.seat, event.card, f"go from {event.slot}")
            return "dim", f"{gone} to the Abyss." if plain else ""
        case ev.Returned():
            it, origin = voice.creature(event.seat, event.card), event.slot or "the Abyss"
            return "", voice.cause_does(event.by, f"return {it} from {origin} to hand.")
    return None


def _of_table(voice: LanesVoice, event: Event) -> Span:
    match event:
        case ev.TensionRose():
            limit = voice.content.settings.lanes.tension
            return "warn", voice.cause_does(
                event.by, f"raise tension to {event.tension} of {limit}."
            )
        case ev.Calamity():
            return "warn", f"Calamity! Every creature takes {event.damage}; tension returns to 0."
    assert isinstance(event, ev.Won)
    return "title", ending(voice, event.seat)
