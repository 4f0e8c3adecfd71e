"""Each leaning, as it shows in each game."""

from realm.model.taverns import Opponent
from realm.prose.words import capital

_HABITS = {
    ("lanes", "hasty"): "never puts a creature in defence, so every attacker of yours gets through",
    ("lanes", "timid"): "summons no attacker until two defenders stand, so keep killing those",
    ("lanes", "hoarding"): "always keeps four cards in hand, so trade cards and run them dry",
    ("lanes", "stubborn"): "summons nowhere else until lane {lane} is full, so use the other two",
    ("horde", "hasty"): "only attacks, and never interrupts, so your biggest blows always land",
    ("horde", "timid"): "never attacks with a monster at half health, so wound all and kill none",
    ("horde", "hoarding"): "never spends a monster's PP below half, so fear no costly move",
    ("horde", "stubborn"): "aims at your column {lane} whenever possible, so heal and shield that",
    ("atlantis", "hasty"): "plays each diamond at once, needed or not, so save your counters",
    ("atlantis", "timid"): "never counters, so play your diamonds late and your low cards freely",
    ("atlantis", "hoarding"): "never counters with a ten or better, so a nine is as good as a king",
    ("atlantis", "stubborn"): "never moves, so lives on diamonds from hand: counter those",
    (
        "gambit",
        "hasty",
    ): "takes the cheapest line whatever it leaves, so sets a soft limit",
    ("gambit", "timid"): "casts only on rows, so sets a soft limit",
    ("gambit", "hoarding"): "keeps one spell back to the very end, so sets a soft limit",
    ("gambit", "stubborn"): "casts every third spell on row {lane}, so sets a soft limit",
}


def leanings_text(card: Opponent, game: str) -> list[str]:
    """A sentence for each."""
    return [
        f"{capital(leaning)}: {habit.format(lane=card.lane)}."
        for leaning in card.leanings
        if (habit := _HABITS.get((game, leaning)))
    ]
