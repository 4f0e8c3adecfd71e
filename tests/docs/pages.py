"""The pages of the manual, read as Markdown."""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.helpers import ROOT

PAGES = sorted(
    path.relative_to(ROOT).as_posix() for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))
)
# The rest are generated from the code.
WRITTEN = [page for page in PAGES if not page.startswith("docs/reference/")]


class Example(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    @property
    def head(self):
        """The comment on its first line, if any."""
        return self.text.partition("\n")[0][2:] if self.text.startswith("# ") else ""

    def __str__(self):
        return f"{self.page}:{self.line}"


@cache
def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse((ROOT / page).read_text("utf-8"))


def _inline(page, kind):
    return [each for token in _tokens(page) for each in token.children or () if each.type == kind]


def examples(page):
    """Each fenced or indented block."""
    blocks = (token for token in _tokens(page) if token.type in ("fence", "code_block"))
    return [Example(page, token.map[0] + 1, token.info, token.content) for token in blocks]


def texts(page, language):
    return [each.text for each in examples(page) if each.language == language]


def example(page):
    """The page's only TOML."""
    (text,) = texts(page, "toml")
    return text


def code_spans(page):
    return [token.content for token in _inline(page, "code_inline")]


def links(page):
    """The file and the anchor of each link and picture that stays in the project."""
    targets = [token.attrs["href"] for token in _inline(page, "link_open")]
    targets += [token.attrs["src"] for token in _inline(page, "image")]
    parts = [target.partition("#") for target in targets if "://" not in target]
    here = ROOT / page
    return [((here.parent / file).resolve() if file else here, at) for file, _, at in parts]


def anchors(text):
    prose = re.sub(r"^```.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
