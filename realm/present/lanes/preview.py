"""What a move would do, in a few words. A card that would be drawn is never named."""

from collections import Counter

from realm.core.events import Event
from realm.core.moves import Move
from realm.present.lanes.offers import fight, reply
from realm.present.tavern.duels import imagined
from realm.present.tavern.voice import Voice
from realm.prose.words import count, series
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.base import passes_over, rewarding_control
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LANES, SLOT
from realm.tavern.lanes.verbs import ATTACKS, END


def describe(voice: Voice, game: Lanes, move: Move) -> str:
    if move == END:
        return _end(voice, game)
    after = imagined(game)
    phrases = outcome(voice, after.apply(move))
    if move.verb in ("summon", "shift"):
        phrases = [*_post(voice, after, SLOT[move.args[-1]]), *phrases]
    phrases += _control(voice, game, after)
    text = ", ".join(phrases) or "no effect"
    if move.verb == "attack" and game.legal()[0].verb in ("summon", "cast"):
        return f"{text}; no more cards this turn"
    return text


def battle(voice: Voice, game: Lanes) -> str:
    after = imagined(game)
    phrases = ", ".join(outcome(voice, fight(after))) or "no attack is worth making"
    return f"{phrases}; then end" if after.legal() else phrases


def _end(voice: Voice, game: Lanes) -> str:
    ready = {move.arg for move in game.legal() if move.verb == "attack"}
    ending, answer = reply(imagined(game))
    parts = [f"skips {count(len(ready), 'attack')}" if ready else "end your turn"]
    parts += [", ".join(outcome(voice, ending))]
    if threat := _threat(voice, answer):
        parts.append(f"they threaten {threat}")
    return "; ".join(filter(None, parts))


def _threat(voice: Voice, events: list[Event]) -> str:
    stripped, lost, life = _base(events, voice.seat)
    if lost and not life:
        return "to win"
    deaths = [voice.name(e.card) for e in events if isinstance(e, ev.Died) and e.seat == voice.seat]
    losses = [f"{stripped} barrier"] * bool(stripped) + [f"{lost} life"] * bool(lost) + deaths
    return series(losses) if losses else ""


def _post(voice: Voice, game: Lanes, slot: int) -> list[str]:
    """What a creature that has just come to a slot stands against."""
    sides = game.state.sides
    creature, facing = sides[voice.seat].slots[slot], sides[1 - voice.seat].slots[slot ^ 1]
    if creature is None:
        return []
    if slot % 2 == 0:
        if facing is None:
            return [f"guards lane {slot // 2 + 1}"]
        verb = "cannot block flying" if passes_over(facing, creature) else "blocks"
        return [f"{verb} {voice.name(facing.card)}"]
    when = "now" if ATTACKS[slot] in game.legal() else "next turn"
    if facing is None:
        return [f"can hit their base {when}"]
    verb = "fly over" if passes_over(creature, facing) else "hit"
    return [f"can {verb} {voice.name(facing.card)} {when}"]


def _control(voice: Voice, before: Lanes, after: Lanes) -> list[str]:
    phrases = []
    for lane in range(LANES if after.legal() else 0):
        key = before.state.objectives[lane]
        was, now = before.state.controller(lane), after.state.controller(lane)
        if key and key in rewarding_control(before.content) and was != now:
            verb = "takes" if now == voice.seat else "gives up"
            if now is None and was != voice.seat:
                verb = "contests"
            phrases.append(f"{verb} {before.content.lanes_objective[key].name}")
    return phrases


def _base(events: list[Event], seat: int) -> tuple[int, int, int]:
    """The barrier and life that a base loses in all, and the life left after the last blow."""
    stripped = lost = life = 0
    for event in events:
        if (isinstance(event, ev.Raided) and event.seat != seat) or (
            isinstance(event, ev.BaseHit) and event.seat == seat
        ):
            stripped, lost, life = stripped + event.stripped, lost + event.lost, event.life
        elif isinstance(event, ev.Fatigued) and event.seat == seat:
            lost, life = lost + event.lost, event.life
    return stripped, lost, life


def outcome(voice: Voice, events: list[Event]) -> list[str]:
    """The sum of the events: each creature's fate, then the bases, then the counters."""
    if events and isinstance(events[-1], ev.Won):
        return ["you win" if events[-1].seat == voice.seat else "you lose"]
    phrases = _fates(voice, events)
    stripped, lost, life = _base(events, 1 - voice.seat)
    phrases += [f"strips {stripped} barrier"] * bool(stripped)
    phrases += [f"{lost} to the base ({life} left)"] * bool(lost)
    stripped, lost, life = _base(events, voice.seat)
    phrases += [f"you lose {stripped} barrier"] * bool(stripped)
    phrases += [f"you lose {lost} life"] * bool(lost)
    gains: Counter[tuple[bool, str]] = Counter()
    for event in events:
        if isinstance(event, ev.Gained):
            gains[event.seat == voice.seat, event.what] += event.amount
        elif isinstance(event, ev.Drew):
            gains[event.seat == voice.seat, "draw"] += 1
        elif isinstance(event, ev.TensionRose):
            gains[True, "tension"] += 1
    for (own, what), amount in gains.items():
        if what == "draw":
            phrases.append(f"draw {amount}" if own else f"they draw {amount}")
        else:
            phrases.append(f"+{amount} {what}" if own else f"they gain {amount} {what}")
    return phrases + ["calamity"] * any(isinstance(event, ev.Calamity) for event in events)


def _fates(voice: Voice, events: list[Event]) -> list[str]:
    """One phrase for each creature touched: the last thing that happened to it."""
    fates: dict[tuple[int, str], str] = {}
    damage: Counter[tuple[int, str]] = Counter()

    def named(seat: int, card: str) -> str:
        return voice.creature(seat, card) if seat == voice.seat else voice.name(card)

    def wound(seat: int, slot: str, card: str, amount: int, health: int) -> None:
        damage[seat, slot] += amount
        fates[seat, slot] = f"{damage[seat, slot]} to {named(seat, card)} ({health} left)"

    for n, event in enumerate(events):
        match event:
            case ev.Attacked():
                wound(1 - event.seat, event.slot, event.target, event.damage, event.health)
            case ev.Damaged():
                wound(event.seat, event.slot, event.card, event.damage, event.health)
            case ev.Changed():
                now = f"{event.attack}/{event.health} {event.keyword or ''}".strip()
                becomes = voice.verb(event.card, f"become {now}")
                fates[event.seat, event.slot] = f"{named(event.seat, event.card)} {becomes}"
            case ev.Died():
                it = named(event.seat, event.card)
                own = event.seat == voice.seat
                dies = voice.verb(event.card, "die")
                fates[event.seat, event.slot] = f"{it} {dies}" if own else f"kills {it}"
            case ev.Returned():
                it = named(event.seat, event.card)
                returns = voice.verb(event.card, "return to hand")
                fates[event.seat, event.slot or str(n)] = f"{it} {returns}"
    return list(fates.values())
