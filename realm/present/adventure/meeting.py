"""The first screen of a meeting with monsters."""

from collections.abc import Sequence

from realm.adventure.approaches.offers import closed, offers
from realm.adventure.approaches.suiting import nemeses
from realm.adventure.base import BaseAdventure
from realm.core.moves import Move
from realm.present.adventure.position import Position
from realm.present.blocks import Block, Prose
from realm.present.fight import odds
from realm.present.fight.position import AUTO, FightPosition
from realm.present.text import headed
from realm.prose.kinds.approaches import defeat_cost
from realm.prose.words import capital

# `moves` makes a sixth.
_MOST_OPTIONS, _MOST_APPROACHES = 5, 3


def options(position: Position, fighting: FightPosition, flights: Sequence[Move]) -> list[Move]:
    """The likeliest approaches, the plans and a flight; then, if there is room, blow by blow."""
    usual = fighting.options(flights)
    moves = (
        usual
        if fighting.fight.round > 1 or fighting.fight.opened
        else _opening(position, fighting, usual, flights)
    )
    # What Enter does is the first option.
    default = fighting.obvious()
    return sorted(moves, key=lambda move: move != default)


def _opening(
    position: Position, fighting: FightPosition, usual: list[Move], flights: Sequence[Move]
) -> list[Move]:
    known = offers(position.game)

    def rank(move: Move) -> tuple[bool, bool, int]:
        offer = known[move.arg]
        named = any(foe in offer.card.monsters for foe in offer.foes)
        return not (named or offer.card.outcome == "steal"), bool(offer.rest), -offer.chance

    tries = sorted(position.moves("try"), key=rank)
    captures = [move for move in tries if known[move.arg].card.outcome == "capture"]
    tries = [move for move in tries if move not in captures]
    plans = [*fighting.plans, *(Move.of("plan", move.arg) for move in captures)]
    room = _MOST_OPTIONS - 1 - len(flights[:1])
    plans = plans[: room - min(len(tries), 2)]
    tries = tries[: min(_MOST_APPROACHES + (not plans), room - len(plans))]
    lead = [AUTO, *tries, *plans]
    spare = [move for move in usual if move.verb not in ("auto", "plan", "flee")]
    spare = spare[: _MOST_OPTIONS - len(lead) - len(flights[:1])]
    if usual[0].verb == "flee":
        return [*tries, *flights[:1], AUTO, *plans, *spare]
    return [*lead, *spare, *flights[:1]]


def stakes(fighting: FightPosition) -> list[Block]:
    """Only where a hero may fall, in packs where a fall is not always death."""
    names, best = fighting.names, fighting.best
    if not (best.hero_death and names.voice.content.defeat):
        return []
    defeat = odds.stake(names, best)
    cost = f"{capital(defeat.fate)}: {defeat_cost(names.voice.content, defeat)}" if defeat else ""
    return [Prose(headed("If you fall", f"{cost or 'death'}.", "warn" if defeat else "bad"))]


def hearings(game: BaseAdventure) -> list[Block]:
    """The odds of being heard by a nemesis, taken apart."""
    battle = game.state.battle
    if not (battle and nemeses(game.content).intersection(foe.card for foe in battle.fight.foes)):
        return []
    from realm.present.adventure.chances import reckoning

    return [
        Prose(headed(one.card.name, reckoning(game, one.hero, one.card, one.foes)))
        for one in offers(game).values()
        if nemeses(game.content).intersection(one.foes) and not (one.card.sure or closed(game, one))
    ]
