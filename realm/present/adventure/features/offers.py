"""The choices of travellers, sites and scenes."""

from functools import partial

from attrs import evolve

from realm.adventure import events as e
from realm.adventure.campaigns import nemesis
from realm.adventure.encounters import sites
from realm.adventure.encounters.encounter import traveller_met
from realm.adventure.rules.choices import offered
from realm.adventure.scenes.opening import Choosing, scene_asked
from realm.adventure.sieges.finale import Closing
from realm.adventure.talents.ways import short_cut
from realm.core.moves import Move
from realm.model.encounters import Choice
from realm.model.rules import Effects
from realm.model.vocabulary import EFFECTS
from realm.present.adventure import wares
from realm.present.adventure.measuring import measured
from realm.present.adventure.position import Position
from realm.present.adventure.words import TELLERS, Telling, verb
from realm.present.text import Text
from realm.prose.casting import narrated
from realm.prose.encounters import MAY_WIN, choice_gist, told_of
from realm.prose.words import introduced, paragraphs, sentence

_ENDS = str(EFFECTS["world"]["ending"].says)


def _choice(position: Position, move: Move) -> Choice:
    game, task = position.game, position.game.task
    if isinstance(task, Choosing):
        choice = (scene := scene_asked(game)).choices[move.arg]
        text = narrated(game.content, scene, task.roles, choice.text, position.voice.name)
        return evolve(choice, text=text)
    if not position.roaming:
        return traveller_met(game).choices[move.arg]
    site, name = sites.services(game, position.hero)[move]
    return site.choices[name]


def outcomes_of(position: Position, choice: Choice) -> list[Effects]:
    """Its effects for each way that luck may fall, the unlucky first."""
    choice = offered(position.game, position.hero, choice)
    odds = ((100 - choice.chance, choice.else_), (choice.chance, choice.then))
    return [choice.do + luck for chance, luck in odds if chance]


def _as_had(position: Position, effects: Effects, after: Effects = ()) -> Effects:
    """As this hero would have them here, so no short cut is promised where none can be made."""
    game, hero = position.game, position.hero
    real = tuple(e for e in effects if e.verb != "breach" or short_cut(game, hero.place))
    return wares.as_paid(game, hero, measured(game, hero, real, after))


def _wins(position: Position, move: Move, choice: Choice, *, sure: bool) -> bool:
    """Whether a choice closes the finale, or meets the last goal of a campaign without one."""
    game, state = position.game, position.state
    if not any(isinstance(task, Closing) for task in state.agenda):
        story = game.content.campaign[state.campaign]
        last = state.chapter == len(story.chapters) - 1
        settles = any(each.verb in ("settle", "scene") for each in choice.do + choice.then)
        # Trying a gamble would tell how its luck falls.
        if story.finale or not (last and sure) or (nemesis.at_large(game) and not settles):
            return False
    if move not in position.legal:
        return False
    trial = game.clone()
    trial.apply(move)
    return trial.state.ending == "goals"


def _lots(position: Position, move: Move) -> list[Effects]:
    return outcomes_of(position, _choice(position, move))


@verb(
    "choose OFFER",
    "Take a choice in a scene or a traveller's offer, or spend a turn on a site's.",
    lambda position, move: _choice(position, move).text.rstrip("."),
    stays=True,
    outcomes=_lots,
    refusals={
        "no_such_choice": "{which}On offer: {offers}.",
        "used_up": "That offer has been taken as often as it can be. "
        "Choose something else, or move on.",
        "unmet": "That is open only {condition}. Choose something else.",
        "not_yet": "That is not open to you as things stand. Choose something else.",
        "too_little": "That takes {needed} {counter}, and you have {held}. Choose something else.",
    },
)
def _choose(position: Position, move: Move) -> str:
    return offer_text(position, move, _choice(position, move))


def offer_text(position: Position, move: Move, choice: Choice) -> str:
    """A choice, with what it would cost and bring this hero today."""
    game, content = position.game, position.content
    paid = partial(_as_had, position, after=choice.do)
    do = _as_had(position, choice.do)
    choice = evolve(choice, do=do, then=paid(choice.then), else_=paid(choice.else_))
    chance = offered(game, position.hero, choice).chance
    gist = choice_gist(content, choice, chance, game.state.tally["gold"])
    if _ENDS not in gist and _wins(position, move, choice, sure=chance in (0, 100)):
        gist = "; ".join(filter(None, [gist.removesuffix(MAY_WIN).rstrip(", "), _ENDS]))
    effects = told_of(content, choice, choice.do + choice.then + choice.else_)
    detail = introduced(choice.text.rstrip("."), gist)
    return wares.glossed(game, position.hero, detail, effects)


def _chose(telling: Telling, event: e.Chose) -> list[Text]:
    content = telling.voice.content
    decisions = reversed(telling.game.state.story.decisions)
    taken = next(d for d in decisions if (d.card, d.choice) == (event.card, event.choice))
    choice: Choice = getattr(content, taken.kind)[event.card].choices[event.choice]
    outcome = choice.failure if event.lucky is False else choice.success
    deed, *prose = (
        narrated(content, content.scene[event.card], taken.roles, text, telling.voice.name)
        if taken.kind == "scene"
        else text
        for text in (choice.text, choice.says, outcome)
    )
    line = [("", deed if deed.endswith(('"', "\u201d")) else sentence(deed))]
    if event.lucky is not None:
        line.append(("good", " Luck is with you.") if event.lucky else ("bad", " Luck fails you."))
    return [line, *(paragraph for text in prose for paragraph in paragraphs(text))]


TELLERS[e.Chose] = _chose
