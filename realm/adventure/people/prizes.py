"""What a rival may take: never anything that victory could hang on."""

from collections.abc import Iterator
from typing import Literal

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, quests
from realm.adventure.heroes.sheet import measure
from realm.adventure.rules.context import Context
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
# Goals that any source will meet. Any other goal, or none, means that a story wins the game.
_TALLIES = {"fame", "notoriety", "gold", "level", "kills", "quests", "treasures", "discoveries"}
# Other sources that must be left, beyond what a goal still needs.
_MARGIN = 2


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


def _yields(content: Content, effects: Effects, goal: str) -> bool:
    if goal == "discoveries":
        return any(effect.verb == "discovery" for effect in effects)
    return goal == "treasures" and any(
        effect.verb == "treasure" or (effect.verb == "item" and content.item[effect.ref].great)
        for effect in effects
    )


def _leaves_enough(game: BaseAdventure, prize: Prize, effects: Effects, goal: Condition) -> bool:
    state, content = game.state, game.content
    have = measure(game, Context(game.living()[0]), goal)
    if goal.word == "quests" and prize[0] == "quest":
        others = sum(q.board and q.id not in state.journal for q in content.quest.values())
    elif _yields(content, effects, goal.word):
        sites = [each[1] for each in lying(game) if each != prize] + state.encounters.cards()
        hoards = (content.site[key].hoard for key in sites if key in content.site)
        others = sum(_yields(content, hoard, goal.word) for hoard in hoards)
    else:
        return True
    return goal.met_by(have + max(0, others - _MARGIN))


def can_be_spared(game: BaseAdventure, prize: Prize) -> bool:
    (kind, card, place), state, content = prize, game.state, game.content
    chapters = campaign.chapters(game)[state.chapter :]
    goals = leaves([*state.goals, *(goal for chapter in chapters for goal in chapter.goals)])
    foes = [foe for den in state.dens.get(place, ()) if den.card == card for foe in den.foes]
    effects: Effects = tuple(effect for foe in foes for effect in content.monster[foe].reward)
    if kind == "site":
        effects += content.site[card].hoard
    elif content.quest[card].next:
        return False
    else:
        effects += content.quest[card].reward + content.quest[card].penalty
    if any(effect.verb not in _PLAIN for effect in effects):
        return False
    plainly_won = goals or any(chapter.nemeses for chapter in chapters)
    if not plainly_won or any(goal.word not in _TALLIES for goal in goals):
        gifts = [e.ref for e in effects if e.verb not in ("standing", "regard")]
        if _storied(content).intersection([card, *foes, *gifts]):
            return False
    return all(_leaves_enough(game, prize, effects, goal) for goal in goals)
