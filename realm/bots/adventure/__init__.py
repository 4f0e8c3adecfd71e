"""The adventure's bots.

`expert` plans the campaign. `greedy` takes the best that it can see from where it stands.
`homebody` is the expert confined to the first ring, a check that the game rewards going out.
`peaceful` never attacks. `seeker` is the expert, after whatever of the story has been seen least.
"""

from collections import Counter

from realm.adventure.game import Adventure
from realm.bots.adventure import features  # noqa: F401
from realm.bots.adventure.answers import answer
from realm.bots.adventure.evaluator import Evaluator, Strategy
from realm.bots.adventure.fighting import fight_move
from realm.bots.adventure.free_moves import free_move
from realm.bots.adventure.peaceful import peaceful_move
from realm.bots.adventure.routes import Planner
from realm.bots.adventure.story.curiosity import Curiosity, curiosity
from realm.bots.adventure.worth import WORTHS
from realm.bots.seat import Bot, Seat
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.model.content import Content, derived


@derived
def _everything(content: Content) -> Curiosity:
    return curiosity(content, Counter(), Rng(0))


def _bot(usual: Strategy, seeks: bool = False) -> Bot[Adventure]:
    def move(seat: Seat[Adventure], rng: Rng) -> Move:
        game = seat.imagine(rng)
        strategy = (
            usual._replace(curiosity=seat.curiosity or _everything(game.content))
            if seeks
            else usual
        )
        if game.state.battle:
            return fight_move(game, game.state.battle, seat.legal, strategy)
        evaluator = Evaluator(game, seat.legal, strategy, WORTHS)
        if game.state.agenda[-1].kind != "move":
            return answer(evaluator)
        return free_move(evaluator) or Planner(evaluator).best_move()

    return move


BOTS = {
    "greedy": _bot(Strategy(plans=False)),
    "expert": _bot(Strategy()),
    "homebody": _bot(Strategy(rings=1)),
    "seeker": _bot(Strategy(), seeks=True),
    "peaceful": peaceful_move,
}
