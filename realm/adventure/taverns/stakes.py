"""What a game is played for, whether it can be played, and paying up."""

from typing import Literal

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters import sites
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import unmet
from realm.adventure.people.directory import life
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import card_at
from realm.adventure.taverns import decks, opponents
from realm.adventure.turn.task import Task
from realm.core.errors import Refused, require
from realm.core.game import Outcome
from realm.core.games import DUELS, TAVERN_GAMES
from realm.core.records import frozen
from realm.model.content import Content, derived
from realm.model.rules import Effect, Effects
from realm.model.taverns import is_wealth

Prize = Literal["gold", "rumour", "card"]


@frozen
class Terms(Task):
    """A game of cards, proposed or under way. With no `opponent` it is against whoever is there."""

    game: str
    prize: Prize = "gold"
    opponent: str = ""
    match: str = ""

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.game,)

    def verify(self, game: BaseAdventure) -> None:
        require(self.game in TAVERN_GAMES, "a wager is on one game")
        require(self.prize != "card" or self.game in DUELS, "only duels pay in cards")
        game.require_known("opponent", filter(None, [self.opponent]))
        game.require_known("match", filter(None, [self.match]))


@derived
def playable(content: Content) -> list[str]:
    rules = content.settings.town
    allowed = [name for name in TAVERN_GAMES if name in rules.games and rules.offers("games")]
    return [name for name in allowed if name not in DUELS or name in decks.starter_decks(content)]


def game_of(content: Content, match: str) -> str:
    card = content.match[match]
    return card.game or content.opponent[card.opponent].games[0]


def stake(game: BaseAdventure, terms: Terms) -> int:
    """The gold that a loss costs. An opponent matches it, as far as their purse goes."""
    usual = game.settings.town.stake
    if not terms.opponent:
        return usual
    asked = game.content.opponent[terms.opponent].stake
    asked = game.content.match[terms.match].stake if terms.match else asked
    return min(usual if asked is None else asked, opponents.purse(game, terms.opponent))


def winnings(game: BaseAdventure, terms: Terms) -> int:
    """The gold that a win brings. A settlement pays double for its favourite game."""
    if terms.opponent:
        return stake(game, terms)
    card = card_at(game, game.state.heroes[terms.hero].place)
    due = game.settings.town.stake * (2 if card and card.game == terms.game else 1)
    return min(due, opponents.purse(game, "")) * (terms.prize == "gold")


def effects(game: BaseAdventure, terms: Terms, outcome: Outcome) -> Effects:
    """What comes of it, besides the gold."""
    found: Effects = ()
    if terms.match:
        card, score = game.content.match[terms.match], opponents.match_score(game, terms.match)
        if outcome == "draw":
            return card.declined
        found, before = (card.won, score.wins) if outcome == "won" else (card.lost, score.losses)
        found = tuple(effect for effect in found if not (before and is_wealth(effect)))
    if terms.opponent:
        who, score = game.content.opponent[terms.opponent], opponents.score(game, terms.opponent)
        if outcome == "won" and not score.wins:
            return who.first_won + found
        if outcome == "lost" and not score.losses:
            return who.first_lost + found
    return found


def no_takers(game: BaseAdventure) -> Refused | None:
    dry = game.settings.town.stake and not opponents.purse(game, "")
    return Refused("no_takers") if dry else None


def closed(game: BaseAdventure, terms: Terms) -> Refused | None:
    """Why it cannot be played now."""
    if terms.game not in playable(game.content):
        return Refused("no_duel_deck", game=terms.game)
    if terms.opponent:
        who = game.content.opponent[terms.opponent]
        if who.person and life(game, who.person).fate == "dead":
            return Refused("opponent_dead", name=who.name)
    if refused := tally.too_dear(game, stake(game, terms)):
        return refused
    if not terms.match:
        return None if terms.opponent or terms.prize != "gold" else no_takers(game)
    card = game.content.match[terms.match]
    context = Context(game.state.heroes[terms.hero], other=terms.opponent)
    if opponents.match_score(game, card.id).wins and not card.repeat:
        return Refused("match_won")
    if condition := unmet(game, context, card.if_):
        return Refused("match_unmet", condition=condition)
    for outcome, gold in (("lost", stake(game, terms)), ("won", 0)):
        # A further match is priced when it is proposed, and may lead back to this one.
        due = tuple(e for e in effects(game, terms, outcome) if e.verb != "play")  # type: ignore[arg-type]
        due = (Effect("pay", amount=gold), *due) if gold else due
        if due and (refused := game.unaffordable(context, due, gamble=True)):
            return refused
    return None


def pay_up(game: BaseAdventure, hero: Adventurer, terms: Terms, outcome: Outcome) -> None:
    taverns, follows = game.state.taverns, effects(game, terms, outcome)
    gold = {"won": winnings(game, terms), "lost": -stake(game, terms)}.get(outcome, 0)
    opponents.take_from(game, terms.opponent, gold)
    tally.add(game, hero, "gold", gold)
    if outcome == "won" and terms.prize == "rumour":
        sites.tell_rumour(game)
    elif outcome == "won" and terms.prize == "card":
        decks.gain_by_lot(game, terms.game)
    if terms.match:
        score = opponents.match_score(game, terms.match)
        taverns.matches[terms.match] = opponents.after(score, outcome)
    if terms.opponent:
        score = opponents.score(game, terms.opponent)
        taverns.scores[terms.opponent] = opponents.after(score, outcome)
        if outcome != "draw":
            game.state.agenda.append(Aftermath(terms.hero, terms.opponent, outcome == "won"))
        game.enact(Context(hero, other=terms.opponent), follows)


@frozen
class Aftermath(Task):
    """A game's trigger, which waits for the questions that its stakes raise."""

    kind = "cards_over"

    opponent: str
    won: bool

    def run(self, game: BaseAdventure) -> bool:
        context = Context(game.hero, other=self.opponent)
        game.state.agenda.pop()
        game.fire(context, "cards_won" if self.won else "cards_lost")
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("opponent", [self.opponent])
