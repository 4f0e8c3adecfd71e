"""Approaches, routs and defeats."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from realm.adventure.approaches import events as e
from realm.adventure.approaches.hampering import muster_after
from realm.adventure.approaches.offers import Offer, closed, offers, offers_to, spoils_of
from realm.adventure.approaches.state import Parley
from realm.adventure.approaches.suiting import nemeses
from realm.adventure.base import BaseAdventure
from realm.adventure.events import QuestDone
from realm.adventure.heroes.sheet import hit_points, sized
from realm.adventure.state import Den
from realm.combat.forecast import Forecast, effort_for, flight_forecast, forecast
from realm.core.moves import Move
from realm.model.approaches import FOES
from realm.present.adventure import wares
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import Telling, tells, verb
from realm.present.fight.odds import outcome, price
from realm.present.fight.stakes import staked
from realm.present.text import Text, styled
from realm.prose.kinds.approaches import OUTCOMES
from realm.prose.rules import rules_text
from realm.prose.words import introduced, paragraphs, series


def _label(position: Position, move: Move) -> str:
    offer, voice = offers(position.game, move.arg)[move.arg], position.voice
    notes = [f"only {voice.foes(offer.foes)}"] if offer.rest else []
    notes += [] if voice.solo else [voice.who(offer.hero.card)]
    return offer.card.name + (f" ({'; '.join(notes)})" if notes else "")


def _gains(position: Position, offer: Offer) -> str:
    card, content = offer.card, position.content
    today = partial(position.today, hero=offer.hero)
    hearing = nemeses(content).intersection(offer.foes)
    parts = ["you are heard" if hearing else OUTCOMES[card.outcome]]
    if card.outcome != "capture":
        spoils = spoils_of(position.game, offer)
        drops = [str(loot) for foe in spoils.drops if (loot := content.monster[foe].loot)]
        rewards = tuple(each for foe in spoils.rewards for each in content.monster[foe].reward)
        parts += [f"{xp} xp"] if (xp := spoils.xp(position.game, offer.hero)) else []
        parts += [f"drop {series(drops)}"] if drops else []
        parts += [today(rewards)] if rewards else []
    return ", ".join(filter(None, [*parts, today(card.then)]))


def _pulled_blows(position: Position, offer: Offer) -> str:
    """The forecast of the fight in which foes are to be taken alive."""
    game, battle, parley = position.game, position.state.battle, position.state.parleys.parley
    assert battle is not None
    party = [position.state.heroes[number] for number in battle.party]
    parley = evolve(parley, hampered=(*parley.hampered, offer.card.id))
    fight = muster_after(game, party, offer.foes, battle.den, parley)[0]
    outlook = forecast(fight, effort_for(fight), patience=0)
    return outcome(staked(position.voice, game, fight), outlook, brief=True)


@verb(
    "try APPROACH",
    "Before the first blow, try to get past the foes without one.",
    _label,
    in_full=True,
    refusals={
        "nobody_to_approach": "There are no foes here to try that on. Type options for the rest.",
        "no_approach": "No approach is left to try. Type auto to fight, or flee.",
        "no_such_approach": "{which}To try here: {offers}.",
        "approach_unmet": "That is open only {condition}. Try something else, fight or flee.",
        "hopeless": "That has no chance with these foes. Try something else, fight or flee.",
    },
)
def _try(position: Position, move: Move) -> str:
    offer = offers(position.game, move.arg)[move.arg]
    card, today = offer.card, partial(position.today, hero=offer.hero)
    rules = [rule[0].lower() + rule[1:-1] for rule in rules_text(position.content, card.rules)]
    losses = [today(card.else_)] if card.else_ else []
    parts = [today(offer.costs)] if offer.costs else []
    odds = f"{offer.chance}%: " if offer.chance < 100 else ""
    odds = f"if you win{', ' if odds else ': '}{odds}" if card.match else odds
    if card.outcome == "capture":
        parts += [_pulled_blows(position, offer), odds + _gains(position, offer)]
        parts += [f"else {loss}" for loss in losses]
    else:
        parts.append(odds + _gains(position, offer))
        then = "try another way" if card.patient else "a harder fight" if rules else "a fight"
        failure = ", ".join([*losses, then]) + (f" ({'; '.join(rules)})" if rules else "")
        parts += [f"else {failure}"] if odds else []
    effects = offer.costs + card.then + card.else_
    gist = introduced(_label(position, move), "; ".join(parts))
    return wares.glossed(position.game, offer.hero, gist, effects)


def other_way(position: Position, place: str, den: Den) -> Offer | None:
    """The likeliest approach that could spare the hero a fight with a den's leader."""
    game = position.game
    found = (
        offer
        for offer in offers_to(game, [position.hero], den.foes, place, den).values()
        if den.foes[0] in offer.foes and offer.card.outcome != "capture" and not closed(game, offer)
    )
    return max(found, key=lambda offer: offer.chance, default=None)


def _escape(position: Position, offer: Offer, den: Den) -> tuple[Forecast, str] | None:
    """The flight that is open to a hero whose approach has failed, with its price."""
    game, hurt = position.game, offer.hero.clone()
    effects = offer.costs + offer.card.else_
    wounds = sum(sized(game, hurt, each).amount for each in effects if each.verb == "wound")
    # Only a fight can kill.
    hurt.wounds = min(hurt.wounds + wounds, hit_points(game, hurt) - 1)
    party = [hurt if h is offer.hero else h for h in game.living() if h.place == hurt.place]
    fight = muster_after(game, party, den.foes, den, Parley(hampered=(offer.card.id,)))[0]
    if not fight.can_flee():
        return None
    flight = flight_forecast(fight, effort_for(fight), patience=0)
    hurts = flight.hero_wounds or flight.ally_wounds
    cost = price(staked(position.voice, game, fight), flight) if hurts else ""
    return flight, f"({cost})" if cost else "with no more harm"


def if_it_fails(position: Position, offer: Offer, den: Den) -> tuple[str, bool]:
    """What failure brings a hero who stands at a den, and whether a life is then at stake."""
    if offer.chance == 100:
        return "", False
    losses = position.today(offer.card.else_, offer.hero)
    escape = _escape(position, offer, den)
    then = f"you can then flee {escape[1]}" if escape else "you cannot flee"
    told = f"if it fails: {losses}; {then}" if losses else f"if it fails, {then}"
    return told, not escape or bool(escape[0].hero_death)


def _told(telling: Telling, prose: str, foes: Sequence[str], role: str = "") -> list[Text]:
    named = prose.replace(FOES, telling.voice.foes(foes))
    return [styled(role, paragraph) for paragraph in paragraphs(named)]


@tells(e.Tried)
def _tried(telling: Telling, event: e.Tried) -> list[Text]:
    card = telling.voice.content.approach[event.approach]
    name = card.name if card.name.rstrip('"').endswith(("!", "?", ".")) else f"{card.name}."
    if event.success is None:
        return [[("title", name), *telling.flavour("approach", card.id)]]
    flavour = telling.flavour("approach", card.id)
    verdict = ("good", "It works.") if event.success else ("bad", "It fails.")
    opening: Text = [("title", name), *flavour, ("", " "), verdict]
    return [opening, *_told(telling, card.success if event.success else card.failure, event.foes)]


@tells(e.Lured)
def _lured(telling: Telling, event: e.Lured) -> list[Text]:
    voice, place = telling.voice, called(telling.game, event.clearing)
    if event.into[0] in voice.content.trap:
        return [f"That is the work of {voice.name('trap', event.into[0])}, at {place}."]
    left = f"Left there: {voice.foes(event.left)}." if event.left else "None of them is left."
    return [f"They meet {voice.foes(event.into)} at {place}. {left}"]


@tells(e.Routed)
def _routed(telling: Telling, event: e.Routed) -> list[Text]:
    if _is_quarry(telling.game, event.foes):
        return [styled("good", f"It is short work to bring down {telling.voice.foes(event.foes)}.")]
    return _told(telling, telling.voice.content.rout[event.rout].says, event.foes, "good")


def _is_quarry(game: BaseAdventure, foes: Sequence[str]) -> bool:
    """Whether a quest here asks for their death, so that its ending will not have them run off."""
    here = {hero.place for hero in game.state.heroes}
    tags = {tag for foe in foes for tag in game.content.monster[foe].tags}
    for key, own in game.state.journal.items():
        quest = game.content.quest[key]
        if quest.task == "slay" and own.place in here and sorted(quest.foes) == sorted(foes):
            return True
        counting = own.status == "open" or QuestDone(key) in game.events
        if quest.task == "cull" and quest.tag in tags and counting:
            return True
    return False


@tells(e.Defeated)
def _defeated(telling: Telling, event: e.Defeated) -> list[Text]:
    voice = telling.voice
    if event.revived:
        return [voice.does(hero, "come round, sore but alive.") for hero in event.heroes]
    card = voice.content.defeat[event.defeat]
    return [styled("bad", f"{card.name}."), *_told(telling, card.says, event.foes)]
