"""Goblin Gambit at the prompt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from realm.bots.gambit.evaluator import nets
from realm.core.errors import Refused
from realm.core.events import Event
from realm.present.gambit import help, table
from realm.present.input.spelling import Spellings, spellings
from realm.present.presenter import Command, Presenter, Reply, Verb
from realm.present.tavern import suits
from realm.prose.words import count, series
from realm.tavern.cards import FACES
from realm.tavern.gambit import events as ev
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import LINES, SPELLS, left_over
from realm.terminal.text import Line, Screen

_OPTIONS = 6


class GambitPresenter(Presenter[Gambit]):
    title: ClassVar[str] = "Goblin Gambit"
    verbs: ClassVar[Mapping[str, Verb]] = {
        "cast": Verb(
            "cast SPELL LINE [penalty CARD...]",
            "Cast a spell on a row or column, as in `cast 2H row1`, or `cast 2h r1` for short.",
        )
    }
    refusals: ClassVar[Mapping[str, str]] = {
        "game_over": "The game is over.",
        "bad_limit": "The penalty limit cannot be {limit}. Choose from {limits}.",
        "syntax": "Name a spell and then a line: row1 to row3, or col1 to col3.",
        "penalty_syntax": "Only `penalty` and the cards to leave over may follow the line.",
        "not_in_hand": "You do not hold {card}. Your spells: {hand}.",
        "no_line": "There is no line {line}. They are row1 to row3 and col1 to col3.",
        "not_in_line": "{card} is not in that line.",
        "joker_fits": "A joker takes any free place, so it is never a penalty.",
        "named_twice": "{card} is named twice.",
        "has_place": "{card} has a place, and as many cards as possible must be placed.",
        "penalty_count": "Exactly {count} of {cards} must be left over.",
    }

    def tell(self, game: Gambit, event: Event, seat: int) -> Sequence[Line]:
        screen = self.screen
        match event:
            case ev.Dealt():
                return [help.opening(event.limit)]
            case ev.Cast():
                spell, cards = suits.face(event.spell, screen), suits.faces(event.cards, screen)
                result = ("good", "all placed.")
                if event.left_over:
                    left = suits.names(event.left_over, screen)
                    result = "bad", f"no place for {left}. Penalty +{event.cost}."
                line = table.line_name(event.line, screen)
                begins = ("", "You cast " + "the " * screen.plain)
                return [[begins, spell, ("", f" on {line} ("), *cards, ("", "): "), result]]
            case ev.Refilled():
                if not screen.plain:
                    # The drawing shows it.
                    return []
                taken = f" You take {suits.the(event.taken, screen)}." if event.taken else ""
                return [f"The line is refilled.{taken}"]
        assert isinstance(event, ev.Ended)
        score = f"a penalty of {event.penalty} against a limit of {event.limit}"
        if event.won:
            return [[("good", f"The last spell is cast and the village stands, with {score}.")]]
        return [[("bad", f"The goblins overrun the village, with {score}.")]]

    def scene(self, game: Gambit, seat: int) -> Sequence[Line]:
        return table.scene(game, self.screen)

    def status(self, game: Gambit, seat: int) -> str:
        state = game.state
        return (
            f"Penalty {state.penalty} of {state.limit} | {count(game.casts_left(), 'spell')} left"
        )

    def describe(self, game: Gambit, move: str) -> str:
        _, spell, line = move.split()
        cards, price = game.line(line), game.price(move)
        left = left_over(spell, cards)
        parts = [f"costs {price} ({suits.names(left, self.screen)})" if left else "free"]
        if price > game.room():
            parts.append("you lose")
        elif game.casts_left() == 1:
            parts.append("you win")
        elif saved := [card for card in cards if card in FACES and card not in left]:
            parts.append(f"places {suits.names(saved, self.screen)}")
        return "; ".join(parts)

    def options(self, game: Gambit) -> Sequence[str]:
        """Cheapest first, but a dear cast that clears figures still makes the list."""
        prices = nets(game)
        bearable = [move for move in prices if game.price(move) <= game.room()]
        sensible = sorted(bearable or prices, key=prices.__getitem__)
        return sorted(sensible[:_OPTIONS], key=game.price)

    def obvious(self, game: Gambit) -> str | None:
        return self.options(game)[0] if game.casts_left() == 1 else None

    def warning(self, game: Gambit, move: str) -> str | None:
        price, cheapest = game.price(move), min(game.legal(), key=game.price)
        if price <= game.room() or game.price(cheapest) > game.room():
            return None
        return (
            f"That costs {price} with {game.room()} to spare, and loses the game. "
            f"`{cheapest}` costs {game.price(cheapest)}."
        )

    def topics(self) -> Mapping[str, Callable[[], Sequence[Line]]]:
        cards = {card.lower(): partial(help.card, card, self.screen) for card in help.CARDS}
        return {**cards, **help.topics(self.content.settings.gambit)}

    def spellings(self, game: Gambit, before: Sequence[str]) -> Spellings:
        lines = spellings((table.line_name(line, Screen()), line) for line in LINES)
        return {**suits.spoken(), **lines}

    def commands(self) -> Sequence[Command]:
        about = "The cards and spells still to come, in no order."
        return [Command("deck", "deck", about, show=self._unseen, aliases=("unseen",))]

    def refusal(self, refused: Refused) -> str:
        facts = dict(refused.facts)
        for key in facts.keys() & {"hand", "cards"}:
            facts[key] = series(facts[key].split())
        return self.refusals[refused.rule].format(**facts)

    def _unseen(self, game: Gambit, _: str) -> Reply:
        state = game.state
        spent = [card for card in state.discards if card in SPELLS]
        heaps = {"World deck": state.world, "Spell deck": state.spells, "Spells cast": spent}
        return Reply([suits.heap(title, cards, self.screen) for title, cards in heaps.items()])


PRESENTER = GambitPresenter
