"""Matches, what opponents remember, and cards for the heroes' own decks."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm, Need
from realm.model.vocabulary.scenes import REWARDS
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_WHO, _WORLD = "opponent", ("world",)
_MOST_CARDS = 10
_LANES = Need("Lanes deck", "the pack a [lanes_deck.ID]", lambda c: c.lanes_deck)
_HORDE = Need("Horde deck", "the pack a [horde_deck.ID]", lambda c: c.horde_deck)
_BY_LOT = "Each is the best for the heroes' deck of a few that are drawn by lot."
_SORTED = "It goes into the heroes' deck if it is better than a card there."

TRIGGERS |= {
    "cards_won": Trigger(
        _WORLD, "When the hero has beaten an opponent at cards.",
        "on beating somebody at cards", about=_WHO,
    ),
    "cards_lost": Trigger(
        _WORLD, "When the hero has lost to an opponent at cards.",
        "on losing to somebody at cards", about=_WHO,
    ),
}  # fmt: skip

CONDITIONS["world"] |= {
    "beaten": ConditionTerm(
        "The heroes have beaten this opponent at cards.",
        ("once you beat {name} at cards", "until you beat {name} at cards"), _WHO,
        possible=lambda _, reach, key: reach.brings(_WHO, key),
    ),
    "wins": ConditionTerm(
        "Games won against this opponent.", "with {bound} win{s} against {name}", _WHO
    ),
    "losses": ConditionTerm(
        "Games lost to this opponent.", "with {bound} game{s} lost to {name}", _WHO
    ),
    "won_last": ConditionTerm(
        "The heroes won their last game with this opponent.",
        ("if you won your last game with {name}", "unless you won your last game with {name}"),
        _WHO,
    ),
    "lost_last": ConditionTerm(
        "The heroes lost their last game with this opponent.",
        ("if you lost your last game with {name}", "unless you lost your last game with {name}"),
        _WHO,
    ),
    "purse": ConditionTerm(
        "The gold in this opponent's purse.", "while {name} has {bound} gold", _WHO
    ),
    "knows_tell": ConditionTerm(
        "The heroes know this opponent's leanings.",
        ("once you know how {name} plays", "until you know how {name} plays"), _WHO,
    ),
    "champions": ConditionTerm(
        "Champions of settlements who have been beaten.", "with {bound} champion{s} beaten",
        most=lambda content, _: sum(bool(each.champion) for each in content.opponent.values()),
    ),
    "won": ConditionTerm(
        "This match has been won.", ("once you win {name}", "until you win {name}"), "match",
        possible=lambda _, reach, key: reach.brings("match", key),
    ),
}  # fmt: skip

EFFECTS["world"] |= {
    "play": EffectTerm(
        "play {name}",
        "It shows the stakes, and the player plays or declines. In the `do` of an approach, the "
        "approach succeeds only if the match is won.", "match",
    ),
    "tell": EffectTerm("learn how {name} plays", "Their leanings become known.", _WHO, takes=True),
    "lanes_card": EffectTerm("gain the Lanes card {name}", _SORTED, "lanes_card", needs=_LANES),
    "horde_card": EffectTerm("gain the Horde card {name}", _SORTED, "horde_monster", needs=_HORDE),
    "lanes_cards": EffectTerm(
        "gain {n} Lanes card{s}", _BY_LOT, number=True, most=_MOST_CARDS, needs=_LANES,
    ),
    "horde_cards": EffectTerm(
        "gain {n} Horde card{s}", _BY_LOT, number=True, most=_MOST_CARDS, needs=_HORDE,
    ),
}  # fmt: skip

REWARDS |= {"tell", "lanes_card", "horde_card", "lanes_cards", "horde_cards"}
