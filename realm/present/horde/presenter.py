"""Monster Horde at the prompt."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from realm.bots import choose
from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.core.rng import Rng
from realm.present.horde import help, preview, table, telling
from realm.present.horde.voice import HordeVoice
from realm.present.input.spelling import Spellings, named, spellings
from realm.present.presenter import Command, Presenter, Reply, Verb
from realm.present.tavern.duels import Topic, agreement, flavour, pile, ready_deck
from realm.prose.horde import DECK_FAULTS
from realm.prose.words import possessive
from realm.tavern.horde.events import Began, Ended
from realm.tavern.horde.game import Horde
from realm.terminal.text import Line

REFUSALS = {
    **DECK_FAULTS,
    "game_over": "The game is over.",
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
    "cannot_summon": "{move} needs {named} in your deck, and another monster of yours in play.",
    "cannot_necromancy": "{move} needs {named} in your discards, and another of yours in play.",
    "cannot_copy_cat": "No other monster in play has an action that {move} could copy now.",
}


class HordePresenter(Presenter[Horde]):
    title: ClassVar[str] = "Monster Horde"
    verbs: ClassVar[Mapping[str, Verb]] = {
        "use": Verb(
            "use COLUMN MOVE [TARGET]", "Make a column's move. Yours are 1 2 3, theirs a b c."
        ),
        "target": Verb("target TARGET", "Aim the next action of a move that has several."),
        "end": Verb("end", "End your turn; the columns that have not moved pass."),
        "interrupt": Verb("interrupt COLUMN MOVE [TARGET]", "Answer an attack."),
        "allow": Verb("allow", "Let an attack land, and keep your PP."),
    }
    refusals: ClassVar[Mapping[str, str]] = REFUSALS
    hands: ClassVar[bool] = False

    def _voice(self, seat: int) -> HordeVoice:
        return HordeVoice(self.content, self.names, seat)

    def tell(self, game: Horde, event: Event, seat: int) -> Sequence[Line]:
        voice = self._voice(seat)
        lines = telling.tell(voice, event, self.screen.plain)
        # At a shared keyboard the other player is reading too.
        if isinstance(event, Began) and voice.player(seat) == "You":
            lines += self._brought(game, seat)
        return lines

    def _brought(self, game: Horde, seat: int) -> list[Line]:
        deck = ready_deck(self.content.horde_deck, game.state.sides[seat].brought)
        return [f"Your deck is {deck.name}. {flavour(deck)}".strip()] if deck else []

    def scene(self, game: Horde, seat: int) -> Sequence[Line]:
        return table.scene(self._voice(seat), game, self.screen)

    def status(self, game: Horde, seat: int) -> str:
        state, voice = game.state, self._voice(seat)
        if state.ending:
            return telling.ending(voice, Ended(state.ending, state.winner))
        own, enemy = (
            len(side.brought) - len(side.discards)
            for side in (state.sides[seat], state.sides[1 - seat])
        )
        # Named from the start, the limit would read as the length of the game.
        limit = game.cards.settings.turn_limit
        turn = f"Turn {state.round()}" + f" of {limit}" * (2 * state.round() > limit)
        return f"{turn} | monsters {own} to {enemy}" + " | sudden death" * state.sudden_death

    def describe(self, game: Horde, move: str) -> str:
        return preview.describe(self._voice(game.seat()), game, move)

    def options(self, game: Horde) -> Sequence[str]:
        return preview.shortlist(game)

    def obvious(self, game: Horde) -> str | None:
        return "allow" if "allow" in game.legal() and preview.harmless(game) else None

    def topics(self) -> Mapping[str, Topic]:
        return help.topics(self.content, self.screen.plain)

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
        about = "What is left in your deck, and both discard piles."
        return [
            Command("deck", "deck", about, show=self._piles, aliases=("discards",)),
            Command(
                "card",
                "card COLUMN",
                "Read the card in a column, such as `card b`.",
                show=self._card,
                complete=self._in_play,
            ),
            Command(
                "round", "round", "Play the rest of your turn as the expert would.", steps=_round
            ),
        ]

    def refusal(self, refused: Refused) -> str:
        monsters = self.content.horde_monster
        facts = dict(refused.facts)
        for key in facts.keys() & {"user", "named"}:
            facts[key] = monsters[facts[key]].name if facts[key] else "a monster"
        user = facts.get("user", "")
        forms = agreement(self.content, user)
        return self.refusals[refused.rule].format(**facts, **forms, users=possessive(user))

    def _piles(self, game: Horde, _: str) -> Reply:
        seat = self.reader(game)
        voice, own, enemy = self._voice(seat), game.state.sides[seat], game.state.sides[1 - seat]
        lines = self._brought(game, seat)
        piles = {
            f"{voice.whose(seat)} deck, in no order": own.deck,
            f"{voice.whose(seat)} discards": own.discards,
            f"{voice.whose(1 - seat)} discards": enemy.discards,
        }
        if enemy.known:
            piles[f"seen to go into {voice.whose(1 - seat)} deck"] = enemy.known
        lines += [pile(self.content, "horde_monster", *titled) for titled in piles.items()]
        return Reply(lines)

    def _slots(self, game: Horde) -> dict[str, str]:
        voice = self._voice(self.reader(game))
        return {
            voice.label(seat, column): monster.card
            for seat in (voice.seat, 1 - voice.seat)
            for column, monster in enumerate(game.state.sides[seat].slots)
            if monster
        }

    def _in_play(self, game: Horde) -> Mapping[str, str]:
        monsters = self.content.horde_monster
        return {label: monsters[card].name for label, card in self._slots(game).items()}

    def _card(self, game: Horde, typed: str) -> Reply:
        slots = self._slots(game)
        card = slots.get(typed.strip().casefold())
        if card is None:
            raise RealmError(f"Name a column with a monster in it: {', '.join(slots)}.")
        return Reply(help.monster_help(self.content, self.content.horde_monster[card]))


def _round(game: Horde, _: str) -> Callable[[Sequence[Event]], str | None]:
    turn, seat = game.state.turn, game.seat()
    if seat != game.state.active:
        raise RealmError(REFUSALS["answer_first"])

    def step(_events: Sequence[Event]) -> str | None:
        # At a shared keyboard, an interrupt is the other player's to choose.
        over = not game.legal() or game.state.turn != turn or game.seat() != seat
        return None if over else choose(game, "expert", Rng(turn))

    return step


PRESENTER = HordePresenter
