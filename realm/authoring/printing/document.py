"""A selection as the bytes of a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from realm.authoring.printing import cards, tiles
from realm.authoring.printing.colours import INKS, SLATE, WHITE, grounds
from realm.authoring.printing.flow import Paragraph
from realm.authoring.printing.fonts import Fonts
from realm.authoring.printing.pages import Book, Piece, add_cards, add_tiles
from realm.authoring.printing.pictures import Pictures
from realm.authoring.printing.reference import gazetteer, reference
from realm.authoring.printing.selection import CARDS, TOWN, Selection
from realm.authoring.printing.sheets import sheet
from realm.authoring.printing.text_pages import TextPage, add_text_page
from realm.authoring.printing.wording import worded_face, worded_page
from realm.core.errors import RealmError
from realm.model.content import Content
from realm.present.chrome import WORDS
from realm.prose.kinds import words_of
from realm.prose.wording import wording
from realm.storage.packs.art import Art

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MOST_PIECES = 20_000
_CREDITS = TextPage(
    WORDS["credits"], "Reference", SLATE, "star", [Paragraph(WORDS["credit_icons"])]
)


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    cards: int
    tiles: int
    # Entries, as `monster.wolf`, whose text goes on to a further card.
    continued: list[str]
    # By entry: characters that no font has, and letters that should join and do not.
    missing: dict[str, str]
    unjoined: dict[str, str]


def render(
    content: Content,
    selection: Selection,
    gallery: Mapping[tuple[str, str], Art],
    paper: str = "a4",
    copies: bool = False,
    font_files: Sequence[Path] = (),
) -> Printed:
    pieces = sum(pick.copies if copies else 1 for picks in selection.values() for pick in picks)
    if pieces > MOST_PIECES:
        raise RealmError(
            f"That is {pieces} cards, and one file holds {MOST_PIECES}. "
            "Print fewer with --kind or --own, or leave out --copies."
        )
    fonts, pictures = Fonts(font_files), Pictures(gallery)
    book = Book(content.packs[-1].name, PAPERS[paper], fonts)
    continued: list[str] = []
    deck = list(_cards(content, selection, copies, fonts, pictures, continued))
    regions = (content.region[pick.id] for pick in selection.get("region", ()))
    laid = {region.id: tiles.lay_out(content, region) for region in regions}
    land = list(_tiles(content, selection, copies, laid))
    say = wording(content)
    add_cards(book, deck, {kind: say(title) for kind, title in CARDS.items()})
    add_tiles(book, land, say("Regions"))
    heroes = [content.hero[pick.id] for pick in selection.get("hero", ())]
    text_pages = [
        gazetteer(content, selection, laid) if land else None,
        *(sheet(content, h)._replace(picture=pictures.of("hero", h, WHITE)) for h in heroes),
        reference(content, selection),
    ]
    for page in filter(None, text_pages):
        add_text_page(book, worded_page(content, page))
    if pictures.need_credit:
        add_text_page(book, _CREDITS)
    missing, unjoined = (
        {source: "".join(sorted(chars)) for source, chars in faults.items()}
        for faults in (fonts.missing, fonts.unjoined)
    )
    continued = list(dict.fromkeys(continued))
    return Printed(book.finish(), book.pages, len(deck), len(land), continued, missing, unjoined)


def _cards(
    content: Content,
    selection: Selection,
    copies: bool,
    fonts: Fonts,
    pictures: Pictures,
    continued: list[str],
) -> Iterator[Piece]:
    for kind in CARDS:
        for pick in selection.get(kind, ()):
            entry = content.table(kind)[pick.id]
            for face in words_of(kind)(content).faces(entry):
                land = [grounds(content)[key] for key in face.terrains]
                picture = pictures.of(kind, entry, INKS[face.ink])
                for card in cards.lay_out(fonts, worded_face(content, face), land, picture):
                    draw = partial(cards.draw, card=card, number=pick.number, copies=pick.copies)
                    # Only the first card is shuffled into a deck; the rest are for looking up.
                    times = pick.copies if copies and card.part == 1 else 1
                    yield from [Piece(kind, pick.id, draw)] * times
                    if card.part == 2:
                        continued.append(f"{kind}.{pick.id}")


def _tiles(
    content: Content, selection: Selection, copies: bool, laid: dict[str, tiles.Tile]
) -> Iterator[Piece]:
    if TOWN in selection:
        yield Piece("settings", TOWN, partial(tiles.draw_town, town=content.settings.town))
    for pick in selection.get("region", ()):
        draw = partial(tiles.draw, tile=laid[pick.id], number=pick.number, copies=pick.copies)
        yield from [Piece("region", pick.id, draw)] * (pick.copies if copies else 1)
