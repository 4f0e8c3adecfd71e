"""Monster Horde in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.bots import choose
from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.core.rng import Rng
from realm.present.blocks import (
    Block,
)
from realm.present.horde import help, position, preview, telling
from realm.present.input.spelling import Spellings, named, spellings
from realm.present.presenter import Command, Reply, Step, Topics, VerbHelp
from realm.present.tavern.duels import DuelPresenter, flavour
from realm.present.tavern.house import badge, in_force
from realm.present.text import Text
from realm.prose.horde import DECK_FAULTS
from realm.prose.words import capital, possessive
from realm.tavern.horde.cards import OWN, MonsterMove
from realm.tavern.horde.events import Began, Ended
from realm.tavern.horde.game import Horde
from realm.tavern.horde.verbs import ALLOW, END

REFUSALS = {
    **DECK_FAULTS,
    "unknown_move": "That is no move. Try `use COLUMN MOVE TARGET` or `end`.",
    "target_first": "Finish the move first: {choices}.",
    "nothing_to_target": "No move is waiting for a target. Begin one with `use COLUMN MOVE`.",
    "no_attack": "You are not being attacked: interrupts are for the enemy's turn.",
    "answer_first": "It is the enemy's turn. Answer the attack with `interrupt`, or `allow` it.",
    "pass_alone": "Type `{verb}` by itself. To pass with one column, move the others, then `end`.",
    "which_column": "Name one of your columns: {columns}.",
    "empty_slot": "Your column {column} is empty.",
    "column_acted": "Column {column} has moved this turn, and a column moves only once.",
    "trapped": "{user} {is} trapped: {it} can use no move or interrupt until the trap wears off.",
    "which_move": "Name one of {users} moves: {moves}.",
    "not_an_interrupt": "{move} is no interrupt, so it must wait for your turn.",
    "only_an_interrupt": "{move} is an interrupt: you will be offered it when you are attacked.",
    "too_few_pp": "{move} costs {cost} PP, and {user} {has} {pp}.",
    "no_target": "`{line}` takes no target.",
    "which_target": "`{line}` needs one of these after it: {choices}.",
    "cannot_single_heal": "{move} is also a PP gift, so it must heal another monster of yours.",
    "cannot_meat_shield": "The attack is already aimed at that monster alone.",
    "cannot_dodge": "The attack is not aimed at that monster, so it has nothing to dodge.",
    "cannot_revival_sacrifice": "{move} needs a monster in your discards.",
    "cannot_evolution": "{move} needs {named} in your deck or your discards.",
    "cannot_shield_token": "Each of your monsters already has a shield token.",
    "cannot_redraw": "{move} needs a card in your deck.",
    "cannot_monster_trade": "{move} needs a column with a monster on both sides.",
    "no_more_trades": "You have made all your monster trades: the limit is {most} a game.",
    "cannot_summon": "{move} needs {named} in your deck, and another monster of yours in play.",
    "cannot_necromancy": "{move} needs {named} in your discards, and another of yours in play.",
    "cannot_copy_cat": "No other monster in play has an action that {move} could copy now.",
}


class HordePresenter(DuelPresenter[Horde]):
    record = DUELS["horde"]
    about = "A duel of monsters and elements."
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        "use": VerbHelp(
            "use COLUMN MOVE [TARGET]", "Make a column's move. Yours are 1 2 3, theirs a b c."
        ),
        "target": VerbHelp("target TARGET", "Aim the next action of a move that has several."),
        "end": VerbHelp(
            "end", "End your turn; the columns that have not moved pass.", in_full=True
        ),
        "interrupt": VerbHelp("interrupt COLUMN MOVE [TARGET]", "Answer an attack."),
        "allow": VerbHelp("allow", "Let an attack land, and keep your PP.", in_full=True),
    }
    refusals: ClassVar[Mapping[str, str]] = REFUSALS
    hands: ClassVar[bool] = False

    def tell(self, game: Horde, event: Event, seat: int) -> Sequence[Text]:
        voice = self.voice(seat)
        lines = telling.tell(voice, event)
        # At a shared keyboard the other player is reading too.
        if isinstance(event, Began) and voice.player(seat) == "You":
            lines += self._brought(game, seat)
        return lines + in_force(game) if isinstance(event, Began) else lines

    def _brought(self, game: Horde, seat: int) -> list[Text]:
        deck = self.ready_deck(game.state.sides[seat].brought)
        return [f"Your deck is {deck.name}. {flavour(deck)}".strip()] if deck else []

    def blocks(self, game: Horde) -> Sequence[Block]:
        return position.blocks(self.voice(), game)

    def status(self, game: Horde) -> Sequence[Text]:
        state = game.state
        if state.ending:
            return [telling.ending(self.voice(), Ended(state.ending, state.winner))]
        left = [len(side.brought) - len(side.discards) for side in state.sides]
        # Named from the start, the limit would read as the length of the game.
        limit = game.cards.settings.turn_limit
        turn = f"Turn {state.round()}" + f" of {limit}" * (2 * state.round() > limit)
        monsters = f"monsters {left[self.viewer]} to {left[1 - self.viewer]}"
        return [turn, monsters, *["sudden death"] * state.sudden_death, *badge(game)]

    def label(self, game: Horde, move: Move) -> str:
        names = self._in_play(game)
        if move.verb in ("use", "interrupt"):
            user, _, *aimed = move.args
            lead = f"{names[user]} ({user}): {self._move_of(game, move).name}"
        else:
            lead, aimed = capital(move.verb), list(move.args)
        words = (f"{names[w]} ({w})" if w in names else w.replace("_", " ") for w in aimed)
        return ", ".join([lead, *words])

    def detail(self, game: Horde, move: Move) -> Text:
        if move not in game.legal():
            return f"{self._move_of(game, move).pp} PP"
        return preview.describe(self.voice(), game, move)

    def first(self, game: Horde) -> Sequence[Move]:
        return preview.shortlist(game)

    def closed(self, game: Horde) -> Sequence[Move]:
        """The moves on the viewer's cards that cannot be begun this turn."""
        state, begun = game.state, {move.args[:2] for move in game.legal()}
        columns = zip(OWN, state.sides[self.viewer].slots, state.acted, strict=False)
        return [
            Move.of("use", column, word)
            for column, monster, acted in columns
            if monster and not acted and END in game.legal()
            for word in game.cards[monster.card].by_word
            if (column, word) not in begun
        ]

    def obvious(self, game: Horde) -> Move | None:
        return ALLOW if ALLOW in game.legal() and preview.harmless(game) else None

    def topics(self) -> Topics:
        return help.topics(self.content)

    def spellings(self, game: Horde, before: Sequence[str]) -> Spellings:
        """A monster's name stands for its column, and as a target also for its card."""
        monsters, slots = self.content.horde_monster, self._slots(game)
        if before[0] == "help":
            return spellings(named(monsters.values()))
        if before[0] in ("use", "interrupt") and len(before) == 2:
            moves = game.cards[slots[before[1]]].moves if before[1] in slots else ()
            return spellings((move.name, move.word) for move in moves)
        columns = [(n, label) for label, card in slots.items() for n in (card, monsters[card].name)]
        aimed = before[0] == "target" or len(before) > 2
        return spellings([*columns, *(named(monsters.values()) if aimed else ())])

    def commands(self) -> Sequence[Command]:
        deck = "What is left in your deck, and both discard piles."
        card = "Read the card in a column, such as `card b`."
        rest = "Play the rest of your turn as the expert would."
        return [
            Command("deck", "deck", deck, self._piles, aliases=("discards",), always=True),
            Command("card", "card COLUMN", card, self._card, complete=self._in_play),
            Command("round", "round", rest, steps=_round),
        ]

    def refusal(self, refused: Refused) -> str:
        voice, facts = self.voice(), dict(refused.facts)
        for key in facts.keys() & {"user", "named"}:
            facts[key] = voice.name(facts[key]) or "a monster"
        user = facts.get("user", "")
        return REFUSALS[refused.rule].format(**facts, **voice.forms(user), users=possessive(user))

    def _piles(self, game: Horde, _: Move) -> Reply:
        seats = self.viewer, 1 - self.viewer
        own, enemy = (game.state.sides[seat] for seat in seats)
        ours, theirs = map(self.voice().whose, seats)
        piles = {
            f"{ours} deck, in no order": own.deck,
            f"{ours} discards": own.discards,
            f"{theirs} discards": enemy.discards,
        }
        if enemy.known:
            piles[f"seen to go into {theirs} deck"] = enemy.known
        return self.piles(piles, *self._brought(game, self.viewer))

    def _slots(self, game: Horde) -> dict[str, str]:
        return {
            position.label(self.voice(), seat, column): monster.card
            for seat in (self.viewer, 1 - self.viewer)
            for column, monster in enumerate(game.state.sides[seat].slots)
            if monster
        }

    def _move_of(self, game: Horde, move: Move) -> MonsterMove:
        return game.cards[self._slots(game)[move.arg]].by_word[move.args[1]]

    def _in_play(self, game: Horde) -> Mapping[str, str]:
        return {column: self.voice().name(card) for column, card in self._slots(game).items()}

    def _card(self, game: Horde, typed: Move) -> Reply:
        if typed.arg not in (slots := self._slots(game)):
            raise RealmError(f"Name a column with a monster in it: {', '.join(slots)}.")
        monster = self.content.horde_monster[slots[typed.arg]]
        return Reply(help.monster_help(self.content, monster), f"Column {typed.arg}")


def _round(game: Horde, _: Move) -> Step:
    turn, seat = game.state.turn, game.seat()
    if seat != game.state.active:
        raise RealmError(REFUSALS["answer_first"])

    def step(_events: Sequence[Event]) -> Move | None:
        # At a shared keyboard, an interrupt is the other player's to choose.
        over = game.state.turn != turn or game.seat() != seat
        return None if over else choose(game, "expert", Rng(turn))

    return step


PRESENTER = HordePresenter
