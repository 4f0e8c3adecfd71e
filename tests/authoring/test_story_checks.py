"""What `check` says of a story. A line that ends in `#!` is where it must say it."""

from pathlib import Path

import pytest

from realm.authoring.check import check_packs
from tests.helpers import write_pack


def scene(key, *lines):
    marked = key.endswith("!")
    head = f"[scene.{key.rstrip('!')}]{' #!' * marked}"
    return "\n".join([head, 'name = "A Scene"', 'text = "So."', *lines, ""])


def choice(word, fields=""):
    return f'choices.{word} = {{ text = "Do it"{", " * bool(fields)}{fields} }}'


REST = 'when = "rest"'
COUNTER = '[counter.c]\nname = "C"\nmost = 5\n'
ENDING = '[ending.end]{}\nname = "End"\ntext = "Over."\nwon = true\n'

FORK = scene(
    "a", REST, choice("x", 'do = ["scene b", "mark m"]'), choice("y", 'do = ["later c 1"]')
)
LATE = 'if = ["marked m", "not seen a"] #!'

WARNED = {
    "only after `seen a`": FORK + scene("b") + scene("c") + scene("d", REST, LATE),
    "only after `chose a.x`": FORK
    + scene("b", choice("z", 'if = ["chose a.y"]') + " #!", choice("w", 'if = ["marked m"]'))
    + scene("c"),
    "only after `day >= 9`": scene("a", REST, 'if = ["day >= 9"]')
    + scene("b", REST, 'if = ["seen a", "day < 5"] #!'),
    "only before the other": scene("a", REST, 'if = ["not seen b"]')
    + scene("b", REST, 'if = ["not seen a"]')
    + scene("c", REST, 'if = ["seen a", "seen b"] #!'),
    "each wait for the other": scene("a", REST, 'if = ["marked x"] #!', 'do = ["mark y"]')
    + scene("b", REST, 'if = ["marked y"] #!', 'do = ["mark x"]'),
    "waits for what only it leads to": scene("a", REST, 'if = ["seen a"] #!'),
    "set and never tested": scene("a", REST, 'do = ["mark x"] #!'),
    "no effect sets the mark": scene("a", REST, 'if = ["marked x"] #!'),
    "cleared and never set": scene("a", REST, 'do = ["unmark x"] #!'),
    "nothing can reach this": COUNTER
    + scene("a", REST, choice("x", 'if = ["count c >= 1"], do = ["scene b"]') + " #!")
    + scene("b!", 'do = ["ending end"]')
    + ENDING.format(" #!"),
    "never goes above 2": COUNTER
    + scene("a", REST, choice("x", 'do = ["count c 2"]'), choice("y", 'do = ["count c 1"]'))
    + scene("b", REST, 'if = ["count c >= 3"] #!'),
    "which is its `most`": COUNTER
    + scene("a", REST, "repeat = true", 'do = ["count c 1"]')
    + scene("b", REST, 'if = ["count c > 5"] #!'),
    "out of bounds": COUNTER + scene("a", REST, 'do = ["set c 6"] #!'),
    "never be paid": COUNTER + scene("a", REST, choice("x", 'do = ["spend c 6"]') + " #!"),
    "follows only": scene("a!", choice("x", 'do = ["scene b"]'), choice("y"))
    + scene("b!", 'do = ["scene a"]'),
    "always outranked": scene("a", REST, "repeat = true", "priority = 1", 'if = ["gold >= 2"]')
    + scene("b", f"{REST} #!", 'if = ["night", "gold >= 5"]'),
    "takes every `start`": scene("a", 'when = "start"', "priority = 1")
    + scene("b", 'when = "start" #!'),
    "never hold at once": scene("a", REST, choice("x"), choice("y"))
    + scene("b", REST, 'if = ["chose a.x", "chose a.y"] #!')
    + scene("c", REST, 'if = ["night or gold > 3", "not night", "gold < 2"] #!'),
    "contradicts `night`": scene(
        "a", REST, 'if = ["night"]', choice("x", 'if = ["not night"]') + " #!"
    ),
    "`high` holds whenever": '[epilogue.high]\nname = "A"\ntext = "So."\npriority = 1\n'
    '[epilogue.low] #!\nname = "A"\ntext = "So."\nif = ["night"]\n',
    "cannot leave": scene("a!", REST, choice("x", 'do = ["scene b"]'))
    + scene("b", choice("x", 'do = ["scene a"]'), choice("y", 'do = ["scene b"]')),
}

REFUSED = {
    "no scene `nowhere`": scene("a", REST, 'do = ["scene nowhere"] #!'),
    "the counter starts at 9": COUNTER + "start = 9 #!\n",
    "can never be cast": scene("a", REST, 'cast.x = { is = "item", tag = "moon" } #!'),
    "expected text": scene("a", REST, "choices.x = { text = 3 } #!"),
    "no kind of role": scene("a", REST, 'cast.x = "moon" #!'),
    "a -> scene a": scene("a", REST, 'do = ["scene a"] #!'),
}

SOUND = [
    # Only an action's cost takes the counter down.
    COUNTER
    + 'start = 2\n[action.zap]\nname = "Zap"\ncost = { c = 1 }\nfight = ["wound 1"]\n'
    + '[boon.rod]\nname = "Rod"\nactions = ["zap"]\n'
    + scene("a", REST, 'do = ["boon rod"]')
    + scene("b", REST, 'if = ["count c = 0"]'),
    # There is another way to the mark, and another to the scene.
    scene("a", REST, 'do = ["mark m"]')
    + scene("b", REST, 'do = ["mark m"]')
    + scene("c", REST, 'if = ["marked m", "not seen a"]'),
    scene("a", REST, 'do = ["mark m", "later c 1"]')
    + scene("b", REST, 'do = ["unmark m"]')
    + scene("c", 'if = ["not marked m"]'),
    COUNTER
    + scene("a", REST, "repeat = true", 'do = ["count c 1"]')
    + scene("b", REST, 'if = ["count c = 5"]', 'do = ["later d 2", "mark x"]')
    + scene("d", 'if = ["marked x", "seen b"]', 'do = ["ending end"]')
    + ENDING.format(""),
    scene("a", REST, 'if = ["marked x or night"]', 'do = ["mark y"]')
    + scene("b", REST, 'if = ["marked y"]', 'do = ["mark x"]'),
    scene("a", REST, "repeat = true", "cooldown = 1", "priority = 1") + scene("b", REST),
    scene("a", REST, "repeat = true", choice("x"), choice("y"))
    + scene("b", REST, 'if = ["chose a.x", "chose a.y"]'),
    scene("a", REST, choice("x", 'do = ["pay 1", "scene a"]')),
    scene("a", REST, choice("x", 'chance = 50, else = ["scene a"]')),
    scene("a", REST, 'if = ["not marked x"]', 'do = ["mark x"]', choice("x", 'if = ["marked x"]')),
]


def problems(text):
    pack = write_pack(Path("tale"), text, [])
    return check_packs(["fen", pack]).problems


def at_their_lines(text, words, severity):
    found = [each for each in problems(text) if each.severity == severity]
    assert len(found) == text.count("#!"), found
    for each in found:
        assert each.source.endswith("#!")
        assert words in each.message
        assert "; " in each.message


@pytest.mark.parametrize("words", WARNED)
def test_a_flaw_is_warned_of_at_its_line_with_a_fix(words):
    at_their_lines(WARNED[words], words, "warning")


@pytest.mark.parametrize("words", REFUSED)
def test_bad_input_is_an_error_at_its_line_with_a_fix(words):
    at_their_lines(REFUSED[words], words, "error")


@pytest.mark.parametrize("text", SOUND, ids=range(len(SOUND)))
def test_a_sound_story_has_no_warning(text):
    assert problems(text) == []
