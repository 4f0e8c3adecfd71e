"""Goblin Gambit in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.bots.gambit.evaluator import nets
from realm.core.errors import Refused
from realm.core.events import Event
from realm.core.moves import Move
from realm.present.blocks import Block, prose
from realm.present.gambit import help, position
from realm.present.gambit.position import LINE_NAMES
from realm.present.input.spelling import Spellings, spellings
from realm.present.presenter import Command, Reply, Setting, Topics, VerbHelp
from realm.present.tavern.house import TavernPresenter, badge, in_force
from realm.present.tavern.suits import faces, heap, sentence, spoken_names, the
from realm.present.text import Text, joined, styled
from realm.prose.playing_cards import card_name
from realm.prose.words import count, series
from realm.tavern.cards import FACES
from realm.tavern.gambit import events as ev
from realm.tavern.gambit.game import Gambit
from realm.tavern.gambit.lines import SPELLS, left_over

_OPTIONS = 6


class GambitPresenter(TavernPresenter[Gambit]):
    about = "A solitaire of twelve spells."
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        "cast": VerbHelp(
            "cast SPELL LINE [penalty CARD...]",
            "Cast a spell on a row or column, as in `cast 2H row1`, or `cast 2h r1` for short.",
        )
    }
    refusals: ClassVar[Mapping[str, str]] = {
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

    def tell(self, game: Gambit, event: Event, seat: int) -> Sequence[Text]:
        match event:
            case ev.Dealt():
                return [
                    f"Cast twelve spells without passing a penalty of {event.limit}. A spell "
                    "clears a row or column, and each card that it has no place for adds its "
                    "value. J, Q and K fit only their own suit.",
                    *in_force(game),
                ]
            case ev.Cast():
                result = styled("good", "all placed.")
                if event.left_over:
                    left = faces(event.left_over)
                    result = sentence("bad", "no place for ", left, f". Penalty +{event.cost}.")
                line = sentence("", f" on {LINE_NAMES[event.line]} (", faces(event.cards), "): ")
                return [sentence("", "You cast ", the(event.spell), line, result)]
            case ev.Refilled():
                taken = (" You take ", the(event.taken), ".") if event.taken else ()
                return [sentence("dim", "The line is refilled.", *taken)]
        assert isinstance(event, ev.Ended)
        score = f"a penalty of {event.penalty} against a limit of {event.limit}"
        if event.won:
            return [styled("good", f"The last spell is cast and the village stands, with {score}.")]
        return [styled("bad", f"The goblins overrun the village, with {score}.")]

    def blocks(self, game: Gambit) -> Sequence[Block]:
        return position.blocks(game)

    def status(self, game: Gambit) -> Sequence[Text]:
        state, spells = game.state, count(game.casts_left(), "spell")
        return [f"Penalty {state.penalty} of {state.limit}", f"{spells} left", *badge(game)]

    def label(self, game: Gambit, move: Move) -> str:
        if move not in game.legal():
            return super().label(game, move)
        return f"Cast the {card_name(move.arg)} on {LINE_NAMES[move.args[1]]}"

    def detail(self, game: Gambit, move: Move) -> Text:
        spell, line = move.args
        cards, price = game.line(line), game.price(move)
        left = left_over(spell, cards)
        parts: list[Text] = [
            sentence("", f"costs {price} (no place for ", faces(left), ")") if left else "free"
        ]
        if price > game.room():
            parts.append("you lose")
        elif game.casts_left() == 1:
            parts.append("you win")
        elif saved := [card for card in cards if card in FACES and card not in left]:
            parts.append(sentence("", "places ", faces(saved)))
        return joined(parts, "; ")

    def first(self, game: Gambit) -> Sequence[Move]:
        """Cheapest first, but a dear cast that clears figures still makes the list."""
        prices = nets(game)
        bearable = [move for move in prices if game.price(move) <= game.room()]
        sensible = sorted(bearable or prices, key=prices.__getitem__)
        return sorted(sensible[:_OPTIONS], key=game.price)

    def obvious(self, game: Gambit) -> Move | None:
        return self.first(game)[0] if game.casts_left() == 1 else None

    def warning(self, game: Gambit, move: Move) -> Text | None:
        price, cheapest = game.price(move), min(game.legal(), key=game.price)
        if price <= game.room() or game.price(cheapest) > game.room():
            return None
        return (
            f"That costs {price} with {game.room()} to spare, and loses the game. "
            f"`{cheapest}` costs {game.price(cheapest)}."
        )

    def topics(self) -> Topics:
        return help.topics(self.content)

    def spellings(self, game: Gambit, before: Sequence[str]) -> Spellings:
        return {**spoken_names(), **spellings((name, line) for line, name in LINE_NAMES.items())}

    def commands(self) -> Sequence[Command]:
        about = "The cards and spells still to come, in no order."
        return [Command("deck", "deck", about, _unseen, aliases=("unseen",), always=True)]

    def settings(self) -> Sequence[Setting]:
        rules = self.content.settings.gambit
        limits = sorted({rules.limit, *rules.limits})
        ends = {limits[0]: "The hardest.", limits[-1]: "The easiest."}
        choices = {str(limit): (limit, ends.get(limit, "")) for limit in limits}
        return [Setting("limit", "penalty limit", choices, str(rules.limit))]

    def refusal(self, refused: Refused) -> str:
        lists = {key: series(cards) for key, cards in refused.facts.items() if type(cards) is list}
        return self.refusals[refused.rule].format_map(refused.facts | lists)


def _unseen(game: Gambit, _: Move) -> Reply:
    state = game.state
    spent = [card for card in state.discards if card in SPELLS]
    heaps = {"World deck": state.world, "Spell deck": state.spells, "Spells cast": spent}
    return Reply(prose(heap(title, cards) for title, cards in heaps.items()), "The decks")


PRESENTER = GambitPresenter
