"""How long the tutorial and the short campaign take a newcomer: `python -m benchmarks.reading`."""

import re
from statistics import median
from typing import Any, NamedTuple

from realm.adventure.options import AdventureOptions
from realm.model.content import Content
from realm.present.page import Action
from realm.present.playing import Playing
from realm.present.text import spoken
from realm.session.session import Session
from realm.storage.packs import load_packs
from realm.terminal.conversation import Conversation
from realm.terminal.plain import Pipe

WORDS_A_MINUTE, MOVES_A_MINUTE = 200, 12
_GAMES, _MOST_MOVES = 48, 130
# What opens a list or takes no time, so that it could be chosen for ever.
_IDLE = ("ask", "market", "board", "tavern", "streets", "more", "moves", "leave", "cycle", "do")
_OPTION, _STATUS = re.compile(r"\d\. (.*)"), re.compile(r"Day .* hp")


class Reading(NamedTuple):
    won: bool
    moves: int
    words: int
    # Those of each option that the page before did not have.
    option_words: int

    def minutes(self, options: bool = False) -> float:
        words = self.words + options * self.option_words
        return words / WORDS_A_MINUTE + self.moves / MOVES_A_MINUTE


def _sensible(option: Action, first: bool) -> bool:
    """A newcomer faces a deadly foe only when that is the first option."""
    detail = spoken(option.detail)
    if "you die" in detail:
        return first and option.command.verb in ("raid", "stand")
    return option.command.verb not in _IDLE and "small talk" not in detail and "play " not in detail


class _Newcomer(Pipe):
    def __init__(self, session: Session, screen: Playing, coached: bool) -> None:
        super().__init__()
        self._session, self._screen, self._coached = session, screen, coached
        self._options: list[str] = []
        self.moves = self.words = self.option_words = 0

    def _write(self, lines: Any) -> None:
        pass

    def echo(self, *_: Any) -> None:
        pass

    def _prompt(self, lines: Any, label: Any) -> str:
        options = [found[1] for line in lines if (found := _OPTION.match(line))]
        prose = [line for line in lines if not (_OPTION.match(line) or _STATUS.match(line))]
        self.words += sum(len(line.split()) for line in prose)
        self.option_words += sum(len(o.split()) for o in options if o not in self._options)
        self._options = options or self._options
        if self._session.outcome() or self.moves >= _MOST_MOVES:
            raise EOFError
        self.moves += 1
        return "1" if self._coached else self._choice()

    def _choice(self) -> str:
        if self._screen.opened.doubted:
            return "yes"
        options = [each for each in self._screen.page().numbered() if not each.closed]
        usual = [each for each in options if each.default and each.command.verb != "leave"]
        sensible = [each for each in options if _sensible(each, each is options[0])]
        return str((usual or sensible or options)[0].command)


def read(content: Content, seed: int, options: AdventureOptions, coached: bool = False) -> Reading:
    session = Session.start("adventure", content, seed, options)
    screen = Playing(session, attended=True, typed=True)
    reader = _Newcomer(session, screen, coached)

    class Sitting(Conversation):
        def _draw(self, answer: Any) -> Any:
            reader.show(screen.news())
            return super()._draw(answer)

    Sitting(screen, reader).run()
    return Reading(session.outcome() == "won", reader.moves, reader.words, reader.option_words)


def short_games(base: Content, games: int) -> list[Reading]:
    """The heroes take turns, from seed 1."""
    heroes = list(base.hero)
    return [
        read(base, n + 1, AdventureOptions(heroes=(heroes[n % len(heroes)],), campaign="short"))
        for n in range(games)
    ]


def main() -> None:
    tutorial = read(load_packs(["content/lessons/tutorial"]), 1, AdventureOptions(), coached=True)
    short = short_games(load_packs(["base"]), _GAMES)
    for name, games in (("tutorial", [tutorial]), ("short", short)):
        minutes = [game.minutes() for game in games]
        print(
            f"{name}: won {sum(game.won for game in games)} of {len(games)}, "
            f"{median(game.moves for game in games)} moves, "
            f"{median(game.words for game in games)} words, "
            f"{median(minutes):.1f} minutes ({min(minutes):.1f} to {max(minutes):.1f}), "
            f"{median(game.minutes(options=True) for game in games):.1f} with the options"
        )


if __name__ == "__main__":
    main()
