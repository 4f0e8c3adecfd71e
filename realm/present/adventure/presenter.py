"""The adventure's presenter."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.combat.fight import Fight
from realm.combat.forecast import effort_for
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.model.content import Content
from realm.present.adventure import (
    coach,
    describing,
    goals,
    map,
    paths,
    questions,
    sheets,
    shops,
    shortlist,
    telling,
    wares,
)
from realm.present.adventure.journal import journal, recap
from realm.present.adventure.map.travel import Travel
from realm.present.adventure.position import Position
from realm.present.adventure.telling.context import Gathered
from realm.present.adventure.verbs import VERBS
from realm.present.adventure.voice import Voice, flavour
from realm.present.fight import blocks, odds
from realm.present.fight.base import FightingPresenter
from realm.present.input.nearest import either
from realm.present.presenter import Command, Reply, Verb
from realm.prose.words import capital
from realm.terminal.layout import flat, rows
from realm.terminal.text import Line, Screen
from realm.world.pieces import TOWN

Page = Callable[[Position, Adventurer], list[Line]]

# The option that leads to the other moves, the prompt and the bar.
_FRAME = 3
_PAGES: tuple[tuple[str, str, Page, tuple[str, ...]], ...] = (
    ("sheet", "The character sheet: stats, rules and hirelings.", sheets.character, ("party",)),
    ("inventory", "What is equipped and carried, and spells.", sheets.inventory, ("i", "bag")),
    ("hand", "The gear cards in hand, and which monsters could drop each.", sheets.hand, ()),
)


class AdventurePresenter(FightingPresenter[Adventure]):
    title: ClassVar[str] = "Realm"
    verbs: ClassVar[Mapping[str, Verb]] = VERBS

    def __init__(self, content: Content, screen: Screen) -> None:
        super().__init__(content, screen)
        self._sight: Position | None = None
        self._travel = Travel(self.sight)
        # The counter that a hero has stepped up to, with that hero and turn.
        self._counter: tuple[str, str, int] | None = None
        # The turn on which each hero was first urged to equip each item.
        self._urged: dict[tuple[str, str], int] = {}
        # What has been told since the last scene, and shares the screen with the next.
        self._told: list[Line] = []
        # The last move's events, and which of them share a line.
        self._gathered: tuple[Sequence[Event], Gathered] = (), {}
        # The lines of the last scene on the map, by hero and place.
        self._shown: dict[tuple[str, str], list[Line]] = {}

    def effort(self, fight: Fight) -> int:
        return effort_for(fight)

    def voice(self, game: Adventure) -> Voice:
        heroes = game.state.heroes
        return Voice(self.content, self.screen, heroes[0].card if len(heroes) == 1 else None)

    def fight(self, game: Adventure) -> Fight | None:
        return game.state.battle.fight if game.state.battle else None

    def sight(self, game: Adventure) -> Position:
        if self._sight is None or self._sight.legal is not game.legal():
            self._sight = Position(self.voice(game), game)
        self._sight.voice = self.voice(game)
        return self._sight

    def tell(self, game: Adventure, event: Event, seat: int) -> Sequence[Line]:
        self.note(event)
        voice = self.voice(game)
        if type(event) in telling.TELLERS:
            if self._gathered[0] is not game.events:
                self._gathered = game.events, telling.gathered(game.events)
            tale = telling.TellingContext(voice, game, self.herald.first, self._gathered[1])
            lines = telling.tell(tale, event)
        else:
            lines = self.herald.tell(voice, event)
        self._told += lines
        return lines

    def scene(self, game: Adventure, seat: int) -> Sequence[Line]:
        self.herald.pause()
        told, self._told = self._told, []
        lessons = coach.lessons(game, self.screen)
        return [*self._position(game, [*told, *lessons]), *lessons]

    def _position(self, game: Adventure, told: list[Line]) -> list[Line]:
        sight, battle = self.sight(game), game.state.battle
        if battle and (bout := self.bout(game)):
            return blocks.scene(sight.voice, bout, f", at {sight.voice.spot(battle.place)}")
        if counter := self._at_counter(sight):
            # What is out of reach was listed on stepping up, and `look` lists it again.
            return [shops.heading(sight, counter)] if told else shops.listing(sight, counter)
        lines, screen = questions.scene(sight), self.screen
        # Prose that this sitting has not told, as on resuming at a choice.
        prose = [
            line
            for kind, card in questions.cards_at_hand(sight)
            if self.herald.first(kind, card)
            for line in flavour(self.content.table(kind)[card].text)
        ]
        if sight.question != "move":
            return [*prose, *lines]
        spot = sight.hero.card, sight.hero.place
        known, self._shown = self._shown.get(spot, []) if told else [], {spot: lines}
        # After a move that went nowhere, only what has changed is said again.
        lines = [line for line in lines if line not in known]
        lines += prose
        if sight.hero.place == TOWN and self.herald.first("place", TOWN):
            lines[1:1] = flavour(self.content.settings.town.text)
        taken = len(rows([*told, *lines], screen.width)) + len(self.options(game)) + _FRAME
        crowded = taken > screen.height and not screen.plain
        return [*lines, questions.signpost(sight)] if crowded else lines

    def recap(self, game: Adventure) -> Sequence[Line]:
        return recap(self.sight(game))

    def status(self, game: Adventure, seat: int) -> str:
        return goals.status(self.voice(game), game)

    def describe(self, game: Adventure, move: str) -> str:
        sight, bout = self.sight(game), self.bout(game)
        if bout is None:
            return describing.describe(sight, move)
        verb, _, place = move.partition(" ")
        onward = f"; then {paths.hazard(sight, place, later=1)}" if verb == "flee" else ""
        return bout.describe(move) + onward

    def options(self, game: Adventure) -> Sequence[str]:
        advice, options = coach.advice(game), self._shortlist(game)
        return list(dict.fromkeys([advice, *options])) if advice else options

    def menu(self, game: Adventure) -> Hashable:
        sight = self.sight(game)
        if sight.question not in ("move", "loot"):
            return None
        where = sight.hero.card, sight.hero.place, sight.state.turn
        return where, sight.question, self._at_counter(sight), coach.advice(game)

    def _shortlist(self, game: Adventure) -> list[str]:
        sight = self.sight(game)
        if bout := self.bout(game):
            return bout.options(shortlist.flights(sight))
        if sight.question != "move":
            return shortlist.answers(sight)
        if counter := self._at_counter(sight):
            return [*self._equips(sight), *shops.COUNTERS[counter].moves(sight), "leave"]
        return shortlist.roaming(sight, self._equips(sight), self._travel.unfinished(game))

    def obvious(self, game: Adventure) -> str | None:
        safe = self._safe(game)
        # Enter must not skip a lesson.
        return safe if coach.advice(game) in (None, safe) else None

    def _safe(self, game: Adventure) -> str | None:
        sight = self.sight(game)
        if bout := self.bout(game):
            return bout.obvious()
        for move in self._equips(sight)[:1]:
            if wares.costs_nothing(game, sight.hero, move.split()[1]):
                return move
        if self._at_counter(sight):
            return "leave"
        if sight.question == "loot":
            return shortlist.answers(sight)[0]
        return super().obvious(game)

    def warning(self, game: Adventure, move: str) -> str | None:
        if bout := self.bout(game):
            return bout.warning(move)
        fight = describing.fight_after(self.sight(game), move)
        if fight is None or not fight.fatal:
            return None
        peril = capital(odds.peril(fight.cast, fight.outlook.hero_death))
        return f"{peril}, against {fight.cast.voice.foes(fight.foes)}, unless you flee."

    def commands(self) -> Sequence[Command]:
        papers = [
            Command(
                name,
                f"{name} [HERO]",
                about,
                show=partial(self._page, page),
                aliases=aliases,
                complete=self._heroes,
            )
            for name, about, page, aliases in _PAGES
        ]
        stalls = [
            Command(
                name,
                name,
                counter.help,
                show=partial(self._step_up, name),
                complete=partial(self._gist, name),
            )
            for name, counter in shops.COUNTERS.items()
        ]
        return [
            *papers,
            Command(
                "journal",
                "journal",
                "Goals, the nemesis, quests, sites and factions.",
                show=lambda game, _: Reply(journal(self.sight(game))),
                aliases=("j", "quests", "goals"),
            ),
            Command(
                "decks",
                "decks",
                "Your decks for the tavern's duels, and the cards that you have won.",
                show=lambda game, _: Reply(sheets.duel_decks(self.sight(game))),
            ),
            *map.commands(lambda: self.screen),
            *stalls,
            Command("leave", "leave", "Step away from the counter.", show=self._leave),
            shops.unload_command(self.sight),
            self._travel.command(),
            *super().commands(),
        ]

    def _equips(self, sight: Position) -> list[str]:
        """The upgrades that the player has not yet walked away from."""
        turn = sight.state.turn
        urged = self._urged.setdefault
        return [m for m in shortlist.upgrades(sight) if urged((sight.hero.card, m), turn) == turn]

    def _heroes(self, game: Adventure) -> Mapping[str, str]:
        heroes = game.state.heroes
        return {h.card: self.content.hero[h.card].name for h in heroes if len(heroes) > 1}

    def _page(self, page: Page, game: Adventure, typed: str) -> Reply:
        heroes = {hero.card: hero for hero in game.state.heroes}
        if typed and typed.casefold() not in heroes:
            raise RealmError(f"Name {either(list(heroes))}, or nobody.")
        return Reply(page(self.sight(game), heroes.get(typed.casefold(), game.hero)))

    def _at_counter(self, sight: Position) -> str | None:
        if self._counter is None or sight.question != "move":
            return None
        name, *visit = self._counter
        here = visit == [sight.hero.card, sight.state.turn]
        return name if here and shops.COUNTERS[name].is_open(sight) else None

    def _gist(self, name: str, game: Adventure) -> Mapping[str, str]:
        sight, counter = self.sight(game), shops.COUNTERS[name]
        return {"": counter.gist(sight)} if counter.is_open(sight) else {}

    def _step_up(self, name: str, game: Adventure, _: str) -> Reply:
        sight = self.sight(game)
        shops.require_freedom(sight, f"visit the {name}")
        if not shops.COUNTERS[name].is_open(sight):
            return Reply(shops.hearsay(sight, name))
        self._counter = name, sight.hero.card, sight.state.turn
        shown, whole = (shops.listing(sight, name, whole) for whole in (False, True))
        return Reply(shown, [{"type": "text", "text": "\n".join(map(flat, whole))}])

    def _leave(self, game: Adventure, _: str) -> Reply:
        sight = self.sight(game)
        shops.require_freedom(sight, "leave")
        if not self._at_counter(sight):
            raise RealmError("You are at no counter. Type look to see where you stand.")
        self._counter = None
        return Reply(self.scene(game, 0))
