"""A page as plain sentences: for screen readers, pipes and scripts."""

from collections.abc import Iterable, Sequence

from realm.present.blocks import Block, Card, Cards, Figure, Meter, Passage, Prose, Row, Table
from realm.present.page import Action
from realm.present.text import Span, Text, joined, spans, spoken


def lines(blocks: Iterable[Block]) -> list[str]:
    return [spoken(text) for block in blocks for text in paragraphs(block)]


def paragraphs(block: Block) -> Sequence[Text]:
    match block:
        case Passage():
            return _titled(block.title, block.paragraphs)
        case Prose():
            return [block.text]
        case Meter():
            return [f"{block.label}: {block.value} of {block.most}."]
        case Card():
            return [_card(block), *filter(None, [block.flavour])]
        case Cards():
            return _titled(block.title, [*map(_card, block.cards)] or ["None."])
        case Table():
            return _titled(block.title, [*map(_row, block.rows)])
        case _:
            return block.spoken


def figure(shown: Figure) -> Span:
    most = "" if shown.most is None else f"/{shown.most}"
    return shown.role, f"{shown.value}{most} {shown.label}".rstrip()


def gist(action: Action) -> Text:
    """An action's price or result and, if it is closed, the reason."""
    if not action.closed:
        return action.detail
    repeated = spoken(action.detail) in action.closed
    return restyled(clauses(["" if repeated else action.detail, action.closed], ". "), "dim")


def restyled(text: Text, role: str) -> list[Span]:
    """With this role wherever it has none of its own."""
    return [(own or role, words) for own, words in spans(text) if words]


def option(number: int, action: Action) -> str:
    return spoken(joined([f"{number}. {action.line()}", gist(action)], ": "))


def status(parts: Sequence[Text]) -> str:
    return f"{', '.join(spoken(part).rstrip('.') for part in parts if part)}." if parts else ""


def _titled(title: Text, texts: Sequence[Text]) -> Sequence[Text]:
    return (
        [[*spans(title), ("", "" if spoken(title)[-1] in ".:?!" else ":")], *texts]
        if title
        else texts
    )


def _card(card: Card) -> Text:
    facts = joined([span] for span in (*map(figure, card.figures), *card.tags))
    return joined([card.name, clauses([facts, *card.rules])], ": ")


def _row(row: Row) -> Text:
    return joined([row.label, clauses([joined(row.cells), row.note])], ": ")


def clauses(parts: Iterable[Text], between: str = "; ") -> list[Span]:
    said: list[Span] = []
    for part in filter(None, parts):
        if said:
            said.append(("", " " if said[-1][1].endswith((".", "!", "?")) else between))
        said += spans(part)
    return said
