"""Lines typed at a game, and at the menus."""

from contextlib import closing
from functools import lru_cache

from attrs import evolve

from realm.core.games import TAVERN_GAMES
from realm.core.rng import Rng
from realm.present.app.application import Application
from realm.present.input.short_forms import LONGEST_LINE
from realm.present.playing import Playing
from realm.session.session import Session
from realm.storage.codec import to_json
from realm.storage.saves.writing import Saved
from realm.web.library import FileLibrary
from soak.fuzz.noise import garbled
from soak.games import setups
from soak.games.play import any_move
from soak.trials import Counts, expect

# So many seeds in a row type at one position, and so many lines each.
_AT_A_POSITION, _LINES = 10, 5


@lru_cache(1)
def _position(number: int) -> Saved:
    rng, uncounted = Rng.stream(number, "position"), Counts()
    starts = [setups.on_a_small_pack, setups.at_a_scene, setups.on_a_generated_pack]
    if number % 2:
        session = setups.tavern(rng.choice(TAVERN_GAMES), number, uncounted)
    else:
        session = rng.choice(starts)(number, uncounted)
    for _ in range(rng.below(40)):
        if session.legal():
            session.play(any_move(session.game, rng))
    return session.saved()


def at_a_game(seed: int, counts: Counts) -> None:
    rng, saved = Rng(seed), _position(seed // _AT_A_POSITION)
    history = evolve(saved.history, moves=[*saved.history.moves], marks=[*saved.history.marks])
    with Session(saved._replace(game=saved.game.clone(), history=history)) as session:
        screen = Playing(session, attended=rng.chance(50))
        for _ in range(_LINES):
            actions = screen.page(whole=True).actions
            known = [*(each.line() for each in actions), *screen.commands(), "1", "2"]
            words = " ".join([*known, *(each.label for each in actions)]).split()
            line = rng.choice(known)
            # A terminal gives half a character for a byte that is not text.
            line = garbled(line, rng, [*words, "\udcff"]) if rng.chance(90) else line
            try:
                _type(screen, line, counts)
            except Exception as error:
                error.add_note(f"(typing {line[:200]!r})")
                raise


def _type(screen: Playing, line: str, counts: Counts) -> None:
    before = to_json(screen.session.game.state)
    screen.completions(line[:LONGEST_LINE])
    answer = screen.answer(line)
    screen.news()
    counts["lines read" if answer.error is None else "lines refused"] += 1
    if answer.error is not None:
        expect(answer.error.strip(), "a refusal has no cause")
        expect(to_json(screen.session.game.state) == before, "a refused line changed the game")
    screen.session.game.verify()


def at_the_menus(seed: int, counts: Counts) -> None:
    """From the main menu, through setting up a game and into it."""
    rng, lines = Rng(seed), []
    with closing(Application(FileLibrary(["post", "tavern"]))) as application:
        reply = application.handle({})
        for _ in range(4 * _LINES):
            known = [each["command"] for each in reply["page"]["actions"]] or ["Ann"]
            line = rng.choice(known)
            lines.append(garbled(line, rng, " ".join(known).split()) if rng.chance(50) else line)
            try:
                reply = application.handle({"line": lines[-1], "number": reply["number"]})
            except Exception as error:
                error.add_note(f"(typing {[line[:60] for line in lines[-5:]]})")
                raise
            expect(reply["error"] != "", "a refusal has no cause")
            counts["lines read" if reply["error"] is None else "lines refused"] += 1
            if application.session:
                return
