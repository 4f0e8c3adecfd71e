"""`realm simulate --report`."""

from html.parser import HTMLParser

import pytest

from tests.authoring.kit import data, realm
from tests.helpers import write_pack

HOSTILE = "<script>x</script>&amp;[/x]"
TAGS = "html head meta title style body section h1 h2 p div table thead tbody tr th td ul li i"
SHAPES = "svg rect line polygon text"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append((self.tags[-1][0] if self.tags else "", text))

    def within(self, tag):
        return [text for holder, text in self.texts if holder == tag and text.strip()]


def report(desk, flags):
    figures = data(f"simulate --games 8 --bot random --jobs 1 --report page.html {flags}")
    return figures, Page(desk / "page.html")


def test_an_adventures_page_has_its_charts_and_its_figures(desk):
    figures, page = report(desk, "--pack fen --against fen")
    assert {"Heroes compared", "Survival by day", "Deadliest cards", "Unused items"} < {
        *page.within("h2")
    }
    assert page.within("h2")[0] == "On the same seeds, against core, fen"
    assert page.within("p")[0].startswith(f"Won {figures['won']} of 8 games")
    killed = figures["endings"]["death"]["games"]
    assert f"Killed {killed / 8:.1%}" in page.within("i")
    bars = [shape for tag, shape in page.tags if tag == "rect" and shape["class"] == "bar"]
    assert f"{100 * killed / 8:.2f}%" in [bar["width"] for bar in bars]


@pytest.mark.parametrize("flags", ["--pack common", "gambit", "lanes", "atlantis", "horde"])
def test_a_page_needs_no_other_file_and_is_the_same_on_every_run(desk, flags):
    _, page = report(desk, flags)
    first = (desk / "page.html").read_text("utf-8")
    assert {tag for tag, _ in page.tags} <= {*TAGS.split(), *SHAPES.split()}
    assert not any(mark in first for mark in ("url(", "@import", "href", "src="))
    report(desk, flags)
    assert (desk / "page.html").read_text("utf-8") == first


def test_a_packs_text_stays_text(desk):
    entries = "hero.dancer monster.stoat monster.sniper item.sunblade campaign.endless"
    text = "".join(f'[{e}]\nchange = true\nname = "{HOSTILE}"\n' for e in entries.split())
    write_pack(desk / "rude", text, ["common"], "rude")
    _, page = report(desk, "--pack rude")
    assert {tag for tag, _ in page.tags} <= {*TAGS.split(), *SHAPES.split()}
    assert HOSTILE in page.within("li") and page.within("th").count(HOSTILE) > 1
    assert page.within("h1")[0].startswith(HOSTILE)
    assert HOSTILE in realm("simulate --pack rude --games 1 --bot random").stdout
