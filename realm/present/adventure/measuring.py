"""Sizes that are measured from the state, as today's numbers."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import sized
from realm.adventure.sieges.regions import contested
from realm.model.characters import STATS
from realm.model.rules import Condition, Effect, Effects, scale_of
from realm.model.vocabulary.scenes import is_secret

# By measure: the effects that move it, besides that of its own name and any on the same card.
_MOVED_BY = {
    "gold": ("pay",),
    "wounds": ("wound", "heal"),
    "health": ("wound", "heal", "hp"),
    "allies": ("ally",),
    **dict.fromkeys((*STATS, "hp"), ("boon", "cure", "trait")),
}
# These may leave more regions to win back.
_WIDENS_WAR = ("seize", "oust")


def measured(
    game: BaseAdventure, hero: Adventurer, effects: Effects, after: Effects = ()
) -> Effects:
    """A size keeps its formula if it is a secret, or if an earlier effect may move its measure."""

    def is_known(effect: Effect, earlier: Effects) -> bool:
        scale = scale_of("hp" if effect.scale == "%" else effect.scale)
        movers = scale.word, *_MOVED_BY.get(scale.word, ())
        return not is_secret(game.content, Condition(scale.word, scale.ref)) and not any(
            each.ref == scale.ref if scale.ref else each.verb in movers for each in earlier
        )

    today = tuple(
        sized(game, hero, each) if each.scale and is_known(each, after + effects[:at]) else each
        for at, each in enumerate(effects)
    )
    return today if any(e.verb in _WIDENS_WAR for e in after + effects) else _winnable(game, today)


def _winnable(game: BaseAdventure, effects: Effects) -> Effects:
    """With no more regions promised than there are to win back."""
    found = []
    for effect in effects:
        if effect.verb != "liberate" or effect.scale:
            found.append(effect)
        elif regions := min(effect.amount, len(contested(game))):
            found.append(evolve(effect, amount=regions))
    return tuple(found)
