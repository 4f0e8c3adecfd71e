"""Lanes cards and objectives in English, worded from their fields."""

from collections.abc import Sequence
from itertools import groupby

from realm.model.lanes import LanesCard, LanesEffect, LanesKeyword, LanesObjective

KEYWORDS: dict[LanesKeyword, str] = {
    "haste": "It may attack on the turn it enters.",
    "flying": "Its attacks pass over a defender, unless that flies too.",
    "breach": "Its attacks ignore the barrier.",
    "riposte": "When attacked it strikes back, even as it dies.",
    "flank": "It may attack down a neighbouring lane.",
    "stalk": "It may attack the enemy in its lane's offensive slot.",
    "shift": "Once a turn, before battle, it may move to any empty slot of yours.",
}

# By `Refused.rule`: templates over its facts.
DECK_FAULTS = {
    "deck_size": "A Lanes deck has exactly {size} cards; this one has {count}.",
    "deck_unknown": "There is no Lanes card called {card}.",
    "deck_single": "A Lanes deck may hold only one {card}; this one has {count}.",
    "deck_copies": "A Lanes deck may hold {most} copies of a card; this one has {count} of {card}.",
    "deck_count": "Lanes is for two players, and {count} decks were brought.",
    "no_decks": "These packs have no legal ready deck for Lanes. Add the tavern pack.",
}

_WHEN = {
    "play": "On entry",
    "death": "On death",
    "raid": "When it hits barrier or base",
    "turn_start": "As your turn starts",
    "turn_end": "As your turn ends",
    "lane_death": "When another dies in its lane",
}
_OBJECTIVE_WHEN = {
    "turn_start": "Start your turn in control of its lane",
    "turn_end": "End your turn in control of its lane",
    "lane_death": "When a creature dies in its lane",
}
_WHOM = {
    "self": "itself",
    "partner": "your other creature in the lane",
    "facing": "each enemy in the lane",
    "enemy": "an enemy",
    "friend": "a creature of yours",
    "enemies": "every enemy",
    "friends": "each of your creatures",
    "all": "every creature",
}
# The same in the few words that fit on the table.
_BRIEF_WHEN = {
    "play": "entry",
    "death": "death",
    "raid": "raid",
    "turn_start": "turn start",
    "turn_end": "turn end",
    "lane_death": "lane death",
}
_BRIEF_WHOM = {
    "self": "itself",
    "partner": "partner",
    "facing": "lane foes",
    "enemy": "a foe",
    "friend": "an ally",
    "enemies": "all foes",
    "friends": "all allies",
    "all": "everyone",
}


def card_text(card: LanesCard) -> list[str]:
    """The card's numbers, then a line for each keyword and effect."""
    kind = f"attack {card.attack}, health {card.health}" if card.health else "spell"
    keywords = map(keyword_text, card.keywords)
    return [f"{price(card)}, {kind}", *keywords, *effect_lines(card)]


def keyword_text(keyword: LanesKeyword) -> str:
    return f"{keyword.title()}: {KEYWORDS[keyword]}"


def price(card: LanesCard) -> str:
    return f"{card.cost} energy" + (f" and {card.ritual} ritual" if card.ritual else "")


def effect_lines(card: LanesCard) -> list[str]:
    lines, picked = [], False
    for effect in card.effects:
        picks = effect.to in ("enemy", "friend")
        body = _body(effect, "that creature" if picks and picked else _WHOM[effect.to or "self"])
        picked = picked or picks
        lead = f"{_WHEN[effect.when]}: " if card.health else ""
        lines.append(lead + body if lead else body[0].upper() + body[1:])
    return lines


def objective_text(objective: LanesObjective) -> list[str]:
    return [
        f"{_OBJECTIVE_WHEN.get(effect.when, 'Never')}: {_body(effect, _WHOM[effect.to or 'self'])}"
        for effect in objective.effects
    ]


def _body(effect: LanesEffect, whom: str) -> str:
    clauses = creature_clauses(effect, whom) + player_clauses(effect)
    condition = "if you control the lane, " if effect.control else ""
    return f"{condition}{', '.join(clauses) or 'nothing'}."


def creature_clauses(effect: LanesEffect, whom: str) -> list[str]:
    """What the effect does to creatures; only the first clause names them."""
    gifts = [
        f"{effect.attack:+} attack" if effect.attack else "",
        f"+{effect.health} health" if effect.health else "",
        (effect.grant or "").title(),
    ]
    templates = [
        (effect.damage, f"{effect.damage} damage to {{}}"),
        (effect.heal, f"heal {{}} by {effect.heal}"),
        (any(gifts), f"give {{}} {' and '.join(filter(None, gifts))}"),
        (effect.destroy, "destroy {}"),
        (effect.recall, "return {} to hand"),
    ]
    used = [template for present, template in templates if present]
    return [template.format("it" if n else whom) for n, template in enumerate(used)]


def player_clauses(effect: LanesEffect) -> list[str]:
    last = "last creature" if effect.exhume == 1 else f"last {effect.exhume} creatures"
    clauses = [
        (effect.strip, f"strip {effect.strip} enemy barrier"),
        (effect.blast, f"{effect.blast} damage to the enemy barrier, then base"),
        (effect.life, f"{'regain' if effect.life > 0 else 'lose'} {abs(effect.life)} life"),
        (effect.barrier, f"gain {effect.barrier} barrier"),
        (effect.ritual, f"gain {effect.ritual} ritual"),
        (effect.energy, f"gain {effect.energy} energy"),
        (effect.draw, "draw a card" if effect.draw == 1 else f"draw {effect.draw} cards"),
        (effect.exhume, f"take back the {last} in your Abyss"),
        (effect.tension, f"add {effect.tension} tension"),
    ]
    return [clause for present, clause in clauses if present]


def brief(effects: Sequence[LanesEffect], *, timed: bool) -> str:
    """Effects in shorthand; `timed` for a creature's, which say when they act."""
    parts = []
    for lead, alike in groupby(effects, lambda effect: _lead(effect, timed)):
        parts.append(lead + ", ".join(map(gist, alike)))
    return "; ".join(parts)


def _lead(effect: LanesEffect, timed: bool) -> str:
    words = [_BRIEF_WHEN[effect.when]] * timed + ["in control"] * effect.control
    return f"{' '.join(words)}: " if words else ""


def gist(effect: LanesEffect) -> str:
    whom = _BRIEF_WHOM[effect.to or "self"]
    gifts = [
        (effect.damage, f"{effect.damage} damage"),
        (effect.heal, f"heal {effect.heal}"),
        (effect.attack or effect.health, f"{effect.attack:+}/{effect.health:+}"),
        (effect.grant, effect.grant or ""),
    ]
    given = ", ".join(text for present, text in gifts if present)
    clauses = [
        (given, given if effect.to == "self" else f"{given} to {whom}"),
        (effect.destroy, f"destroy {whom}"),
        (effect.recall, f"recall {whom}"),
        (effect.strip, f"strip {effect.strip}"),
        (effect.blast, f"blast {effect.blast}"),
        (effect.life, f"{effect.life:+} life"),
        (effect.barrier, f"+{effect.barrier} barrier"),
        (effect.ritual, f"+{effect.ritual} ritual"),
        (effect.energy, f"+{effect.energy} energy"),
        (effect.draw, f"draw {effect.draw}"),
        (effect.exhume, f"exhume {effect.exhume}"),
        (effect.tension, f"+{effect.tension} tension"),
    ]
    return ", ".join(text for present, text in clauses if present)
