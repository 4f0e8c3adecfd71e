"""The position in prose, for plain mode."""

from realm.present.lanes.hand import held
from realm.present.lanes.voice import LanesVoice
from realm.prose.lanes import effect_lines, price
from realm.prose.words import capital, count
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import LANES, SLOTS, Creature
from realm.terminal.text import Line


def scene(voice: LanesVoice, game: Lanes) -> list[Line]:
    state = game.state
    lines: list[Line] = [_side(voice, game, seat) for seat in (1 - voice.seat, voice.seat)]
    lines += [_lane(voice, game, lane) for lane in range(LANES)]
    if state.tension:
        lines.append(f"Tension is {state.tension} of {game.rules.tension}.")
    if state.winner is not None:
        return lines
    turn = capital(f"{voice.whose(state.active)} turn {(state.turn + 1) // 2}")
    if state.battle:
        return [*lines, f"{turn}, in battle."]
    names = [f"{it.name()} ({price(it.card)})" for it in held(game, voice.seat)]
    side = state.sides[state.active]
    return [
        *lines,
        f"In hand: {', '.join(names)}. Type hand to read them." if names else "Your hand is empty.",
        f"{turn}, with {side.energy} of {side.max_energy} energy.",
    ]


def hand(game: Lanes, seat: int) -> list[Line]:
    """Every card in full, a paragraph each."""
    lines: list[Line] = []
    for it in held(game, seat):
        card = it.card
        kind = f"attack {card.attack}, health {card.health}" if card.health else "spell"
        facts = ", ".join([price(card), kind, *card.keywords])
        text = " ".join([f"{facts}.", *effect_lines(card)])
        lines.append([("move" if it.playable else "title", f"{it.name()}: "), ("", text)])
    return lines or ["Your hand is empty."]


def _side(voice: LanesVoice, game: Lanes, seat: int) -> Line:
    side = game.state.sides[seat]
    counters = f"{side.life} life, {side.barrier} barrier, {side.ritual} ritual"
    cards = f"{count(len(side.hand), 'card')} in hand and {len(side.deck)} in the deck"
    return f"{voice.player(seat)}: {counters}, {cards}."


def _lane(voice: LanesVoice, game: Lanes, lane: int) -> Line:
    state, key = game.state, game.state.objectives[lane]
    title = f"Lane {lane + 1}"
    if key:
        holder = state.controller(lane)
        title += f", with {game.content.lanes_objective[key].name}"
        title += "" if holder is None else f", is {voice.owner(holder)}"
    creatures = [
        f"{creature_text(voice, game, seat, slot, creature)}."
        for seat in (1 - voice.seat, voice.seat)
        for slot in (2 * lane, 2 * lane + 1)
        if (creature := state.sides[seat].slots[slot])
    ]
    return f"{title}: {' '.join(creatures) or 'empty.'}"


def creature_text(voice: LanesVoice, game: Lanes, seat: int, slot: int, creature: Creature) -> str:
    health = str(creature.health)
    if creature.health < creature.full_health:
        health += f" of {creature.full_health}"
    facts = [f"attack {creature.attack}", f"health {health}", *creature.keywords]
    if seat == game.seat() and f"attack {SLOTS[slot]}" in game.legal():
        facts.append("ready")
    role = voice.verb(creature.card, "attack from" if slot % 2 else "defend")
    it = capital(voice.creature(seat, creature.card))
    return f"{it} {role} {SLOTS[slot]}, {', '.join(facts)}"
