"""A tavern game under way, and the day's wager against whoever is there."""

from typing import Any, cast

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters import sites
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.taverns import decks, opponents, stakes, talk
from realm.adventure.taverns.events import PlayedOut, ScoreSet, WagerBegan, WagerEnded
from realm.adventure.taverns.stakes import Prize, Terms, playable
from realm.adventure.taverns.state import Wager
from realm.adventure.turn.verbs import bare_verb, clause_verb
from realm.core.deck import spread
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.game import AnyGame, Outcome
from realm.core.games import DUELS, game_class
from realm.core.moves import Move
from realm.core.records import frozen
from realm.core.rng import Rng
from realm.model.content import Content, derived

CONCEDE, AUTOPLAY = Move("concede"), Move("autoplay")
# Those moves of a wager that are the adventure's own.
OWN_MOVES = (AUTOPLAY, CONCEDE)
# More than all the cards of a game for one add up to.
_NO_LIMIT = 999


def _in_play(game: BaseAdventure) -> tuple[Wager, AnyGame]:
    wager, inner = game.state.wager, game.inner()
    assert wager is not None and inner is not None
    return wager, inner


def _settle_up(game: BaseAdventure, hero: Adventurer, outcome: Outcome = "lost") -> None:
    state, terms = game.state, game.question(Wagering)
    state.agenda.pop()
    state.wager = None
    if terms.opponent and outcome != "draw":
        talk.speak(game, terms.opponent, "sulks" if outcome == "won" else "gloats")
    game.say(WagerEnded(terms.game, outcome, terms.opponent, terms.match, hero.card))
    stakes.pay_up(game, hero, terms, outcome)


def _hand_over(game: BaseAdventure, _hero: Adventurer) -> None:
    wager = _in_play(game)[0]
    wager.unseen = "stand-in"
    game.say(PlayedOut(wager.game))


@frozen
class Wagering(Terms):
    """A tavern game, whose own moves are played in the adventure's `inner` game."""

    kind = "wager"
    answers = (bare_verb(AUTOPLAY.verb, _hand_over), bare_verb(CONCEDE.verb, _settle_up))

    # Whether it is to be played out at once.
    at_once: bool = False

    def run(self, game: BaseAdventure) -> bool:
        if game.state.wager is None:
            # Nobody plays without the stake, whatever rule called for the game.
            if tally.too_dear(game, stakes.stake(game, self)):
                game.state.agenda.pop()
                return False
            self._sit_down(game)
        wager, inner = _in_play(game)
        if not (outcome := inner.outcome(0)):
            return True
        if wager.unseen == "opponent":
            game.say(ScoreSet(self.opponent, inner.state.penalty))
            self._deal(game, Rng(wager.seed).next(), limit=inner.state.penalty)
            return True
        if self.opponent and not wager.unseen:
            opponents.learn_tell(game, self.opponent)
        _settle_up(game, game.hero, outcome)
        return False

    def _sit_down(self, game: BaseAdventure) -> None:
        game.state.taverns.facing = self.opponent
        stake, gold, hero = stakes.stake(game, self), stakes.winnings(game, self), game.hero.card
        game.say(WagerBegan(self.game, stake, self.prize, self.opponent, self.match, gold, hero))
        seed = opponents.next_luck(game, f"{self.opponent}/{self.game}/{self.match}").next()
        if self.opponent:
            talk.greet(game, self.opponent)
        # Gambit is for one, so an opponent plays a deal first, and their score is the limit.
        if self.opponent and self.game == "gambit":
            state = self._start(game, seed, _NO_LIMIT)[0].state
            game.state.wager = Wager(self.game, state, seed, unseen="opponent")
        else:
            self._deal(game, seed)

    def _deal(self, game: BaseAdventure, seed: int, limit: int | None = None) -> None:
        begun, events = self._start(game, seed, limit)
        game.state.wager = Wager(self.game, begun.state, seed, lead=talk.lead(begun))
        if self.at_once:
            _hand_over(game, game.hero)
        else:
            game.events += events

    def _start(
        self, game: BaseAdventure, seed: int, limit: int | None
    ) -> tuple[AnyGame, list[Event]]:
        content, rules = game.content, game_class(self.game)
        options: dict[str, Any] = {}
        if "variant" in rules.options_class.__annotations__:
            options["variant"] = game.settings.town.variant
        if self.game in DUELS:
            key = self.opponent and content.opponent[self.opponent].deck(self.game)
            theirs = spread(getattr(content, DUELS[self.game].decks)[key].cards) if key else []
            # A deck that the house would turn away is replaced by a lent one.
            options["decks"] = tuple(
                () if decks.faults(content, self.game, cards) else tuple(cards)
                for cards in (game.state.duel_decks[self.game], theirs)
            )
        begun, events = rules.start(content, seed, rules.options_class(**options))
        if limit is not None:
            from realm.tavern.gambit.events import Dealt

            begun.state.limit = limit
            events = [evolve(e, limit=limit) if isinstance(e, Dealt) else e for e in events]
        return begun, events

    def moves(self, game: BaseAdventure) -> list[Move]:
        wager, inner = _in_play(game)
        return inner.legal() if wager.unseen or inner.seat() else [*inner.legal(), *OWN_MOVES]

    def verify(self, game: BaseAdventure) -> None:
        super().verify(game)
        if self is game.task and (wager := game.state.wager):
            require(wager.game == self.game, "the wager is on the game being played")
            alone = self.opponent and self.game == "gambit"
            require(wager.unseen != "opponent" or alone, "only Gambit has a score to set")
            _in_play(game)[1].verify()


def play_inner(game: BaseAdventure, move: Move) -> bool:
    """A move of the tavern game itself. True if that is then over."""
    wager, inner = _in_play(game)
    events = inner.apply(move)
    wager.moves += 1
    over = not inner.legal()
    if not wager.unseen:
        game.events += events
        if not over and game.content.opponent and (opponent := game.question(Wagering).opponent):
            talk.remark(game, wager, inner, opponent)
    return over


@derived
def _on_offer(content: Content) -> list[Move]:
    return [
        Move.of("wager", name, for_=prize)
        for prize in (None, "rumour", "card")
        for name in playable(content)
        if prize != "card" or name in DUELS
        if prize != "rumour" or content.settings.town.offers("rumours")
    ]


def had_todays(game: BaseAdventure) -> Refused | None:
    return Refused("one_wager") if game.state.wager_day == game.day else None


def _no_prize(game: BaseAdventure, move: Move) -> Refused | None:
    if not move.clauses:
        return stakes.no_takers(game)
    unknown = move.after("for") == "rumour" and not sites.has_rumour(game)
    return Refused("no_rumours") if unknown else None


def terms_of(game: BaseAdventure, hero: Adventurer, move: Move) -> Wagering:
    return Wagering(game.number(hero), move.arg, cast(Prize, move.after("for") or "gold"))


def begin(game: BaseAdventure, terms: Wagering, daily: bool = True) -> None:
    if daily:
        game.state.wager_day = game.day
    game.state.agenda.append(terms)


def imagined(wager: Wager, inner: AnyGame, seat: int, rng: Rng) -> Wager:
    return evolve(wager, state=inner.imagine(seat, rng).state, seed=rng.next())


VERBS = (
    clause_verb(
        "wager",
        lambda game: _on_offer(game.content),
        lambda game, hero, move: begin(game, terms_of(game, hero, move)),
        "no_such_wager",
        _no_prize,
        takes_turn=True,
        bars=lambda game: had_todays(game) or tally.too_dear(game, game.settings.town.stake),
        links=("for",),
    ),
    *decks.VERBS,
)
