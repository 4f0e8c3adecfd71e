"""Every example in the manual, by its language. A page's examples are followed in order.

| a block of          | is |
|---|---|
| `sh`, `bat`         | commands, as `commands.run` takes them |
| `console`           | commands after `$ `, each with all that it prints, but for `...` |
| `toml`, `csv`       | with `# FOLDER/FILE` first, a file of a pack, which must pass `check` |
| `toml`              | with `# realm ...` first, the file that this command reads |
| any other `toml`    | an addition to `base`. All of these are checked as one stack |
| `python`            | with `# realm/FILE.py` before each part, what might be added to that file |

With `REALM_SLOW_TESTS=1`, the slow commands of a `console` block are run too.
"""

import ast
import builtins
import doctest
import inspect
import os
import re
from importlib import import_module
from pathlib import Path

import click
import pytest

from tests.authoring.kit import data, realm
from tests.docs import commands
from tests.docs.pages import WRITTEN, code_spans, examples
from tests.helpers import ROOT, write_pack

# Examples that another test follows, since it knows what they should come to.
FOLLOWED = {
    "README.md": ("tests/terminal/test_readme.py", {"text"}),
    "docs/api.md": ("tests/session/test_api.py", {"python"}),
    "docs/authoring.md": ("tests/authoring/test_road.py", {"sh", "text", "toml", "xml"}),
    "docs/packs.md": ("tests/authoring/test_docs.py", {"text"}),
    "docs/simulation.md": ("tests/authoring/test_docs.py", {"python"}),
    "docs/world/stories.md": ("tests/authoring/test_story_tools.py", {"toml"}),
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def left_to_us(page):
    _, languages = FOLLOWED.get(page, ("", ()))
    return [each for each in examples(page) if each.language not in languages]


def is_addition(example):
    return example.language == "toml" and not re.match(r"realm |\S+/\S+$", example.head)


def commands_run(example):
    for line in example.text.splitlines():
        commands.run(line)


def session_matches(example):
    for part in re.split(r"^\$ ", example.text, flags=re.MULTILINE)[1:]:
        line, _, shown = part.partition("\n")
        patiently = bool(os.environ.get("REALM_SLOW_TESTS"))
        printed = commands.run(line, patiently)
        if commands.is_slow(line) and not patiently:
            continue
        loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, loosely), printed


def file_is_read(example):
    path = Path(re.search(r"\S+\.(toml|csv)", example.head)[0])
    path.parent.mkdir(exist_ok=True)
    path.write_text(example.text, "utf-8")
    if example.head.startswith("realm "):
        commands.run(example.head)
    elif (path.parent / "pack.toml").exists():
        realm(f"check {path.parent}")


def code_fits_its_files(example):
    """Each name is one that the file has, and each call suits what it calls."""
    before, *parts = re.split(r"^# (realm/\S+)\.py\b.*\n", example.text, flags=re.MULTILINE)
    assert parts and not before
    for file, code in zip(parts[::2], parts[1::2], strict=True):
        known = {**vars(builtins), **vars(import_module(file.replace("/", ".")))}
        nodes = list(ast.walk(ast.parse(f"{{{code}}}" if code.rstrip().endswith(",") else code)))
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        assert {node.id for node in nodes if isinstance(node, ast.Name)} <= {*known, *own}
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            if (name := ast.unparse(call.func)).partition(".")[0] not in own:
                keywords = {each.arg: each.value for each in call.keywords}
                inspect.signature(eval(name, known)).bind(*call.args, **keywords)


BY_LANGUAGE = {
    "sh": commands_run,
    "bat": commands_run,
    "console": session_matches,
    "toml": file_is_read,
    "csv": file_is_read,
    "python": code_fits_its_files,
}


@pytest.mark.parametrize("page", [page for page in WRITTEN if left_to_us(page)])
def test_a_pages_examples_work(page):
    for example in left_to_us(page):
        assert example.language in BY_LANGUAGE, f"nothing runs the example at {example}"
        if not is_addition(example):
            BY_LANGUAGE[example.language](example)


def test_the_additions_to_base_are_sound_and_go_together():
    added = [each for page in WRITTEN for each in left_to_us(page) if is_addition(each)]
    assert len(added) > 10
    names = {f"{Path(each.page).stem.lower()}-{each.line}": each.text for each in added}
    for name, text in names.items():
        write_pack(Path(name), text, ["base"], name)
    assert data(f"check {' '.join(names)}")["problems"] == []


@pytest.mark.parametrize("page", FOLLOWED)
def test_what_is_left_to_another_test_is_read_there(page):
    test, languages = FOLLOWED[page]
    assert Path(page).name in (ROOT / test).read_text("utf-8")
    assert languages <= {each.language for each in examples(page)}


@pytest.mark.parametrize("page", WRITTEN)
def test_the_commands_flags_and_variables_in_the_text_exist(page):
    for span in code_spans(page):
        if span.startswith("realm "):
            assert commands.flags_in(span) <= commands.flags_of(span.split()[1:]), span
        elif span.startswith("--"):
            assert commands.flags_in(span) <= commands.all_flags(), span
        elif re.match(r"(REALM_\w+=\S+ )?(pytest |python -m (benchmarks|soak))", span):
            commands.run(span)
        assert {*re.findall(r"REALM_\w+", span)} <= commands.variables(), span


@pytest.mark.parametrize(
    "line",
    [
        "realm web --prot 1",
        "realm publish --pack mine",
        "realm tavern gambit --players 3",
        "python -m benchmarks nothing",
        "pip install '.[paint]'",
        "REALM_NOTHING=1 pytest tests",
        "pytest tests/nothing",
        "npm run nothing",
    ],
)
def test_a_stale_command_is_caught(line):
    with pytest.raises((AssertionError, click.UsageError)):
        commands.run(line)
