"""The chronicle's Markdown as blocks."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from realm.present.blocks import Block, Prose, Row, Table
from realm.present.text import Span, headed, spoken

_ROLES = {"heading": "title", "blockquote": "dim", "strong": "gold", "em": "hero"}
_BOXES = {"[x] ": ("Done", "good"), "[ ] ": ("Not done", "warn")}


def titled_blocks(markdown: str) -> tuple[str, list[Block]]:
    """The first heading, and all that follows it."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    title, *rest = SyntaxTreeNode(parser.parse(markdown)).children
    return spoken(_spans(title)), [block for node in rest for block in _blocks(node)]


def _blocks(node: SyntaxTreeNode, role: str = "") -> Iterator[Block]:
    role = _ROLES.get(node.type, role)
    if node.type == "table":
        rows = [[_spans(cell) for cell in row.children] for row in node.children[-1].children]
        yield Table("", [Row(label, cells) for label, *cells in rows])
    elif node.type == "inline":
        (first_role, first), *rest = _spans(node, role) or [("", "")]
        if box := _BOXES.get(first[:4]):
            yield Prose(headed(box[0], [(first_role, first[4:]), *rest], box[1]))
        else:
            yield Prose([(first_role, first), *rest])
    else:
        for child in node.children:
            yield from _blocks(child, role)


def _spans(node: SyntaxTreeNode, role: str = "") -> list[Span]:
    if node.type == "text":
        return [(role, node.content)] if node.content else []
    role = _ROLES.get(node.type, role)
    return [span for child in node.children for span in _spans(child, role)]
