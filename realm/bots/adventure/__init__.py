"""The adventure's bots.

`expert` plans the campaign. `greedy` takes the best that it can see from where it stands.
`homebody` is the expert confined to the first ring, a check that the game rewards going out.
`peaceful` never attacks. `seeker` is the expert, after whatever of the story has been seen least.
"""

from collections import Counter

from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import pin
from realm.bots.adventure import features  # noqa: F401
from realm.bots.adventure.answers import answer
from realm.bots.adventure.evaluator import Evaluator, Strategy
from realm.bots.adventure.fighting import approach, fight_move, way_out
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
        # Most moves are blows, which need no other game to be imagined.
        fight = seat.face_up()
        trying = fight and any(move.verb == "try" for move in seat.legal)
        if fight and not trying and (blow := fight_move(fight, seat.legal, usual)):
            return blow
        game = seat.imagine(rng)
        # This copy is the bot's own, and moves are tried only in clones of it.
        pin(game, game.hero)
        strategy = (
            usual._replace(curiosity=seat.curiosity or _everything(game.content))
            if seeks
            else usual
        )
        if battle := game.state.battle:
            chosen = trying and (
                approach(game, battle, seat.legal, strategy)
                or fight_move(fight, seat.legal, strategy)
            )
            return chosen or way_out(game, seat.legal, strategy) or seat.legal[0]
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
