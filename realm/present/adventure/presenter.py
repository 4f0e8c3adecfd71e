"""The adventure's presenter."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property, partial
from typing import ClassVar

from realm.adventure import events as e
from realm.adventure.game import Adventure
from realm.adventure.items.gear import too_heavy
from realm.adventure.items.loot import Looting
from realm.combat.fight import Fight
from realm.combat.forecast import effort_for
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.actions import OTHERS
from realm.present.adventure import goals, meeting, paths, refusals, shortlist, wares, why, words
from realm.present.adventure.addressing import typed_question
from realm.present.adventure.features.campaigns import ending
from realm.present.adventure.features.rules import gathered
from realm.present.adventure.features.sieges import parley_before
from realm.present.adventure.features.trade import unload_command
from realm.present.adventure.map.command import MAP
from realm.present.adventure.map.names import typed_names
from realm.present.adventure.map.travel import Travel
from realm.present.adventure.opening import Opening, Welcome
from realm.present.adventure.papers import paper_commands
from realm.present.adventure.position import Position
from realm.present.adventure.shops import LEAVE, Shopping
from realm.present.blocks import Block, Told
from realm.present.fight import odds
from realm.present.fight import words as fight_words
from realm.present.fight.base import FightingPresenter
from realm.present.fight.names import FighterNames
from realm.present.fight.stakes import staked
from realm.present.input.spelling import Spellings
from realm.present.presenter import Command, Topics, VerbHelp
from realm.present.text import Text
from realm.present.voice import Voice
from realm.prose.services import is_absent, without_asides
from realm.prose.words import capital, possessive


class AdventurePresenter(FightingPresenter[Adventure]):
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        **{word: verb.help for word, verb in words.VERBS.items()},
        **fight_words.VERBS,
    }
    refusals: ClassVar[Mapping[str, str]] = {**fight_words.REFUSALS, **words.REFUSALS}
    reasons_class = why.MapReasons

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._on_map: Position | None = None
        self._travel, self._shopping = Travel(self.position), Shopping(self.position)
        self._opening, self._welcome = Opening(), Welcome()
        self._introduced: set[tuple[str, str]] = set()
        # By hero: the gear that they could have equipped, and walked on without.
        self._passed_over: dict[str, set[str]] = {}
        # The last move's events, and which of them share a line.
        self._gathered: tuple[Sequence[Event], Mapping[int, Sequence[Event]]] = (), {}

    def effort(self, fight: Fight) -> int:
        return effort_for(fight)

    def voice(self, game: Adventure) -> Voice:
        return Voice.of(game)

    def fight(self, game: Adventure) -> Fight | None:
        return game.state.battle.fight if game.state.battle else None

    def fighter_names(self, game: Adventure, fight: Fight) -> FighterNames:
        return staked(self.voice(game), game, fight)

    def position(self, game: Adventure) -> Position:
        # A game lists its moves anew after each one, so the list stands for the position.
        if self._on_map is None or self._on_map.legal is not game.legal():
            self._on_map = Position(self.voice(game), game, self._introduced)
        return self._on_map

    def note(self, game: Adventure, event: Event) -> None:
        super().note(game, event)
        self._travel.note(event)
        match event:
            case (
                e.Moved(way="walk" | "explore") | e.Stayed(to="rest" | "hunt" | "search" | "creep")
            ):
                hero = next(hero for hero in game.state.heroes if hero.card == event.hero)
                self._passed_over[hero.card] = {i for i in hero.bag if not too_heavy(game, hero, i)}
            case e.Gained():
                self._passed_over.get(event.hero, set()).discard(event.card)

    def tell(self, game: Adventure, event: Event, seat: int) -> Sequence[Told]:
        teller, voice = words.TELLERS.get(type(event)), self.voice(game)
        if teller is None:
            return self.narrator.tell(voice, event)
        if self._gathered[0] is not game.events:
            self._gathered = game.events, gathered(game.events)
        lines = teller(words.Telling(voice, game, self._introduced, self._gathered[1]), event)
        lines = self._welcome.tell(game, event, self._travel.tell(game, event, lines))
        return self._opening.tell(game, event, lines)

    def heard(self) -> None:
        super().heard()
        self._travel.stop()

    def topics_in(self, game: Adventure) -> Topics:
        from realm.present.adventure.met import met_topics

        return met_topics(self.position(game))

    def title(self, game: Adventure) -> str:
        title, voice = self._page(game).title, self.voice(game)
        if voice.solo or game.state.ending or game.state.battle:
            return title
        return f"{possessive(voice.who(game.hero.card))} move. {title}"

    def blocks(self, game: Adventure) -> Sequence[Block]:
        blocks = self._page(game).blocks
        if fighting := self.fighting(game):
            blocks = [*super().blocks(game), *meeting.stakes(fighting), *meeting.hearings(game)]
        return [*blocks, *_coaching(game)[0]]

    def recap(self, game: Adventure) -> Sequence[Block]:
        from realm.present.adventure.journal import recap

        # Land that was walked in an earlier sitting needs no introduction.
        for tile in (game.state.world.tiles[number] for number in game.state.entered):
            self._introduced |= {("region", tile.card), ("terrain", tile.terrain)}
        self._introduced |= {("lesson", "hand"), ("time", "dusk")}
        self._introduced |= {("counter", key.partition("/")[0]) for key in game.state.story.counts}
        return recap(self.position(game))

    def status(self, game: Adventure) -> Sequence[Text]:
        more = [text for part in words.STATUS for text in part(self.position(game))]
        parts = goals.status(self.voice(game), game)
        return [*parts[:3], *more, *parts[3:]]

    def panels(self, game: Adventure) -> Mapping[str, Sequence[Block]]:
        from realm.present.adventure.panels import panels

        return panels(self.position(game))

    def opponent(self, game: Adventure) -> str:
        facing = game.state.taverns.facing
        return game.content.opponent[facing].name if facing else ""

    def player(self, game: Adventure) -> str:
        voice = self.voice(game)
        return voice.who(game.hero.card) if game.state.wager and not voice.solo else ""

    def frame(self, game: Adventure) -> Sequence[Block]:
        return self._page(game).blocks

    def label(self, game: Adventure, move: Move) -> str:
        if move.verb == "travel" and move.args:
            return self._travel.label(game, move.arg)
        if move.verb not in words.VERBS or (self.fighting(game) and move.verb != "try"):
            return super().label(game, move)
        return words.label_of(self.position(game), move)

    def former_label(self, game: Adventure, move: Move) -> str:
        # Any label but a template looks at what is on offer.
        named = move.verb in words.VERBS and isinstance(words.VERBS[move.verb].label, str)
        return self.label(game, move) if named else super().former_label(game, move)

    def typed(self, game: Adventure, move: Move) -> str:
        return typed_question(game, move) if move.verb == "ask" else ""

    def detail(self, game: Adventure, move: Move) -> Text:
        position, fighting = self.position(game), self.fighting(game)
        if fighting is None or move.verb == "try":
            return words.detail_of(position, move)
        if move.verb != "flee" or (fighting.flight and fighting.flight.lost == 1):
            return super().detail(game, move)
        return f"{fighting.detail(move)}; then {paths.hazard(position, move.arg, later=1)}"

    def first(self, game: Adventure) -> Sequence[Move]:
        advice, moves = _coaching(game)[1], self._shortlist(game)
        if advice:
            moves = list(dict.fromkeys([advice, *moves]))
            # Five, and one that lists the rest. The middle gives way, since the ways out come last.
            while len(moves) - (OTHERS in moves) > 5:
                del moves[3]
        self.position(game).leading = moves if OTHERS in moves else ()
        return moves

    def closed(self, game: Adventure) -> Sequence[Move]:
        return self._page(game).closed

    def menu(self, game: Adventure) -> Hashable:
        position, hero = self.position(game), game.hero
        if not (position.roaming or isinstance(game.task, Looting)):
            return None
        # A talk brings new options, which take the place of others and do not lengthen the list.
        lives, shop = game.state.people.lives.values(), self._shopping.shop(position)
        talks = sum(own.talks + len(own.said) for own in lives)
        # So does hearing of somebody, but a counter keeps its numbers when it names a person.
        heard = 0 if shop else sum(own.heard_of for own in lives)
        where = hero.card, hero.place, game.state.turn, talks, heard
        return where, position.roaming, shop, _coaching(game)[1]

    def spellings(self, game: Adventure, before: Sequence[str]) -> Spellings:
        return typed_names(game, before)

    def obvious(self, game: Adventure) -> Move | None:
        safe = self._safe(game)
        # Enter must not skip a lesson.
        return safe if _coaching(game)[1] in (None, safe) else None

    def warning(self, game: Adventure, move: Move) -> Text | None:
        if self.fighting(game):
            return None if move.verb == "try" else super().warning(game, move)
        fight = words.fight_after(self.position(game), move)
        if fight is None or not fight.fatal:
            return None
        peril = capital(odds.peril(fight.names, fight.outlook.hero_death, fight.outlook.exact))
        foes = self.voice(game).foes(fight.foes)
        if parley := parley_before(self.position(game), move):
            first, deadly = parley
            told = f"{peril} if it comes to blows with {foes}. {capital(first)}."
            return told if deadly else None
        return f"{peril}, against {foes}, unless you flee."

    def refusal(self, refused: Refused) -> str:
        if refused.rule in words.REFUSALS:
            return refusals.refusal(self.content, refused)
        return super().refusal(refused)

    def reason(self, refused: Refused) -> str:
        return refusals.reason(self.content, refused)

    def price(self, move: Move, refused: Refused) -> str:
        # A choice has no name to look up, so it keeps its own line.
        ware = refused.rule == "too_dear" and move.verb in ("buy", "hire", "read", "study")
        return f"{refused.facts['price']} gold" if ware else ""

    def lacks(self, word: str) -> bool:
        return is_absent(self.content, word)

    def usage(self, verb: str) -> VerbHelp:
        usage = self.verbs[verb]
        return usage._replace(help=without_asides(self.content, usage.help))

    def commands(self) -> Sequence[Command]:
        return self._commands

    @cached_property
    def _commands(self) -> Sequence[Command]:
        commands = [
            *paper_commands(self.position),
            MAP,
            *(command(self.position) for command in words.COMMANDS),
            *self._shopping.commands(),
            unload_command(self.position),
            self._travel.command(),
            *super().commands(),
        ]
        trim = partial(without_asides, self.content)
        return [
            command._replace(syntax=trim(command.syntax), help=trim(command.help))
            for command in commands
            if not self.lacks(command.name)
        ]

    def _page(self, game: Adventure) -> words.PageParts:
        position = self.position(game)
        if game.state.ending:
            return ending(position)
        return self._shopping.page(position) or words.QUESTIONS[type(game.task)].page(position)

    def _shortlist(self, game: Adventure) -> Sequence[Move]:
        position = self.position(game)
        if fighting := self.fighting(game):
            return meeting.options(position, fighting, shortlist.flights(position))
        if not position.roaming:
            return self._page(game).first or shortlist.deadly_last(position, position.legal)
        if shop := self._shopping.page(position):
            return [*self._equips(position), *shop.first, LEAVE]
        return shortlist.roaming(position, self._equips(position), self._travel.unfinished(game))

    def _safe(self, game: Adventure) -> Move | None:
        position = self.position(game)
        for move in self._equips(position)[:1]:
            if wares.costs_nothing(game, position.hero, move.arg):
                return move
        if self._shopping.shop(position):
            return LEAVE
        if isinstance(game.task, Looting):
            return self._page(game).first[0]
        if position.roaming and self._travel.is_interrupted(game):
            onward = Move.of("travel", self._travel.unfinished(game) or "")
            return onward if onward == self._shortlist(game)[0] else None
        return super().obvious(game)

    def _equips(self, position: Position) -> list[Move]:
        """The upgrades that the player has not yet walked away from."""
        passed_over = self._passed_over.get(position.hero.card, ())
        return [move for move in shortlist.upgrades(position) if move.arg not in passed_over]


def _coaching(game: Adventure) -> tuple[list[Block], Move | None]:
    """The lesson that stands, and its advice."""
    if not game.content.campaign[game.state.campaign].lessons:
        return [], None
    from realm.present.adventure.coach import lesson

    taught = lesson(game)
    return ([taught.block()], taught.move) if taught else ([], None)


PRESENTER = AdventurePresenter
