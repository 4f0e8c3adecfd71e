"""Each leaning, as it shows in each game, and what to do about it."""

from realm.model.taverns import CHEAP, FULL_HAND, LOW_HP, LOW_POWER, SPARED_POWER, Opponent
from realm.prose.words import capital

_HABITS = {
    ("lanes", "hasty"): "rushes to attack without playing a card if you have two defenders. Keep "
    "two standing",
    ("lanes", "timid"): "never attacks a creature, however weak. Put a defender in front of each "
    "attacker",
    ("lanes", "hoarding"): f"plays no card that costs over {CHEAP} while you hold {FULL_HAND} or "
    f"more. End each turn with {FULL_HAND} in hand",
    ("lanes", "stubborn"): "summons only in lane {lane} while you have a defender there. Keep a "
    "creature in d{lane}",
    ("horde", "hasty"): "ends the turn after one move if every column is hurt. Wound them all "
    "before you kill any",
    ("horde", "timid"): f"never attacks with a monster that has {LOW_HP} HP or less. Leave those "
    "standing, and hit the others",
    ("horde", "hoarding"): "never attacks with a level 3 monster until it is hurt. Leave those "
    "untouched, and hit the others",
    ("horde", "stubborn"): f"while column {{column}} has {LOW_HP} HP or less, attacks with no "
    "other. Bring it that low, and then hit the others",
    ("atlantis", "hasty"): "plays each diamond at once, and counters nothing in your turn once you "
    "have moved. Move first, then play your diamonds",
    ("atlantis", "timid"): f"never counters while you have {SPARED_POWER} power or less. Keep your "
    "diamonds until then",
    ("atlantis", "hoarding"): f"when down to {LOW_POWER} power, counters nothing in your turn. "
    "Keep your diamonds until then, if you can",
    ("atlantis", "stubborn"): "counters whatever they can. Draw out their cards with a low one of "
    "another suit before you play a diamond",
    ("gambit", "hasty"): "takes the cheapest line whatever it leaves, so sets a soft limit",
    ("gambit", "timid"): "never casts on the middle row, so sets a soft limit",
    ("gambit", "hoarding"): "holds every ace as long as possible, so sets a soft limit",
    ("gambit", "stubborn"): "casts the first two spells on row {lane}, so sets a soft limit",
}


def leanings_text(card: Opponent, game: str) -> list[str]:
    """A sentence for each."""
    # A new game's first prompt does without the tavern's games.
    from realm.tavern.horde.cards import ENEMY

    return [
        f"{capital(leaning)}: {habit.format(lane=card.lane, column=ENEMY[card.lane - 1])}."
        for leaning in card.leanings
        if (habit := _HABITS.get((game, leaning)))
    ]
