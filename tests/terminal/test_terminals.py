"""Terminals that are small, old, or read aloud."""

import re

import pytest

from realm.terminal.theme import STYLES
from tests.storage.saves.kit import moves_in
from tests.terminal.kit import CTRL_C, Terminal

WALK = ("play", "--hero", "scout", "--campaign", "endless", "--seed", 1)
TOUR = ("map", "hand", "help ogre", "rest")
# Any escape that sets the colour of text or of its background.
COLOUR = re.compile(rb"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])(;\d+)*m")
DRAWING = re.compile(r"[\u2500-\u25ff]|--|__")


def toured(terminal):
    for line in TOUR:
        terminal.enter(line)
    assert terminal.leave() == 0
    return terminal.written


@pytest.mark.parametrize("no_color", [None, "1"])
def test_there_is_colour_unless_no_color_is_set(pack, no_color):
    with Terminal(*WALK, *pack, NO_COLOR=no_color) as terminal:
        assert bool(COLOUR.search(toured(terminal))) == (no_color is None)


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_plain_mode_is_prose_alone(pack, saves_folder, flags, term):
    with Terminal(*WALK, *pack, *flags, TERM=term) as terminal:
        terminal.press("sell ma")
        terminal.wait("sell ma")
        terminal.press(CTRL_C)
        terminal.wait(lambda: terminal.line == ">")
        assert b"\x1b" not in toured(terminal)
        assert not DRAWING.search(terminal.transcript)
        assert "\n1. " in terminal.transcript
    assert moves_in(saves_folder / "scout.json") == ["rest"]


@pytest.mark.parametrize(("encoding", "ogre"), [("ascii", "Ogre"), ("cp1252", "Ögre")])
def test_an_old_encoding_gets_only_characters_that_it_has(pack, encoding, ogre):
    with Terminal(*WALK, *pack, encoding=encoding) as terminal:
        toured(terminal)
        assert ogre in terminal.transcript
        assert "??" not in terminal.transcript


def test_the_game_goes_on_after_a_resize_to_30_by_8(pack, saves_folder):
    with Terminal(*WALK, *pack) as terminal:
        terminal.enter("look")
        terminal.resize(30, 8)
        # A resize redraws the prompt, which `enter` could take for the next one.
        terminal.press("sheet\r")
        terminal.wait(lambda: terminal.paused)
        terminal.enter()
        assert terminal.line.startswith(">")
        assert terminal.rows[terminal.screen.cursor.y + 1].startswith(" 1 equip cap")
        terminal.enter("help", page=False)
        assert terminal.paused
        assert "Type a number" in terminal.text
        terminal.enter()
        toured(terminal)
    assert moves_in(saves_folder / "scout.json") == ["rest"]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_colour_can_be_read_on_black_and_on_white():
    colours = re.findall(r"#(\w{6})", " ".join(STYLES.values()))
    assert colours
    for colour in colours:
        light = luminance(colour) + 0.05
        assert min(light / 0.05, 1.05 / light) >= 3, colour
