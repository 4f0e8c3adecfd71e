"""The screen in README.md is the real one."""

from tests.docs.pages import code_spans, texts
from tests.terminal.kit import Terminal


def test_the_screen_follows_from_its_command_and_move():
    spans = code_spans("README.md")
    command = next(span for span in spans if span.startswith("realm play --seed"))
    (screen,) = texts("README.md", "text")
    with Terminal(*command.split()[1:]) as terminal:
        terminal.enter(spans[spans.index(command) + 1])
        assert terminal.text.endswith(screen.rstrip("\n")), terminal.text
