"""`travel`, which walks the safest known route until something new turns up."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from realm.adventure import events as e
from realm.adventure.campaigns import nemesis, quests
from realm.adventure.game import Adventure
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.adventure import paths
from realm.present.adventure.map.marks import LANDMARKS, feature_marks
from realm.present.adventure.map.names import called, spelt
from realm.present.adventure.position import Position
from realm.present.blocks import Prose
from realm.present.input.nearest import either, nearest, quoted
from realm.present.input.spelling import letters, spellings
from realm.present.presenter import Command, Reply, Step
from realm.present.text import styled

LAIR = "lair"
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


def destinations(game: Adventure) -> dict[str, str]:
    """Places by the words that stand for them."""
    named = {game.home: game.home}
    foe = nemesis.at_large(game)
    if foe and foe.lair:
        named[LAIR] = foe.lair
    for key in quests.open_quests(game):
        if place := quests.destination(game, key):
            named[key] = place
    for place, sites in sorted(game.state.sites.items(), key=lambda at: game.danger(at[0])):
        for site in sites:
            named.setdefault(site.card, place)
    for place, mark in feature_marks(game):
        if mark.kind in LANDMARKS:
            named.setdefault(mark.entry[1], place)
    return named


class _Journeys(Mapping[str, str]):
    """Each destination with its route in words, worked out only when it is read."""

    def __init__(self, position: Position) -> None:
        self._position, self._places = position, destinations(position.game)
        self._places |= {
            place: place for place in position.state.world if place not in self._places
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, word: str) -> str:
        place = self._places[word]
        return ("" if word == place else f"{place}: ") + paths.journey(self._position, place)


class Travel:
    def __init__(self, position: Callable[[Adventure], Position]) -> None:
        self._position = position
        # By hero: where an interrupted journey was bound, as a word and as a place.
        self._bound: dict[str, tuple[str, str]] = {}

    def command(self) -> Command:
        return Command(
            "travel",
            "travel PLACE",
            "Walk the safest known route to a clearing, town, lair, site or quest, and stop at "
            "each new risk. Heroes in one clearing go together.",
            steps=self._steps,
            complete=lambda game: _Journeys(self._position(game)),
        )

    def unfinished(self, game: Adventure) -> str | None:
        """The word for where the asked hero was going."""
        word, place = self._bound.get(game.hero.card, ("", game.hero.place))
        stands = place != game.hero.place and destinations(game).get(word, word) == place
        return word if stands else None

    def note(self, event: Event) -> None:
        """Forget a journey once the hero is at its end, however they came."""
        if isinstance(event, e.Moved):
            _, goal = self._bound.get(event.hero, ("", ""))
            if goal == event.clearing:
                del self._bound[event.hero]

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

        def step(events: Sequence[Event]) -> Move | Reply | None:
            now = self._position(game)
            hero = now.hero
            if not now.roaming or hero.card not in company or hero.place not in ahead:
                return None
            onward = ahead[hero.place]
            if onward not in game.neighbours(hero.place):
                closed = f"You halt: the way to {called(game, onward)} has closed."
                return Reply([Prose(styled("warn", closed))])
            if hero.place != origin and (reason := _new_risk(now, onward, events)):
                return Reply([Prose(styled("warn", f"You halt: {reason}."))])
            return Move.of("go", onward)

        return step


def _new_risk(position: Position, onward: str, events: Sequence[Event]) -> str | None:
    game = position.game
    name = called(game, onward)
    if waiting := position.lurking(onward):
        return f"at {name}, {waiting}"
    if cost := paths.toll(position, position.hero.place, onward):
        return f"the way to {name} is hard going ({cost})"
    if game.state.world.clearing(onward).region not in (0, *game.state.entered):
        return (
            f"ahead is country that you have not walked, {onward}: {paths.step(position, onward)}"
        )
    if any(isinstance(event, e.Health) and event.wounds > 0 for event in events):
        return "the road has drawn blood"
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
    named, voice = destinations(position.game), position.voice
    if not word:
        raise RealmError(f"Say where: a clearing, or {either(list(named))}.")
    if word in named or word in position.state.world:
        return word, named.get(word, word)
    titles = {key: voice.name("encounter", key) for key in named} | {position.game.home: voice.town}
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
