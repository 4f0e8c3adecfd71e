"""What a move would do, and which moves are worth offering. Both work on an imagined game."""

from itertools import takewhile

from realm.bots.horde import Trials
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.tavern.duels import firsts, imagined
from realm.present.tavern.voice import Voice
from realm.prose.horde import action_name
from realm.prose.words import series
from realm.tavern.horde import events as ev
from realm.tavern.horde.cards import ENEMY
from realm.tavern.horde.game import Horde
from realm.tavern.horde.verbs import ALLOW, END

OFFERED = 5
_RISKS = {
    "dodge": "may be dodged",
    "meat_shield": "may be guarded",
    "counter_attack": "may be countered",
    "evolution": "may be cancelled",
}


def shortlist(game: Horde) -> list[Move]:
    """Each column's best move, then other moves that gain something, then other targets."""
    legal = game.legal()
    if len(legal) < 2:
        return legal
    guess, trials = imagined(game), Trials()
    gains = {move: trials.gain(guess, move, answered=True) for move in legal}
    ranked = sorted(legal, key=lambda move: (-gains[move], _target_hp(game, move)))
    if game.choosing():
        return ranked[:OFFERED]
    idle = legal[-1]
    moves = [move for move in ranked if move != idle]
    gainful = moves
    if idle == END:
        moves = [move for move in moves if not _wasteful(guess, move)]
        gainful = [move for move in moves if gains[move] > gains[idle]]
    varied = firsts(moves, lambda move: move.arg) + firsts(gainful, lambda move: move.args[:2])
    picked = list(dict.fromkeys(varied + gainful))
    if idle == ALLOW or len(picked) < OFFERED:
        picked.insert(min(len(picked), OFFERED - 1), idle)
    return sorted(picked[:OFFERED], key=lambda move: (-gains[move], move != idle))


def _target_hp(game: Horde, move: Move) -> int:
    """Of equal blows, one at the weakest enemy brings a kill nearest. 0 if it has no such aim."""
    enemies = dict(zip(ENEMY, game.state.sides[1 - game.seat()].slots, strict=False))
    target = enemies.get(move.args[-1]) if move.args else None
    return target.hp if target else 0


def _wasteful(game: Horde, move: Move) -> bool:
    """Whether the move heals or gifts only monsters that need nothing."""
    events = game.clone().apply(move)
    amounts = [event.amount for event in events if isinstance(event, ev.Healed | ev.Gifted)]
    return bool(amounts) and not any(amounts)


def harmless(game: Horde) -> bool:
    """Whether the waiting attack would leave all of its targets alive."""
    events = imagined(game).apply(ALLOW)
    return not any(isinstance(event, ev.Left) for event in events)


def describe(voice: Voice, game: Horde, move: Move) -> str:
    if move == END:
        return "end your turn; the columns that have not moved pass"
    after, guessed = imagined(game), set[tuple[int, int]]()
    events = _unanswered(after, move)
    cost = "".join(f"; {used.pp} PP" for used in events if isinstance(used, ev.Used) and used.pp)
    phrases = _phrases(voice, events, guessed)
    hits = [event for event in events if isinstance(event, ev.Hit)]
    if len(phrases) == len(hits) == len(game.state.sides[voice.seat].slots) > 2:
        phrases = _sweep(voice, hits) or phrases
    if after.state.sides[voice.seat].trades == game.cards.settings.trades > 0:
        cost += "; your last trade" * any(isinstance(event, ev.Traded) for event in events)
    if (play := after.choosing()) and play.seat == voice.seat:
        action = action_name(after.move_of(play).actions[play.step])
        events = [] if guessed or action == "trap" else _unanswered(after, Trials().best(after))
        example = ", ".join(_phrases(voice, events, guessed))
        phrases.append(f"then e.g. {example}" if example else f"then {action}")
    return (", ".join(phrases) or "no effect") + cost + _risk(game, move)


def _risk(game: Horde, move: Move) -> str:
    """The interrupt that the enemy would do best to answer with."""
    after = imagined(game)
    after.apply(move)
    if not after.state.attack or after.state.active != game.seat():
        return ""
    events = after.apply(Trials().best(after))
    return "".join(f"; {_RISKS[e.action]}" for e in events if isinstance(e, ev.Answered))


def _sweep(voice: Voice, hits: list[ev.Hit]) -> list[str]:
    """A blow at every column, told once so that it fits on a row."""
    if len({(hit.seat, hit.column) for hit in hits}) < len(hits) or any(h.counter for h in hits):
        return []
    damage = [str(hit.damage) for hit in hits]
    blows = f"{damage[0] if len(set(damage)) == 1 else '/'.join(damage)} to all"
    if killed := [voice.name(hit.card) for hit in hits if not hit.hp]:
        return [f"{blows} (kills {series(killed)})"]
    return [f"{blows} ({'/'.join(str(hit.hp) for hit in hits)} left)"]


def _unanswered(game: Horde, move: Move) -> list[Event]:
    """Play a move that the enemy does not interrupt; its events, up to the end of the turn."""
    seat = game.seat()
    events = game.apply(move)
    while game.state.attack and game.seat() != seat:
        events += game.apply(ALLOW)
    return list(takewhile(lambda event: not isinstance(event, ev.TurnBegan), events))


def _phrases(voice: Voice, events: list[Event], guessed: set[tuple[int, int]]) -> list[str]:
    """What was drawn is only a guess, so its slot joins `guessed` and is spoken of no more."""
    phrases: list[str] = []
    for before, event in zip([None, *events], events, strict=False):
        if isinstance(event, ev.Entered):
            if event.origin == "draw":
                guessed.add((event.seat, event.column))
            elif isinstance(before, ev.Left) and (event.seat, event.column) not in guessed:
                replaces = voice.verb(event.card, f"replace {voice.name(before.card)}")
                phrases[-1] = f"{voice.name(event.card)} {replaces}"
        elif isinstance(event, ev.MonsterEvent):
            if (event.seat, event.column) not in guessed:
                phrases.append(_phrase(voice, event))
        elif not guessed:
            phrases.append(_outcome(voice, event))
    return list(filter(None, phrases))


def _outcome(voice: Voice, event: Event) -> str:
    if isinstance(event, ev.Traded):
        return f"trade {voice.name(event.gave)} for {voice.name(event.took)}"
    if isinstance(event, ev.Ended):
        return {None: "a draw", voice.seat: "you win"}.get(event.winner, "you lose")
    return ""


def _phrase(voice: Voice, event: ev.MonsterEvent) -> str:
    name = voice.name(event.card)
    match event:
        case ev.Hit():
            result = f"{event.hp} left" if event.hp else "kills"
            return f"{event.damage} to {name} ({result})"
        case ev.Absorbed():
            return f"{name} " + "lose{s} {its} shield".format(**voice.forms(name))
        case ev.Answered() if event.action in ("dodge", "evolution"):
            dodges = voice.verb(event.card, "dodge")
            return f"{name} {dodges}" if event.action == "dodge" else "no damage"
        case ev.Healed() if event.amount:
            return f"{name} +{event.amount} HP"
        case ev.Gifted() if event.amount:
            return f"{name} +{event.amount} PP"
        case ev.PoweredUp():
            return f"{name} to {event.atk} ATK"
        case ev.Shielded():
            return f"shield {name}"
        case ev.TrapRolled():
            settings = voice.content.settings.horde
            faces = max(0, settings.trap_die - settings.trap_roll + 1)
            return f"{faces} in {settings.trap_die} to trap {name}"
        case ev.Left() if event.fate != "destroyed":
            verb = {"blown_up": "destroy", "discarded": "discard", "shuffled": "shuffle away"}
            return f"{verb[event.fate]} {name}"
    return ""
