"""`try`: an approach breaks off the fight, which begins again with whoever is left."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure.approaches.events import Lured, Tried
from realm.adventure.approaches.offers import Offer, closed, decoy, offers, spoils_of
from realm.adventure.approaches.spoils import award, thin_den
from realm.adventure.approaches.state import Parley
from realm.adventure.approaches.suiting import danger_of, greatest, nemeses
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.fights import battle
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys import prowling
from realm.adventure.rules.context import Context
from realm.adventure.sieges.deeds import note
from realm.adventure.state import Den
from realm.adventure.taverns.opponents import match_score
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import HeroVerb
from realm.core.errors import Refused, require
from realm.core.moves import Move
from realm.core.records import frozen


@frozen
class Resumption(Task):
    """The foes who are left, waiting for whatever questions an approach has raised."""

    kind = "resume"
    shared = True

    party: tuple[int, ...]
    place: str
    foes: tuple[str, ...]
    den: Den | None
    parley: Parley

    def run(self, game: BaseAdventure) -> bool:
        game.state.agenda.pop()
        heroes = (game.state.heroes[number] for number in self.party)
        party = [h for h in heroes if h.alive and h.place == self.place and h.step != "flee"]
        if self.den and self.den not in game.state.dens.get(self.place, ()):
            return False
        if party:
            battle.begin(game, party, self.foes, self.den, parley=self.parley)
        elif not self.den:
            prowling.leave(game, self.place, self.foes)
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_party(self.party)
        game.require_on_map([self.place])
        require(self.foes, "a fight has foes")
        game.require_known("monster", self.foes)


@frozen
class Attempt(Task):
    """It lasts only within a move, so that its effects run under that move's budget."""

    kind = "attempt"

    approach: str

    def run(self, game: BaseAdventure) -> bool:
        state = game.state
        offer, fought = offers(game)[self.approach], state.battle
        assert fought is not None
        # This task, and the fight's.
        del state.agenda[-2:]
        state.battle = None
        band = tuple(foe.card for foe in fought.fight.foes)
        meeting = Resumption(
            fought.party[0], fought.party, fought.place, band, fought.den, state.parleys.parley
        )
        state.parleys.parley = Parley()
        _attempt(game, offer, meeting)
        return False

    def verify(self, game: BaseAdventure) -> None:
        require(False, "an approach is settled within its move")


@frozen
class Verdict(Task):
    """An approach that waits for its match. With no winner, the meeting goes on as it was."""

    kind = "verdict"
    shared = True

    approach: str
    match: str
    foes: tuple[str, ...]
    rest: tuple[str, ...]
    chance: int
    meeting: Resumption

    def run(self, game: BaseAdventure) -> bool:
        hero, outcome = game.hero, match_score(game, self.match).last
        game.state.agenda.pop()
        if hero.alive and hero.place == self.meeting.place and outcome in ("won", "lost"):
            card = game.content.approach[self.approach]
            offer = Offer(card, hero, self.foes, self.rest, self.chance, ())
            _conclude(game, offer, self.meeting, outcome == "won")
        else:
            game.state.agenda.append(self.meeting)
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("approach", [self.approach])
        game.require_known("match", [self.match])
        game.require_known("monster", self.foes + self.rest)
        self.meeting.verify(game)


def _attempt(game: BaseAdventure, offer: Offer, meeting: Resumption) -> None:
    card, hero, agenda = offer.card, offer.hero, game.state.agenda
    context = Context(hero, other=greatest(game.content, offer.foes))
    parley = evolve(meeting.parley, tried=(*meeting.parley.tried, card.id), hidden=False)
    hampered = (*parley.hampered, card.id)
    # A hero who is losing turns is spared further delays, but not those that they agree to.
    hero.step = "stay" if hero.step == "wait" else hero.step
    if card.outcome == "capture":
        game.say(Tried(hero.card, card.id, offer.foes, offer.chance, None))
        parley = evolve(parley, over=True, hampered=hampered, capture=card.id, odds=offer.chance)
        agenda.append(evolve(meeting, parley=evolve(parley, hidden=meeting.parley.hidden)))
        game.enact(context, offer.costs)
        return
    meeting = evolve(meeting, parley=parley)
    if card.match:
        number = game.number(hero)
        agenda.append(
            Verdict(number, card.id, card.match, offer.foes, offer.rest, offer.chance, meeting)
        )
        game.enact(context, offer.costs)
    else:
        _conclude(game, offer, meeting)


def _conclude(game: BaseAdventure, offer: Offer, meeting: Resumption, won: bool = True) -> None:
    card, hero, parley = offer.card, offer.hero, meeting.parley
    context = Context(hero, other=greatest(game.content, offer.foes))
    hampered, agenda = (*parley.hampered, card.id), game.state.agenda
    success = won and (offer.chance == 100 or game.state.streams["story"].chance(offer.chance))
    game.say(Tried(hero.card, card.id, offer.foes, offer.chance, success))
    if success:
        _succeed(game, offer, meeting, context)
    else:
        parley = evolve(parley, over=not card.patient, hampered=hampered)
        agenda.append(evolve(meeting, parley=parley))
        game.enact(context, offer.costs + card.else_)


def _succeed(game: BaseAdventure, offer: Offer, meeting: Resumption, context: Context) -> None:
    state, card, hero, place, den = game.state, offer.card, offer.hero, meeting.place, meeting.den
    note(game, "approach", hero, card.id, context.other)
    spoils, memory = spoils_of(game, offer), state.parleys
    for foe in dict.fromkeys(offer.foes):
        memory.passed[foe] = memory.passed.get(foe, 0) + 1
        memory.worked[f"{card.id}/{foe}"] = memory.worked.get(f"{card.id}/{foe}", 0) + 1
    # A nemesis only grants a hearing. What comes of that is for the approach's effects to say.
    hearing = bool(nemeses(game.content).intersection(offer.foes))
    if offer.rest and not hearing:
        den = den and thin_den(game, hero, place, den, offer.rest)
        state.agenda.append(evolve(meeting, foes=offer.rest, den=den))
    game.enact(context, offer.costs + card.then)
    if hearing:
        if not den:
            prowling.leave(game, place, meeting.foes)
    elif den and not offer.rest:
        thin_den(game, hero, place, den, ())
    if card.outcome in ("slip", "steal") and not hearing:
        prowling.leave(game, place, offer.foes)
    elif card.outcome in ("lure", "snare"):
        _lead(game, card.outcome, place, offer.foes)
    if card.outcome in ("rid", "snare"):
        quests.count_kills(game, hero, [game.content.monster[foe] for foe in offer.foes])
    party: Sequence[Adventurer] = [state.heroes[number] for number in meeting.party]
    award(game, party, hero, spoils)
    game.fire(context._replace(roles=(("approach", card.id),)), "bypass")


def _lead(game: BaseAdventure, outcome: str, place: str, foes: tuple[str, ...]) -> None:
    """Of two bands, the more dangerous wins, and loses as much danger as the other had."""
    state, content = game.state, game.content
    there = decoy(game, outcome, place)
    if there is None:
        return
    if outcome == "snare":
        game.say(Lured(there, (state.parleys.traps.pop(there),), ()))
        return
    others = state.lurkers.pop(there)
    losers, winners = sorted((foes, others), key=lambda band: danger_of(content, band))
    harm, left = danger_of(content, losers), []
    for foe in sorted(winners, key=lambda foe: content.monster[foe].danger):
        harm -= content.monster[foe].danger
        left += [foe] * (harm < 0)
    if left:
        prowling.leave(game, there, tuple(left))
    game.say(Lured(there, others, tuple(left)))


def _play(game: BaseAdventure, move: Move) -> None:
    fought = game.state.battle
    assert fought is not None
    # The game goes on with its agenda only once the fight that it held has a result.
    game.state.battle = fought.clone()
    fought.fight.result = "standoff"
    game.state.agenda.append(Attempt(fought.party[0], move.arg))


def _admit(game: BaseAdventure, move: Move) -> Move:
    if game.state.battle is None:
        raise Refused("nobody_to_approach")
    if not (known := offers(game)):
        raise Refused("no_approach")
    raise Refused("no_such_approach", verb="try", given=" ".join(move.args), offers=list(known))


class _TryVerb(HeroVerb):
    def listed(self, game: BaseAdventure) -> list[Move]:
        """In one pass, since each offer has its odds to work out."""
        return [Move.of("try", key) for key, one in offers(game).items() if not closed(game, one)]


TRY = _TryVerb(
    "try",
    lambda game: [Move.of("try", key) for key in offers(game)],
    _play,
    _admit,
    forbids=lambda game, move: closed(game, offers(game, move.arg)[move.arg]),
)
