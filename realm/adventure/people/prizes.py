"""What a rival may take: never anything that a story or a goal could hang on."""

from collections.abc import Iterator
from typing import Literal

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, quests
from realm.model.characters import STATS
from realm.model.checks import finder
from realm.model.content import ADVENTURE_KINDS, Content, derived
from realm.model.rules import AnyOf, Condition, Effect, Effects, leaves

Prize = tuple[Literal["site", "quest"], str, str]

# Effects that are only a gain. Any other may be a step in a story.
_PLAIN = {
    "gold", "fame", "notoriety", "standing", "xp", "heal", "hp", "find", "draft", "treasure",
    "item", "spell", "boon", "cure", "recharge", "discovery", "rumour", "survey", "lore", "tale",
    "regard", *STATS,
}  # fmt: skip
# By goal: the effects that bring it nearer, of which a game has only so many.
_SCARCE = {"treasures": ("treasure", "item"), "discoveries": ("discovery",)}


@derived
def _storied(content: Content) -> set[str]:
    """The ids that any condition tests, any scene is about, or any effect asks for."""
    find = finder(lambda cls: cls in (Condition, AnyOf, Effect))
    found = {scene.about for scene in content.scene.values() if scene.about}
    for kind in ADVENTURE_KINDS:
        for entry in content.table(kind).values():
            for _, phrase in find(entry, ()):
                if not isinstance(phrase, Effect):
                    found.update(condition.ref for condition in leaves([phrase]))
                elif phrase.verb in ("give", "finish"):
                    found.add(phrase.ref)
    return found - {""}


def lying(game: BaseAdventure) -> Iterator[Prize]:
    """Guarded hoards, and quests with a place that no hero has in hand."""
    for place, dens in game.state.dens.items():
        for den in dens:
            if den.kind == "site" and game.content.site[den.card].hoard:
                yield "site", den.card, place
    for key, entry in quests.open_quests(game).items():
        if entry.place and not quests.bearer(game, key):
            yield "quest", key, entry.place


def can_be_spared(game: BaseAdventure, prize: Prize) -> bool:
    (kind, card, place), state, content = prize, game.state, game.content
    chapters = campaign.chapters(game)[state.chapter :]
    goals = leaves([*state.goals, *(goal for chapter in chapters for goal in chapter.goals)])
    words, named = {goal.word for goal in goals}, {goal.ref for goal in goals}
    foes = [foe for den in state.dens.get(place, ()) if den.card == card for foe in den.foes]
    effects: Effects = tuple(effect for foe in foes for effect in content.monster[foe].reward)
    if kind == "site":
        effects += content.site[card].hoard
    elif "quests" in words or content.quest[card].next:
        return False
    else:
        effects += content.quest[card].reward + content.quest[card].penalty
    scarce = {verb for word in words for verb in _SCARCE.get(word, ())}
    storied = _storied(content)
    return not (card in storied or named.intersection(foes)) and all(
        effect.verb in _PLAIN - scarce
        and (effect.verb not in ("item", "spell", "boon", "tale") or effect.ref not in storied)
        for effect in effects
    )
