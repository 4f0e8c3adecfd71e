"""Plays in whichever Realm is in the current folder, so it keeps to the public API.

Given `TASK PACK GAME SEED`, it prints its figures as JSON. Before that, an empty line says that it
waits for one, so that two trees can take turns.
"""

import json
import random
import sys
from time import process_time

import realm

# Turns to warm up in, turns to time, and the moves of each.
STINTS, TURN = (10, 40), 1000
EXPERT_GAMES = 20
LONGEST = 2000
OPTIONS = {"fight": {"heroes": ["soldier"], "allies": ["mastiff"], "foes": ["wolf", "boar"]}}


def pause(_games: int = 0) -> None:
    print(flush=True)
    sys.stdin.readline()


def random_moves(content: realm.Content, name: str, seed: int) -> float:
    """CPU seconds for listing the moves and playing one, with no page, save or setting up."""
    pick, options = random.Random(seed).choice, OPTIONS.get(name, {})
    # The first stint pays for indexes, and for the imports that only some games need.
    for turns in STINTS:
        seconds, moves = 0.0, 0
        while moves < turns * TURN:
            game = realm.start(name, content, seed=(seed := seed + 1), **options).game
            began, played = process_time(), 0
            while played < LONGEST and (legal := game.legal()):
                game.apply(pick(legal))
                played += 1
            seconds, moves = seconds + process_time() - began, moves + played
            if moves % TURN < played:
                pause()
    return seconds / moves


def expert(content: realm.Content, name: str, seed: int) -> tuple[int, float, int]:
    """Decisions, their CPU seconds, and wins."""
    realm.simulate(name, content, games=1, bot="random")
    pause()
    began = process_time()
    results = realm.simulate(name, content, games=EXPERT_GAMES, seed=seed, progress=pause)
    decisions = sum(record.decisions for record in results.records)
    return decisions, process_time() - began, results.figures()["won"]


def campaign(content: realm.Content, name: str, seed: int) -> tuple[str, list[str], list[str]]:
    """A hero, the lines that the expert would type in a standard campaign, and their record."""
    hero = list(content.hero)[seed % len(content.hero)]
    session = realm.start(name, content, seed=seed, heroes=[hero], campaign="standard")
    lines = []
    while session.legal():
        lines.append(str(session.hint()))
        session.play(lines[-1])
    return hero, lines, session.moves


if __name__ == "__main__":
    task, pack, game, seed = sys.argv[1:]
    print(json.dumps(globals()[task](realm.load_packs([pack]), game, int(seed))))
