"""Reading what a tavern game's presenter gives."""

from realm.core.moves import Move
from realm.present.blocks import Board, Cards
from realm.present.playing import Playing
from realm.present.spoken import lines
from realm.present.text import spans, spoken
from realm.session.session import HUMAN, Session
from realm.terminal.drawing.blocks import draw
from realm.terminal.drawing.cards import Detail
from realm.terminal.drawing.text import Pen
from tests.helpers import content_from


def said(texts):
    return "\n".join(map(spoken, texts))


def heard(blocks):
    return "\n".join(lines(blocks))


def coded(text):
    """With playing cards as their codes."""
    return "".join(words for _, words in spans(text))


def strings(moves):
    return [str(move) for move in moves]


def questions(presenter_class, cards):
    """A duel's presenter for these cards, and three things to ask it about a game."""

    def presenter(content=None, viewer=0):
        made = presenter_class(content or content_from(cards))
        made.names, made.viewer = ("You", "Rival"), viewer
        return made

    def describe(game, line):
        return presenter().detail(game, game.read(line))

    def options(game):
        return strings(presenter().first(game))

    def obvious(game):
        move = presenter(viewer=game.seat()).obvious(game)
        return move and str(move)

    return presenter, describe, options, obvious


def drawn(blocks, width=80, height=24, detail=Detail.PLAYABLE):
    return [row.plain.rstrip() for row in draw(blocks, Pen(width - 1), height, detail)]


def board_of(blocks):
    [board] = [block for block in blocks if isinstance(block, Board)]
    return board


def moves_shown(blocks):
    """Every move that a card or a square carries."""
    cards = [card for block in blocks if isinstance(block, Cards) for card in block.cards]
    squares = [square for row in board_of(blocks).rows for square in row.squares]
    return {move for part in (*cards, *squares) for move in part.moves}


def command(presenter, name):
    return next(found for found in presenter.commands() if found.name == name)


def run(presenter, game, name, *words):
    return heard(command(presenter, name).run(game, Move(name, words)).blocks)


def shared_screen(game, content, options=None, players=2):
    return Playing(Session.start(game, content, 1, options, [HUMAN] * players), attended=True)
