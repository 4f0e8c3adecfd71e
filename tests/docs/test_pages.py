"""The manual hangs together, and covers the command line."""

import re

import pytest

from tests.docs import commands
from tests.docs.pages import PAGES, WRITTEN, anchors, code_spans, examples, links
from tests.helpers import ROOT


def text_of(page):
    return (ROOT / page).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file.read_text("utf-8")), (file, anchor)


def test_every_page_is_linked_from_the_readme_or_its_folders_own():
    for page in {*PAGES} - {"README.md"}:
        path = ROOT / page
        index = path.with_name("README.md")
        if index == path or not index.exists():
            index = ROOT / "README.md"
        assert path in dict(links(index.relative_to(ROOT).as_posix())), page


@pytest.mark.parametrize("page", WRITTEN)
def test_the_projects_files_that_a_page_names_exist(page):
    named = r"(realm|tests|content|docs|frontend|benchmarks|soak)/[a-z_\d/.-]*"
    # `realm/saves` is in the user's data folder, and `static` is built.
    paths = {span for span in code_spans(page) if re.fullmatch(named, span)}
    missing = {path for path in paths if not (ROOT / path).exists()}
    assert missing <= {"realm/saves", "realm/web/static/", *made_up(page)}


def made_up(page):
    """The files of the game that the page on architecture imagines."""
    return [span for span in code_spans(page) if "matches" in span]


def test_every_flag_is_in_the_manual():
    shown = [text for page in WRITTEN for text in code_spans(page)]
    shown += [each.text for page in WRITTEN for each in examples(page)]
    other_forms = {"-h", "--output"}
    assert commands.realm_flags() - commands.flags_in(" ".join(shown)) - other_forms == set()


def test_the_rulebook_is_two_pages():
    assert len(text_of("docs/rulebook.md").split()) <= 900


def test_the_readme_counts_what_base_has(base):
    kinds = {"heroes": "hero", "people": "person"}
    (sentence,) = re.findall(r"The `base` pack has (.*?), in campaigns", text_of("README.md"), re.S)
    counts = re.findall(r"(\d+)\s(\w+)", sentence)
    assert len(counts) > 5
    for count, noun in counts:
        assert int(count) == len(base.table(kinds.get(noun, noun[:-1]))), noun
