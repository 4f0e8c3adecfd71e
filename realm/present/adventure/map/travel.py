"""`travel`, which walks the safest known route until something new turns up."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from realm.adventure import events as e
from realm.adventure.campaigns import nemesis, quests
from realm.adventure.game import Adventure
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.present.adventure import paths
from realm.present.adventure.position import Position
from realm.present.adventure.shops import require_freedom
from realm.present.adventure.voice import styled
from realm.present.input.nearest import either, nearest, quoted
from realm.present.presenter import Command, Reply
from realm.world.pieces import TOWN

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
    named = {TOWN: TOWN}
    threat = nemesis.at_large(game)
    if threat and threat.lair:
        named[LAIR] = threat.lair
    for key in quests.open_quests(game):
        if place := quests.destination(game, key):
            named[key] = place
    for place, tokens in sorted(game.state.sites.items(), key=lambda site: game.danger(site[0])):
        for token in tokens:
            named.setdefault(token.card, place)
    return named


class _Journeys(Mapping[str, str]):
    """Each destination with its route in words, worked out only when it is read."""

    def __init__(self, sight: Position) -> None:
        self._sight, self._places = sight, destinations(sight.game)
        self._clearings = sight.state.world.atlas.clearings

    def __iter__(self) -> Iterator[str]:
        return iter({**self._places, **self._clearings})

    def __len__(self) -> int:
        return len({**self._places, **self._clearings})

    def __getitem__(self, word: str) -> str:
        place = self._places.get(word) or self._clearings[word].id
        return ("" if word == place else f"{place}: ") + paths.journey(self._sight, place)


class Travel:
    def __init__(self, sight: Callable[[Adventure], Position]) -> None:
        self._sight = sight
        # By hero: where an interrupted journey was bound, as a word and as a place.
        self._bound: dict[str, tuple[str, str]] = {}

    def command(self) -> Command:
        return Command(
            "travel",
            "travel PLACE",
            "Walk the safest known route to a clearing, town, lair, site or quest, and stop at "
            "each new risk. Heroes in one clearing go together.",
            steps=self._steps,
            complete=lambda game: _Journeys(self._sight(game)),
        )

    def unfinished(self, game: Adventure) -> str | None:
        """The word for where the asked hero was going."""
        word, place = self._bound.get(game.hero.card, ("", game.hero.place))
        if place == game.hero.place or destinations(game).get(word, word) != place:
            self._bound.pop(game.hero.card, None)
            return None
        return word

    def _steps(
        self, game: Adventure, typed: str
    ) -> Callable[[Sequence[Event]], str | Reply | None]:
        sight = self._sight(game)
        require_freedom(sight, "travel")
        word, goal = _find(sight, typed or self.unfinished(game) or "")
        origin, route = sight.hero.place, sight.route(goal)
        if not route:
            raise RealmError(
                f"You are at {sight.voice.place(game, goal)} already. Name another place."
            )
        ahead = dict(zip([origin, *route], route, strict=False))
        waiting = [state.hero for state in game.state.agenda if state.kind == "move"]
        company = [h.card for n in waiting if (h := game.state.heroes[n]).place == origin]
        self._bound.update(dict.fromkeys(company, (word, goal)))

        def step(events: Sequence[Event]) -> str | Reply | None:
            now = self._sight(game)
            hero = now.hero
            if now.question != "move" or hero.card not in company or hero.place not in ahead:
                return None
            onward = ahead[hero.place]
            if hero.place != origin and (reason := _new_risk(now, onward, events)):
                return Reply([styled("warn", f"You halt: {reason}.")])
            return f"go {onward}"

        return step


def _new_risk(sight: Position, onward: str, events: Sequence[Event]) -> str | None:
    if waiting := sight.lurking(onward):
        return f"at {onward}, {waiting}"
    game = sight.game
    if game.state.world.atlas.clearings[onward].region not in (0, *game.state.entered):
        return f"ahead is country that you have not walked, {onward}: {paths.step(sight, onward)}"
    if any(isinstance(event, e.Health) and event.wounds > 0 for event in events):
        return "the road has drawn blood"
    if any(isinstance(event, _NEWS) for event in events):
        return "there is news to weigh"
    return None


def _find(sight: Position, typed: str) -> tuple[str, str]:
    named, voice = destinations(sight.game), sight.voice
    word = " ".join(typed.casefold().split())
    if not word:
        raise RealmError(f"Say where: a clearing, or {either(list(named))}.")
    if word in named or word in sight.state.world.atlas.clearings:
        return word, named.get(word, word)
    titles = {key: voice.name("encounter", key) for key in named} | {TOWN: voice.town}
    if LAIR in named and sight.state.threat:
        titles[LAIR] = f"{voice.name('nemesis', sight.state.threat.card)} {sight.state.threat.card}"
    found = [key for key, title in titles.items() if word in title.casefold()]
    if len({named[key] for key in found}) == 1:
        return found[0], named[found[0]]
    close = found or nearest(word, [*named, *sight.state.world.atlas.clearings], 3, cutoff=0)
    problem = "could mean several places" if found else "is not on your map"
    raise RealmError(f"{quoted(typed)} {problem}. Try {either(close)}.")
