"""What the heroes have in hand, the most pressing first, each with its next step and its place."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.heroes.sheet import holds
from realm.adventure.people import directory, talking
from realm.adventure.rules.context import Context
from realm.adventure.scenes import pace
from realm.adventure.settlements.directory import card_of, known
from realm.adventure.sieges import milestones, ways
from realm.core.moves import Move
from realm.model.rules import Condition
from realm.model.scenes import Scene
from realm.present.adventure.acquaintance import spot
from realm.present.adventure.features.approaches import other_way
from realm.present.adventure.features.sieges import parley
from realm.present.adventure.glance import is_deadly
from realm.present.adventure.map.destinations import FRONTIER, LAIR
from realm.present.adventure.milestones import waiting
from realm.present.adventure.position import Position
from realm.prose.encounters import task_text

# A term this few days off, once the walk is allowed for, comes before all else.
_SOON = 2
# What presses, what is under way, what might be begun, what is risky and what is deadly.
_URGENT, _LIVE, _IDLE, HARD, _DEADLY = range(5)
# A hero is at ease up to this danger, and this much more for each level.
_EASE, _EASE_PER_LEVEL = 4, 1.5


class Thread(NamedTuple):
    name: str
    step: str
    # What `travel` calls its place, and that place. One with no place can be done anywhere.
    word: str = ""
    place: str | None = None
    last_day: int | None = None
    rank: int = _LIVE
    entry: tuple[str, str] | None = None
    caution: str = ""

    @property
    def is_live(self) -> bool:
        return self.rank <= _LIVE

    def gist(self) -> str:
        term = f", by day {self.last_day}" if self.last_day else ""
        return self.step + term + (f" ({self.caution})" if self.caution else "")


@lru_cache(maxsize=1)
def threads(position: Position) -> list[Thread]:
    game = position.game
    if position.state.ending:
        return []
    # Not before it is needed: a new game's first page need not wait for the first search.
    away = cache(partial(position.state.world.distances, [position.hero.place]))
    turns = game.settings.adventure.turns_per_day

    # The way to the nemesis comes before other business that is no nearer its term.
    vital = {(lead.kind, lead.card) for lead in milestones.leads(game)}

    if foe := nemesis.at_large(game):
        vital.add(("nemesis", foe.card))

    def order(thread: Thread) -> tuple[int, bool, bool, bool, int]:
        steps = away().get(thread.place, 0) if thread.place else 0
        spare = thread.last_day - game.day - steps // turns if thread.last_day else _SOON + 1
        rank = _URGENT if spare <= _SOON and thread.rank != _DEADLY else thread.rank
        rank = min(rank, _LIVE) if thread.entry in vital else rank
        return rank, not thread.place, thread.entry not in vital, not thread.entry, steps

    parts = (_quests, _sieges, _nemesis, _race, _hoard, _people, _sequels, _unvisited, _frontier)
    found = (_weighed(position, thread) for part in parts for thread in part(position))
    return sorted(found, key=order)


def _weighed(position: Position, thread: Thread) -> Thread:
    """Nobody is urged towards a fight that would kill them, or into far worse country."""
    game, place = position.game, thread.place
    if not place or not game.content.monster:
        return thread
    dens = [
        den for den in position.state.dens.get(place, ()) if (den.kind, den.card) == thread.entry
    ]
    if thread.word != LAIR and any(is_deadly(position, place, den) for den in dens):
        if any(parley(position, place, den) for den in dens):
            return thread._replace(
                rank=HARD, caution="too strong to fight, but there are other ways"
            )
        return thread._replace(rank=_DEADLY, caution="too strong to fight, as you are")
    worst = max(
        (game.danger(each) for each in position.route(place) if not game.safe(each)), default=0
    )
    if worst > _EASE + _EASE_PER_LEVEL * position.hero.level:
        return thread._replace(rank=HARD, caution="a hard road at your level")
    return thread


def way_to(position: Position, thread: Thread) -> Move | None:
    """The one command that makes for it."""
    route = position.route(thread.place) if thread.place else []
    if len(route) == 1 and (step := Move.of("go", route[0])) in position.legal:
        return step
    named = thread.word == FRONTIER or position.destinations.get(thread.word) == thread.place
    return Move.of("travel", thread.word if named else route[-1]) if route else None


def _quests(position: Position) -> Iterator[Thread]:
    game, content = position.game, position.content
    for key, taken in quests.open_quests(game).items():
        quest = content.quest[key]
        step = task_text(content, quest, spot(game, taken.place) if taken.place else "")
        if quest.task == "cull":
            step += f" ({taken.progress} so far)"
        elif quest.task == "fetch" and taken.progress:
            step = f"bring it back to {position.voice.town}"
        place = quests.destination(game, key)
        last, people = taken.last_day, position.state.people
        if people.rival and people.race and people.race.card == key:
            step += f", before {position.voice.name('person', people.rival)} does"
            last = min(last or people.race.due, max(people.race.due - 1, game.day))
        yield Thread(quest.name, step, key, place, last, entry=("quest", key))


def _sieges(position: Position) -> Iterator[Thread]:
    for key, post in position.state.war.posts.items():
        threatens = post.day and post.settlement
        if threatens or any(lead.card == key for lead in milestones.leads(position.game)):
            step = f"raid the camp at {spot(position.game, post.place)}"
            if post.day and post.settlement:
                step += f" to save {card_of(position.content, post.settlement).name}"
            name = position.voice.name("lieutenant", key)
            # One who is on the march has yet to begin the siege, which is the time to come.
            last = post.day - 1 if post.day and post.stage == "siege" else None
            yield Thread(name, step, key, post.place, last, entry=("lieutenant", key))


def _nemesis(position: Position) -> Iterator[Thread]:
    game, context = position.game, Context(position.hero)
    if (foe := nemesis.at_large(game)) is None:
        return
    name, entry = position.voice.name("nemesis", foe.card), ("nemesis", foe.card)
    left = {
        way.name: [
            step.text.rstrip(".") for step in way.steps if not holds(game, context, step.if_)
        ]
        for way in ways.heard(game)
    }
    nearest = min(left, key=lambda way: len(left[way]), default=None)
    if foe.lair and nearest and not left[nearest]:
        step = f"all is ready for {nearest}: raid the lair at {spot(game, foe.lair)}"
        den = nemesis.den(game)
        if den and (offer := other_way(position, foe.lair, den)) and offer.chance < 100:
            step += f" ({offer.chance}% to be heard; journal nemesis says why)"
        yield Thread(name, step, LAIR, foe.lair, entry=entry)
    elif milestones.pending(game):
        return
    elif foe.lair and (den := nemesis.den(game)) and not is_deadly(position, foe.lair, den):
        yield Thread(name, f"raid the lair at {spot(game, foe.lair)}", LAIR, foe.lair, entry=entry)
    elif wait := waiting(game):
        yield Thread(name, wait, entry=entry)
    elif nearest and left[nearest]:
        yield Thread(name, f"{nearest}: {left[nearest][0]}", entry=entry)
    elif nemesis.has_secret(game):
        yield Thread(name, "learn more from rumours", entry=entry)
    else:
        yield Thread(name, "grow stronger; as you are, the lair would be your end", entry=entry)


def _race(position: Position) -> Iterator[Thread]:
    people = position.state.people
    if people.rival and (race := people.race) and race.kind == "site":
        rival = position.voice.name("person", people.rival)
        step = f"beat {rival} to the hoard at {spot(position.game, race.place)}"
        name, last = position.voice.name("site", race.card), max(race.due - 1, position.game.day)
        yield Thread(name, step, race.card, race.place, last, _IDLE, ("site", race.card))


def _hoard(position: Position) -> Iterator[Thread]:
    """Only the nearest, since each is weighed by a forecast."""
    game, race = position.game, position.state.people.race
    if not any(den.kind == "site" for dens in position.state.dens.values() for den in dens):
        return
    for place in position.state.world.distances([position.hero.place]):
        for den in position.state.dens.get(place, ()):
            if den.kind == "site" and not (race and race.card == den.card):
                name, step = (
                    position.voice.name("site", den.card),
                    f"raid it, at {spot(game, place)}",
                )
                yield Thread(name, step, den.card, place, None, _IDLE, ("site", den.card))
                return


def _people(position: Position) -> Iterator[Thread]:
    game, hero = position.game, position.hero
    for key, own in position.state.people.lives.items():
        scene = talking.new_scene(game, hero, key) if own.met else None
        if scene and scene.follows_up() and (place := directory.whereabouts(game, key)):
            step = f"has more to tell you, at {spot(game, place)}"
            yield Thread(position.voice.name("person", key), step, key, place)


def _sequels(position: Position) -> Iterator[Thread]:
    """Appointments that are due and wait for the hero to be somewhere."""
    game, story = position.game, position.state.story
    waiting = {each.scene for each, _ in pace.due(game)}
    for due in story.appointments:
        scene = position.content.scene[due.scene]
        if due.day > game.day or not (where := _meeting_place(position, scene)):
            continue
        word, place = where
        if holds(game, Context(position.hero, place), () if scene.cast else scene.if_):
            here = scene.id in waiting
            step = "stay a turn, and it goes on" if here else f"it goes on at {spot(game, place)}"
            yield Thread(_begun_by(position, scene.id), step, word, place)


def _meeting_place(position: Position, scene: Scene) -> tuple[str, str] | None:
    game, home = position.game, position.game.home
    places = {home: home, **known(game)}
    for clause in scene.if_:
        if not isinstance(clause, Condition) or clause.negated:
            continue
        if clause.word == "in_settlement":
            key = min(places, key=lambda key: len(position.route(places[key])))
            return key, places[key]
        if (key := {"in_town": home, "at": clause.ref}.get(clause.word, "")) in places:
            return key, places[key]
    return None


def _begun_by(position: Position, sequel: str) -> str:
    """The name of the scene that led to it, since its own would tell too much."""
    for key in reversed(position.state.story.opened):
        if (scene := position.content.scene.get(key)) and sequel in scene.sequels():
            return scene.name
    return "Unfinished business"


def _unvisited(position: Position) -> Iterator[Thread]:
    game = position.game
    for key, place in known(game).items():
        if place != game.home and key not in position.state.holdings.visited:
            name = card_of(position.content, key).name
            yield Thread(name, "you have not been there", key, place, None, _IDLE)


def frontier(position: Position) -> str | None:
    """The nearest clearing with an unexplored exit."""
    world = position.state.world
    nearest = world.distances([position.hero.place])
    return next((p for p in nearest if p != position.game.home and world.open_sides(p)), None)


def _frontier(position: Position) -> Iterator[Thread]:
    if position.hero.place != position.game.home and (place := frontier(position)):
        step = f"explore from {spot(position.game, place)}"
        yield Thread("New country", step, FRONTIER, place, None, _IDLE)
