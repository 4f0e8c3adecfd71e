"""Asking a person about what the heroes have heard of. An answer acts only once."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis, quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.people.directory import introduce, life, note, present, regard
from realm.adventure.people.events import Answered
from realm.adventure.people.talking import remember_saying
from realm.adventure.rules.context import Context
from realm.adventure.settlements.placing import reveal
from realm.adventure.turn.verbs import HeroVerb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.model.people import COLD, CONFIDING, NEMESIS, Answer


def own_answer(game: BaseAdventure, hero: Adventurer, key: str, subject: str) -> Answer | None:
    """The author's, if there is one that holds."""
    person, foe = game.content.person[key], nemesis.at_large(game)
    for word in (subject, NEMESIS) if foe and subject == foe.card else (subject,):
        if (given := person.answer(word)) and holds(game, Context(hero, other=key), given.if_):
            return given
    return None


def subjects(game: BaseAdventure, hero: Adventurer, key: str) -> dict[str, str]:
    """All that this person can be asked about, each with its kind if it is an entry."""
    state, person, foe = game.state, game.content.person[key], nemesis.at_large(game)
    known = [each for each, own in state.people.lives.items() if own.heard_of]
    regions = game.content.region.keys() & person.answers.keys()
    heard = {
        "nemesis": [foe.card] if foe else [],
        "quest": list(quests.open_quests(game)),
        "person": [each for each in (*person.friends, *known) if each != key],
        "settlement": [here.card for here in state.settlements.values()],
        "site": [site.card for sites in state.sites.values() for site in sites],
        "region": [card for card in sorted(regions) if state.world.number_of(card) is not None],
        "item": [*hero.hand, *(item for item in hero.items() if item in person.answers)],
    }
    found = {
        word: ""
        for word in person.answers
        if (given := own_answer(game, hero, key, word)) and given.name
    }
    for kind, ids in heard.items():
        found |= {each: kind for each in ids if each not in found}
    return found


def confides(game: BaseAdventure, key: str) -> bool:
    """Whether they would give away a secret of the nemesis."""
    willing = regard(game, key) >= CONFIDING and "secret" not in life(game, key).said
    return willing and nemesis.has_secret(game)


def is_new(game: BaseAdventure, hero: Adventurer, key: str, subject: str) -> bool:
    """Whether asking would bring more than plain facts."""
    foe = nemesis.at_large(game)
    if foe and subject == foe.card and confides(game, key):
        return True
    if f"answer/{subject}" in life(game, key).said:
        return False
    stranger = subject in game.content.person[key].friends and not life(game, subject).heard_of
    return stranger or own_answer(game, hero, key, subject) is not None


def _offers(game: BaseAdventure) -> list[Move]:
    """Only of whoever was last spoken to, though anybody who is there may be asked."""
    key, hero = game.state.people.talking, game.hero
    if key is None or regard(game, key) <= COLD or key not in present(game, hero):
        return []
    return [Move.of("ask", key, about=subject) for subject in subjects(game, hero, key)]


def _admit(game: BaseAdventure, move: Move) -> Move:
    hero, key, subject = game.hero, move.arg, move.after("about")
    if key not in (here := present(game, hero)):
        raise Refused("nobody_here", verb="ask", given=key, offers=here)
    name = game.content.person[key].name
    if regard(game, key) <= COLD:
        raise Refused("will_not_say", name=name)
    if move != Move.of("ask", key, about=subject):
        subject = ""
    if subject == NEMESIS and (foe := nemesis.at_large(game)):
        subject = foe.card
    if subject not in (known := subjects(game, hero, key)):
        raise Refused("not_heard_of", name=name, offers=list(known))
    return Move.of("ask", key, about=subject)


def _ask(game: BaseAdventure, move: Move) -> None:
    hero, key, subject = game.hero, move.arg, move.after("about")
    kind, given = subjects(game, hero, key)[subject], own_answer(game, hero, key, subject)
    introduce(game, key)
    game.state.people.talking = key
    game.say(Answered(key, kind, subject, given.text if given else ""))
    if kind == "person":
        note(game, subject, heard_of=True)
        home = game.content.settlement.get(game.content.person[subject].home or "")
        if home and home.id in game.state.holdings.hidden:
            reveal(game, home.id)
    if kind == "nemesis" and confides(game, key):
        remember_saying(game, key, "secret")
        nemesis.reveal_secret(game)
    if given and remember_saying(game, key, f"answer/{subject}"):
        game.enact(Context(hero, other=key), given.do)


VERBS = (HeroVerb("ask", _offers, _ask, _admit, None, None, ("about",)),)
