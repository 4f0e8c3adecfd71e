"""`travel`, which walks the safest known route until something new turns up."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.scenes.events import SceneOpened
from realm.adventure.settlements.events import Arrived
from realm.adventure.sieges.events import Patrolled
from realm.adventure.talents.events import Allowed
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.adventure import paths
from realm.present.adventure.acquaintance import spot
from realm.present.adventure.map.destinations import FRONTIER, LAIR, destinations
from realm.present.adventure.map.marks import LANDMARKS, feature_marks
from realm.present.adventure.map.names import called, spelt
from realm.present.adventure.position import Position
from realm.present.adventure.threads import Thread, frontier, threads
from realm.present.blocks import Passage, Prose, Told
from realm.present.input.nearest import either, nearest, quoted
from realm.present.input.spelling import letters, spellings
from realm.present.presenter import Command, Reply, Step
from realm.present.text import styled
from realm.prose.words import count, series

# What a traveller would want to think over before going on.
_NEWS = (
    e.OmenStruck,
    e.QuestFailed,
    e.QuestBegan,
    e.ChapterOpened,
    e.SiteFound,
    e.TrapMet,
    e.Parted,
)
_EVENTFUL = (SceneOpened, e.Met, e.Foes, Patrolled)
# A journey's line names this many clearings, and counts any more.
_MOST_NAMED = 3


def _named(position: Position) -> dict[str, str]:
    edge = frontier(position)
    return {**({FRONTIER: edge} if edge else {}), **destinations(position.game)}


class _Journeys(Mapping[str, str]):
    """Each destination with its route in words, worked out only when it is read."""

    def __init__(self, position: Position) -> None:
        self._position, self._places = position, _named(position)
        self._places |= {
            place: place for place in position.state.world if place not in self._places
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, word: str) -> str:
        thread, journey = self._thread(word), paths.journey(self._position, self._places[word])
        return f"{self.name(word)}: " + (f"{thread.gist()}; {journey}" if thread else journey)

    def name(self, word: str) -> str:
        """What draws the hero there, or else the place."""
        if word not in self._places:
            return word
        thread = self._thread(word)
        return thread.name if thread else spot(self._position.game, self._places[word])

    def _thread(self, word: str) -> Thread | None:
        there = [each for each in threads(self._position) if each.place == self._places[word]]
        return next((each for each in there if each.word == word), there[0] if there else None)


class Travel:
    def __init__(self, position: Callable[[Adventure], Position]) -> None:
        self._position = position
        # By hero: where an interrupted journey was bound, as a word and as a place.
        self._bound: dict[str, tuple[str, str]] = {}
        # By hero: the rest of that journey's route.
        self._left: dict[str, list[str]] = {}
        # While a lone hero travels: the next clearing from each, and those passed but not told of.
        self._ahead: Mapping[str, str] = {}
        self._passed: list[str] = []
        self._walking = False
        # The word of the latest journey and its place, if the word names what may move or go.
        self._sought: tuple[str, str] | None = None

    def command(self) -> Command:
        return Command(
            "travel",
            "travel PLACE",
            "Walk the safest known route to a clearing, town, lair, site, person, quest or the "
            "frontier, and stop at each new risk. Heroes in one clearing go together.",
            steps=self._steps,
            complete=lambda game: _Journeys(self._position(game)),
        )

    def label(self, game: Adventure, word: str) -> str:
        return f"Travel: {_Journeys(self._position(game)).name(word)}"

    def unfinished(self, game: Adventure) -> str | None:
        """The word for where the asked hero was going."""
        word, place = self._bound.get(game.hero.card, ("", game.hero.place))
        if place == game.hero.place:
            return None
        if word == FRONTIER:
            return place
        return word if destinations(game).get(word, word) == place else None

    def is_interrupted(self, game: Adventure) -> bool:
        """Whether the hero was stopped on the way by something that is over, and can go on."""
        onward, position = self._ahead.get(game.hero.place), self._position(game)
        return bool(self.unfinished(game) and onward and not _obstacle(position, onward))

    def tell(self, game: Adventure, event: Event, lines: Sequence[Told]) -> Sequence[Told]:
        """The steps of a journey on which nothing happens make one line, with the last."""
        if not self._walking:
            return lines
        if isinstance(event, e.Quiet) or (isinstance(event, e.Deal) and _is_empty(game, event)):
            return ()
        if isinstance(event, Allowed) and event.amount <= 0:
            return ()
        if isinstance(event, e.Dusk) and self._passed:
            return ()
        if not isinstance(event, e.Moved) or event.way != "walk":
            return lines
        # The first sight of a region is told with the step.
        first, *rest = lines
        news = [] if isinstance(first, str | Passage) else [*first[1:]]
        if not (news or rest) and self._goes_on(game):
            self._passed.append(event.clearing)
            return ()
        passed, self._passed = self._passed, []
        if not passed:
            return lines
        names = [called(game, place) for place in passed]
        by = series(names) if len(names) <= _MOST_NAMED else count(len(names), "clearing")
        goal = self._position(game).voice.place(game, event.clearing)
        return [[("", f"You travel by {by} to {goal}."), *news], *rest]

    def _goes_on(self, game: Adventure) -> bool:
        position, onward = self._position(game), self._ahead.get(game.hero.place)
        eventful = any(isinstance(each, _EVENTFUL) for each in game.events) or any(
            isinstance(each, e.Deal) and not _is_empty(game, each) for each in game.events
        )
        if eventful or not (position.roaming and onward):
            return False
        return not self._halt(position, onward, game.events)

    def _halt(self, position: Position, onward: str, events: Sequence[Event]) -> str | None:
        gone = _gone(position.game, *self._sought) if self._sought else None
        return gone or _obstacle(position, onward) or _new_risk(position, onward, events)

    def note(self, event: Event) -> None:
        """Forget a journey once the hero is at its end, however they came, or has turned aside."""
        if isinstance(event, e.Moved):
            _, goal = self._bound.get(event.hero, ("", ""))
            left = self._left.get(event.hero, [])
            aside = event.way != "flee" and event.clearing not in left
            if goal == event.clearing or aside:
                self._bound.pop(event.hero, None)
            elif event.clearing in left:
                self._left[event.hero] = left[left.index(event.clearing) + 1 :]

    def _steps(self, game: Adventure, command: Move) -> Step:
        position = self._position(game)
        position.require_freedom("travel")
        word, goal = _find(position, " ".join(command.args) or self.unfinished(game) or "")
        origin, route = position.hero.place, position.route(goal)
        if not route and goal != origin:
            raise RealmError(f"No path to {position.voice.place(game, goal)} is passable today.")
        if not route:
            raise RealmError(
                f"You are at {position.voice.place(game, goal)} already. Name another place."
            )
        ahead = dict(zip([origin, *route], route, strict=False))
        waiting = [task.hero for task in game.state.agenda if task.kind == "move"]
        company = [h.card for n in waiting if (h := game.state.heroes[n]).place == origin]
        self._bound.update(dict.fromkeys(company, (word, goal)))

        self._left.update(dict.fromkeys(company, route))
        self._ahead, self._passed = ahead, []
        self._sought = (word, goal) if destinations(game).get(word) == goal else None

        def next_move(events: Sequence[Event]) -> Move | Reply | None:
            now = self._position(game)
            hero = now.hero
            if not now.roaming or hero.card not in company or hero.place not in ahead:
                return None
            onward, reason = ahead[hero.place], None
            if hero.place != origin or onward not in game.neighbours(hero.place):
                reason = self._halt(now, onward, events)
            if reason:
                return Reply([Prose(styled("warn", f"You halt: {reason}."))])
            return Move.of("go", onward)

        def step(events: Sequence[Event]) -> Move | Reply | None:
            move = next_move(events)
            self._walking = isinstance(move, Move) and bool(position.voice.solo)
            return move

        return step

    def stop(self) -> None:
        """All that the last command brought about has been told."""
        self._walking = False


def _is_empty(game: Adventure, deal: e.Deal) -> bool:
    kept = (shown.card for shown in deal.revealed if shown.fate == "kept")
    return not any(card in game.content.monster for card in kept)


def _gone(game: Adventure, word: str, goal: str) -> str | None:
    """Whether what the hero set out for has left the place."""
    now = destinations(game).get(word)
    if now == goal or any(site.card == word for site in game.state.sites.get(goal, ())):
        return None
    where = f"now at {called(game, now)}" if now else f"no longer at {called(game, goal)}"
    return f"what you set out for is {where}"


def _obstacle(position: Position, onward: str) -> str | None:
    """What stands in the way for as long as the hero stands here."""
    game = position.game
    name = called(game, onward)
    if onward not in game.neighbours(position.hero.place):
        return f"the way to {name} has closed"
    if waiting := position.lurking(onward):
        return f"at {name}, {waiting}"
    if cost := paths.toll(position, position.hero.place, onward):
        return f"the way to {name} is hard going ({cost})"
    return None


def _new_risk(position: Position, onward: str, events: Sequence[Event]) -> str | None:
    game, world = position.game, position.state.world
    if world.clearing(onward).region not in (0, *game.state.entered):
        walked = (place for region in game.state.entered for place in world.clearings_in(region))
        if game.danger(onward) > max(map(game.danger, walked), default=game.danger(onward)):
            step = paths.step(position, onward)
            return f"ahead is worse country than any that you have walked, {onward}: {step}"
    if any(isinstance(event, e.Health) and event.wounds > 0 for event in events):
        return "the road has drawn blood"
    if any(isinstance(event, Arrived) and event.first for event in events):
        return "this place is new to you"
    if any(isinstance(event, _NEWS) for event in events):
        return "there is news to weigh"
    return None


def _by_name(game: Adventure, word: str) -> Sequence[str]:
    """The clearings of that name, or else the nearest clearing of a region of that name."""
    world = game.state.world
    places = list(world.distances([game.hero.place]))
    regions = spellings(
        (game.content.region[card].name, place)
        for place in places
        if (card := world.tile_of(place).card)
    )
    return spelt(game, places).get(letters(word)) or regions.get(letters(word), [])[:1]


def _find(position: Position, word: str) -> tuple[str, str]:
    named, voice = _named(position), position.voice
    if not word:
        raise RealmError(f"Say where: a clearing, or {either(list(named))}.")
    if word in named or word in position.state.world:
        return word, named.get(word, word)
    for thread in threads(position):
        if thread.place and letters(thread.name) == letters(word):
            return thread.word, thread.place
    titles = {key: voice.name("encounter", key) for key in named if key != FRONTIER}
    titles |= {position.game.home: voice.town}
    titles |= {m.entry[1]: m.name for _, m in feature_marks(position.game) if m.kind in LANDMARKS}
    if LAIR in named and (foe := position.state.nemesis):
        titles[LAIR] = f"{voice.name('nemesis', foe.card)} {foe.card}"
    found = [key for key, title in titles.items() if word in title.casefold()]
    if len({named[key] for key in found}) == 1:
        return found[0], named[found[0]]
    if not found and (places := _by_name(position.game, word)):
        if len(places) == 1:
            return places[0], places[0]
        found = list(places)
    close = found or nearest(word, [*named, *position.state.world], 3, cutoff=0)
    problem = "could mean several places" if found else "is not on your map"
    raise RealmError(f"{quoted(word)} {problem}. Try {either(close)}.")
