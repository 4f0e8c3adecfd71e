"""How card players join the turn."""

from attrs import asdict

from realm.adventure.base import BaseAdventure
from realm.adventure.taverns import invitations, opponents, stakes, terms  # noqa: F401
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View


def _view(game: BaseAdventure) -> View:
    seen: View = {}
    taverns, cards = game.state.taverns, game.content.opponent
    if known := dict.fromkeys([*taverns.scores, *taverns.tells]):
        seen["opponents"] = {
            key: {
                **asdict(opponents.score(game, key)),
                "purse": opponents.purse(game, key),
                "leanings": list(cards[key].leanings) if key in taverns.tells else None,
            }
            for key in known
        }
    if game.state.agenda and isinstance(asked := game.task, stakes.Terms):
        seen["stakes"] = {
            "opponent": asked.opponent or None,
            "match": asked.match or None,
            "stake": stakes.stake(game, asked),
            "winnings": stakes.winnings(game, asked),
        }
    return seen


def _verify(game: BaseAdventure) -> None:
    taverns = game.state.taverns
    named = filter(None, [*taverns.purses, taverns.facing])
    game.require_known("opponent", [*taverns.scores, *taverns.tells, *named])
    game.require_known("match", taverns.matches)
    require(set(taverns.by_hand) <= game.state.spare_cards.keys(), "a swap leaves a spare card")


def _refit(game: BaseAdventure) -> None:
    taverns, content = game.state.taverns, game.content
    known = {"", *content.opponent}
    taverns.scores = {key: own for key, own in taverns.scores.items() if key in known}
    taverns.purses = {key: own for key, own in taverns.purses.items() if key in known}
    taverns.matches = {key: own for key, own in taverns.matches.items() if key in content.match}
    taverns.tells = tuple(key for key in taverns.tells if key in known)
    taverns.facing = taverns.facing if taverns.facing in known else ""
    taverns.by_hand = tuple(duel for duel in taverns.by_hand if duel in game.state.spare_cards)


FEATURE = Feature(
    used=lambda content: content.opponent,
    verbs=(invitations.CHALLENGE,),
    dawn=opponents.refill_purses,
    view=_view,
    verify=_verify,
    refit=_refit,
)
