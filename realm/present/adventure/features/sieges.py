"""Held regions, lieutenants, the ways to end a nemesis, the last stand and the finale."""

from collections.abc import Iterator, Sequence

from realm.adventure.approaches.offers import Offer
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import card_of
from realm.adventure.sieges import events as e
from realm.adventure.sieges import finale, lieutenants, regions, ways
from realm.adventure.sieges.state import Post
from realm.adventure.state import Den
from realm.core.moves import Move
from realm.model.rules import leaves
from realm.model.sieges import Way
from realm.present.adventure import paths, words
from realm.present.adventure.features.approaches import if_it_fails, other_way
from realm.present.adventure.map.marks import HOLDS, MARKS
from realm.present.adventure.map.names import called
from realm.present.adventure.milestones import deed, next_step, strength
from realm.present.adventure.position import Position, Prospect
from realm.present.adventure.words import PageParts, Telling, question, tells, verb
from realm.present.blocks import Block, Passage, Prose, Row, Table
from realm.present.map_block import Hold, Mark
from realm.present.text import Text, headed, joined, styled
from realm.present.voice import Voice
from realm.prose.words import capital, count, paragraphs, sentence, series

_FINISH = Move("finish")
_GREAT = ("nemesis", "lieutenant")


def _region(game: BaseAdventure, number: int) -> str:
    """With the number that its clearings have on the map."""
    return f"{game.content.region[game.state.world.tiles[number].card].name} ({number})"


def _town(voice: Voice, key: str | None) -> str:
    return card_of(voice.content, key).name if key else ""


@tells(e.RegionContested)
def _contested(telling: Telling, event: e.RegionContested) -> list[Text]:
    foe, land = telling.voice.name("nemesis", event.nemesis), _region(telling.game, event.region)
    if event.fate in ("freed", "saved"):
        return [styled("good", f"{land} is {'won back' if event.fate == 'freed' else 'saved'}.")]
    if event.fate == "taken":
        return [styled("bad", f"{capital(foe)} has taken {land}.")]
    lesson = " To save it or win it back, get the better of any foes there."
    warning = f"{capital(foe)} will take {land} on day {event.day}."
    return [[("warn", warning), ("dim", lesson * telling.first("war", "region"))]]


@tells(e.Patrolled)
def _patrolled(telling: Telling, event: e.Patrolled) -> list[Text]:
    voice, card = telling.voice, telling.voice.content.nemesis[event.nemesis]
    banner = [card.banner] if card.banner and telling.first("banner", card.id) else []
    where = "here" if voice.solo else f"at {called(telling.game, event.clearing)}"
    return [*banner, [("", f"On patrol {where}: "), ("foe", voice.foes(event.foes)), ("", ".")]]


def _doing(voice: Voice, post: Post) -> str:
    town = _town(voice, post.settlement)
    if post.stage == "camp":
        return "has dug in"
    if post.stage == "sack":
        return f"has sacked {town}"
    if post.stage == "march":
        return f"will besiege {town} on day {post.day}" if post.day else f"is outside {town}"
    return (
        f"besieges {town}, which will fall on day {post.day}" if post.day else f"is outside {town}"
    )


@tells(e.LieutenantMoved)
def _moved(telling: Telling, event: e.LieutenantMoved) -> list[Text]:
    voice, card = telling.voice, telling.voice.content.lieutenant[event.lieutenant]
    doing = _doing(voice, Post(event.clearing, event.settlement, event.stage, event.day))
    news = [("foe", capital(card.name)), ("warn", f" {doing}.")]
    if event.stage in ("siege", "sack"):
        return [news]
    where = f" The camp, which you can raid, is at {voice.place(telling.game, event.clearing)}."
    return [*paragraphs(card.text), [*news, ("", where)]]


@tells(e.Ousted)
def _ousted(telling: Telling, event: e.Ousted) -> list[Text]:
    card = telling.voice.content.lieutenant[event.lieutenant]
    return [[("good", f"You are rid of {card.name}. "), ("", card.ending)]]


@tells(e.MilestoneReached)
def _reached(telling: Telling, event: e.MilestoneReached) -> list[Text]:
    voice, card = telling.voice, telling.voice.content.milestone[event.milestone]
    told: list[Text] = [headed("Done", f"{deed(card)}.", "good"), *paragraphs(card.ending)]
    if lost := strength(voice.content, card):
        told.append(headed(f"{capital(voice.name('nemesis', card.nemesis))} loses", lost, "good"))
    if telling.game.state.war.reached[-1:] == (card.id,) and (
        step := next_step(voice, telling.game)
    ):
        told.append(headed("Next", step, "gold"))
    return told


@tells(e.WayHeard)
def _heard(telling: Telling, event: e.WayHeard) -> list[Text]:
    way = telling.voice.content.way[event.way]
    foe = telling.voice.name("nemesis", way.nemesis)
    steps = " ".join(sentence(step.text.rstrip(".")) for step in way.steps)
    told: list[Text] = [headed(f"Another way to end {foe}", way.text, "good")]
    return [*told, headed(way.name, steps, "gold")] if steps else told


@tells(e.NemesisSettled)
def _settled(telling: Telling, event: e.NemesisSettled) -> list[Text]:
    way = telling.voice.content.way[event.way]
    foe = telling.voice.name("nemesis", way.nemesis)
    return [*paragraphs(way.ending), styled("good", f"That is the end of {foe}!")]


@tells(e.NemesisNears)
def _nears(telling: Telling, event: e.NemesisNears) -> list[Text]:
    card, town = telling.voice.content.nemesis[event.nemesis], telling.voice.town
    if event.days:
        when = "tomorrow" if event.days == 1 else f"in {count(event.days, 'day')}"
        return [styled("warn", f"{capital(card.name)} will leave the lair for {town} {when}.")]
    return [styled("bad", f"{capital(card.name)} has come to {town}."), *paragraphs(card.stand)]


@tells(e.GoalsMet)
def _goals_met(telling: Telling, _event: e.GoalsMet) -> list[Text]:
    state = telling.game.state
    until = f" to the end of day {state.last_day}" if state.last_day else ""
    choice = f"Type finish to go to the ending, or play on{until}."
    summons = paragraphs(telling.voice.content.campaign[state.campaign].summons)
    return [*summons, [("good", "You have done what you set out to do. "), ("", choice)]]


@verb(
    "finish",
    "Go to the ending, once the campaign's goals are met.",
    "Go to the ending",
    refusals={"not_won": "The story is not ready to end. Type journal to see what is left to do."},
)
def _finish(position: Position, _: Move) -> str:
    return f"go to the ending, in {position.voice.town}; this ends the game"


def _way_round(position: Position, place: str, den: Den) -> Offer | None:
    worth_telling = den.kind in _GREAT or position.raid(place, den).fatal
    return other_way(position, place, den) if worth_telling else None


def _trying(position: Position, offer: Offer) -> str:
    """With the name of the way that opens it, by which the journal knows it."""
    opened = [each.ref for each in leaves(offer.card.if_) if each.word == "ready"]
    notes = [way.name for way in ways.heard(position.game) if way.id in opened]
    notes += [f"{offer.chance}%"] if offer.chance < 100 else []
    name = offer.card.name.replace('"', "'")
    return f'you can first try "{name}"' + (f" ({', '.join(notes)})" if notes else "")


def parley(position: Position, place: str, den: Den, *, raiding: bool = False) -> str:
    """To go before the forecast of a raid, which would else hide that it need not be a fight."""
    if not (offer := _way_round(position, place, den)):
        return ""
    failure = if_it_fails(position, offer, den)[0] if raiding else ""
    return "; ".join(filter(None, [_trying(position, offer), failure, "in a fight, "]))


def parley_before(position: Position, move: Move) -> tuple[str, bool] | None:
    """What can be tried before the fight that a move leads to, and whether it stakes a life."""
    if move.verb == "stand" and (den := nemesis.den(position.game)):
        offer = _way_round(position, position.game.home, den)
        return (_trying(position, offer), offer.chance < 100) if offer else None
    if move.verb != "raid" or position.lurking(place := position.hero.place):
        return None
    den = next(den for den in position.state.dens[place] if den.card == move.arg)
    if not (offer := _way_round(position, place, den)):
        return None
    failure, deadly = if_it_fails(position, offer, den)
    return f"{_trying(position, offer)}, but {failure}", deadly


def _last_fight(position: Position, _: Move) -> Prospect | None:
    den = nemesis.den(position.game)
    return position.raid(position.game.home, den) if den else None


@verb("stand", "Face the nemesis in Town, as the last night ends.", "Stand", fight=_last_fight)
def _stand(position: Position, move: Move) -> str:
    den = nemesis.den(position.game)
    other_ways = parley(position, position.game.home, den) if den else ""
    return f"{other_ways}{_last_fight(position, move)}"


@verb("yield", "Give Town up to the nemesis, as the last night ends.", "Yield")
def _yield(position: Position, _: Move) -> str:
    return f"give {position.voice.town} up; this ends the game"


@question(finale.LastStand, "stand, or yield")
def _last_stand(position: Position) -> PageParts:
    game, voice, foe = position.game, position.voice, position.state.nemesis
    assert foe
    told = f"The last night is ending, and {voice.name('nemesis', foe.card)} is in {voice.town}."
    if any(hero.place != game.home for hero in game.living()):
        told += " If you go now, and do not stop, you can be there by first light."
    passage = Passage("", [told], ("nemesis", foe.card))
    return PageParts("The last stand", [passage, *_ways(position)], position.legal)


def _way(position: Position, way: Way) -> Row:
    from realm.present.adventure.chances import hearings

    game = position.game
    contexts = [Context(hero) for hero in game.living()]
    done = [any(holds(game, each, step.if_) for each in contexts) for step in way.steps]
    steps: list[Text] = [
        headed("Done" if met else "To do", f"{step.text.rstrip('.')}.", "good" if met else "gold")
        for step, met in zip(way.steps, done, strict=True)
    ]
    if all(done):
        steps.append(
            headed("All is ready", "raid the nemesis, and try this before the first blow.")
        )
    steps += [styled("dim", odds) for odds in hearings(game, position.hero, way)]
    name = styled("good" if all(done) else "gold", way.name)
    return Row(name, (), joined([way.text, *steps], " "), ("way", way.id))


def _ways(position: Position) -> list[Block]:
    rows = [_way(position, way) for way in ways.heard(position.game)]
    return [Table("Other ways to end it", rows)] if rows else []


def _lieutenant(position: Position, key: str, post: Post) -> Row:
    game, voice = position.game, position.voice
    den = lieutenants.den_of(game, key)
    notes = [
        _doing(voice, post),
        f"at {voice.place(game, post.place)}; {paths.journey(position, post.place)}",
        f"as you are: {parley(position, post.place, den)}{position.raid(post.place, den).verdict}",
    ]
    name = styled("foe", voice.name("lieutenant", key))
    return Row(name, (), " ".join(map(sentence, notes)), ("lieutenant", key))


def war(position: Position) -> list[Block]:
    """The journal's account of it, which follows the nemesis."""
    game, state = position.game, position.state.war
    if game.state.ending:
        return []
    blocks = _ways(position)
    lands = [f"{_region(game, region)} is held" for region in state.held]
    lands += [f"{_region(game, n)} will be taken on day {day}" for n, day in state.threatened]
    if lands:
        blocks.append(Prose(headed("Regions", f"{series(lands)}.", "warn")))
    if rows := [_lieutenant(position, key, post) for key, post in state.posts.items()]:
        blocks.append(Table("Lieutenants", rows))
    return blocks


def _here(position: Position) -> list[Block]:
    game, foe = position.game, position.state.nemesis
    if not (foe and regions.is_held(game, position.hero.place)):
        return []
    keeper = regions.camps(game).get(regions.region_of(game, position.hero.place))
    cure = "you get the better of foes here"
    cure = f"you are rid of {position.voice.name('lieutenant', keeper)}" if keeper else cure
    return [
        Prose(
            headed(f"Held by {position.voice.name('nemesis', foe.card)}", f"until {cure}.", "foe")
        )
    ]


def _reliefs(position: Position) -> list[Move]:
    game, here = position.game, position.hero.place
    near = (here, *game.neighbours(here))
    posts = game.state.war.posts.items()
    return [Move.of("travel", key) for key, post in posts if post.day and post.place not in near]


def _status(position: Position) -> Sequence[Text]:
    posts = position.state.war.posts.values()
    return [
        styled("warn", f"{_town(position.voice, post.settlement)} falls day {post.day}")
        for post in posts
        if post.stage == "siege" and post.day
    ][:1]


def _marks(game: BaseAdventure) -> Iterator[tuple[str, Mark]]:
    for key, post in game.state.war.posts.items():
        yield post.place, Mark("threat", game.content.lieutenant[key].name, ("lieutenant", key))


def _holds(game: BaseAdventure) -> Iterator[tuple[int, Hold]]:
    if foe := game.state.nemesis:
        hold = Hold(game.content.nemesis[foe.card].name, ("nemesis", foe.card))
        yield from ((region, hold) for region in game.state.war.held)


MARKS.append(_marks)
HOLDS.append(_holds)
words.HERE.append(_here)
words.STATUS.append(_status)
words.SPARE.append(_reliefs)
words.PRESSING.append(lambda position: [_FINISH] if _FINISH in position.legal else [])
