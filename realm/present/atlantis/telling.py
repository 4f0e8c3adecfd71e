"""Events as sentences."""

from realm.core.events import Event
from realm.present.tavern import suits
from realm.present.tavern.voice import Voice
from realm.prose.words import capital
from realm.tavern.atlantis import events as ev
from realm.terminal.text import Line, Screen, Span

ACTIVATIONS = {"D": "recharge", "S": "bomb", "H": "build", "C": "vision"}
_FIZZLES = {
    "S": "There is no unoccupied card to bomb.",
    "H": "No card can be laid.",
    "C": "There is no face-down card to look at.",
}


def tell(voice: Voice, event: Event, screen: Screen) -> list[Line]:
    style, text = _sentence(voice, event, screen)
    return [[(style, capital(text))]] if text else []


def _sentence(voice: Voice, event: Event, screen: Screen) -> Span:
    does = voice.does

    def name(card: str) -> str:
        return suits.the(card, screen)

    match event:
        case ev.Dealt():
            return "", (
                "You are stranded in Atlantis on a failing battery. Every turn drains 1 power, "
                "and the last player with any wins. Diamonds recharge you, unless a rival counters "
                f"with a higher card. {does(event.first, 'go')} first."
            )
        case ev.TurnBegan():
            whose = "your" if (player := voice.player(event.seat)) == "You" else f"{player}'s"
            return "title", f"{whose} turn: power falls to {event.power}."
        case ev.Out():
            style = "bad" if event.seat == voice.seat else "good"
            return style, f"{does(event.seat, 'drop')} out with a dead battery."
        case ev.Drew() if event.card:
            return "", f"{does(event.seat, 'draw')} {name(event.card)}."
        case ev.Drew():
            # The drawing counts a rival's cards.
            return "", f"{does(event.seat, 'draw')} a card." * screen.plain
        case ev.Placed():
            return "dim", f"{does(event.seat, 'lay')} a card face down on {event.square}."
        case ev.Moved():
            step = f"{does(event.seat, 'move')} to {event.square}, down to {event.power} power"
            return "", f"{step}. It is {name(event.card)} ({ACTIVATIONS[event.card[-1]]})."
        case ev.Paid():
            bonus = ", so the square activates twice" * event.doubled
            return "", f"{does(event.seat, 'pay')} {name(event.card)}{bonus}."
        case ev.Played():
            suit = ACTIVATIONS[event.card[-1]]
            return "", f"{does(event.seat, 'play')} {name(event.card)} ({suit})."
        case ev.Countered():
            cards = f"{name(event.beneath)} with {name(event.card)}"
            return "warn", f"{does(event.seat, 'counter')} {cards}."
        case ev.Settled():
            return "", f"{name(event.card)} {'stands' if event.stands else 'is cancelled'}."
        case ev.Recharged() if not event.gained:
            return "dim", f"{voice.whose(event.seat)} battery is already full."
        case ev.Recharged():
            style = "good" if event.seat == voice.seat else "warn"
            return style, f"{does(event.seat, 'gain')} {event.gained} power, to {event.power}."
        case ev.Bombed():
            card = name(event.card) if event.card else "the face-down card"
            return "", f"{does(event.seat, 'bomb')} {card} on {event.square}."
        case ev.Looked():
            found = f": it is {name(event.card)}" if event.card else ""
            return "", f"{does(event.seat, 'look')} at {event.square}{found}."
        case ev.Revealed():
            return "", f"{does(event.seat, 'turn')} up {name(event.card)} on {event.square}."
        case ev.Fizzled():
            return "dim", _FIZZLES[event.suit]
    assert isinstance(event, ev.Won)
    return "title", f"{does(event.seat, 'outlast')} everyone in Atlantis."
