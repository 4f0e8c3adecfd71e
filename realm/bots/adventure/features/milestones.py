"""A bot that makes no plans still reads what the journal says to do next."""

from collections.abc import Iterator

from realm.adventure.sieges import milestones
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.evaluator import Evaluator

# As much as it takes for such a bot to look beyond the next few steps.
_TOLD = 300.0


def _leads(evaluator: Evaluator) -> Iterator[Aim]:
    if evaluator.strategy.plans:
        return
    game, level = evaluator.game, evaluator.hero.level
    for lead in milestones.leads(game):
        if game.danger(lead.place) <= 2 * level + 3:
            yield Aim(lead.place, _TOLD)


AIMS.append(_leads)
