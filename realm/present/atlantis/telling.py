"""Events as sentences."""

from realm.core.events import Event
from realm.present.tavern.suits import face, sentence, the
from realm.present.tavern.voice import Voice
from realm.present.text import Text, styled
from realm.prose.words import capital
from realm.tavern.atlantis import events as ev

ACTIVATIONS = {"D": "recharge", "S": "bomb", "H": "build", "C": "vision"}
_FIZZLES = {
    "S": "There is no unoccupied card to bomb.",
    "H": "No card can be laid.",
    "C": "There is no face-down card to look at.",
}


def tell(voice: Voice, event: Event) -> Text:
    does = voice.does
    match event:
        case ev.Dealt():
            return (
                "You are stranded in Atlantis on a failing battery. Every turn drains 1 power, "
                "and the last player with any wins. Diamonds recharge you, unless a rival counters "
                f"with a higher card. {does(event.first, 'go')} first."
            )
        case ev.TurnBegan():
            whose = "Your" if (player := voice.player(event.seat)) == "You" else f"{player}'s"
            return styled("title", f"{whose} turn: power falls to {event.power}.")
        case ev.Plagued():
            loss = f"lose {event.lost} power to the plague for not moving: {event.power} left."
            return styled(voice.harm(event.seat), does(event.seat, loss))
        case ev.Out():
            out = does(event.seat, "drop out with a dead battery.")
            return styled(voice.harm(event.seat), out)
        case ev.Drew() if event.card:
            return sentence("", does(event.seat, "draw "), the(event.card), ".")
        case ev.Drew():
            return styled("dim", does(event.seat, "draw a card."))
        case ev.Placed():
            return styled("dim", does(event.seat, f"lay a card face down on {event.square}."))
        case ev.Moved():
            cost = " for free" if event.free else f", down to {event.power} power"
            step = does(event.seat, f"move to {event.square}{cost}. It is ")
            return sentence("", step, the(event.card), f" ({ACTIVATIONS[event.card[-1]]}).")
        case ev.Paid():
            bonus = ", so the square activates twice" * event.doubled
            return sentence("", does(event.seat, "pay "), the(event.card), f"{bonus}.")
        case ev.Played():
            suit = ACTIVATIONS[event.card[-1]]
            return sentence("", does(event.seat, "play "), the(event.card), f" ({suit}).")
        case ev.Countered():
            cards = the(event.beneath), " with ", the(event.card)
            return sentence("warn", does(event.seat, "counter "), *cards, ".")
        case ev.Settled():
            fate = " stands." if event.stands else " is cancelled."
            return sentence("", "The ", face(event.card), fate)
        case ev.Recharged() if not event.gained:
            return styled("dim", capital(f"{voice.whose(event.seat)} battery is already full."))
        case ev.Recharged():
            role = "good" if event.seat == voice.seat else "warn"
            return styled(role, does(event.seat, f"gain {event.gained} power, to {event.power}."))
        case ev.Bombed():
            card = the(event.card) if event.card else "the face-down card"
            return sentence("", does(event.seat, "bomb "), card, f" on {event.square}.")
        case ev.Looked():
            found = (": it is ", the(event.card)) if event.card else ()
            return sentence("", does(event.seat, f"look at {event.square}"), *found, ".")
        case ev.Revealed():
            turns = does(event.seat, "turn up ")
            return sentence("", turns, the(event.card), f" on {event.square}.")
        case ev.Fizzled():
            return styled("dim", _FIZZLES[event.suit])
    assert isinstance(event, ev.Won)
    return styled("title", does(event.seat, "outlast everyone in Atlantis."))
