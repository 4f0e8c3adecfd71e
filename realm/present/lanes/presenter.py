"""Lanes at the prompt."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from realm.bots.lanes.heuristics import next_attack
from realm.core.errors import RealmError, Refused
from realm.core.events import Event
from realm.present.input.spelling import Spellings, named, spellings
from realm.present.lanes import help, offers, preview, spoken, telling
from realm.present.lanes.table import Table
from realm.present.lanes.voice import LanesVoice
from realm.present.presenter import Command, Presenter, Reply, Verb
from realm.present.tavern.duels import Topic, agreement, pile, ready_deck
from realm.prose.lanes import DECK_FAULTS
from realm.prose.words import capital
from realm.tavern.lanes.events import Dealt
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import SLOT, Creature
from realm.terminal.text import Line

REFUSALS = {
    **DECK_FAULTS,
    "game_over": "The game is over.",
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


class LanesPresenter(Presenter[Lanes]):
    title: ClassVar[str] = "Lanes"
    verbs: ClassVar[Mapping[str, Verb]] = {
        "summon": Verb("summon CARD SLOT", "Put a creature in d1-d3 to block, or o1-o3 to attack."),
        "cast": Verb("cast CARD [SLOT]", "Play a spell, on the creature in that slot if it picks."),
        "shift": Verb("shift SLOT SLOT", "Move a creature that has shift to an empty slot."),
        "attack": Verb("attack SLOT [SLOT]", "Attack down the lane; flank and stalk may aim."),
        "end": Verb("end", "End your turn."),
    }
    refusals: ClassVar[Mapping[str, str]] = REFUSALS

    def _voice(self, seat: int) -> LanesVoice:
        return LanesVoice(self.content, self.names, seat)

    def tell(self, game: Lanes, event: Event, seat: int) -> Sequence[Line]:
        voice = self._voice(seat)
        lines = telling.tell(voice, event, self.screen.plain)
        if isinstance(event, Dealt):
            decks = [
                f"{voice.whose(side)} deck is {deck.name}."
                for side in (seat, 1 - seat)
                if (deck := ready_deck(self.content.lanes_deck, game.state.sides[side].decklist))
            ]
            lines += [" ".join(map(capital, decks))] * bool(decks)
        return lines

    def scene(self, game: Lanes, seat: int) -> Sequence[Line]:
        voice = self._voice(seat)
        if self.screen.plain:
            return spoken.scene(voice, game)
        return Table(voice, game, self.screen).lines()

    def status(self, game: Lanes, seat: int) -> str:
        state, own, enemy = game.state, game.state.sides[seat], game.state.sides[1 - seat]
        if state.winner is not None:
            return telling.ending(self._voice(seat), state.winner)
        return (
            f"Life {own.life} to {enemy.life} | energy {own.energy}/{own.max_energy}"
            f" | tension {state.tension}/{game.rules.tension} | d blocks, o attacks"
        )

    def describe(self, game: Lanes, move: str) -> str:
        return preview.describe(self._voice(game.seat()), game, move)

    def options(self, game: Lanes) -> Sequence[str]:
        return offers.shortlist(game)

    def obvious(self, game: Lanes) -> str | None:
        return offers.routine(game)

    def warning(self, game: Lanes, move: str) -> str | None:
        return offers.warning(game, move)

    def topics(self) -> Mapping[str, Topic]:
        return help.topics(self.content, self.screen.plain)

    def spellings(self, game: Lanes, before: Sequence[str]) -> Spellings:
        """Where a slot is due, a creature's name stands for its slot."""
        cards, seat = self.content.lanes_card, self.reader(game)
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
        return [
            Command(
                offers.BATTLE,
                offers.BATTLE,
                "Make every attack that is worth making, then end your turn.",
                steps=_battle,
                complete=lambda game: {"": preview.battle(self._voice(game.seat()), game)},
            ),
            Command("hand", "hand", "Read the cards in your hand in full.", show=self._hand),
            Command(
                "card",
                "card SLOT",
                "Read the creatures in a slot, on both sides, such as `card o2`.",
                show=self._card,
                complete=self._in_play,
            ),
            Command(
                "deck",
                "deck",
                "What is left to draw, what the enemy may hold, and each Abyss.",
                show=self._piles,
                aliases=("abyss",),
            ),
        ]

    def refusal(self, refused: Refused) -> str:
        forms = agreement(self.content, refused.facts.get("name", ""))
        return self.refusals[refused.rule].format(**refused.facts, **forms)

    def _hand(self, game: Lanes, _: str) -> Reply:
        return Reply(spoken.hand(game, self.reader(game)))

    def _piles(self, game: Lanes, _: str) -> Reply:
        seat = self.reader(game)
        voice, own, enemy = self._voice(seat), game.state.sides[seat], game.state.sides[1 - seat]
        ours, theirs = voice.whose(seat), voice.whose(1 - seat)
        piles = {
            f"{ours} deck, in no order": own.deck,
            f"{ours} Abyss": own.abyss,
            f"{theirs} deck and hand together": enemy.deck + enemy.hand,
            f"{theirs} Abyss": enemy.abyss,
        }
        if enemy.shown:
            piles[f"seen to return to {theirs} hand"] = enemy.shown
        return Reply([pile(self.content, "lanes_card", *titled) for titled in piles.items()])

    def _in_play(self, game: Lanes) -> Mapping[str, str]:
        voice = self._voice(self.reader(game))
        return {
            label: ", ".join(voice.creature(seat, creature.card) for seat, creature in found)
            for label, slot in SLOT.items()
            if (found := _standing(game, slot))
        }

    def _card(self, game: Lanes, typed: str) -> Reply:
        voice, label, filled = (
            self._voice(self.reader(game)),
            typed.strip().casefold(),
            self._in_play(game),
        )
        if label not in filled:
            slots = f"Name a slot with a creature in it: {', '.join(filled)}." * bool(filled)
            raise RealmError(f"{slots or 'The table is empty.'} help NAME reads any card.")
        lines: list[Line] = []
        for seat, creature in _standing(game, SLOT[label]):
            lines += help.card_help(self.content, self.content.lanes_card[creature.card])
            lines.append(f"{spoken.creature_text(voice, game, seat, SLOT[label], creature)}.")
        return Reply(lines)


def _standing(game: Lanes, slot: int) -> list[tuple[int, Creature]]:
    sides = enumerate(game.state.sides)
    return [(seat, creature) for seat, side in sides if (creature := side.slots[slot])]


def _battle(game: Lanes, _: str) -> Callable[[Sequence[Event]], str | None]:
    turn = game.state.turn

    def step(_events: Sequence[Event]) -> str | None:
        over = game.state.turn != turn or not game.legal()
        return None if over else next_attack(offers.imagined(game))

    return step


PRESENTER = LanesPresenter
