"""A line under the table in the opening turns, on whatever the player has to decide."""

from realm.tavern.lanes.game import Lanes

ROUNDS = 6


def lesson(game: Lanes) -> str:
    state, verbs = game.state, {move.verb for move in game.legal()}
    side, turn = state.sides[state.active], (state.turn + 1) // 2
    if turn > ROUNDS:
        return ""
    if "attack" in verbs:
        if verbs & {"summon", "cast"}:
            return "Play your cards first, and then attack: no card can follow an attack."
        return "An attack hits the enemy's d in its lane; with none, barrier and then life."
    if "summon" in verbs:
        if not any(side.slots):
            return "Your slots are the lower ones: a creature in o attacks, and one in d blocks."
        return "2/3 is attack/health. More creatures than the enemy in a lane controls it."
    if turn == 1:
        return "Bring their life to 0 to win. Cards cost energy, which grows each turn."
    if state.summoned >= game.rules.summons:
        return "No more summons this turn. `hand` explains your cards and their keywords."
    return "Energy refills next turn. Ritual is kept, and pays for the strongest cards."
