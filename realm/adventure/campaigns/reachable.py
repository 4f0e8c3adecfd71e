"""Which goals a game can never meet, whatever the player does."""

from collections.abc import Iterator
from typing import Any

from attrs import fields, has

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.heroes.sheet import measure
from realm.adventure.rules.context import Context
from realm.model.checks import finder
from realm.model.content import ADVENTURE_KINDS, ENCOUNTER_KINDS, Content, derived, encounters
from realm.model.rules import Clause, Condition, Effect, options, role_in

# The kinds that count as still to come, however they are come by.
_AT_HAND = tuple(
    kind
    for kind in ADVENTURE_KINDS
    if kind == "monster"
    or kind not in (*ENCOUNTER_KINDS, "hero", "nemesis", "campaign", "difficulty")
)


_written = finder(lambda cls: cls is Effect)


@derived
def _effects_at_hand(content: Content) -> list[Effect]:
    return [effect for kind in _AT_HAND for _, effect in _written(content.table(kind), ())]


def lost_goals(game: BaseAdventure) -> list[Clause]:
    """Goals of this chapter and later ones that nothing left can meet. Doubt counts as hope."""
    state, content = game.state, game.content
    quests, effects = _to_come(game)
    given = {(effect.verb, effect.ref) for effect in effects}
    greats = {key for key, item in content.item.items() if item.great}
    hidden = {
        key
        for key in greats.difference(state.unearthed)
        if ("treasure", "") in given or ("item", key) in given or content.item[key].market
    }
    hidden |= greats & {ware for site in content.site.values() for ware in site.wares}
    hidden |= greats & {card for h in state.heroes for card in h.deck.cards() + h.hand}

    def within_reach(goal: Condition) -> bool:
        word, ref = goal.word, goal.ref
        now = max(measure(game, Context(hero), goal) for hero in game.living())
        room = {
            "done": ref in quests,
            "marked": ("mark", ref) in given,
            "quests": len(quests),
            "treasures": len(hidden),
            "level": len(game.settings.levels.xp) + 1 - now,
            "terrain": ref in {tile.terrain for tile in state.world.tiles}
            or any(each.terrain == ref and each.in_supply() for each in content.region.values()),
        }
        if word not in room or goal.met_by(0):
            return True
        return any(goal.met_by(now + more) for more in range(room[word] + 1))

    chapters = campaign.chapters(game)[state.chapter :]
    goals: list[Clause] = [*state.goals, *(goal for chapter in chapters for goal in chapter.goals)]
    return [goal for goal in goals if not any(map(within_reach, options(goal)))]


def _to_come(game: BaseAdventure) -> tuple[set[str], list[Effect]]:
    """The quests that may yet be done, and the effects that may yet happen."""
    state, content = game.state, game.content
    met = {card for task in state.agenda for card in task.cards}
    dealt = [card for key, card in encounters(content).items() if card.copies or key in met]
    later = campaign.chapters(game)[state.chapter + 1 :]
    at_large = nemesis.at_large(game)
    sources = [
        _effects_at_hand(content),
        [
            found
            for card in dealt
            if card.id not in content.quest
            for _, found in _written(card, ())
        ],
        [content.hero[hero.card] for hero in state.heroes],
        [content.nemesis[key] for chapter in later for key in chapter.nemeses],
        at_large and content.nemesis[at_large.card],
        later,
        state.agenda,
        content.campaign[state.campaign].rules,
        content.difficulty[state.difficulty],
    ]
    # A role is played by something that is in the game already.
    effects = [effect for effect in _effects(sources) if not role_in(effect)]
    waiting = [key for key, q in content.quest.items() if q.board or q.copies or key in met]
    waiting += [*open_quests(game), *(e.ref for e in effects if e.verb == "quest")]
    settled = state.journal.keys() - open_quests(game).keys()
    quests: set[str] = set()
    while waiting:
        if (key := waiting.pop()) not in quests and key not in settled:
            quests.add(key)
            quest = content.quest[key]
            own = quest.reward + quest.penalty
            effects += own
            waiting += [e.ref for e in own if e.verb == "quest"]
            waiting += [quest.next] if quest.next else []
    return quests, effects


def _effects(value: Any) -> Iterator[Effect]:
    if isinstance(value, Effect):
        yield value
    elif isinstance(value, dict):
        yield from _effects(list(value.values()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _effects(part)
    elif has(type(value)):
        yield from _effects([getattr(value, f.name) for f in fields(type(value))])
