"""Events as sentences."""

from realm.core.events import Event
from realm.present.tavern.voice import Voice
from realm.present.text import Span, Text
from realm.prose.lanes import objective_text
from realm.prose.words import capital, clause, is_plural, name_of, series
from realm.tavern.lanes import events as ev


def tell(voice: Voice, event: Event) -> list[Text]:
    if isinstance(event, ev.Dealt):
        return _opening(voice, event)
    role, text = _of_player(voice, event) or _of_creature(voice, event) or _of_table(voice, event)
    return [[(role, capital(text))]] if text else []


def _opening(voice: Voice, event: ev.Dealt) -> list[Text]:
    first = voice.does(event.first, "go")
    lines: list[Text] = [f"Bring the enemy's life to 0 to win. {first} first."]
    for lane, key in enumerate(event.objectives, 1):
        if key:
            objective = voice.content.lanes_objective[key]
            rule = " ".join(objective_text(objective))
            lines.append([("gold", f"{objective.name}, lane {lane}. "), ("", rule)])
    return lines


def ending(voice: Voice, winner: int) -> str:
    return capital(f"{voice.whose(1 - winner)} base has fallen. {voice.does(winner, 'win')}.")


def _cause(voice: Voice, by: ev.Cause | None) -> str:
    return name_of(voice.content, *by) if by else "The calamity"


def _cause_does(voice: Voice, by: ev.Cause | None, deed: str) -> str:
    return clause(voice.content, _cause(voice, by), deed)


def _of_player(voice: Voice, event: Event) -> Span | None:
    match event:
        case ev.TurnBegan():
            # The page announces the reader's own turn.
            theirs = f"{voice.whose(event.seat)} turn {(event.turn + 1) // 2}."
            return "dim", "" if event.seat == voice.seat else theirs
        case ev.Drew():
            card = voice.name(event.card) if event.card else "a card"
            drew = f"{voice.does(event.seat, 'draw')} {card}"
            if event.by:
                return "", f"{drew} ({_cause(voice, event.by)})."
            return "" if event.card else "dim", f"{drew}."
        case ev.Fatigued():
            empty = f"{voice.whose(event.seat)} deck is empty"
            return voice.harm(event.seat), f"{empty}: -{event.lost} life, {event.life} left."
        case ev.Summoned():
            printed = voice.content.lanes_card[event.card]
            numbers = f"attack {printed.attack}, health {printed.health}"
            it = f"{printed.name} ({', '.join((numbers, *printed.keywords))})"
            return "", f"{voice.does(event.seat, 'summon')} {it} to {event.slot}."
        case ev.Cast():
            spell = voice.content.lanes_card[event.card]
            # The blow that follows names the spell.
            role = "dim" if event.target and spell.effects[0].damage else ""
            owner = event.seat ^ (spell.aim() == "enemy")
            target = f" on {voice.creature(owner, event.target)}" if event.target else ""
            return role, f"{voice.does(event.seat, 'cast')} {spell.name}{target}."
        case ev.BaseHit():
            role = voice.harm(event.seat) if event.lost else ""
            cause = _cause(voice, event.by)
            return role, f"{cause} {_base(voice, event.seat, event, cause)}."
        case ev.Gained():
            gain = f"{voice.does(event.seat, 'gain')} {event.amount} {event.what}"
            return "", f"{gain} from {_cause(voice, event.by)}: now {event.total}."
    return None


def _base(voice: Voice, seat: int, blow: ev.BaseHit | ev.Raided, name: str) -> str:
    whose = voice.whose(seat)
    strips, does, hits = (voice.agreeing(name, verb) for verb in ("strip", "do", "hit"))
    if not blow.lost:
        stripped = f"{strips} {blow.stripped} of {whose} barrier"
        return stripped if blow.stripped else f"{does} no harm"
    hit = f"{hits} {whose} base for {blow.lost}: {blow.life} left"
    return f"{strips} {blow.stripped} barrier and {hit}" if blow.stripped else hit


def _wound(voice: Voice, seat: int, card: str, text: str, damage: int, health: int) -> Span:
    death = "they die" if is_plural(voice.content, voice.name(card)) else "it dies"
    result = f"{health} left" if health else death
    return "" if health else voice.harm(seat), f"{text} for {damage}: {result}."


def _of_creature(voice: Voice, event: Event) -> Span | None:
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
            role = voice.harm(foe) if event.lost else ""
            return role, f"{it}{flight} {_base(voice, foe, event, voice.name(event.card))}."
        case ev.Damaged():
            blow = _cause_does(voice, event.by, f"hit {voice.creature(event.seat, event.card)}")
            return _wound(voice, event.seat, event.card, blow, event.damage, event.health)
        case ev.Changed():
            has = [f"{event.attack} attack", f"{event.health} health"]
            has += [event.keyword] if event.keyword else []
            it = voice.creature(event.seat, event.card)
            now = voice.verb(event.card, f"have {series(has)}")
            return "", f"{it} now {now} ({_cause(voice, event.by)})."
        case ev.Destroyed():
            it = voice.creature(event.seat, event.card)
            return voice.harm(event.seat), _cause_does(voice, event.by, f"destroy {it}.")
        case ev.Died():
            gone = voice.creature_does(event.seat, event.card, f"go from {event.slot}")
            return "dim", f"{gone} to the Abyss."
        case ev.Returned():
            it, origin = voice.creature(event.seat, event.card), event.slot or "the Abyss"
            return "", _cause_does(voice, event.by, f"return {it} from {origin} to hand.")
    return None


def _of_table(voice: Voice, event: Event) -> Span:
    match event:
        case ev.TensionRose():
            limit = voice.content.settings.lanes.tension
            return "warn", _cause_does(
                voice, event.by, f"raise tension to {event.tension} of {limit}."
            )
        case ev.Calamity():
            return "warn", f"Calamity! Every creature takes {event.damage}; tension returns to 0."
    assert isinstance(event, ev.Won)
    return "title", ending(voice, event.seat)
