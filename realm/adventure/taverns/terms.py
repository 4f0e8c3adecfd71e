"""The conditions and effects of card games."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare, staked, when
from realm.adventure.taverns import decks, opponents, stakes, wagers
from realm.adventure.taverns.invitations import Invitation, to_match
from realm.adventure.taverns.opponents import score
from realm.core.errors import Refused
from realm.model.content import Content, derived
from realm.model.rules import Effect

MEASURES.update(
    beaten=lambda game, _context, key: score(game, key).wins > 0,
    wins=lambda game, _context, key: score(game, key).wins,
    losses=lambda game, _context, key: score(game, key).losses,
    won_last=lambda game, _context, key: score(game, key).last == "won",
    lost_last=lambda game, _context, key: score(game, key).last == "lost",
    purse=lambda game, _context, key: opponents.purse(game, key),
    knows_tell=lambda game, _context, key: key in game.state.taverns.tells,
    champions=lambda game, _context, _key: opponents.champions_beaten(game),
    won=lambda game, _context, key: opponents.match_score(game, key).wins > 0,
)


@derived
def _chosen_at(content: Content) -> set[str]:
    """The cards whose `wager` the player picks as a choice, and so need not be asked about."""
    kinds = ("traveller", "site", "scene", "settlement", "holding")
    return {
        key
        for kind in kinds
        for key, card in content.table(kind).items()
        if not any(effect.verb == "wager" for effect in getattr(card, "do", ()))
        for choice in getattr(card, "choices", {}).values()
        if any(effect.verb == "wager" for effect in choice.do + choice.then)
    }


def _cannot_wager(bill: Bill, effect: Effect) -> Refused | None:
    game, earlier = bill.game, bill.count("wager")
    if refused := staked(bill, earlier + 1):
        return refused
    if earlier or wagers.had_todays(game):
        return Refused("one_wager")
    if effect.ref not in stakes.playable(game.content):
        return Refused("no_duel_deck", game=effect.ref)
    return stakes.no_takers(game)


@declare("wager", tried=False, bars=_cannot_wager)
def _wager(game: BaseAdventure, context: Context, effect: Effect) -> None:
    asked = Invitation(game.number(context.hero), effect.ref)
    if stakes.closed(game, asked):
        return
    if context.other in _chosen_at(game.content):
        wagers.begin(game, wagers.Wagering(asked.hero, asked.game))
    else:
        game.state.agenda.append(asked)


def _cannot_play(bill: Bill, effect: Effect) -> Refused | None:
    return stakes.closed(bill.game, to_match(bill.game, bill.hero, effect.ref))


@declare("play", steps=30, tried=False, bars=_cannot_play)
def _play(game: BaseAdventure, context: Context, effect: Effect) -> None:
    game.state.agenda.append(to_match(game, context.hero, effect.ref))


def _nothing_to_learn(bill: Bill, effect: Effect) -> bool:
    known = effect.ref in bill.game.state.taverns.tells
    return known or not bill.game.content.opponent[effect.ref].leanings


@declare("tell", needless=when(_nothing_to_learn, "no_change"))
def _tell(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    opponents.learn_tell(game, effect.ref)


def _duel(effect: Effect) -> str:
    return effect.verb.partition("_")[0]


def _no_deck(bill: Bill, effect: Effect) -> Refused | None:
    played = _duel(effect) in stakes.playable(bill.game.content)
    return None if played else Refused("no_duel_deck", game=_duel(effect))


@declare("lanes_card", "horde_card", steps=30, tried=False, needless=_no_deck)
def _card(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    decks.gain(game, _duel(effect), effect.ref)


@declare("lanes_cards", "horde_cards", steps_each=30, tried=False, needless=_no_deck)
def _cards(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    for _ in range(effect.amount):
        decks.gain_by_lot(game, _duel(effect))
