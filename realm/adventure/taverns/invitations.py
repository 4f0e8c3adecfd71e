"""Challenging somebody, and being asked to play. The stakes are shown before anybody sits down."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.people import directory
from realm.adventure.rules.context import Context
from realm.adventure.taverns import opponents, stakes, wagers
from realm.adventure.taverns.events import Declined
from realm.adventure.taverns.stakes import Terms
from realm.adventure.turn.verbs import bare_verb, clause_verb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.core.records import frozen
from realm.model.content import Content, derived

SIT, DECLINE = Move("sit"), Move("decline")
# What `challenge` costs, once the hero has seen the stakes and sat down.
_TURN = bare_verb("challenge", lambda _game, _hero: None, takes_turn=True)


def _cannot_sit(game: BaseAdventure) -> Refused | None:
    return stakes.closed(game, game.question(Invitation))


def _sit(game: BaseAdventure, _hero: Adventurer, at_once: bool = False) -> None:
    asked = game.question(Invitation)
    game.state.agenda.pop()
    if asked.sought:
        _TURN.play(game, Move(_TURN.word))
    if asked.opponent and (person := game.content.opponent[asked.opponent].person):
        directory.introduce(game, person)
    terms = wagers.Wagering(
        asked.hero, asked.game, asked.prize, asked.opponent, asked.match, at_once
    )
    wagers.begin(game, terms, daily=asked.sought or not asked.match)


def _decline(game: BaseAdventure, hero: Adventurer) -> None:
    asked = game.question(Invitation)
    game.state.agenda.pop()
    game.say(Declined(asked.game))
    if asked.match and not asked.sought:
        score = opponents.match_score(game, asked.match)
        game.state.taverns.matches[asked.match] = evolve(score, last=None)
        game.enact(Context(hero, other=asked.opponent), game.content.match[asked.match].declined)


@frozen
class Invitation(Terms):
    kind = "invitation"
    answers = (
        bare_verb(SIT.verb, _sit, bars=_cannot_sit),
        bare_verb(wagers.AUTOPLAY.verb, lambda g, hero: _sit(g, hero, True), bars=_cannot_sit),
        bare_verb(DECLINE.verb, _decline),
    )

    # Whether the hero asked for it, so that it takes their turn and costs nothing to decline.
    sought: bool = False

    def run(self, game: BaseAdventure) -> bool:
        return True


def to_match(game: BaseAdventure, hero: Adventurer, match: str) -> Invitation:
    opponent = game.content.match[match].opponent
    name = stakes.game_of(game.content, match)
    return Invitation(game.number(hero), name, opponent=opponent, match=match)


@derived
def _challenges(content: Content) -> dict[str, list[Move]]:
    """By person. A favourite game needs no naming."""
    found: dict[str, list[Move]] = {}
    playable = stakes.playable(content)
    for key, card in content.opponent.items():
        moves = [
            Move.of("challenge", key, for_=match.id)
            for match in content.match.values()
            if match.offered and match.opponent == key
            if stakes.game_of(content, match.id) in playable
        ]
        games = [name for name in dict.fromkeys(card.games) if name in playable]
        moves += [Move.of("challenge", key, at=g if g != card.games[0] else None) for g in games]
        if card.person and moves:
            found[card.person] = moves
    return found


def _is_on(game: BaseAdventure, match: str) -> bool:
    card = game.content.match[match]
    if opponents.match_score(game, match).wins and not card.repeat:
        return False
    return holds(game, Context(game.hero, other=card.opponent), card.if_)


def _on_offer(game: BaseAdventure) -> Sequence[Move]:
    if not (by_person := _challenges(game.content)):
        return ()
    return [
        move
        for person in directory.present(game, game.hero)
        for move in by_person.get(person, ())
        if not (match := move.after("for")) or _is_on(game, match)
    ]


def sought_by(game: BaseAdventure, move: Move) -> Invitation:
    if match := move.after("for"):
        return evolve(to_match(game, game.hero, match), sought=True)
    name = move.after("at") or game.content.opponent[move.arg].games[0]
    return Invitation(game.number(game.hero), name, opponent=move.arg, sought=True)


def _cannot_challenge(game: BaseAdventure, move: Move) -> Refused | None:
    return wagers.had_todays(game) or stakes.closed(game, sought_by(game, move))


_CHALLENGE = clause_verb(
    "challenge",
    _on_offer,
    lambda game, _hero, move: game.state.agenda.append(sought_by(game, move)),
    "no_such_challenge",
    _cannot_challenge,
    links=("at", "for"),
)


def _admit(game: BaseAdventure, move: Move) -> Move:
    """A favourite game may be named all the same."""
    card, bare = game.content.opponent.get(move.arg), Move.of(move.verb, move.arg)
    if card and move == Move.of(move.verb, card.id, at=card.games[0]) and bare in _on_offer(game):
        return bare
    return _CHALLENGE.admit(game, move)


CHALLENGE = _CHALLENGE._replace(admit=_admit)
