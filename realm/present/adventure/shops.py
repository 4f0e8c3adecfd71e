"""Stepping up to the market, the tavern or the board, and away again."""

from collections.abc import Callable, Hashable
from functools import partial

from realm.adventure.game import Adventure
from realm.adventure.settlements.directory import card_of
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.adventure import paths
from realm.present.adventure.position import Position
from realm.present.adventure.words import SHOPS, PageParts, detail_of
from realm.present.blocks import Cards, Prose, Row, Table
from realm.present.presenter import Command, Reply
from realm.present.text import spoken, styled

LEAVE = Move("leave")


class Shopping:
    def __init__(self, position_of: Callable[[Adventure], Position]) -> None:
        self._position_of = position_of
        # The shop that a hero has stepped up to, and the `_moment` of it.
        self._visit: tuple[str, Hashable] = "", None

    def shop(self, position: Position) -> str | None:
        name, when = self._visit
        current = position.roaming and when == _moment(position)
        return name if current and SHOPS[name].is_open(position) else None

    def page(self, position: Position) -> PageParts | None:
        name = self.shop(position)
        return _page(position, name) if name else None

    def commands(self) -> list[Command]:
        visits = [
            Command(name, name, shop.help, self._step_up, complete=partial(self._gist, name))
            for name, shop in SHOPS.items()
        ]
        return [
            *visits,
            Command("leave", "leave", "Step back from a counter or a list.", self._leave),
        ]

    def _gist(self, name: str, game: Adventure) -> dict[str, str]:
        position, shop = self._position_of(game), SHOPS[name]
        return {"": shop.gist(position)} if shop.is_open(position) else {}

    def _step_up(self, game: Adventure, command: Move) -> Reply:
        position, name = self._position_of(game), command.verb
        position.require_freedom(
            f"turn to {name}" if name in ("more", "paths") else f"visit the {name}"
        )
        if not SHOPS[name].is_open(position):
            return _hearsay(position, name)
        self._visit = name, _moment(position)
        # A script is shown no options, so it is told of every offer.
        offers = [f"{spoken(row.label)}: {spoken(row.note)}." for row in _offers(position, name)]
        text = "\n".join([f"{_page(position, name).title}.", *offers])
        return Reply(events=[{"type": "text", "text": text}], position=True)

    def _leave(self, game: Adventure, _: Move) -> Reply:
        position = self._position_of(game)
        position.require_freedom("leave")
        if not self.shop(position):
            raise RealmError("You are at no counter. Type look to see where you stand.")
        self._visit = "", None
        return Reply(position=True)


def _moment(position: Position) -> Hashable:
    """A visit ends with the turn, or when the hero turns away to talk to somebody."""
    talks = sum(own.talks for own in position.state.people.lives.values())
    return position.hero.card, position.state.turn, talks


def _page(position: Position, name: str) -> PageParts:
    page = SHOPS[name].page(position)
    stocked = [block for block in page.blocks if not isinstance(block, Cards) or block.cards]
    return page._replace(title=f"{page.title}: {SHOPS[name].gist(position)}", blocks=stocked)


def _offers(position: Position, name: str) -> list[Row]:
    page = SHOPS[name].page(position)
    roles = {move: "move" for move in page.first if move in position.legal}
    roles |= dict.fromkeys(page.closed, "dim")
    return [Row(styled(role, str(m)), note=detail_of(position, m)) for m, role in roles.items()]


def _hearsay(position: Position, name: str) -> Reply:
    """What the nearest settlement with one has today, so that nobody walks there for nothing."""
    game, voice = position.game.clone(), position.voice
    steps = game.state.world.distances([position.hero.place])
    for place in sorted(game.state.settlements, key=lambda place: steps.get(place, len(steps))):
        game = game.clone()
        game.hero.place = place
        if SHOPS[name].is_open(there := Position(voice, game)):
            break
    else:
        raise RealmError(f"You know of no {name} to visit. Type moves to see what you can do.")
    called = card_of(game.content, game.state.settlements[place].card).name
    lack = "are no streets" if name == "streets" else f"is no {name}"
    away = Prose(f"There {lack} here. Word from {called} ({paths.journey(position, place)}):")
    return Reply([away, Table("", _offers(there, name))], _page(there, name).title)
