"""A bot that makes no plans still reads what the journal says to do next."""

from collections.abc import Iterator

from realm.adventure.fights.muster import recruit_foes
from realm.adventure.sieges import lieutenants, milestones
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.evaluator import Evaluator
from realm.core.moves import Move

# As much as it takes for such a bot to look beyond the next few steps.
_TOLD = 300.0
_MARGIN = 3


def _leads(evaluator: Evaluator) -> Iterator[Aim]:
    if evaluator.strategy.plans:
        return
    game, hero = evaluator.game, evaluator.hero
    for lead in milestones.leads(game):
        if game.danger(lead.place) > 2 * hero.level + 3:
            continue
        if lead.kind == "quest":
            yield Aim(lead.place, _TOLD)
            continue
        den = lieutenants.den_of(game, lead.card)
        foes = tuple(recruit_foes(game, [hero], den.foes, den))
        duel = evaluator.sparring.duel(foes)
        if duel.won and duel.wounds + _MARGIN < evaluator.hp:
            yield Aim(lead.place, _TOLD, Move.of("raid", lead.card), duel.wounds + _MARGIN)


AIMS.append(_leads)
