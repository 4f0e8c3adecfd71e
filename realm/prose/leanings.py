"""Each leaning, as it shows in each game."""

from realm.model.taverns import Opponent
from realm.prose.words import capital

_HABITS = {
    ("lanes", "hasty"): "never puts a creature in defence, so nothing blocks your attackers",
    ("lanes", "timid"): "summons no attacker until two defenders stand, so each kill buys time",
    ("lanes", "hoarding"): "always keeps four cards in hand, so soon plays only one a turn",
    ("lanes", "stubborn"): "summons nowhere else until lane {lane} is full, so a kill there ties "
    "them down",
    ("horde", "hasty"): "only attacks, and never interrupts, so your biggest blows always land",
    ("horde", "timid"): "never attacks with a monster that is at half health or less",
    ("horde", "hoarding"): "never spends a monster's PP below half, so fear no costly move",
    ("horde", "stubborn"): "aims at column {lane} whenever possible, and defends no other",
    ("atlantis", "hasty"): "plays each diamond at once, needed or not, and so keeps none back",
    ("atlantis", "timid"): "never counters, so any diamond of yours is safe",
    ("atlantis", "hoarding"): "never counters with a ten or better, so even your nines are safe",
    ("atlantis", "stubborn"): "counters whatever they can, so a low card draws out a good one",
    ("gambit", "hasty"): "takes the cheapest line whatever it leaves, so sets a soft limit",
    ("gambit", "timid"): "never casts on the middle row, so sets a soft limit",
    ("gambit", "hoarding"): "holds every ace as long as possible, so sets a soft limit",
    ("gambit", "stubborn"): "casts the first two spells on row {lane}, so sets a soft limit",
}


def leanings_text(card: Opponent, game: str) -> list[str]:
    """A sentence for each."""
    return [
        f"{capital(leaning)}: {habit.format(lane=card.lane)}."
        for leaning in card.leanings
        if (habit := _HABITS.get((game, leaning)))
    ]
