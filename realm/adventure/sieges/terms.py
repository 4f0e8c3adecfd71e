"""The effects and conditions of the war with the nemesis."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.sieges import finale, lieutenants, milestones, regions, ways
from realm.adventure.sieges.sending import send
from realm.model.rules import Effect


def _slain(game: BaseAdventure, _context: Context, key: str) -> bool:
    return any(annal.kind == "nemesis" and annal.card == key for annal in game.state.annals)


def _ended(game: BaseAdventure, context: Context, key: str) -> bool:
    settled = (game.content.way[way].nemesis for way in game.state.war.settled)
    return key in settled or _slain(game, context, key)


def _menace(game: BaseAdventure, _context: Context, key: str) -> bool:
    return bool((foe := nemesis.at_large(game)) and foe.card == key)


def _goals_left(game: BaseAdventure, _context: Context, _: str) -> int:
    unmet = sum(not milestones.is_met(game, goal) for goal in campaign.divided_goals(game))
    return len(milestones.pending(game)) + unmet


MEASURES.update(
    goals_left=_goals_left,
    pending=lambda game, _context, key: any(each.id == key for each in milestones.pending(game)),
    menace=_menace,
    ended=_ended,
    slain=_slain,
    settled=lambda game, _context, way: way in game.state.war.settled,
    clued=lambda game, _context, way: way in game.state.war.clues,
    ready=lambda game, context, way: not ways.lacking(game, context, game.content.way[way]),
    held=lambda game, context, _: regions.is_held(game, context.place),
    seized=lambda game, _context, _: len(game.state.war.held),
    freed=lambda game, _context, _: game.state.war.freed,
    abroad=lambda game, _context, key: key in game.state.war.posts,
    ousted=lambda game, _context, key: key in game.state.war.ousted,
    last_stand=lambda game, _context, _: finale.has_come(game),
)


@declare("seize", steps=30, tried=False, hostile=True)
def _seize(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    if effect.amount > 0 and regions.creatures(game) and nemesis.found_lair(game):
        regions.threaten(game, effect.amount)


@declare(
    "liberate", steps=30, needless=when(lambda b, _: not regions.contested(b.game), "no_change")
)
def _liberate(game: BaseAdventure, context: Context, effect: Effect) -> None:
    regions.liberate(game, context.hero, max(0, effect.amount))


@declare("send", steps=100, tried=False, hostile=True)
def _send(game: BaseAdventure, context: Context, effect: Effect) -> None:
    send(game, context, effect.ref)


@declare(
    "oust", steps=30, tried=False,
    needless=when(lambda b, e: e.ref not in b.game.state.war.posts, "no_change"),
)  # fmt: skip
def _oust(game: BaseAdventure, context: Context, effect: Effect) -> None:
    lieutenants.oust(game, context.hero, effect.ref)


@declare("clue", needless=when(lambda b, e: e.ref not in ways.unheard(b.game), "no_change"))
def _clue(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    ways.clue(game, effect.ref)


@declare(
    "settle", steps=30, tried=False,
    lacking=when(lambda b, e: all(w.id != e.ref for w in ways.open_ways(b.game)), "no_change"),
)  # fmt: skip
def _settle(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if _menace(game, context, game.content.way[effect.ref].nemesis):
        nemesis.settle(game, context.hero, effect.ref)
