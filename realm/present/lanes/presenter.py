"""Lanes in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from realm.bots.lanes.heuristics import next_attack
from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.core.games import DUELS
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.blocks import (
    Block,
    Prose,
)
from realm.present.input.spelling import Spellings, named, spellings
from realm.present.lanes import help, offers, position, preview, telling
from realm.present.presenter import Command, Reply, Step, Topics, VerbHelp
from realm.present.tavern.duels import DuelPresenter, imagined
from realm.present.tavern.house import badge, in_force
from realm.present.text import Text, styled
from realm.prose.lanes import DECK_FAULTS, keyword_text, price
from realm.prose.words import capital
from realm.tavern.lanes.events import Dealt, Summoned
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import SLOT, SLOTS, Creature

REFUSALS = {
    **DECK_FAULTS,
    "unknown_move": "That is no move. Lanes has summon, cast, shift, attack and end.",
    "summon_syntax": "Name a creature in your hand and a slot: summon CARD SLOT.",
    "cast_syntax": "Name a spell in your hand, and a slot if it needs a target: cast CARD SLOT.",
    "shift_syntax": "Name the creature's slot and an empty one: shift SLOT SLOT.",
    "attack_syntax": "Name the attacker's slot: attack o1, attack o2 or attack o3.",
    "end_syntax": "Type end by itself.",
    "no_slot": "There is no slot {slot}. Defenders stand in d1, d2, d3; attackers in o1, o2, o3.",
    "battle_begun": "You have attacked, so cards and shifts must wait for your next turn.",
    "not_in_hand": "You hold no card called {card}.",
    "is_creature": "{name} {is} a creature: summon {them}.",
    "is_spell": "{name} {is} a spell: cast {them}.",
    "has_summoned": "You have already summoned this turn, and the limit is {most}.",
    "low_energy": "{name} cost{s} {cost} energy, and you have {have}.",
    "low_ritual": "{name} cost{s} {cost} ritual, and you have {have}.",
    "slot_taken": "Your {slot} is taken.",
    "takes_no_target": "{name} take{s} no target.",
    "needs_target": "{name} need{s} a creature as {its} target: name the slot.",
    "no_friend": "You have no creature in {slot}.",
    "no_enemy": "The enemy has no creature in {slot}.",
    "cannot_shift": "{name} {has} no shift, so {it} stay{s} put.",
    "has_shifted": "{name} {has} already shifted this turn.",
    "defender": "{name} {is} in a defensive slot. Only creatures in o1, o2 and o3 attack.",
    "has_attacked": "{name} {has} already attacked this turn.",
    "just_entered": "{name} entered this turn, and without haste {it} must wait to attack.",
    "out_of_reach": (
        "{name} cannot reach {slot}. Attacks go straight ahead; flank reaches the next lane's "
        "defensive slot, and stalk this lane's offensive one."
    ),
}


class LanesPresenter(DuelPresenter[Lanes]):
    record = DUELS["lanes"]
    about = "A duel for ground."
    verbs: ClassVar[Mapping[str, VerbHelp]] = {
        "summon": VerbHelp(
            "summon CARD SLOT", "Put a creature in d1-d3 to block, or o1-o3 to attack."
        ),
        "cast": VerbHelp(
            "cast CARD [SLOT]", "Play a spell, on the creature in that slot if it picks."
        ),
        "shift": VerbHelp("shift SLOT SLOT", "Move a creature that has shift to an empty slot."),
        "attack": VerbHelp("attack SLOT [SLOT]", "Attack down the lane; flank and stalk may aim."),
        "end": VerbHelp("end", "End your turn.", in_full=True),
    }
    refusals: ClassVar[Mapping[str, str]] = REFUSALS

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        # The keywords that each seat has had explained.
        self._explained: set[tuple[int, str]] = set()

    def tell(self, game: Lanes, event: Event, seat: int) -> Sequence[Text]:
        voice = self.voice(seat)
        lines = telling.tell(voice, event)
        if isinstance(event, Dealt):
            decks = [
                capital(f"{voice.whose(side)} deck is {deck.name}.")
                for side in (seat, 1 - seat)
                if (deck := self.ready_deck(game.state.sides[side].decklist))
            ]
            lines += [" ".join(decks)] * bool(decks) + in_force(game)
        elif isinstance(event, Summoned):
            for keyword in self.content.lanes_card[event.card].keywords:
                if (seat, keyword) not in self._explained:
                    self._explained.add((seat, keyword))
                    lines.append(styled("gold", keyword_text(keyword)))
        return lines

    def blocks(self, game: Lanes) -> Sequence[Block]:
        return position.blocks(self.voice(), game)

    def status(self, game: Lanes) -> Sequence[Text]:
        state = game.state
        if state.winner is not None:
            return [telling.ending(self.voice(), state.winner)]
        own, enemy = state.sides[self.viewer], state.sides[1 - self.viewer]
        return [
            f"Life {own.life} to {enemy.life}",
            f"energy {own.energy}/{own.max_energy}",
            f"tension {state.tension}/{game.rules.tension}",
            "d slots defend, o slots attack",
            *badge(game),
        ]

    def label(self, game: Lanes, move: Move) -> str:
        if move.verb == "attack" and move.args:
            return f"Attack from {' at '.join(move.args)}"
        if move.verb not in ("summon", "cast"):
            return super().label(game, move)
        where = "".join(f" {'on' if move.verb == 'cast' else 'to'} {at}" for at in move.args[1:])
        return f"{move.verb.title()} {self.voice().name(move.arg)}{where}"

    def detail(self, game: Lanes, move: Move) -> Text:
        if move not in game.legal():
            return price(self.content.lanes_card[move.arg])
        return preview.describe(self.voice(), game, move)

    def first(self, game: Lanes) -> Sequence[Move]:
        return offers.shortlist(game)

    def closed(self, game: Lanes) -> Sequence[Move]:
        """A move for each card in hand that has none."""
        idle = set(game.state.sides[self.viewer].hand) - {move.arg for move in game.legal()}
        return [
            Move.of("summon", key, SLOTS[0])
            if self.content.lanes_card[key].health
            else Move.of("cast", key)
            for key in sorted(idle)
        ]

    def obvious(self, game: Lanes) -> Move | None:
        return offers.routine(game)

    def warning(self, game: Lanes, move: Move) -> Text | None:
        return offers.warning(game, move)

    def topics(self) -> Topics:
        return help.topics(self.content)

    def spellings(self, game: Lanes, before: Sequence[str]) -> Spellings:
        """Where a slot is due, a creature's name stands for its slot."""
        cards, seat = self.content.lanes_card, self.viewer
        match before:
            case ["attack" | "shift"]:
                seats = [seat]
            case ["attack", _]:
                seats = [1 - seat]
            case ["cast", spell] if spell in cards:
                seats = [seat ^ (cards[spell].aim() == "enemy")]
            case ["card"]:
                seats = [seat, 1 - seat]
            case _:
                return spellings(named(cards.values()))
        return spellings(
            (name, label)
            for label, slot in SLOT.items()
            for owner, creature in _standing(game, slot)
            if owner in seats
            for name in (creature.card, cards[creature.card].name)
        )

    def commands(self) -> Sequence[Command]:
        battle = "Make every attack that is worth making, then end your turn."
        card = "Read the creatures in a slot, on both sides, such as `card o2`."
        deck = "What is left to draw, what the enemy may hold, and each Abyss."
        return [
            Command("battle", "battle", battle, steps=_battle, complete=self._battle_detail),
            Command("hand", "hand", "Read the cards in your hand in full.", self._hand),
            Command("card", "card SLOT", card, self._card, complete=self._in_play),
            Command("deck", "deck", deck, self._piles, aliases=("abyss",), always=True),
        ]

    def refusal(self, refused: Refused) -> str:
        forms = self.voice().forms(refused.facts.get("name", ""))
        return self.refusals[refused.rule].format(**refused.facts, **forms)

    def _battle_detail(self, game: Lanes) -> Mapping[str, str]:
        return {"": preview.battle(self.voice(), game)}

    def _hand(self, game: Lanes, _: Move) -> Reply:
        return Reply([position.hand(game, self.viewer, in_full=True)], "Your hand")

    def _piles(self, game: Lanes, _: Move) -> Reply:
        seats = self.viewer, 1 - self.viewer
        own, enemy = (game.state.sides[seat] for seat in seats)
        ours, theirs = map(self.voice().whose, seats)
        piles = {
            f"{ours} deck, in no order": own.deck,
            f"{ours} Abyss": own.abyss,
            f"{theirs} deck and hand together": enemy.deck + enemy.hand,
            f"{theirs} Abyss": enemy.abyss,
        }
        if enemy.shown:
            piles[f"seen to return to {theirs} hand"] = enemy.shown
        return self.piles(piles)

    def _in_play(self, game: Lanes) -> Mapping[str, str]:
        return {
            label: ", ".join(self.voice().creature(seat, creature.card) for seat, creature in found)
            for label, slot in SLOT.items()
            if (found := _standing(game, slot))
        }

    def _card(self, game: Lanes, typed: Move) -> Reply:
        if typed.arg not in (filled := self._in_play(game)):
            slots = f"Name a slot with a creature in it: {', '.join(filled)}." * bool(filled)
            raise RealmError(f"{slots or 'The table is empty.'} help NAME reads any card.")
        blocks: list[Block] = []
        for seat, creature in _standing(game, slot := SLOT[typed.arg]):
            blocks.append(help.card_face(self.content.lanes_card[creature.card]))
            blocks.append(Prose(position.creature_text(self.voice(), game, seat, slot)))
        return Reply(blocks, f"Slot {typed.arg}")


def _standing(game: Lanes, slot: int) -> list[tuple[int, Creature]]:
    sides = enumerate(game.state.sides)
    return [(seat, creature) for seat, side in sides if (creature := side.slots[slot])]


def _battle(game: Lanes, _: Move) -> Step:
    turn = game.state.turn
    return lambda _: next_attack(imagined(game)) if game.state.turn == turn else None


PRESENTER = LanesPresenter
